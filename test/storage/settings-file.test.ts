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
  ['big-endian UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le').swap16()],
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
    '"paint": "red"',
    '"paint" is not a setting; use sound, theme, renderer, turnQueue, layout, cover, skin, colours, lag, name or keys.ACTION',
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

test('a mistake in the syntax is named by line', () => {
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

describe('text', () => {
  const TEXT = '// réglages\n{ "name": "José", "theme": "amber" }\n';
  const fileOf = (bytes) => new JsonFile(scratch({ 'settings.json': bytes }), SETTINGS_FILE, () => undefined);
  const change = (file) => file.update((stored) => assign(stored, readAssignment('keys.down', 'ц')));
  const latin1 = (text) => Buffer.from(text, 'latin1');

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
    ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ])('in %s is read rightly, and is changed as UTF-8', async (_, bytes) => {
    const file = fileOf(bytes);
    await change(file);
    expect(readFileSync(file.path, 'utf8')).toBe(set(TEXT, 'keys.down', 'ц'));
  });

  test.each([
    ['a comment', Buffer.concat([latin1('// é'), Buffer.from(TEXT)]), 1, 'José'],
    ['a value', latin1(TEXT.replace('é', 'e')), 2, ''],
  ])(
    'with a Latin-1 byte in %s gives the other settings, names the line, and is never rewritten',
    async (_, bytes, line, name) => {
      const file = fileOf(bytes);
      const cause = `line ${line} is not valid text, perhaps Latin-1; save it as UTF-8`;
      expect(file.peek()).toMatchObject({ settings: { name, theme: 'amber' }, problems: [cause] });
      await expect(change(file)).rejects.toThrow(cause);
      expect(readFileSync(file.path)).toEqual(bytes);
    },
  );

  test('in UTF-16 with no mark is named as that', () => {
    expect(() => load(Buffer.from(PLAIN, 'utf16le'))).toThrow(/UTF-16 with no byte order mark/);
  });

  test('may hold the replacement character itself', async () => {
    expect((await change(fileOf('// \uFFFD\n{}'))).problems).toEqual([]);
  });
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

test.each(['{"keys":1,"keys":{"pause":["e"]}}', '{"keys":[],"keys":{}}', '{"keys":{"up":"x"},"keys":1}'])(
  'a change to %s is refused, naming the doubled field',
  (text) => expect(() => set(text, 'keys.up', 'i')).toThrow('keys stands more than once'),
);

test.each([
  ['120', 120, []],
  ['"80 ms"', 80, []],
  ['0', 0, []],
  ['"Off"', 'off', []],
  ['301', 'auto', ['lag must be auto, off or 0 to 300 ms, not 301']],
  ['-5', 'auto', ['lag must be auto, off or 0 to 300 ms, not -5']],
])('a lag of %s is read as %s', (written, lag, problems) => {
  expect(load(`{ "lag": ${written} }`)).toMatchObject({ settings: { lag }, problems });
});
