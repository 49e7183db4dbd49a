import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BOLD } from '../../src/lcd/fonts/bold';
import { withMark } from '../../src/mazes/plan';
import { shippedPlan } from '../../src/mazes/shipped';
import { playOut } from '../support/bots';
import { jsonIn, readIn, scratch } from '../support/homes';
import { kindOf, openApp, runToEnd, showsText, tap } from '../support/phone';
import { copy, pauseAGame } from '../support/saves';

const typed = (text) => [...text].map((letter) => `type-${letter}`);
const rowsIn = (home, name) => readIn(home, `mazes/${name}.txt`).split('\n');

describe('the editor', () => {
  test('draws, erases, places the start and undoes, and every change is in a draft at once', async () => {
    const home = scratch();
    const { press } = copy(home, { at: 'editor' });
    await press(
      '#',
      'steer-right',
      'steer-right',
      'steer-right',
      '#',
      'steer-left',
      'action',
      'steer-down',
      '*',
      '*',
      '*',
      '0',
    );
    expect(rowsIn(home, 'maze-draft').slice(2, 4)).toEqual(['..........##.#......', '............v.......']);
  });

  test('tries the maze without scoring, and saves it under a name in place of the draft', async () => {
    const home = scratch();
    const { press, phone, saves } = copy(home, { at: 'editor' });
    await press('action', 'menu', 'menu');
    expect(phone.board.walls).toEqual([{ x: 10, y: 2 }]);
    await press('5', 'pause', 'c');
    expect(kindOf(phone.screen)).toBe('editor');
    await press('menu', 'down', 'menu', ...Array(4).fill('erase'), ...typed('pillars'), 'menu');
    expect(kindOf(phone.screen)).toBe('typing');
    await press(...typed(' Två'), 'menu');
    expect([readdirSync(join(home, 'mazes')), saves.profile.records.standings]).toEqual([['pillars-tva.txt'], {}]);
    expect(saves.memory.games.size).toBe(0);
  });

  test('changes neither the saved maze nor an earlier draft of it until it is told to', async () => {
    const home = scratch();
    const first = copy(home);
    first.saves.mazes.put('mine', shippedPlan('slalom'));
    await first.exit();
    for (const move of ['steer-left', 'steer-up'])
      await copy(home, { at: 'editor', name: 'mine', plan: shippedPlan('slalom') }).press(move, 'action', 'c');
    const texts = ['mine', 'mine-draft', 'mine-2-draft'].map((name) => rowsIn(home, name).join());
    expect([new Set(texts).size, texts[0]]).toEqual([3, [...shippedPlan('slalom'), ''].join()]);
  });

  test('the pen carries on from a wall that has just been drawn', async () => {
    const home = scratch();
    await copy(home, { at: 'editor' }).press('action', '#', 'steer-right');
    expect(rowsIn(home, 'maze-draft')[2]).toBe('..........##........');
  });

  test('asks before a draft replaces the maze of the same name', async () => {
    const home = scratch();
    const { press, saves } = copy(home, { at: 'editor', name: 'mine-draft', plan: shippedPlan('stairs') });
    saves.mazes.put('mine', shippedPlan('slalom'));
    await press('menu', 'down', 'menu', 'menu');
    expect(rowsIn(home, 'mine')).toEqual([...shippedPlan('slalom'), '']);
    await press('down', 'menu');
    expect(rowsIn(home, 'mine')).toEqual([...shippedPlan('stairs'), '']);
  });
});

test('a paused game keeps its maze after the file has changed', async () => {
  const home = scratch();
  const plan = shippedPlan('pillars');
  const first = copy(home, { at: 'maze', maze: { name: 'mine', plan } });
  await pauseAGame(first, 2);
  expect(jsonIn(home, 'phone.json').paused['maze/own/mine'].setup.plan).toEqual(plan);
  const second = copy(home, { at: 'maze', maze: { name: 'mine', plan: withMark(plan, 0, '#') } });
  await second.press('menu');
  expect(second.phone.board).toEqual(first.phone.board);
});

test('each maze has its own best score, apart from the tables and the trophies', async () => {
  const home = scratch();
  const open = (name) => copy(home, { at: 'maze', maze: { name, plan: shippedPlan(name) } });
  const game = open('crossroads');
  tap(game.phone, 'menu');
  playOut(game.phone, undefined, ({ snake }) => snake.length > 22);
  while (game.phone.board.outcome === 'unfinished') tap(game.phone, '#');
  runToEnd(game.phone);
  await game.exit();
  const [again, other] = [open('crossroads'), open('stairs')].map(({ phone }) => phone.inner);
  expect([again.game.title, other.game.title]).toEqual([`Top score ${game.phone.board.score}`, 'Top score 0']);
  expect([again.player.profile.scores, again.player.profile.trophies, again.player.memory.best]).toEqual([{}, {}, {}]);
});

test('My mazes opens a maze that comes with the phone, but not one that is still to be won', () => {
  const { phone } = copy(scratch());
  openApp(phone, 'My mazes');
  tap(phone, 'up', 'up', 'menu');
  expect(showsText(phone.frame(), BOLD, 'Locked')).toBe(true);
  tap(phone, 'c', 'up', 'up', 'menu', 'menu');
  expect(phone.board).toMatchObject({ game: 'micro', walls: expect.arrayContaining([{ x: 4, y: 4 }]) });
});
