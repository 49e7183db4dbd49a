import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBot } from '../../src/index';
import { BOLD } from '../../src/lcd/fonts/bold';
import { TINY } from '../../src/lcd/fonts/tiny';
import { verify } from '../../src/match/verify';
import { shippedPlan } from '../../src/mazes/shipped';
import { recordAgainst } from '../../src/progress/duel-record';
import { defaultSettings } from '../../src/settings/settings';
import { keyMapsFor } from '../../src/terminal/input/key-map';
import { commandsIn, Keyboard } from '../../src/terminal/input/keyboard';
import { playOut, programSeat } from '../support/bots';
import { jsonIn, readIn, scratch } from '../support/homes';
import { runToEnd, showsText, steps, tap, wait, wholePhone } from '../support/phone';
import { copy } from '../support/saves';

const MENU = { at: 'menu', game: 'duel' };
const shows = (phone, text, font = TINY) => showsText(phone.frame().map(Math.sign), font, text);
const headings = (phone) => phone.board.snakes.map(({ heading }) => heading);

function duel(choices, phone = wholePhone(MENU)) {
  phone.inner.player.choose('duel', choices);
  tap(phone, 'menu');
  return phone;
}

test('the countdown names both snakes, and a key pressed during it counts', () => {
  const phone = duel({ against: 'normal' });
  expect([shows(phone, 'You'), shows(phone, 'Normal'), shows(phone, '3', BOLD)]).toEqual([true, true, true]);
  tap(phone, 'steer-up');
  steps(phone);
  expect([headings(phone)[0], shows(phone, 'You')]).toEqual(['up', false]);
});

test('the end shows who hit what, the verdict waits, and one key is a rematch', () => {
  const phone = duel({ against: 'hard', maze: 1, rounds: 1 });
  runToEnd(phone);
  expect([shows(phone, 'You hit a wall'), shows(phone, 'Round to the bot')]).toEqual([true, true]);
  wait(phone, 60_000);
  expect([shows(phone, 'Hard won!', BOLD), shows(phone, 'Won 0, lost 1')]).toEqual([true, true]);
  tap(phone, 'menu');
  expect(phone.board).toMatchObject({ outcome: 'unfinished', round: 1, steps: 0 });
});

test('a draw is counted as one, and not as a loss', () => {
  const phone = duel({ against: 'easy' });
  Object.assign(phone.inner.game.match.world, { drawsInARow: 2, stepsLeft: 1, food: -1 });
  runToEnd(phone);
  expect(recordAgainst(phone.inner.player.profile.records, 'duel', 'easy')).toEqual({ wins: 0, losses: 0, draws: 1 });
});

test('wins are kept for each bot, enter the table and win trophies, and their recordings verify', () => {
  const phone = duel({ against: 'normal', maze: 1 });
  playOut(phone);
  const { profile, trophies } = phone.inner.player;
  expect(['easy', 'normal'].map((bot) => recordAgainst(profile.records, 'duel', bot))).toEqual([
    { wins: 0, losses: 0, draws: 0 },
    { wins: 1, losses: 0, draws: 0 },
  ]);
  expect(profile.scores.duel).toMatchObject([{ against: 'normal', score: 3, rounds: 3 }]);
  expect(trophies.unlocked.map(({ name }) => name)).toEqual(['Duellist', 'Cut off', 'Clean sweep']);
  expect(verify(phone.recordings.get('id0')).falseClaims).toEqual([]);
});

test.each([
  ['rival', true],
  ['wall', false],
])('a bot that hits its %s gives Cut off: %s', (obstacle, isWon) => {
  const phone = duel({ against: 'easy' });
  const { match } = phone.inner.game;
  phone.inner.player.observe({ type: 'round', winner: 0, hits: [null, obstacle], match, slot: 'duel' });
  expect(phone.inner.player.trophies.trophy(602).isUnlocked).toBe(isWon);
});

test('Giant killer takes a win over Hard', () => {
  const phone = duel({ against: 'hard' });
  const { match } = phone.inner.game;
  match.world.snakes[0].tally.score = 2;
  Object.assign(match.world, { stepsLeft: 2 }).snakes[0].growth = 1;
  runToEnd(phone);
  expect(phone.inner.player.trophies.trophy(604).isUnlocked).toBe(true);
});

test('a paused duel is saved, and goes on after a new countdown with its bot still playing', async () => {
  const home = scratch();
  const first = copy(home, MENU);
  steps(duel({ against: 'hard', level: 9 }, first.phone), 5);
  await first.press('pause');
  expect([jsonIn(home, 'phone.json').choices.duel.against, Object.keys(jsonIn(home, 'phone.json').paused)]).toEqual([
    'hard',
    ['duel'],
  ]);
  const { phone, warnings } = copy(home, MENU);
  tap(phone, 'menu');
  expect([phone.board.snakes, shows(phone, '3', BOLD), warnings]).toEqual([first.phone.board.snakes, true, []]);
  runToEnd(phone);
  expect([phone.board.winner, verify(phone.recordings.values().next().value).falseClaims]).toEqual([1, []]);
});

test('the stored duels of this format open whole', () => {
  const home = scratch();
  cpSync(join(__dirname, '../storage/version-2-duels'), home, { recursive: true });
  const { phone, saves, warnings } = copy(home, MENU);
  tap(phone, 'menu');
  expect([warnings, phone.board.steps, recordAgainst(saves.profile.records, 'duel', 'normal').wins]).toEqual([
    [],
    5,
    1,
  ]);
  expect(verify(saves.findRecording(saves.profile.scores.duel[0].id)).falseClaims).toEqual([]);
});

test("a player's own maze is on Duel's list, and a game in it is no part of the record", () => {
  const phone = wholePhone(MENU);
  phone.inner.player.mazes.put('mine', shippedPlan('hourglass'));
  tap(phone, 'down', 'down', 'down', 'menu', ...Array(6).fill('down'));
  expect(shows(phone, 'mine', BOLD)).toBe(true);
  tap(phone, 'menu', 'menu', 'up', 'up', 'up', 'menu');
  runToEnd(phone);
  expect([phone.recordings.get('id0').setup.plan, phone.inner.player.profile.records.standings]).toEqual([
    shippedPlan('hourglass'),
    {},
  ]);
});

const against = (home, id) =>
  copy(home, { ...MENU, extras: { rival: { ...programSeat('mybot', createBot('hard')), id } } });

test('a paused duel is offered only to the bot that it was played against, and neither is lost', async () => {
  const home = scratch();
  const offers = () => ['alpha', 'beta'].map((id) => against(home, id).phone.inner.game.canContinue);
  await against(home, 'alpha').press('menu', 'pause');
  expect(offers()).toEqual([true, false]);
  await against(home, 'beta').press('menu', 'pause');
  expect(offers()).toEqual([true, true]);
});

test('a stored duel that names no bot is offered to any, and then belongs to the one that continues it', async () => {
  const home = scratch();
  await against(home, 'alpha').press('menu', 'pause');
  writeFileSync(join(home, 'phone.json'), readIn(home, 'phone.json').replace('duel/file/alpha', 'duel/file'));
  await against(home, 'beta').press('menu', 'pause');
  expect(Object.keys(jsonIn(home, 'phone.json').paused)).toEqual(['duel/file/beta']);
  expect(existsSync(join(home, 'recordings'))).toBe(false);
});

test("a bot's file has its own Continue, and is named on the board", async () => {
  const home = scratch();
  const game = against(home, 'alpha');
  await game.press('menu');
  expect(shows(game.phone, 'mybot')).toBe(true);
  await game.press('pause');
  expect([Object.keys(jsonIn(home, 'phone.json').paused), existsSync(join(home, 'records.json'))]).toEqual([
    ['duel/file/alpha'],
    false,
  ]);
});

describe('two at one keyboard', () => {
  const read = (text, keys = {}) =>
    commandsIn(
      new Keyboard({ commandOf: keyMapsFor({ ...defaultSettings(), keys }).two, isShared: () => true }).feed(
        Buffer.from(text),
        0,
      ),
    );

  test('each has a snake and a turn queue, and wins no trophy', () => {
    const phone = duel({ against: 'friend' });
    const [first, second] = headings(phone);
    expect([phone.inner.handset.active.keysFor, shows(phone, 'WASD'), shows(phone, 'Arrows')]).toEqual([
      'two',
      true,
      true,
    ]);
    tap(phone, 'steer-up', 'second-down', `steer-${second}`, `second-${first}`);
    steps(phone);
    expect(headings(phone)).toEqual(['up', 'down']);
    steps(phone);
    expect(headings(phone)).toEqual([second, first]);
    playOut(phone);
    expect([phone.board.outcome, phone.inner.player.trophies.unlocked, phone.inner.player.profile.scores]).toEqual([
      'won',
      [],
      {},
    ]);
  });

  test.each([
    ['both in one read', 'w\x1b[Ba\x1b[C', ['steer-up', 'second-down', 'steer-left', 'second-right']],
    ['a held arrow, which is not the wheel', '\x1b[A'.repeat(3), Array(3).fill('second-up')],
    ['a turn amid a long hold', `${'d'.repeat(70)}\x1b[D`, [...Array(70).fill('steer-right'), 'second-left']],
    ['turns amid slips of the hand, though no other key', 'wezzwezzq\x1b[A', ['steer-up', 'steer-up', 'second-up']],
  ])('no key is lost: %s', (_, text, commands) => {
    expect(read(text).filter((command) => !command.startsWith('type-'))).toEqual(commands);
  });

  test('each can be rebound, and an arrow listed under its own direction stays with the second', () => {
    expect(read('zi', { up: ['z'], up2: ['i'] })).toEqual(['steer-up', 'second-up']);
    expect(read('\x1b[A', { up: ['z', 'Up'] })).toEqual(['second-up']);
    expect(keyMapsFor({ ...defaultSettings(), keys: { up2: ['i'] } }).one('i')).toBe('steer-up');
  });
});
