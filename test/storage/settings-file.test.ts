import { readFileSync } from 'node:fs';
import { readAssignment } from '../../src/settings/read-settings';
import { assign, SETTINGS_FILE } from '../../src/storage/settings-file';
import { JsonFile } from '../../src/storage/json-file';
import { scratch } from '../support/homes';

const load = (content) => new JsonFile(scratch({ 'settings.json': content }), SETTINGS_FILE, () => undefined).peek();
const set = (text, key, value) => assign(SETTINGS_FILE.parse(text), readAssignment(key, value)).text;
const PLAIN = '{\n  "theme": "amber",\n  "turnQueue": false,\n  "keys": { "up": ["z"] }\n}\n';

test.each([
  ['a BOM and CRLF', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
  [
    'comments and trailing commas',
    '// mine\n{ "theme": "amber", /* strict */ "turnQueue": false, "keys": { "up": ["z",], }, }',
  ],
  ['UTF-16 with no mark', Buffer.from(PLAIN, 'utf16le').swap16()],
  ['"Version" and "KEYS"', PLAIN.replace('"keys"', '"Version": 1, "KEYS"')],
  ['other letter case and spellings', '{ "Theme": " AMBER", "turn-queue": "Off", "keys": { "Up": "Z" } }'],
])('%s make no difference', (_, content) => {
  expect(load(content)).toMatchObject({ settings: load(PLAIN).settings, problems: [] });
  expect(load(content).settings).toMatchObject({ theme: 'amber', turnQueue: false, keys: { up: ['z'] } });
});

test.each([
  ['"renderer": "gl"', 'renderer must be auto, half, narrow, braille, ascii, octant, sixel or kitty, not "gl"'],
  ['"turnQueue": 3', 'turnQueue must be true or false, not 3'],
  [
    '"skin": "red"',
    '"skin" is not a setting; use sound, theme, renderer, turnQueue, layout, cover, colours, name or keys.ACTION',
  ],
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
      expect(SETTINGS_FILE.parse(changed)).toMatchObject({ settings: { keys: { up: ['z', 'Up'] } }, problems: [] });
      expect(changed.includes('comment')).toBe(start.includes('comment'));
    },
  );

  test('refuses what would clash or have no effect', () => {
    expect(() => set(PLAIN, 'keys.quit', 'z')).toThrow(/cannot both have "z"/);
    expect(() => set('{ "theme": "blue", "theme": "amber" }', 'theme', 'night')).toThrow(/more than once/);
  });
});

test.each([
  ['Latin-1', (text) => Buffer.from(text, 'latin1'), '"\\u0446"'],
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`), '"ц"'],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'), '"ц"'],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(), '"ц"'],
])('a file in %s is read rightly, and stays in it', async (_, save, added) => {
  const text = '// réglages\n{ "keys": { "up": ["é"] } }\n';
  const file = new JsonFile(scratch({ 'settings.json': save(text) }), SETTINGS_FILE, () => undefined);
  await file.update((stored) => assign(stored, readAssignment('keys.down', 'ц')));
  expect(file.peek().settings.keys).toEqual({ up: ['é'], down: ['ц'] });
  expect(readFileSync(file.path)).toEqual(save(set(text, 'keys.down', 'ц').replace('"ц"', added)));
});

test('"Version" from a newer release is known for what it is', () => {
  expect(() => load('{ "VERSION": 9 }')).toThrow(/newer snake3310/);
});

test.each([
  ['"colours": 256', '256'],
  ['"Colors": "TrueColor"', 'truecolour'],
  ['"colours": "off"', 'none'],
])('%s means %s', (line, colours) => {
  expect(load(`{ ${line} }`)).toMatchObject({ settings: { colours }, problems: [] });
});
