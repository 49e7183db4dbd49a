// Codes on a command line, where a chat's line breaks may have cut one into several words.
import { holdsCode, holdsWholeCode } from '../match/code';

/** A dot or a slash makes it a file's name. */
export const isCode = (word: string): boolean => holdsCode(word.trimStart().slice(0, 6)) && !/[./\\]/.test(word);

export function joinCodes(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const last = joined.at(-1) ?? '';
    const isRest =
      isCode(last) && !holdsWholeCode(last) && /^[a-z0-9]*-?[a-z0-9]*$/i.test(word) && !/^-[a-z]$/.test(word);
    if (isRest) joined[joined.length - 1] += word;
    else joined.push(word);
  }
  return joined;
}
