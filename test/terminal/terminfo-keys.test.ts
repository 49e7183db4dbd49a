// Every key string of the common terminals, alone and with Alt, must be the key that it is or nothing.
import { execFileSync, spawnSync } from 'node:child_process';
import { describeWith } from '../support/needs';
import { commandsFrom } from '../support/keyboard';

const TERMINALS = ['xterm', 'rxvt', 'rxvt-unicode', 'linux', 'putty', 'screen', 'tmux', 'vt220'];

/** What each key may do. Any other must do nothing. */
const MEANINGS: [RegExp, string][] = [
  [/^(kcuu1|kUP\d?|kri|ka2|kp8)$/, 'steer-up'],
  [/^(kcud1|kDN\d?|kind|kc2|kp2)$/, 'steer-down'],
  [/^(kcub1|kLFT\d?|kb1|kp4)$/, 'steer-left'],
  [/^(kcuf1|kRIT\d?|kb3|kp6)$/, 'steer-right'],
  [/^(khome|kHOM\d?|kfnd|kFND\d?|ka1|kp7)$/, 'corner-up-left'],
  [/^(kpp|kPRV\d?|ka3|kp9)$/, 'corner-up-right'],
  // rxvt's entry calls Ctrl-End "kel".
  [/^(kend|kEND\d?|kslt|kel|kc1|kp1)$/, 'corner-down-left'],
  [/^(knp|kNXT\d?|kc3|kp3)$/, 'corner-down-right'],
  [/^(kb2|kbeg|kp5)$/, '5'],
  [/^(kpZRO|kf0)$/, '0'],
  [/^kpMUL$/, '*'],
  [/^kent$/, 'menu'],
  [/^kbs$/, 'backspace'],
  [/^kspd$/, 'suspend'],
];

/** PuTTY's entry names these as a VT100's keypad has them. They are F3 and the decimal point, and do nothing. */
const AS_VT100 = ['\x1bOR', '\x1bOn'];

function keysOf(terminal): [name: string, bytes: string][] {
  const entry = execFileSync('infocmp', ['-1', '-x', terminal], { encoding: 'utf8' });
  const unescape = (text) =>
    text.replace(/\\E|\\\^|\^(.)|\\(\d{3})/g, (whole, control, octal) => {
      if (control) return String.fromCharCode(control.charCodeAt(0) ^ 64);
      return octal ? String.fromCharCode(parseInt(octal, 8)) : whole === '\\E' ? '\x1b' : '^';
    });
  // kmous is only the start of a report.
  return [...entry.matchAll(/^\t(k\w+)=(.*),$/gm)]
    .filter(([, name]) => name !== 'kmous')
    .map(([, name, text]) => [name, unescape(text)]);
}

const isInstalled = (terminal) => spawnSync('infocmp', [terminal]).status === 0;

// Debian's ncurses-term has the rarer ones. CI installs it, so there none may be left out.
describeWith('infocmp')('terminfo', () => {
  test.each(TERMINALS.filter((terminal) => process.env.SNAKE3310_TEST_ALL || isInstalled(terminal)))(
    'every key of %s',
    (terminal) => {
      const keys = keysOf(terminal);
      const wrong = keys.flatMap(([name, bytes]) => {
        // Some entries give one key two names, or name the keypad's keys as a VT100's.
        const names = keys.filter(([, other]) => other === bytes).map(([alias]) => alias);
        const allowed = MEANINGS.filter(([pattern]) => names.some((alias) => pattern.test(alias))).map(
          ([, command]) => command,
        );
        // The Linux console's Shift-Tab is the same two bytes as Escape and Tab.
        if (bytes === '\x1b\t') allowed.push('go-back,more');
        return ['', '\x1b'].flatMap((escape) =>
          [[escape + bytes + 'p'], [escape + bytes, 10, 'p'], [escape + bytes, 200, 'p']].flatMap((steps) => {
            const heard = commandsFrom(...steps, 2000).join();
            const rights = [
              ...allowed.map((command) => `${command},pause`),
              ...(allowed.length === 0 || AS_VT100.includes(bytes) ? ['pause'] : []),
            ].map((right) => (escape && 'go-back,') + right);
            return rights.includes(heard) ? [] : [`${escape && 'Escape, '}${name} ${JSON.stringify(bytes)}: ${heard}`];
          }),
        );
      });
      expect(keys.length).toBeGreaterThan(20);
      expect([...new Set(wrong)]).toEqual([]);
    },
  );
});
