// Every screen of the phone, with the longest names and figures. Menus are found by walking them, and games are played.
import { join } from 'node:path';
import { createBot } from '../../src/api/create-bot';
import { sceneOf } from '../../src/app/phone-session';
import { GAME_IDS, GAMES, initialChoices } from '../../src/games/catalogue';
import { Font } from '../../src/lcd/font';
import { boardOf } from '../../src/match/board';
import { toCode } from '../../src/match/code';
import { Match } from '../../src/match/match';
import { Runner } from '../../src/match/runner';
import { mazesInMemory } from '../../src/mazes/own-mazes';
import { SHIPPED_MAZES, shippedPlan } from '../../src/mazes/shipped';
import { Memory } from '../../src/phone/memory';
import { Phone } from '../../src/phone/phone';
import { CHALLENGES } from '../../src/progress/challenge-table';
import { emptyProfile } from '../../src/progress/profile';
import { defaultSettings } from '../../src/settings/settings';
import { readRecordingFile } from '../../src/storage/recordings';
import { playOut, programSeat, shyDodger } from './bots';
import { kindOf } from './phone';

export const LONG_NAME = 'Wwwwwwwwwwwwwwww';
export const LONG_MAZE = 'wwwwwwwwwwwwwwwwwwww';
const TODAY = '2026-12-20';
const recording = (name) => readRecordingFile(join(__dirname, `../../recordings/${name}.json`));
const BOARDS = ['ready', 'play', 'shared', 'live', 'watching', 'still', 'crash', 'replay', 'editor', 'typing'];

function veteran() {
  const profile = emptyProfile();
  const date = `${TODAY}T10:00:00.000Z`;
  const result = { outcome: 'won', score: 9999, length: 880, ms: 5_999_900, contacts: 999 };
  const totals = {
    games: 99_999,
    ms: 3.6e9,
    foods: 999_999,
    longest: 880,
    streak: 999,
    bestStreak: 999,
    lastDay: TODAY,
  };
  for (const game of GAME_IDS) {
    const choices = { ...initialChoices(game), ...(GAMES[game].contest && { against: 'normal' }) };
    profile.scores[game] = Array.from({ length: 10 }, (_, i) => ({
      ...result,
      ...choices,
      date,
      id: `${game} ${i}`,
      name: LONG_NAME,
    }));
    profile.records.totals[game] = totals;
  }
  const best = { ...result, ms: 599_900, progress: 99 };
  for (const key of [TODAY, '2026-12-18', 'challenge-1', 'duel-easy', 'duel-normal'])
    profile.records.standings[key] = { tries: 999, wins: 500, draws: 100, best };
  profile.records.standings['2026-12-16'] = { tries: 1, best: { ...best, outcome: 'lost', progress: 3 } };
  Object.assign(profile.challenges, { [TODAY]: date, '2026-12-18': date, 1: date });
  const mazes = mazesInMemory();
  mazes.put(LONG_MAZE, shippedPlan(SHIPPED_MAZES[0]));
  const memory = new Memory({ best: Object.fromEntries(GAME_IDS.map((game) => [game, profile.scores[game][0]])) });
  return { profile, mazes, memory, settings: { ...defaultSettings(), name: LONG_NAME } };
}

const newcomer = () => ({
  profile: emptyProfile(),
  mazes: mazesInMemory(),
  memory: new Memory(),
  settings: defaultSettings(),
});

function fakeHost(place?) {
  const row = { name: LONG_NAME, figure: '9999', details: `Level 9, no maze   ${TODAY}`, recordingId: 'snake2' };
  return {
    name: LONG_NAME,
    hasKey: true,
    place,
    rename: () => 'That name is taken',
    rating: () => ({ rating: 1999, change: -32 }),
    board: () => [1, 99_999].map((rank) => ({ ...row, rank })),
    findRecording: () => recording('snake2-maze'),
    visitors: () => [{ name: LONG_NAME, activity: 'duel', rivals: [LONG_NAME], code: 'WWWWWW' }],
    ...Object.fromEntries(
      ['dropIn', 'quickMatch', 'playBot', 'openRoom', 'join', 'watch', 'leave'].map((name) => [name, () => false]),
    ),
  };
}

function open(data, opening, network?, today = TODAY) {
  const events = [];
  const phone = new Phone(data, {
    network,
    date: () => `${today}T00:01:00.000Z`,
    localDay: (date) => date.slice(0, 10),
    recordingId: () => 'new',
    findRecording: (id) => (id.endsWith('0') ? recording('snake2-maze') : undefined),
    saveGif: () => undefined,
    listen: (event) => void events.push(event),
  });
  phone.open(opening);
  const { handset } = phone;
  const wait = (ms) => {
    handset.advance(handset.now + ms);
    phone.online?.syncWithHost();
  };
  const tap = (...keys) => keys.forEach((key) => (handset.press(key), wait(150)));
  return { phone, handset, wait, tap, events };
}

/** The scene, with every text that was drawn in it. */
function look(name: string, { phone }) {
  const texts = [];
  const { draw } = Font.prototype;
  Font.prototype.draw = function (lcd, text, x, y, shade = 1) {
    texts.push({ font: this, text, x, y, shade });
    draw.call(this, lcd, text, x, y, shade);
  };
  try {
    const scene = sceneOf(phone);
    const { screen } = phone.handset.shown;
    return {
      name,
      texts,
      kind: kindOf(screen),
      more: screen.more?.label,
      scene: { ...scene, frame: scene.frame.slice() },
    };
  } finally {
    Font.prototype.draw = draw;
  }
}

function* menus(name: string, start: () => ReturnType<typeof open>, shown: Set<string>) {
  const seen = new Set<string>();
  for (const paths: string[][] = [[]]; paths.length > 0;) {
    const path = paths.shift();
    const reach = () => {
      const again = start();
      again.tap(...path);
      return again;
    };
    const driver = reach();
    const shot = look(
      `${name}: ${path.join(' ').replace(/(down ?){2,}/g, (run) => `down×${run.trim().split(' ').length} `)}`,
      driver,
    );
    const key = Buffer.from(shot.scene.frame).toString('latin1') + shot.scene.status;
    if (seen.has(key)) continue;
    seen.add(key);
    if (!shown.has(key)) yield { ...shot, reach };
    shown.add(key);
    const [{ kind }, { changes }] = [shot, driver.handset.shown.screen];
    if (changes) {
      driver.wait(changes.at(-1));
      yield look(`${shot.name}, later`, driver);
    } else if (kind === 'editor' && path.length < 4) paths.push([...path, 'menu']);
    else if (!BOARDS.includes(kind)) paths.push(...['down', 'menu', 'more'].map((next) => [...path, next]));
  }
}

/** From a menu or a briefing, to the results. */
function* game(name: string, driver: ReturnType<typeof open>, isWon = false) {
  const { handset, phone, tap, wait } = driver;
  for (let i = 0; i < 3 && !BOARDS.includes(kindOf(handset.shown.screen)); i++) tap('menu');
  yield look(`${name}: start`, driver);
  const { match } = phone.game;
  const seen = {
    press: (key) => handset.press(key),
    advance: (to) => (handset.advance(to), []),
    get now() {
      return handset.now;
    },
    get nextChangeAt() {
      return handset.nextChangeAt;
    },
    get board() {
      return boardOf(match);
    },
  };
  if (isWon) playOut(seen, match.setup.goal.maxContacts === 0 ? shyDodger : undefined);
  else tap('steer-up');
  for (let i = 0; i < 20_000 && !match.isOver; i++) {
    if (i === 10) yield look(`${name}: play`, driver);
    if (i === 400) tap('steer-left', 'steer-down', 'steer-right');
    wait(100);
  }
  for (const ms of [100, 2200, 2900]) {
    wait(ms);
    yield look(`${name}: ${ms} ms later`, driver);
  }
  tap('more');
  yield look(`${name}: results`, driver);
}

function* liveDuels() {
  for (const seat of [1, undefined]) {
    const match = Match.start({ game: 'duel', choices: { level: 9, maze: 5, rounds: 5 }, seed: 1, turnQueue: true });
    const runner = new Runner(match, [programSeat('', createBot('normal'))]);
    const seats = [0, 1].map(() => ({
      name: LONG_NAME,
      isPresent: true,
      roundTripMs: 299,
      returnsWithinMs: undefined,
    }));
    const room = {
      kind: 'room',
      seating: 'fixed',
      code: 'WWWWWW',
      seat,
      match: () => match,
      runner: () => runner,
      seats: () => seats,
    };
    const driver = open(veteran(), { at: 'online' }, fakeHost(room));
    for (let i = 0; !match.isOver; i++) {
      driver.wait(1);
      if (i < 2 || match.isInInterval) yield look(`live duel as seat ${seat}: ${i}`, driver);
      seats[0].returnsWithinMs = i === 0 ? 9000 : undefined;
      runner.runFrom(0);
      runner.advance(match.dueAt - match.time);
    }
    driver.wait(1);
    driver.wait(3000);
    yield look(`live duel as seat ${seat}: verdict`, driver);
  }
  for (const place of [{}, { code: 'WWWWWW' }, { code: 'WWWWWW', awaited: LONG_NAME }]) {
    const driver = open(veteran(), { at: 'online' }, fakeHost({ kind: 'waiting', ...place }));
    driver.wait(1);
    yield look(`waiting: ${Object.keys(place)}`, driver);
  }
}

function* liveArena() {
  for (const seat of [7, undefined]) {
    const nextRoundInMs = () => 7000;
    const match = Match.start({ game: 'arena', choices: { level: 7, seats: 8 }, seed: 1, turnQueue: true });
    const runner = new Runner(match, Array(8).fill(programSeat('', createBot('hard'))));
    const seats = Array(8).fill({ name: LONG_NAME, isPresent: true, roundTripMs: 299 });
    const room = {
      kind: 'room',
      seating: 'drop-in',
      code: 'WWWWWW',
      seat,
      match: () => match,
      runner: () => runner,
      seats: () => seats,
      nextRoundInMs,
    };
    const driver = open(veteran(), { at: 'online' }, fakeHost(room));
    for (let i = 0; !match.isOver; i++) {
      driver.wait(1);
      if (i % 125 === 0) yield look(`live arena as seat ${seat}: ${i}`, driver);
      runner.step();
    }
    for (const ms of [1, 1]) driver.wait(ms);
    yield look(`live arena as seat ${seat}: table`, driver);
  }
  const friends = open(newcomer(), { at: 'menu', game: 'arena' });
  friends.phone.player.choose('arena', { against: 'friend', seats: 3 });
  yield* game('arena with a friend', friends);
}

/** The screens of a game that is under way or has just ended, each with a way to reach it again. */
export function* everyBoard() {
  const stages = {
    playing: ['menu', 'steer-up'],
    paused: ['menu', 'steer-up', 'pause'],
    continued: ['menu', 'steer-up', 'pause', 'menu'],
  };
  for (const id of GAME_IDS) {
    for (const [stage, keys] of Object.entries(stages)) {
      const reach = () => {
        const driver = open(newcomer(), { at: 'menu', game: id });
        driver.tap(...keys);
        return driver;
      };
      yield { name: `${id}, ${stage}`, reach };
    }
  }
  for (const ms of [0, 2500, 5500]) {
    const reach = () => {
      const driver = open(newcomer(), { at: 'menu', game: 'snake2' });
      driver.phone.player.choose('snake2', { level: 9, maze: 1 });
      driver.tap('menu');
      while (!driver.phone.game.match.isOver) driver.wait(100);
      driver.wait(ms);
      return driver;
    };
    yield { name: `${ms} ms after a crash`, reach };
  }
  for (const [game, seating] of [
    ['duel', 'fixed'],
    ['arena', 'drop-in'],
  ]) {
    const reach = () => {
      const match = Match.start({ game, choices: initialChoices(game), seed: 1, turnQueue: true });
      const runner = new Runner(match, []);
      const seats = match.world.snakes.map(() => ({ name: 'kim', isPresent: true }));
      const room = { kind: 'room', seating, seat: 0, match: () => match, runner: () => runner, seats: () => seats };
      const host = fakeHost({ ...room, steer() {}, rematch() {}, nextRoundInMs() {} });
      const driver = open(
        newcomer(),
        { at: 'online' },
        { ...host, leave: () => void driver.events.push({ type: 'left' }) },
      );
      driver.wait(1);
      return driver;
    };
    yield { name: `live ${game}`, reach };
  }
}

export function* everyScreen() {
  const seen = new Set<string>();
  const gamesList = (data, network?) => () => {
    const driver = open(data(), { at: 'menu', game: 'snake2' }, network);
    driver.tap('c');
    return driver;
  };
  yield* menus('splash', () => open(newcomer(), { at: 'splash' }), seen);
  yield look('arrival', open(veteran(), { at: 'arrival' }, { ...fakeHost(), name: 'kim' }));
  const pausing = open(veteran(), { at: 'menu', game: 'snake2' }, { ...fakeHost(), name: 'kim' });
  pausing.tap('menu', 'pause');
  pausing.phone.open({ at: 'arrival' });
  yield look('arrival with a paused game', pausing);
  yield look('a new key', open(newcomer(), { at: 'name', offered: LONG_NAME }, fakeHost()));
  yield* menus('newcomer', gamesList(newcomer), seen);
  yield* menus('veteran', gamesList(veteran, fakeHost()), seen);
  for (const id of GAME_IDS) {
    for (const data of [newcomer, veteran]) {
      const driver = open(data(), { at: 'menu', game: id });
      driver.phone.player.choose(id, GAMES[id].choices.some(({ key }) => key === 'level') ? { level: 9 } : {});
      if (id === 'snake2') driver.phone.player.choose(id, { maze: 1 });
      yield* game(`${data.name}'s ${id}`, driver);
    }
    const paused = open(newcomer(), { at: 'menu', game: id });
    paused.tap('menu', 'steer-up', 'c');
    yield look(`paused ${id}`, paused);
    paused.tap('down');
    yield look(`paused ${id}, at New game`, paused);
  }
  for (const [index, { name }] of CHALLENGES.entries()) yield* game(name, open(newcomer(), { at: 'challenge', index }));
  for (const index of [0, 8]) {
    const { name } = CHALLENGES[index];
    yield* game(`${name}, won`, open(newcomer(), { at: 'challenge', index }), true);
  }
  for (let day = 1; day <= 28; day++) {
    const date = `2026-12-${String(day).padStart(2, '0')}`;
    const driver = open(veteran(), { at: 'daily' }, undefined, date);
    yield look(`Daily ${date}`, driver);
    if (day >= 19 && day <= 21) yield* game(`Daily ${date}`, driver, true);
  }
  for (const name of ['snake2-full-board', 'arcade-full-pace', 'micro-fast', 'monster-won', 'duel-won']) {
    const driver = open(newcomer(), { at: 'replay', recording: recording(name) });
    for (const key of ['5', '9', 'more']) {
      driver.tap(key);
      yield look(`replay of ${name}: ${key}`, driver);
    }
    const pasted = open(newcomer(), { at: 'menu', game: 'snake2' });
    pasted.tap(`type-${toCode(recording(name))}`);
    yield look(`code of ${name}`, pasted);
    if (name !== 'duel-won' && name !== 'snake2-full-board') yield* game(`race of ${name}`, pasted);
  }
  for (const code of ['sn1-abc', 'sn1-abc-abcdef', 'sn2-a', `sn1-${'a'.repeat(5000)}`]) {
    const driver = open(newcomer(), { at: 'menu', game: 'snake2' });
    driver.tap(`type-${code}`);
    yield look(`bad code ${code.slice(0, 14)}`, driver);
  }
  for (const text of ['hello', '####\n#..?\n####', '#..#\n#..#', `${'.'.repeat(40)}\n`.repeat(22)]) {
    const driver = open(newcomer(), { at: 'menu', game: 'snake2' });
    driver.tap(`type-${text}`);
    yield look(`paste of ${text.slice(0, 9)}`, driver);
  }
  const friends = open(newcomer(), { at: 'menu', game: 'duel' });
  friends.phone.player.choose('duel', { against: 'friend' });
  friends.tap('menu');
  yield look('between friends', friends);
  friends.tap('ask-to-quit');
  yield look('asking to quit', friends);
  yield* liveDuels();
  yield* liveArena();
}
