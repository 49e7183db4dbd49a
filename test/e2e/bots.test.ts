// `versus` and `engine`, as a bot's author would try them.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../support/cli';
import { jsonIn, scratch } from '../support/homes';
import { describeWith, testWith } from '../support/needs';
import { BIN, ROOT } from '../support/pty';
import { ONE_ROUND, PATH, resultOf, versus } from '../support/outside-bots';

const DOCUMENTED_BOT = /```js\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/bots.md'), 'utf8'))[1];

describe('versus', () => {
  test('gives the same on one core as on several, even for a bot that remembers', () => {
    const home = scratch({
      'bot.mjs': 'let n = 0; export default () => ["up", "right", "down", "right"][(n++ >> 2) % 4];',
    });
    const [one, three] = ['1', '3'].map((jobs) =>
      resultOf(home, 'bot.mjs', 'easy', '--games', '70', '--rounds', '1', '--jobs', jobs),
    );
    for (const row of [...one.table, ...three.table]) delete row.answerMs;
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
      /^Bot +Wins +Losses +Draws +Rounds won +Share of wins +Misses +Forfeits +Answer time\nup.cjs +0 +2 +0 +0 +0% ± 66 +0 +0 +[\d.]+ ms, at most \d+\nnormal +2 +0 +0 +6 +100% ± 66 +0 +0\n/,
    );
    expect(stderr.match(/^(start|end).*/gm)).toEqual(['start 0 0', 'end false', 'start 1 0', 'end false']);
    const { matches } = resultOf(home, ...args);
    expect(matches[0]).toMatchObject({
      winner: 1,
      file: join('kept', '1-seed-1-2.json'),
      rounds: Array(3).fill({ winner: 1, end: 'crash', hits: ['wall', null] }),
    });
    expect(jsonIn(home, matches[0].file).setup.rules).toBe(2);
    expect(jsonIn(home, matches[1].file)).toMatchObject({ names: ['Normal', 'up'], seat: 1 });
    expect(run(['verify', matches[1].file], home).stdout).toMatch(
      /: Duel, up in seat 1 lost, score 0, .*rounds 3-0: ok/,
    );
    expect(
      run(['verify', ...readdirSync(join(home, 'kept')).map((name) => join('kept', name))], home).stdout.match(/: ok/g)
        .length,
    ).toBe(4);
  });

  test('numbers a second bot of the same name', () => {
    const home = scratch();
    const [{ file }] = resultOf(home, 'easy', 'easy', ...ONE_ROUND, '--save', 'kept').matches;
    expect(jsonIn(home, file).names).toEqual(['Easy', 'Easy(2)']);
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

testWith('gymnasium')("the docs' use of the environment runs", () => {
  const [, documented] = /```python\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/bots.md'), 'utf8'));
  const script = `${documented.replace('rival=', `command=${JSON.stringify([process.execPath, BIN])}, rival=`)}
from gymnasium.utils.env_checker import check_env
check_env(snake_env.DuelEnv(command=${JSON.stringify([process.execPath, BIN])}), skip_render_check=True)`;
  const output = execFileSync('python3', ['-B', '-c', script], {
    cwd: join(ROOT, 'examples'),
    encoding: 'utf8',
    env: { SNAKE3310_HOME: scratch(), ...PATH },
  });
  expect(output).toMatch(/^(-?[01]\.0\n){10}$/);
});

testWith('gymnasium')('eight environments train together through wins, losses and draws', () => {
  const script = `import gymnasium, snake_env
envs = gymnasium.make_vec("snake3310/Duel-v0", num_envs=8, command=${JSON.stringify([process.execPath, BIN])})
envs.reset(seed=1)
envs.action_space.seed(1)
winners = set()
for _ in range(20000):
    info = envs.step(envs.action_space.sample())[-1]
    if "winner" in info: winners.update(int(winner) for winner in info["winner"][info["_winner"]])
    if len(winners) == 3: break
envs.close()
print(sorted(winners))`;
  const options = { cwd: join(ROOT, 'examples'), encoding: 'utf8', env: { SNAKE3310_HOME: scratch(), ...PATH } };
  expect(execFileSync('python3', ['-B', '-c', script], options)).toBe('[-1, 0, 1]\n');
});

test.each([
  ['snake2', 50_000],
  ['arena', 6250],
])('the most matches of %s that the engine takes fit in a heap of 200 MB', (game, count) => {
  const create = (length) =>
    JSON.stringify({ type: 'create', matches: Array(length).fill(game === 'arena' ? { game, seats: 8 } : { game }) });
  const output = execFileSync(process.execPath, ['--max-old-space-size=200', BIN, 'engine'], {
    input: [20_000 + count, count, 1].map(create).join('\n'),
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { SNAKE3310_HOME: scratch() },
  });
  expect(
    output
      .trim()
      .split('\n')
      .map((line) => line.slice(0, 9)),
  ).toEqual(['{"error":', '{"matches', '{"error":']);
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
