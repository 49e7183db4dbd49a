// Maps a character of another alphabet to the Latin letter on the same key.
import type { Settings } from '../../settings/settings';

/** Each string is a keyboard's three rows of letters, ten keys to a row. */
const LATIN: Readonly<Record<Settings['layout'], string>> = {
  qwerty: 'qwertyuiopasdfghjkl;zxcvbnm,./',
  azerty: 'azertyuiopqsdfghjklmwxcvbn,;:!',
  dvorak: "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
  colemak: 'qwfpgjluy;arstdhneiozxcvbkm,./',
};

/** In the same order. A dot is a key with no letter of the alphabet's own, or one that an earlier line has. */
const OTHERS = {
  russian: 'йцукенгшщзфывапролджячсмитьбю.',
  ukrainian: '...........і..................',
  belarusian: '........ў.....................',
  greek: '.ςερτυθιοπασδφγηξκλ.ζχψωβνμ...',
  hebrew: '..קראטוןםפשדגכעיחלךףזסבהנמצתץ.',
  arabic: 'ضصثقفغعهخحشسيبلاتنمكئءؤر.ىةوزظ',
  persian: '............ی......ک..........',
  korean: 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣ.ㅋㅌㅊㅍㅠㅜㅡ...',
  thai: 'ๆไำพะัีรนยฟหกดเ้่าสวผปแอิืทมใฝ',
};

/** From 0 to 9, without Shift. */
const AZERTY_DIGITS = 'à&é"\'(-è_ç';

export function latinKeyAt(character: string, layout: Settings['layout']): string {
  if (character.length !== 1) return character;
  if (layout === 'azerty' && AZERTY_DIGITS.includes(character)) return String(AZERTY_DIGITS.indexOf(character));
  if (character <= '~') return character;
  const place = Object.values(OTHERS)
    .find((keys) => keys.includes(character))
    ?.indexOf(character);
  if (place !== undefined) return LATIN[layout][place];
  // An input method for Chinese or Japanese sends full-width forms.
  if (character === '\u3000') return 'Space';
  return /[\uff01-\uff5e]/.test(character) ? character.normalize('NFKC') : character;
}
