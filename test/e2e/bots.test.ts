// Outside bots, as their authors would try them: modules, programs and Battlesnake servers of the tests' own.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { ENTER, launch, RESTORED, run, shell } from '../support/cli';
import { jsonIn, readIn, scratch } from '../support/homes';
import { until } from '../support/hosts';
import { describeWith } from '../support/needs';
import { BIN, ROOT, sleep } from '../support/pty';

const PATH = { PATH: process.env.PATH };
const DOCUMENTED_BOT = /```js\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/bots.md'), 'utf8'))[1];
const ONE_ROUND = ['--games', '1', '--rounds', '1'];
const versus = (home, ...args) => run(['versus', ...args], home, PATH);
const resultOf = (home, ...args) => JSON.parse(versus(home, ...args, '--json').stdout);
const program = (source) => ({
  'bot.cjs': `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => { const { type } = JSON.parse(line); ${source} });`,
});
const PROGRAM = `run:"${process.execPath}" bot.cjs`;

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
      /threw an error: no idea \(seed 1, step 3\)\n[^]*bot.mjs:2:/,
    ],
    [
      'export default () => { console.log("thinking"); for (;;); }',
      1,
      /hangs: it gave no answer within 1 s .*\n {2}thinking/,
    ],
    [
      'export default () => new Promise((done) => setTimeout(done, 1400, "up"));',
      1,
      /is too slow: it took 1\d{3} ms, and the limit is 1000/,
    ],
    ['export default () => { for (const all = []; ; ) all.push(Array(1e5).fill(1.5)); };', 1, /ran out of memory/],
    [
      'export default () => { const all = Array.from({ length: 7 }, () => Buffer.alloc(1e8, 1)); for (;;) all.length; };',
      1,
      /ran out of memory: it had taken \d+ MB/,
    ],
    ['export default () => { for (;;) console.log("x".repeat(9999)); };', 1, /floods its log/],
  ])('is named for what it did: %j', (source, status, message) => {
    const result = versus(scratch({ 'bot.mjs': source }), 'easy', 'bot.mjs', ...ONE_ROUND);
    const complaint = result.stderr.slice(result.stderr.indexOf('snake3310: '));
    expect([result.status, result.stdout, complaint.slice(0, 27)]).toEqual([status, '', 'snake3310: the bot bot.mjs ']);
    expect(complaint).toMatch(message);
  });

  test.each([
    ['console.error("last words"); process.exit(3);', /exited with code 3 .*\n {2}last words/],
    ['if (type === "move") console.log("\\x1b[2Jhello");', /printed "\\u001b\[2Jhello", not up/],
    ['for (;;) require("node:fs").writeSync(1, "up\\n");', /floods its output: it printed "up"/],
    ['setTimeout(console.log, 30, "up");', /floods its output: it printed "up", which answers no move/],
    ['if (type !== "start") console.log("up");', /floods its output: it printed "up", which answers no move/],
    ['globalThis.model ??= Buffer.alloc(6e8, 1);', /hangs: .* is its output flushed\?/],
    ['process.stdout.write("u".repeat(1e5));', /floods its output with a line/],
  ])('that is a program is named too: %s', (source, message) => {
    const result = versus(scratch(program(source)), 'easy', PROGRAM, ...ONE_ROUND);
    expect([result.status, result.stderr]).toEqual([1, expect.stringMatching(message)]);
  });

  test('that is no command, or is stuck in a system call, does not keep the command alive', () => {
    const home = scratch({ 'bot.cjs': 'module.exports = () => require("node:fs").readFileSync("pipe");' });
    execFileSync('mkfifo', [join(home, 'pipe')]);
    expect(versus(home, 'easy', 'bot.cjs', '--move-ms', '50').stderr).toMatch(
      /the bot bot.cjs hangs: it gave no answer within 0.05 s/,
    );
    expect(versus(home, 'easy', 'run:no-such-bot').stderr).toMatch(/exited with code 127.*\n.*no-such-bot/);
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
      expect(Object.keys(jsonIn(home, 'phone.json').paused)).toEqual([`${name}/file`]);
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

describe('versus', () => {
  test('gives the same on one core as on several, even for a bot that remembers', () => {
    const home = scratch({
      'bot.mjs': 'let n = 0; export default () => ["up", "right", "down", "right"][(n++ >> 2) % 4];',
    });
    const [one, three] = ['1', '3'].map((jobs) =>
      resultOf(home, 'bot.mjs', 'easy', '--games', '70', '--rounds', '1', '--jobs', jobs),
    );
    expect(one).toEqual(three);
    expect(one.matches.slice(0, 2)).toMatchObject([
      { seed: 1, seats: ['bot.mjs', 'easy'] },
      { seed: 2, seats: ['easy', 'bot.mjs'] },
    ]);
    expect(one.wins).toBe(one.matches.filter(({ seats, winner }) => seats[winner] === 'bot.mjs').length);
  });

  test('with --no-restart, has one copy of a bot play every match', () => {
    const home = scratch({
      'bot.mjs': 'let n = 0; export default () => "up"; export const end = () => console.log("match", ++n);',
    });
    const counts = (...flags) =>
      versus(home, 'bot.mjs', 'easy', '--games', '3', '--rounds', '1', ...flags).stderr.match(/(?<=^match )\d/gm);
    expect([counts(), counts('--no-restart')]).toEqual([
      ['1', '1', '1'],
      ['1', '2', '3'],
    ]);
  });

  test('takes whatever a module writes to standard output as its log, and not as an answer', () => {
    const home = scratch({
      'bot.cjs': 'module.exports = () => (require("node:fs").writeSync(1, "thinking\\n"), "up");',
    });
    const { status, stdout, stderr } = versus(home, 'bot.cjs', 'easy', ...ONE_ROUND);
    expect([status, stdout.includes('thinking'), stderr.includes('thinking')]).toEqual([0, false, true]);
  });

  test('calls start and end, keeps each match, replaces no file, and prints the share with its margin', () => {
    const source = `module.exports = () => "up";
      module.exports.start = (board, seat) => console.log("start", seat, board.ms);
      module.exports.end = async (board, seat) => console.log("end", board.winner === seat);`;
    const home = scratch({ 'up.cjs': source });
    const args = ['up.cjs', 'normal', '--games', '2', '--maze', '1', '--save', 'kept', '--jobs', '1'];
    const { stdout, stderr } = versus(home, ...args);
    expect(stdout).toMatch(
      /^Bot +Wins +Losses +Draws +Rounds won +Share of wins\nup.cjs +0 +2 +0 +0 +0% ± 66\nnormal +2 +0 +0 +6 +100% ± 66\n/,
    );
    expect(stderr.match(/^(start|end).*/gm)).toEqual(['start 0 0', 'end false', 'start 1 0', 'end false']);
    const { matches } = resultOf(home, ...args);
    expect(matches[0]).toMatchObject({
      winner: 1,
      file: join('kept', '1-seed-1-2.json'),
      rounds: Array(3).fill({ winner: 1, end: 'crash', hits: ['wall', null] }),
    });
    expect(jsonIn(home, matches[0].file).setup.rules).toBe(2);
    expect(
      run(['verify', ...readdirSync(join(home, 'kept')).map((name) => join('kept', name))], home).stdout.match(/: ok/g)
        .length,
    ).toBe(4);
  });

  test('has three bots play each other in turn, or meet in one field', () => {
    const [league, field] = [
      ['--rounds', '1'],
      ['--game', 'arena'],
    ].map((flags) => resultOf(scratch(), 'easy', 'normal', 'hard', '--games', '3', ...flags));
    expect([league.matches.length, league.table.map(({ wins, losses, draws }) => wins + losses + draws)]).toEqual([
      9,
      [6, 6, 6],
    ]);
    expect([field.matches.map(({ seats }) => seats[0]), field.table[2].meanScore > field.table[0].meanScore]).toEqual([
      ['easy', 'normal', 'hard'],
      true,
    ]);
  });

  test("the docs' first bot beats Easy, and the one that searches beats Normal", () => {
    const first = resultOf(scratch({ 'bot.mjs': DOCUMENTED_BOT }), 'bot.mjs', 'easy', '--games', '6');
    const searching = resultOf(scratch(), join(ROOT, 'examples/search.mjs'), 'normal');
    expect([first.wins > first.losses, searching.wins > searching.losses]).toEqual([true, true]);
  }, 180_000);
});

describeWith('python3')('from Python', () => {
  test.each(['duel', 'arena'])('the example beats Easy in %s', (game) => {
    expect(
      resultOf(scratch(), `run:python3 "${join(ROOT, 'examples/bot.py')}"`, 'easy', '--games', '2', '--game', game)
        .wins,
    ).toBe(2);
  });

  test('the example plays games to their ends through the engine', () => {
    const output = execFileSync('python3', [join(ROOT, 'examples/engine.py'), process.execPath, BIN], {
      encoding: 'utf8',
      env: { SNAKE3310_HOME: scratch(), ...PATH },
    });
    expect(output).toMatch(/^\d+ steps a second, \d{4} games finished/);
  });
});

test('the engine answers each line with one, bad ones too', () => {
  const input =
    '\uFEFF{"type":"create","matches":[{}]}\r\n\n{"type":\n{"type":"step","matches":[{"id":1,"steer":"up"}]}';
  const lines = execFileSync(process.execPath, [BIN, 'engine'], {
    input,
    encoding: 'utf8',
    env: { SNAKE3310_HOME: scratch() },
  });
  expect(
    lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { matches: [{ id: 1 }] },
    { error: expect.stringContaining('cannot read the line') },
    { matches: [{ board: { heading: 'up', steps: 1 } }] },
  ]);
});

describe('a Battlesnake server', () => {
  async function against(answer, ...flags) {
    const requests = [];
    const server = createServer(async (request, response) => {
      const body = Buffer.concat(await request.toArray()).toString();
      const state = body && JSON.parse(body);
      requests.push({ path: request.url, state });
      if (request.url === '/snake/move') answer(state, response);
      else response.end(request.url === '/snake/' ? '{"apiversion":"1"}' : 'ok');
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const home = scratch();
    const args = [
      BIN,
      'versus',
      `http://127.0.0.1:${server.address().port}/snake`,
      'easy',
      '--games',
      '1',
      '--json',
      ...flags,
    ];
    const result = await new Promise((done) => {
      const child = execFile(process.execPath, args, { env: { SNAKE3310_HOME: home } }, (_, stdout, stderr) =>
        done({ status: child.exitCode, stdout, stderr }),
      );
    });
    server.closeAllConnections();
    server.close();
    return { ...result, requests };
  }

  /** Written from the protocol alone: y runs upwards, hazards kill, and "wrapped" wraps. */
  function forage({ board, you }, response) {
    const deadly = [...board.hazards, ...board.snakes.flatMap(({ body }) => body)];
    const options = Object.entries({ up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] }).map(
      ([move, [dx, dy]]) => {
        const [x, y] = [(you.head.x + dx + board.width) % board.width, (you.head.y + dy + board.height) % board.height];
        const distance = Math.min(...board.food.map((food) => Math.abs(food.x - x) + Math.abs(food.y - y)));
        return { move, cost: deadly.some((cell) => cell.x === x && cell.y === y) ? 999 : distance };
      },
    );
    response.end(JSON.stringify({ move: options.sort((a, b) => a.cost - b.cost)[0].move }));
  }

  test('plays unchanged, and each of our rounds is one of its games', async () => {
    const { stdout, requests } = await against(forage, '--maze', '1');
    const [{ rounds, winner }] = JSON.parse(stdout).matches;
    const moves = requests.filter(({ path }) => path.endsWith('move')).map(({ state }) => state);
    expect([winner, requests.map(({ path }) => path.slice(7, 8)).join('')]).toEqual([
      0,
      expect.stringMatching(new RegExp(`^(sm+e){${rounds.length}}$`)),
    ]);
    const ends = requests
      .filter(({ path }) => path.endsWith('end'))
      .map(({ state }) => state.board.snakes.map(({ id }) => id));
    expect(ends).toEqual(rounds.map((round) => (round.winner === null ? [] : [`seat-${round.winner}`])));
    expect(new Set(moves.map(({ game }) => game.id)).size).toBe(rounds.length);
    expect(moves[1]).toMatchObject({
      turn: 1,
      game: { ruleset: { name: 'wrapped', settings: { hazardDamagePerTurn: 100 } }, timeout: 500, source: 'custom' },
      board: { width: 20, height: 9, hazards: { length: 54 }, snakes: { length: 2 } },
      you: { health: 99, length: 5, latency: '0' },
    });
    const { you } = moves.find((state) => state.you.length === 6);
    expect([you.health, you.body[5]]).toEqual([100, you.body[4]]);
  });

  test('is asked about one game at a time', async () => {
    const { requests } = await against(forage, '--games', '4', '--rounds', '1');
    expect(requests.map(({ path }) => path.slice(7, 8)).join('')).toMatch(/^(sm+e){4,}$/);
  });

  test('plays in the arena, where snakes come and go', async () => {
    const { stdout } = await against(forage, '--game', 'arena');
    expect(JSON.parse(stdout).matches[0].scores[0]).toBeGreaterThan(40);
  });

  test.each([
    [
      (_, response) => response.writeHead(500).end('oops'),
      /gave 5 answers in a row with no move, the last with status 500 and "oops" \(seed 1, step 5\)/,
    ],
    [() => undefined, /hangs: it gave no answer within 0.3 s/],
    [(_, response) => response.end('x'.repeat(1e6)), /floods its answer/],
    [(_, response) => response.destroy(), /cannot be reached/],
  ])('is named for its fault, number %#', async (answer, message) => {
    expect(await against(answer, '--move-ms', '300')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});
