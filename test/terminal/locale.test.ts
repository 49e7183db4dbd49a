import { readFileSync } from 'node:fs';
import { detectCapabilities } from '../../src/terminal/capabilities';
import { isUtf8Locale } from '../../src/terminal/locale';
import { testWith } from '../support/needs';

test.each([
  ['en_IN', 'unicode'],
  ['sr_RS@latin', 'unicode'],
  ['en_US', 'ascii'],
  ['de_DE@euro', 'ascii'],
  ['en_IN.ISO-8859-1', 'ascii'],
])('LANG=%s gets %s', (LANG, glyphs) => expect(detectCapabilities({ TERM: 'xterm', LANG }).glyphs).toBe(glyphs));

test('Zellij is a multiplexer, which speaks UTF-8 in any locale', () => {
  expect(detectCapabilities({ TERM: 'xterm', ZELLIJ: '0' })).toMatchObject({ isMultiplexed: true, glyphs: 'unicode' });
});

testWith("glibc's locales")("every locale in glibc's list is read as the list has it", () => {
  const locales = readFileSync('/usr/share/i18n/SUPPORTED', 'utf8').trim().split('\n');
  expect(locales.length).toBeGreaterThan(400);
  expect(locales.filter((line) => isUtf8Locale(line.split(' ')[0]) !== line.endsWith(' UTF-8'))).toEqual([]);
});
