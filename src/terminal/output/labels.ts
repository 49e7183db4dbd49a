// Writes labels to the text screen, and finds those that have changed.
import type { LcdColours } from '../picture/themes';
import type { Label } from '../picture/words';
import type { TextScreen } from './text-screen';

export function writeLabel(screen: TextScreen, { x, y, text, look }: Label, colours?: LcdColours): void {
  const pen = screen.pens.numberOf(
    look === 'plain' ? {} : { ink: colours?.ink, paper: colours?.paper, inverse: look === 'overlay' },
  );
  for (let i = 0; i < text.length; i++) screen.put(x + i, y, text[i], pen);
}

const isSame = (a: Label, b: Label): boolean => a.x === b.x && a.y === b.y && a.text === b.text && a.look === b.look;

/** The rows of the labels that have come or gone. */
export function changedLabelRows(before: readonly Label[], after: readonly Label[]): number[] {
  if (before.length === after.length && before.every((label, i) => isSame(label, after[i]))) return [];
  const onlyIn = (some: readonly Label[], others: readonly Label[]): Label[] =>
    some.filter((label) => !others.some((other) => isSame(label, other)));
  return [...new Set([...onlyIn(before, after), ...onlyIn(after, before)].map(({ y }) => y))];
}
