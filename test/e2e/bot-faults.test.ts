// Outside bots that go wrong are named for what they did, and leave no process.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENTER, launch, RESTORED, run, shell } from '../support/cli';
import { jsonIn, readIn, scratch } from '../support/homes';
import { until } from '../support/hosts';
import { describeWith } from '../support/needs';
import { BIN, sleep } from '../support/pty';
import { ONE_ROUND, PATH, PROGRAM, program, versus } from '../support/outside-bots';

function isRunning(pid) {
  try {
    // One that has ended, and that nobody has waited for yet, is not running.
    return !/^Z/.test(execFileSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).trim());
  } catch {
    return false;
  }
}

describeWith('ps')('a faulty bot', () => {
  test.each([
    ['export const bot = 1;', 2, /has no function as its default export/],
    ['\nexport default (', 2, /cannot be loaded: .*\n.*bot.mjs:2/],
    ['export default () => {};', 1, /returned undefined, not up, right, down or left \(seed 1, step 1\)/],
    [
      'export default () => "up"; export const start = {}; export const end = () => new Promise((_, no) => setTimeout(no, 1300, Error("late")));',
      1,
      /threw an error in end: late \(seed 1, step \d+\)/,
    ],
    ['export default () => process.exit(0);', 1, /exited with code 0/],
    [
      'let n = 0;\nexport default async () => { if (++n === 3) throw new Error("no idea"); return "up"; };',
      1,
      /threw an error: no idea \(seed 1, step 3\). It forfeits the match\.\n[^]*bot.mjs:2:/,
    ],
    [
      'export default () => { console.log("thinking"); for (;;); }',
      1,
      /hangs: it gave no answer within 5 s \(seed 1, step 1\). It forfeits the match\./,
    ],
    [
      'export default () => new Promise((done) => setTimeout(done, 1400, "up"));',
      1,
      /missed 5 moves in a row; the last time, it took 1\d{3} ms, with a limit of 1000/,
    ],
    ['export default () => { for (const all = []; ; ) all.push(Array(1e5).fill(1.5)); };', 1, /ran out of memory/],
    [
      'export default () => { const all = Array.from({ length: 7 }, () => Buffer.alloc(1e8, 1)); for (;;) all.length; };',
      1,
      /hangs: it gave no answer within 5 s/,
    ],
    ['export default () => { for (;;) console.log("x".repeat(9999)); };', 1, /floods its log/],
  ])('is named for what it did: %j', (source, status, message) => {
    const result = versus(scratch({ 'bot.mjs': source }), 'easy', 'bot.mjs', ...ONE_ROUND);
    const complaint = result.stderr.slice(result.stderr.indexOf('snake3310: '));
    const table = status === 2 ? '' : expect.stringMatching(/^Bot +Wins/);
    expect([result.status, result.stdout, complaint.slice(0, 27)]).toEqual([
      status,
      table,
      'snake3310: the bot bot.mjs ',
    ]);
    expect(complaint).toMatch(message);
  });

  test.each([
    ['console.error("last words"); process.exit(3);', /^snake3310: .* exited with code 3 .*\n {2}last words\n$/],
    ['if (type === "move") console.log("\\x1b[2Jhello");', /printed "\\u001b\[2Jhello", not up/],
    ['for (;;) require("node:fs").writeSync(1, "up\\n");', /floods its output: it printed "up"/],
    ['setTimeout(console.log, 30, "up");', /floods its output: it printed "up", which answers no move/],
    ['if (type !== "start") console.log("up");', /floods its output: it printed "up", which answers no move/],
    ['globalThis.model ??= Buffer.alloc(6e8, 1);', /hangs: .* is its output flushed\?/],
    ['if (type === "move") console.log("hello\\nup");', /printed "hello", not up.*a log goes to standard error/],
    ['process.stdout.write("u".repeat(1e5));', /floods its output with a line/],
  ])('that is a program is named too: %s', (source, message) => {
    const result = versus(scratch(program(source)), 'easy', PROGRAM, ...ONE_ROUND);
    expect([result.status, result.stderr]).toEqual([1, expect.stringMatching(message)]);
  });

  test('that is no command, or is stuck in a system call, does not keep the command alive', () => {
    const home = scratch({ 'bot.cjs': 'module.exports = () => require("node:fs").readFileSync("pipe");' });
    execFileSync('mkfifo', [join(home, 'pipe')]);
    expect(versus(home, 'easy', 'bot.cjs', '--move-ms', '50').stderr).toMatch(
      /the bot bot.cjs hangs: it gave no answer within 5 s/,
    );
    expect(versus(home, 'easy', 'run:no-such-bot').stderr).toMatch(/^.*exited with code 127.*\n.*no-such-bot.*\n$/);
  });

  test.each(['SIGINT', 'SIGTERM'])('leaves no process after %s, nor any that it started', async (signal) => {
    const source = `const { pid } = require('node:child_process').spawn('sleep', ['100']);
      require('node:fs').writeFileSync('pids-' + pid, process.pid + ' ' + pid); for (;;);`;
    const home = scratch(program(source));
    const child = spawn(process.execPath, [BIN, 'versus', 'easy', PROGRAM, '--jobs', '2'], {
      cwd: home,
      env: { SNAKE3310_HOME: home, ...PATH },
    });
    const pids = () =>
      readdirSync(home).flatMap((name) =>
        name.startsWith('pids') ? readFileSync(join(home, name), 'utf8').split(' ').filter(Boolean) : [],
      );
    await until(() => pids().length === 4);
    child.kill(signal);
    await once(child, 'exit');
    await until(() => !pids().some(isRunning));
    expect(child.exitCode).toBe(signal === 'SIGINT' ? 130 : 143);
  });
});

describe('a tournament', () => {
  const THIRD_MOVE_FAILS = `let n = 0;
    export const start = (_, seat) => { n = seat === 1 ? 1 : -Infinity; };
    export default () => { if (n++ === 3) throw new Error("no idea"); return "up"; };`;

  test('goes straight on after a late answer, and does not take it for the next', () => {
    const home = scratch({
      'bot.mjs': `export default ({ step, round, heading }) => {
        if (round === 1 && step < 4) console.log("heading", heading);
        return round > 1 || step > 1 ? heading : new Promise((done) => setTimeout(done, 1100, "up"));
      };`,
    });
    const { status, stdout, stderr } = versus(home, 'bot.mjs', 'easy', ...ONE_ROUND, '--json');
    const { table, matches } = JSON.parse(stdout);
    expect([status, table[0].misses, table[0].forfeits, matches[0].misses]).toEqual([0, 1, 0, [1, 0]]);
    expect(table[0].answerMs.longest).toBeGreaterThan(1090);
    expect(stderr.match(/^heading.*/gm)).toEqual(Array(3).fill(expect.stringMatching(/left|right/)));
  });

  test.each([
    ['duel', '--no-restart'],
    ['duel', '--jobs=2'],
    ['arena', '--no-restart'],
  ])('of %s with %s starts a bot again after a forfeit, and prints its stack once', (game, flag) => {
    const home = scratch({ 'bot.mjs': THIRD_MOVE_FAILS });
    const flags = ['--game', game, flag, '--games', '4', '--save', 'kept', '--json'];
    const { status, stdout, stderr } = versus(home, 'bot.mjs', 'easy', ...flags);
    const { table, matches } = JSON.parse(stdout);
    expect([status, table[0].forfeits, stderr.match(/bot.mjs:3:/g).length]).toEqual([1, 2, 1]);
    const forfeited = { winner: 0, failures: [{ seat: 1, forfeit: true }] };
    expect(matches).toMatchObject([{ failures: [] }, forfeited, { failures: [] }, forfeited]);
    if (game === 'duel') expect(matches[1].rounds).toMatchObject([{ end: 'forfeit', steps: 2 }]);
    expect(run(['verify', matches[1].file], home).stdout).toMatch(/: ok/);
  });

  test('ends at once for a program that cannot start, but not for one that has played', () => {
    const home = scratch(
      program('if (JSON.parse(line).seat === 1) process.exit(3); if (type === "move") console.log("up");'),
    );
    const [never, later] = [
      ['easy', PROGRAM],
      [PROGRAM, 'easy'],
    ].map((bots) => versus(home, ...bots, '--games', '3', '--rounds', '1', '--json'));
    expect([never.status, never.stdout, later.status]).toEqual([1, '', 1]);
    expect(JSON.parse(later.stdout).matches.map(({ failures }) => failures.length)).toEqual([0, 1, 0]);
  });

  test.each([
    ['before its first answer', 'true', 1],
    ['in every match', 'JSON.parse(line).board.step === 3', 4],
  ])("prints a program's traceback once, if it fails %s", (_, when, failures) => {
    const source = `if (${when}) { console.error("Traceback\\n  line 3"); process.exit(1); }
      if (type === "move") { console.error("thinking"); setTimeout(console.log, 20, "up"); }`;
    const { stderr } = versus(scratch(program(source)), PROGRAM, 'easy', '--games', '4', '--jobs', '2');
    const count = (text) => stderr.split(text).length - 1;
    expect(count('Traceback')).toBe(1);
    expect(count('exited with code 1')).toBe(failures);
    expect(count('thinking')).toBe(failures === 1 ? 0 : 8);
  });

  test.each([
    ['bot', '"run:./bot"'],
    ['mine.py', '"run:python3 mine.py"'],
    ['python3 mine.py', 'write "run:python3 mine.py"'],
    ['localhost:8000', 'write http://localhost:8000'],
    ['arena', 'give --game arena'],
  ])('is told what to write for %s', (source, hint) => {
    const { status, stderr } = versus(scratch({ bot: '\x7fELF\0\0', 'mine.py': '' }), source, 'easy');
    expect([status, stderr]).toEqual([2, expect.stringContaining(hint)]);
  });

  test.each(['--no-restart', '--jobs=2'])('prints what has finished on Ctrl-C, with %s', async (flag) => {
    const home = scratch({ 'bot.mjs': 'export default () => "up";' });
    const args = [BIN, 'versus', 'bot.mjs', 'easy', '--games', '9000', '--save', 'kept', '--json', flag];
    const child = spawn(process.execPath, args, { cwd: home, env: { SNAKE3310_HOME: home }, detached: true });
    const output = child.stdout.toArray();
    await until(() => existsSync(join(home, 'kept')) && readdirSync(join(home, 'kept')).length > 2);
    process.kill(-child.pid, 'SIGINT');
    // As npx passes it on.
    setTimeout(() => child.kill('SIGINT'), 2);
    await once(child, 'exit');
    const { matches } = JSON.parse(Buffer.concat(await output).toString());
    expect([child.exitCode, matches.length]).toEqual([130, readdirSync(join(home, 'kept')).length]);
  });

  test('in the demo goes on after a forfeit, and tells of it at the end', async () => {
    const home = scratch({ 'bot.mjs': 'export default () => { throw new Error("no idea"); }' });
    const game = launch(['demo', 'bot.mjs', 'easy', '--speed', '4'], { home, cwd: home });
    await game.untilText('bot 0-2 Easy');
    expect(await game.quit()).toBe(1);
    expect(game.text).toMatch(/the bot bot.mjs threw an error: no idea/);
  });
});

describeWith('ps')('in live play, a bot that would not go by itself is ended', () => {
  const STAYS = 'require("node:fs").writeFileSync("pid", String(process.pid)); setInterval(() => {}, 1000);';
  const STUBBORN = program(`${STAYS} if (type === "move") console.log("up");`);
  async function pidIn(home) {
    await until(() => existsSync(join(home, 'pid')) && readIn(home, 'pid'));
    return readIn(home, 'pid');
  }

  test('by Ctrl-C while it loads', async () => {
    const home = scratch({ 'bot.cjs': `${STAYS} for (;;);` });
    const game = launch(['play', 'duel', '--against', 'bot.cjs'], { home, cwd: home });
    const pid = await pidIn(home);
    await game.type('\x03');
    expect(await game.exited).toBe(130);
    await until(() => !isRunning(pid));
  });

  test('by a second Ctrl-C while it is given time to exit', async () => {
    const home = scratch(STUBBORN);
    const game = launch(['demo', PROGRAM, 'easy'], { home, cwd: home, env: PATH });
    const pid = await pidIn(home);
    await game.type('\x03');
    await game.until(() => game.terminal.buffer.active.type === 'normal');
    await sleep(300);
    await game.type('\x03');
    await game.exited;
    expect(game.modes).toEqual(RESTORED);
    await until(() => !isRunning(pid));
  });

  test('when the suspended game is killed', async () => {
    const home = scratch(STUBBORN);
    const game = await shell({ cwd: home });
    await game.type(`'${process.execPath}' '${BIN}' demo '${PROGRAM}' easy\r`);
    const pid = await pidIn(home);
    await game.type('\x1a');
    await game.untilText('Stopped');
    expect(isRunning(pid)).toBe(true);
    await game.type('set -b; kill %1\r');
    await game.untilText('Terminated');
    await until(() => !isRunning(pid));
  });
});

describe('in live play', () => {
  test.each(['duel', 'arena'])(
    'a bot that throws ends %s with its stack, the terminal restored and the game kept',
    async (name) => {
      const home = scratch({ 'bot.mjs': 'export default () => { throw new Error("no idea"); }' });
      const game = await launch(['play', name, '--against', 'bot.mjs', '--seed', '7'], { home, cwd: home }).untilShows(
        'New game',
      );
      await game.type(ENTER);
      expect([await game.exited, game.modes]).toEqual([1, RESTORED]);
      expect(game.text).toMatch(/^snake3310: the bot bot.mjs threw an error: no idea \(seed 7, step 1\)[^]*bot.mjs:1:/);
      expect(Object.keys(jsonIn(home, 'phone.json').paused)).toEqual([expect.stringMatching(`^${name}/file/`)]);
    },
  );

  test.each([[['play', 'duel', '--level', '9', '--against']], [['demo', '--game', 'arena', 'hard']]])(
    'a slow bot goes straight on, and the screen says so: %j',
    async (args) => {
      const home = scratch({ 'slow.mjs': 'export default () => new Promise((done) => setTimeout(done, 400, "up"));' });
      const game = launch([...args, 'slow.mjs'], { home, cwd: home });
      if (args[0] === 'play') await game.startPlaying();
      await game.untilText('slow was late');
      expect(await game.quit()).toBe(0);
    },
  );
});
