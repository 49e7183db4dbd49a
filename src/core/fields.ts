// Refusing a field that would otherwise be ignored, such as a misspelt option.
import { quote } from './format';

/** Levenshtein's distance. */
function editsBetween(from: string, to: string): number {
  let previous = Array.from({ length: to.length + 1 }, (_, j) => j);
  for (let i = 0; i < from.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < to.length; j++)
      row.push(Math.min(row[j] + 1, previous[j + 1] + 1, previous[j] + Number(from[i] !== to[j])));
    previous = row;
  }
  return previous[to.length];
}

function nearest(typed: string, names: readonly string[]): string {
  const start = typed.slice(0, 40).toLowerCase();
  const difference = (name: string): number =>
    editsBetween(start, name.toLowerCase()) / Math.max(start.length, name.length);
  return names.toSorted((a, b) => difference(a) - difference(b))[0];
}

/** `kind` completes the sentence "It is not ...". Throws a RangeError that names the nearest known field. */
export function checkFields(given: object, known: readonly string[], kind: string): void {
  for (const name in given) {
    if (!known.includes(name))
      throw new RangeError(`${quote(name)} is not ${kind}; the nearest is ${quote(nearest(name, known))}`);
  }
}
