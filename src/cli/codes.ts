// Codes on a command line, where they must be told from files, and a chat's line breaks may have cut one into words.
import { holdsCode, holdsSoundCode, holdsWholeCode, startsCode } from '../match/code-text';

const isPath = (word: string): boolean => !/\s/.test(word) && /[/\\][^-]|\.[a-z]{2,5}$/i.test(word);
const isOption = (word: string): boolean => /^(-[a-z]|--[a-z].*)$/.test(word);

/** For an argument that names no file. */
export const isCode = (word: string): boolean => holdsSoundCode(word) || (holdsCode(word) && !isPath(word));

export function joinCodes(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const last = joined.at(-1) ?? '';
    const isRest = isCode(last) && !holdsWholeCode(last) && !isPath(word) && !isOption(word) && !startsCode(word);
    if (isRest) joined[joined.length - 1] += word;
    // A chat's bullet is no option.
    else joined.push(isCode(word) && !isOption(word) ? word.replace(/^-+/, '') : word);
  }
  return joined;
}
