// Text that a person has written, in any script.
import type * as Transliteration from 'transliteration';

/** Enough UTF-16 units for the longest emoji, but not for endless accents on one letter. */
export const MAX_GRAPHEME_UNITS = 16;

export const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** No control codes, and no marks that reorder or break a line. The joiners stay, since emoji and Persian need them. */
export const printable = (text: string): string => text.replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '?');

/** The characters that a person sees. A letter with its accents is one, and so is a joined emoji. */
export function graphemes(text: string): string[] {
  return isAscii(text) ? [...text] : Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** For the LCD's fonts and for file names: "Даша" becomes "Dasha". A symbol with no spelling, such as an emoji, becomes "?". */
export function toAscii(text: string): string {
  // A page's tabs must not cost a start the tables below.
  const withoutTabs = text.replaceAll('\t', '?');
  if (isAscii(withoutTabs)) return withoutTabs;
  // eslint-disable-next-line no-restricted-globals -- Its tables are large, and most players never need them.
  const { transliterate } = require('transliteration') as typeof Transliteration;
  // Some letters, such as the Cyrillic soft sign, are rightly spelt with nothing.
  const spell = (character: string): string =>
    transliterate(character).replace(/[^ -~]/g, '') || (/^\p{L}/u.test(character) ? '' : '?');
  return graphemes(text.normalize('NFC')).map(spell).join('') || '?';
}
