import fc from 'fast-check';
import { isReply, KeyDecoder } from '../../src/terminal/input/key-decoder';
import { createKeyMap } from '../../src/terminal/input/key-map';
import { commandsFrom } from '../support/keyboard';

const CASES: [name: string, bytes: string, tokens: string[]][] = [
  ['arrows', '\x1b[A\x1b[B\x1b[C\x1b[D', ['Up', 'Down', 'Right', 'Left']],
  ['arrows in application mode', '\x1bOA\x1bOD', ['Up', 'Left']],
  ['arrows with Ctrl', '\x1b[1;5C', ['Right']],
  ['the keypad in application mode', '\x1bOr\x1bOy\x1bOj\x1bOM', ['Down', 'PageUp', '*', 'Enter']],
  ['the keypad without Num Lock', '\x1b[H\x1b[E\x1b[G\x1b[4~', ['Home', '5', '5', 'End']],
  ['scroll keys', '\x1b[5~\x1b[6~', ['PageUp', 'PageDown']],
  ['letters under Caps Lock', 'wW', ['w', 'W']],
  ['a letter outside ASCII', '\xc3\x89', ['É']],
  ['control keys', '\r\x7f\b \x03\x1a', ['Enter', 'Backspace', 'Backspace', 'Space', 'Ctrl-C', 'Ctrl-Z']],
  ['a focus report among keys', 'a\x1b[I\x1b[Od', ['a', 'd']],
  ['an SGR mouse report', '\x1b[<0;24;8M\x1b[<0;24;8m', []],
  ['an old-style mouse report', '\x1b[M q\xc8', []],
  ['replies to queries', '\x1b[?62;4;6c\x1b[24;82R\x1b[>41;379;0c\x1b[8;24;80t', []],
  ['replies in strings', '\x1b]11;rgb:2424/4646/8a8a\x07\x1bP>|tmux 3.3a\x1b\\\x1b_Gi=2;OK\x1b\\', []],
  ['function keys, also on the console', '\x1b[15~\x1bOP\x1b[[A', []],
  ['Escape and a letter', '\x1bq', ['Escape', 'q']],
  ['Escape three times, and an arrow', '\x1b\x1b\x1b\x1b[B', ['Escape', 'Escape', 'Escape', 'Down']],
  ['Escape before Enter and é', '\x1b\r\x1b\xc3\xa9', ['Escape', 'Enter', 'Escape', 'é']],
  ['Escape before what starts a string', '\x1b]p\x1bPq', ['Escape', ']', 'p', 'Escape', 'P', 'q']],
  [
    "xterm's Ctrl-C, Ctrl-Z and Ctrl with Enter",
    '\x1b[27;5;99~\x1b[27;5;122~\x1b[27;5;13~',
    ['Ctrl-C', 'Ctrl-Z', 'Enter'],
  ],
  ["xterm's shifted keys, which are as typed", '\x1b[27;2;63~\x1b[27;2;47~\x1b[27;2;87~', ['?', '/', 'W']],
  [
    "kitty's named keys",
    '\x1b[27u\x1b[13u\x1b[9;1:1u\x1b[127u\x1b[32u',
    ['Escape', 'Enter', 'Tab', 'Backspace', 'Space'],
  ],
  ["kitty's Ctrl-C, with the locks on", '\x1b[99;5u\x1b[99;133u\x1b[99;197u', Array(3).fill('Ctrl-C')],
  ["kitty's Ctrl-C in Russian and Dvorak", '\x1b[1089::99;5u\x1b[1089;5u\x1b[99::105;5u', Array(3).fill('Ctrl-C')],
  ["kitty's shifted keys", '\x1b[47;2u\x1b[44:63;2u\x1b[51;2u\x1b[97;65u\x1b[101;;233u', ['?', '?', '#', 'A', 'é']],
  ["kitty's keypad", '\x1b[57401;129u\x1b[57414u\x1b[57419u\x1b[57427~', ['2', 'Enter', 'Up', '5']],
  ["kitty's repeats", '\x1b[112;1:2u\x1b[1;1:2A\x1b[6;1:2~', ['Repeat:p', 'Repeat:Up', 'Repeat:PageDown']],
  ["kitty's releases and modifiers", '\x1b[112;1:3u\x1b[1;1:3A\x1b[6;1:3~\x1b[57441;2u', []],
  ['shortcuts that are not ours', '\x1b[113;5u\x1b[113;3u\x1b[113;9u\x1b[27;3;113~', []],
  ['numbers that are no key', '\x1b[99999999999u\x1b[0u\x1b[;;u\x1b[27~\x1b[55296u\x1b[?1u', []],
  ['rxvt with Shift and Ctrl', '\x1b[a\x1b[7$w\x1b[23@\x1bOd', ['Up', 'Home', 'w', 'Left']],
  ['an emoji', '\xf0\x9f\x90\x8d', ['🐍']],
  ['a paste', 'a\x1b[200~quit\x1a \x1b[A\r\x1b[201~d', ['a', 'Paste:quit\x1a \x1b[A\r', 'd']],
];

const decode = (pieces: string[]) => {
  const decoder = new KeyDecoder();
  return [...pieces.flatMap((piece) => decoder.feed(Buffer.from(piece, 'latin1'))), ...decoder.expire()].filter(
    (token) => !isReply(token),
  );
};

test.each(CASES)('%s, in one read or a byte at a time', (_, bytes, tokens) => {
  expect(decode([bytes])).toEqual(tokens);
  expect(decode([...bytes])).toEqual(tokens);
});

test('any mix of them decodes alike, however it is split', () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...CASES), { maxLength: 8 }),
    fc.integer({ min: 1, max: 9 }),
    (cases, size) => {
      const bytes = cases.map(([, text]) => text).join('');
      expect(decode(bytes.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [])).toEqual(
        cases.flatMap(([, , tokens]) => tokens),
      );
    },
  );
  fc.assert(property, { seed: 3310, numRuns: 300 });
});

test('Enter fires once for CR LF, and a broken sequence does not swallow Ctrl-C', () => {
  expect(decode(['\r\n'])).toEqual(['Enter']);
  expect(decode(['\x1b]11;', '\x03']).at(-1)).toBe('Ctrl-C');
});

describe('the keyboard', () => {
  test('waits 50 ms for each part of an arrow', () => {
    expect(commandsFrom('\x1b', 50, '[', 50, 'A', 2000)).toEqual(['steer-up']);
  });

  test('takes a lone Escape within a tenth of a second', () => {
    expect(commandsFrom('\x1b', 100)).toEqual(['go-back']);
  });

  test.each([0, 30, 79, 100])('loses neither Escape nor a key that follows it after %i ms', (ms) => {
    const keys = [...'pwq2?mW \r\x7f', '\x1b[A', '\x1b[6~'];
    const lost = keys.filter((key) => {
      const steps = ms === 0 ? [`\x1b${key}`] : ['\x1b', ms, key];
      return commandsFrom(...steps, 2000).join() !== ['go-back', ...commandsFrom(key)].join();
    });
    expect(lost).toEqual([]);
  });

  test.each(['\x1b[0n', '\x1b[O', '\x1b[?62;4c', '\x1bP>|foot\x1b\\'])(
    'takes Escape when the report %j comes right behind it',
    (report) => {
      expect(commandsFrom('\x1b', 30, report, 2000)).toEqual(['go-back']);
    },
  );

  test('takes an arrow whose last byte is late for that arrow', () => {
    expect(commandsFrom('\x1b[', 300, 'A', '\x1bO', 300, 'D', 2000)).toEqual(['steer-up', 'steer-left']);
  });

  test('takes Ctrl-C that is typed after a paste with no end, but not one that is pasted', () => {
    expect([commandsFrom('\x1b[200~a', '\x03'), commandsFrom('\x1b[200~a\x03b\x1b[201~')]).toEqual([
      ['quit'],
      ['type-a\x03b'],
    ]);
  });

  test('takes no keys from a reply that is cut, however long the link stalls in it', () => {
    expect(commandsFrom('\x1b[', 500, '?62;4;6c', '\x1b[?6', 500, '2;4c', 2000)).toEqual([]);
  });

  test("tells the wheel's three arrows from keys", () => {
    expect([commandsFrom('\x1b[B'.repeat(3)), commandsFrom('\x1b[B'.repeat(2))]).toEqual([
      Array(3).fill('wheel-down'),
      Array(2).fill('steer-down'),
    ]);
  });

  test('takes Ctrl-C alone from a long paste', () => {
    expect(commandsFrom(`${'m'.repeat(10_000)}\x03`)).toEqual([`type-${'m'.repeat(10_000)} `, 'quit']);
  });

  test('takes an unmarked paste as text, but not many keys in one read', () => {
    expect(commandsFrom('the quick\rbrown fox')).toEqual(['type-the quick\nbrown fox']);
    expect(commandsFrom('wasdwasdhjkl')).toHaveLength(12);
  });
});

test('q can be bound to steer, and the arrows and Ctrl-C still work', () => {
  const commandOf = createKeyMap({ keys: { up: ['z'], left: ['q'] }, layout: 'qwerty' });
  expect(['z', 'q', 'w', 'Up', 'Ctrl-C', '6'].map(commandOf)).toEqual([
    'steer-up',
    'steer-left',
    undefined,
    'steer-up',
    'quit',
    '6',
  ]);
});

const MOVES = ['steer-up', 'steer-left', 'steer-down', 'steer-right'];

test.each([
  ['qwerty', 'wasd', 'rq'],
  ['azerty', 'zqsd', 'rx'],
  ['dvorak', ',aoe', 'rq'],
  ['colemak', 'wars', 'nq'],
] as const)('on %s, %s steer, and %s restart and quit', (layout, steering, others) => {
  const commandOf = createKeyMap({ keys: {}, layout });
  expect([...steering, ...others].map(commandOf)).toEqual([...MOVES, 'restart', 'quit']);
  expect([...'цфыв'].map(commandOf)).toEqual(MOVES);
});

test.each([
  ['Russian', 'цфывзй'],
  ['Russian with Caps Lock', 'ЦФЫВЗЙ'],
  ['Ukrainian', 'цфівзй'],
  ['Greek', 'ςασδπq'],
  ['Hebrew', 'wשדגפq'],
  ['Arabic', 'صشسيحض'],
  ['Korean', 'ㅈㅁㄴㅇㅔㅂ'],
  ['Thai', 'ไฟหกยๆ'],
  ['full-width letters', 'ｗＡｓｄｐｑ'],
])('%s: the keys in the places of W, A, S, D, P and Q act as those', (_, keys) => {
  expect(commandsFrom(...keys)).toEqual([...MOVES, 'pause', 'quit']);
});

test('a letter that is bound is not taken for the Latin one in its place', () => {
  expect(createKeyMap({ keys: { pause: ['й'] }, layout: 'qwerty' })('й')).toBe('pause');
});
