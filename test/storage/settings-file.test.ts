import { readAssignment } from '../../src/settings/settings';
import { assign, SETTINGS } from '../../src/storage/settings-file';
import { StoredFile } from '../../src/storage/stored-file';
import { scratch } from '../support/homes';

const load = (content) => new StoredFile(scratch({ 'settings.json': content }), SETTINGS, () => undefined).peek();
const set = (text, key, value) => assign(SETTINGS.parse(text), readAssignment(key, value)).text;
const PLAIN = '{\n  "theme": "amber",\n  "turnQueue": false,\n  "keys": { "up": ["z"] }\n}\n';

test.each([
  ['a BOM and CRLF', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
  [
    'comments and trailing commas',
    '// mine\n{ "theme": "amber", /* strict */ "turnQueue": false, "keys": { "up": ["z",], }, }',
  ],
  ['other letter case and spellings', '{ "Theme": " AMBER", "turn-queue": "Off", "keys": { "Up": "Z" } }'],
])('%s make no difference', (_, content) => {
  expect(load(content)).toMatchObject({ settings: load(PLAIN).settings, problems: [] });
  expect(load(content).settings).toMatchObject({ theme: 'amber', turnQueue: false, keys: { up: ['z'] } });
});

test.each([
  ['"renderer": "sixel"', 'renderer must be auto, half, narrow, braille or ascii, not "sixel"'],
  ['"turnQueue": 3', 'turnQueue must be true or false, not 3'],
  ['"colour": "red"', '"colour" is not a setting; use sound, theme, renderer, turnQueue or keys.ACTION'],
  ['"keys": []', 'keys must be an object such as { "up": ["z"] }'],
  ['"keys": { "jump": "x" }', expect.stringMatching(/^"jump" is not an action that takes keys; use up, down/)],
  ['"keys": { "up": ["F13"] }', expect.stringMatching(/^keys.up must name keys.*PageUp.*not "F13"/)],
  ['"keys": { "up": "x", "quit": "X" }', 'keys.quit and keys.up cannot both have "x"'],
])('%s is named, and the rest still counts', (fault, problem) => {
  expect(load(`{ ${fault}, "theme": "blue" }`)).toMatchObject({
    settings: { theme: 'blue', renderer: 'auto' },
    problems: [problem],
  });
});

test('a slip in the syntax is named by line', () => {
  expect(() => load('{\n "theme": "blue"\n "sound": "off"\n}')).toThrow('comma expected on line 3');
});

describe('changing a setting', () => {
  const text = '// top\r\n{\r\n\t"Theme": "blue", // why\r\n\t"sound": "off" // last\r\n}\r\n';

  test('replaces the value and nothing else', () => {
    expect(set(text, 'theme', 'NIGHT')).toBe(text.replace('blue', 'night'));
  });

  test('adds a line in the style of the file, leaving each comment with its own', () => {
    expect(set(text, 'renderer', 'ascii')).toBe(text.replace('{\r\n', '{\r\n\t"renderer": "ascii",\r\n'));
  });

  test.each(['', '// only a comment', '{}', '{ "keys": 3 }', '{ "keys": { "down": "x" }, }'])(
    'works on %j',
    (start) => {
      const changed = set(start, 'keys.up', 'z,Up');
      expect(SETTINGS.parse(changed)).toMatchObject({ settings: { keys: { up: ['z', 'Up'] } }, problems: [] });
      expect(changed.includes('comment')).toBe(start.includes('comment'));
    },
  );

  test('refuses what would clash or have no effect', () => {
    expect(() => set(PLAIN, 'keys.quit', 'z')).toThrow(/cannot both have "z"/);
    expect(() => set('{ "theme": "blue", "theme": "amber" }', 'theme', 'night')).toThrow(/more than once/);
  });
});
