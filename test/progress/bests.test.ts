import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bestsOutput } from '../../src/cli/commands/bests';
import { toJson } from '../../src/cli/commands/scores';
import { BOLD } from '../../src/lcd/fonts/bold';
import { TINY } from '../../src/lcd/fonts/tiny';
import { playOut } from '../support/bots';
import { jsonIn, scratch } from '../support/homes';
import { kindOf, openApp, runToEnd, showsText, statusOf, tap, wholePhone } from '../support/phone';
import { copy } from '../support/saves';

/** Plays Snake II in the box until it has eaten so many foods, and ends on the results page. */
function play(phone, level, foods) {
  phone.inner.open({ at: 'menu', game: 'snake2' });
  phone.inner.player.choose('snake2', { level, maze: 1 });
  tap(phone, 'menu');
  playOut(phone, undefined, (board) => board.score >= level * foods);
  runToEnd(phone);
  tap(phone, 'more');
  return phone.board.score;
}

const levelsIn = ({ bests }) => bests.snake2.map(({ level }) => level);

test('a game is compared with the best of its own set-up, and a new one is marked', () => {
  const phone = wholePhone();
  const marks = () => [showsText(phone.frame(), BOLD, 'New best!'), showsText(phone.frame(), TINY, 'behind best')];
  play(phone, 9, 4);
  const first = play(phone, 2, 1);
  expect(marks()).toEqual([true, false]);
  const second = play(phone, 2, 4);
  expect(showsText(phone.frame(), TINY, `New best by ${second - first}`)).toBe(true);
  play(phone, 2, 1);
  expect(marks()).toEqual([false, true]);
  tap(phone, 'c');
  expect(statusOf(phone)).toBe(`New game: Play Snake II, level 2, maze 1   Best ${second}`);
  tap(phone, 'menu');
  expect(statusOf(phone)).toBe(`Best ${second}`);
});

test('a best keeps its recording outside the ten best and the latest twenty, and two copies lose none', async () => {
  const home = scratch();
  const [one, other] = [copy(home), copy(home)];
  play(one.phone, 1, 1);
  await one.exit();
  for (let i = 0; i < 22; i++) play(other.phone, 9, 2);
  await other.exit();
  const { saves } = copy(home);
  expect([levelsIn(saves.profile), saves.profile.scores.snake2.map(({ level }) => level)]).toEqual([
    [9, 1],
    Array(10).fill(9),
  ]);
  expect(saves.profile.bests.snake2.map(({ id }) => saves.findRecording(id).setup.choices.level)).toEqual([9, 1]);
});

test("a released file's tables give the first bests, which outlast their places in the table", async () => {
  const home = scratch();
  cpSync(join(__dirname, '../storage/version-1'), home, { recursive: true });
  const { games } = jsonIn(home, 'scores.json');
  const game = copy(home);
  const before = game.saves.profile.bests;
  for (const id of ['snake2', 'arcade', 'micro', 'monster']) expect(before[id].at(0)).toEqual(games[id]?.at(0));
  for (let i = 0; i < 10; i++) play(game.phone, 8, 8);
  await game.exit();
  expect(jsonIn(home, 'scores.json').bests.snake2).toEqual(expect.arrayContaining(before.snake2));
});

test('a file with bests, and the recording of a race, open as they were written', () => {
  const home = join(__dirname, '../storage/version-1-bests');
  const { saves, warnings } = copy(home);
  const [race] = readdirSync(join(home, 'recordings'))
    .map((name) => saves.findRecording(name.replace('.json', '')))
    .filter(({ rival }) => rival);
  expect([saves.profile.bests.snake2, warnings]).toEqual([jsonIn(home, 'scores.json').bests.snake2, []]);
  expect(race.rival).toMatchObject({ outcome: 'lost', progress: race.rival.score });
});

test('the command prints a map with its gaps, or entries as "scores" has them', () => {
  const phone = wholePhone();
  const score = play(phone, 3, 1);
  const { profile } = phone.inner.player;
  expect(bestsOutput(profile, 'snake2', {}).split('\n').slice(0, 4)).toEqual([
    'Snake II',
    'Level    1  2  3  4  5  6  7  8  9',
    'No maze  -  -  -  -  -  -  -  -  -',
    `Maze 1   -  -  ${score}  -  -  -  -  -  -`,
  ]);
  expect(JSON.parse(bestsOutput(profile, undefined, { json: true }))).toEqual({
    snake2: [toJson('snake2', profile.scores.snake2[0], 0)],
    arcade: [],
    micro: [],
    monster: [],
  });
});

describe('the page of bests', () => {
  function opened(prepare = jest.fn()) {
    const phone = wholePhone();
    const score = play(phone, 3, 1);
    tap(phone, 'c');
    prepare(phone);
    openApp(phone, 'Bests');
    return { phone, score };
  }

  test('reaches every game, and names what is missing', () => {
    const { phone, score } = opened();
    const after = (...keys) => (tap(phone, ...keys), statusOf(phone));
    expect([after(), after('steer-right', 'up'), after('up'), after('steer-right'), after('up')]).toEqual([
      `Snake II, level 3, maze 1: best ${score}`,
      'Snake II, level 4, no maze: no best yet',
      'Arcade, half pace: no best yet',
      'Monster: no best yet',
      'Micro, level 9: no best yet',
    ]);
  });

  test('plays the chosen set-up, or races its best', () => {
    const [playing, racing] = [opened().phone, opened().phone];
    tap(playing, 'steer-right', 'down', 'menu');
    tap(racing, 'more', 'menu');
    expect([kindOf(playing.screen), playing.inner.game.match.setup.choices]).toEqual(['play', { level: 4, maze: 2 }]);
    expect(racing.inner.game.rival.setup.choices).toEqual({ level: 3, maze: 1 });
  });

  test('ends no paused game without the warning', () => {
    const { phone } = opened((each) => tap(each, 'menu', 'pause'));
    tap(phone, 'down', 'menu');
    const { memory } = phone.inner.player;
    const state = () => [memory.pausedIn('snake2').play.setup.choices.maze, memory.picked.snake2.choices.maze];
    expect(showsText(phone.frame(), TINY, 'End paused game?')).toBe(true);
    tap(phone, 'menu');
    expect([statusOf(phone), state()]).toEqual(['Snake II, level 3, maze 2: no best yet', [1, 1]]);
    tap(phone, 'menu', 'down', 'menu');
    expect(state()).toEqual([2, 2]);
  });
});
