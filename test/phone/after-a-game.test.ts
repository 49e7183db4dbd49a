// Where the end of a game leads, and how the phone tells the player where they are.
import { join } from 'node:path';
import { sceneOf } from '../../src/app/phone-session';
import { GAMES, initialChoices } from '../../src/games/catalogue';
import { SKINS } from '../../src/games/skins';
import { SKINS } from '../../src/games/skins';
import { BOLD } from '../../src/lcd/fonts/bold';
import { TINY } from '../../src/lcd/fonts/tiny';
import { Lcd } from '../../src/lcd/lcd';
import { toCode } from '../../src/match/code';
import { Match } from '../../src/match/match';
import { playThrough } from '../../src/match/playback';
import { describeDistance } from '../../src/progress/comparison';
import { emptyProfile } from '../../src/progress/profile';
import { readRecordingFile } from '../../src/storage/recordings';
import { forager, playOut } from '../support/bots';
import { kindOf, openApp, runToEnd, showsText, tap, wait, wholePhone, statusOf } from '../support/phone';

const read = (name) => readRecordingFile(join(__dirname, `../../recordings/${name}.json`));
const MAZE = read('snake2-maze');
const missing = (phone, font, texts) => texts.filter((text) => !showsText(phone.frame(), font, text));
const eventsOf = (phone, type) => phone.events.filter((event) => event.type === type);

function lose(phone, score) {
  playOut(phone, forager, (board) => board.score >= score);
  runToEnd(phone);
}

function afterTwoGames() {
  const phone = wholePhone({ at: 'menu', game: 'micro' });
  tap(phone, 'menu');
  lose(phone, 18);
  tap(phone, 'restart');
  lose(phone, 6);
  return phone;
}

describe('the results page', () => {
  test.each([
    ['by itself, and stays', 60_000, []],
    ['from the blink', 100, ['more']],
    ['from the menu', 6000, ['c', 'more']],
  ])('opens %s, with the summary, the rank and the distance from the best', (_, ms, keys) => {
    const phone = afterTwoGames();
    wait(phone, ms);
    tap(phone, ...keys);
    expect(missing(phone, BOLD, ['Game over!', '6'])).toEqual([]);
    expect(missing(phone, TINY, ['Rank 2', '12 behind best'])).toEqual([]);
    expect(missing(phone, TINY, ['Again', 'Replay', 'Race', 'Share', 'GIF'])).toEqual(['GIF']);
    tap(phone, 'c');
    expect(missing(phone, BOLD, ['New game', 'Continue'])).toEqual(['Continue']);
  });

  test.each([
    ['Again', [], 'ready', 'Score 0   Best 18'],
    ['Replay', ['down'], 'replay', expect.stringContaining('x1')],
    ['Race', ['down', 'down', 'down', 'menu'], 'ready', 'Score 0   Even'],
  ])('%s does so', (_, keys, kind, status) => {
    const phone = afterTwoGames();
    tap(phone, 'more', ...keys, 'menu');
    expect([kindOf(phone.screen), statusOf(phone)]).toEqual([kind, status]);
  });

  test('Share gives the game to the front end', () => {
    const phone = afterTwoGames();
    tap(phone, 'more', 'steer-right', 'menu');
    expect(eventsOf(phone, 'share')).toMatchObject([{ recording: { result: { score: 6 } } }]);
  });

  test.each([
    ['arcade', { pace: 'full' }, 'Try half pace', true],
    ['arcade', { pace: 'half' }, 'Try half pace', false],
    ['monster', {}, 'eaten', true],
  ])('of a quick loss at %s with %j says "%s": %s', (game, picks, words, isSaid) => {
    const phone = wholePhone({ at: 'menu', game });
    phone.inner.player.choose(game, picks);
    tap(phone, 'menu', 'steer-up');
    wait(phone, 60_000);
    expect([kindOf(phone.screen), missing(phone, TINY, [words]).length === 0]).toEqual(['results', isSaid]);
  });

  const [won, lost] = [{ outcome: 'won' }, { outcome: 'lost' }];
  test.each([
    [{ game: 'snake2' }, { score: 9, progress: 9 }, { score: 4, progress: 4 }, 'New best by 5'],
    [{ game: 'snake2' }, { score: 4, progress: 4 }, undefined, 'Your best so far'],
    [{ game: 'snake2' }, { score: 4, progress: 4 }, { score: 4, progress: 4 }, 'Equals your best'],
    [{ game: 'monster' }, { ...won, ms: 9500 }, { ...won, ms: 8000 }, '1.5 s behind best'],
    [{ game: 'monster' }, { ...lost, progress: 3 }, { ...won, ms: 8000 }, 'Your best: 0:08.0'],
    [{ game: 'snake2', goal: { target: 9 } }, { ...lost, progress: 3 }, { ...lost, progress: 7 }, '4 behind best'],
    [{ game: 'snake2', goal: { target: 9 } }, { ...won, ms: 1 }, { ...lost, progress: 7 }, 'A new best'],
  ])('measures %j', (kind, attempt, best, words) => expect(describeDistance(kind, attempt, best)).toBe(words));
});

test('a won challenge never blinks, shows its medal and its skin, puts that on, and offers the next', () => {
  const phone = wholePhone({ at: 'challenge', index: 0 });
  tap(phone, 'menu');
  playOut(phone);
  const kinds = Array.from({ length: 100 }, () => (wait(phone, 100), kindOf(phone.screen)));
  expect([...new Set(kinds)]).toEqual(['play', 'results']);
  expect([missing(phone, BOLD, ['Bronze!']), missing(phone, TINY, ['lime cover', 'Next'])]).toEqual([[], []]);
  expect([phone.frame().includes(SKINS.adder.shades[0]), phone.screen.preview]).toEqual([true, { cover: 'lime' }]);
  tap(phone, 'menu');
  expect(phone.inner.player.settings).toMatchObject({ cover: 'lime', skin: 'adder' });
  tap(phone, 'down', 'menu');
  expect(missing(phone, BOLD, ['Bug hunt', 'Start'])).toEqual([]);
});

describe('a replay that is taken over', () => {
  test('plays on from that moment, and counts for nothing', () => {
    const phone = wholePhone({ at: 'replay', recording: MAZE });
    tap(phone, 'pause', '5', 'more');
    expect([kindOf(phone.screen), phone.board.ms]).toEqual(['still', 13_513]);
    const { score } = phone.board;
    phone.press('5');
    tap(phone, 'pause');
    expect(missing(phone, BOLD, ['Continue', 'Try again'])).toEqual([]);
    tap(phone, 'menu');
    phone.press('5');
    wait(phone, 20);
    lose(phone, score + 7);
    tap(phone, 'more');
    expect([phone.board.score > score, missing(phone, TINY, ['Unranked'])]).toEqual([true, []]);
    expect([phone.inner.player.profile, phone.inner.player.memory.snapshot().paused]).toEqual([emptyProfile(), {}]);
    tap(phone, 'menu');
    expect(phone.board.ms).toBe(13_513);
    tap(phone, 'backspace', 'c');
    expect(statusOf(phone)).toBe('0:13/0:27 paused');
  });

  test('starts again from that moment at the restart key', () => {
    const phone = wholePhone({ at: 'replay', recording: MAZE });
    tap(phone, 'pause', '5', 'more', '5');
    wait(phone, 400);
    expect(phone.board.ms).toBeGreaterThan(13_513);
    tap(phone, 'restart');
    expect(phone.board.ms).toBe(13_513);
  });

  test('at its end starts two seconds before the crash', () => {
    const phone = wholePhone({ at: 'replay', recording: MAZE });
    wait(phone, 30_000);
    tap(phone, 'more');
    expect(phone.board).toMatchObject({ outcome: 'unfinished', ms: MAZE.result.ms - 2000 });
  });
});

describe('a pasted code', () => {
  const paste = `type-Beat this: npx snake3310 race ${toCode(MAZE).replace(/.{40}/g, '$& ')}`;

  test.each([
    ['the first menu', (phone) => tap(phone, paste)],
    ['the Games list', (phone) => tap(phone, 'c', paste)],
  ])('is raced from %s', (_, enter) => {
    const phone = wholePhone({ at: 'menu', game: 'snake2' });
    enter(phone);
    expect(missing(phone, TINY, ['To beat', '125'])).toEqual([]);
    tap(phone, 'menu');
    expect(phone.inner.game.match.setup).toEqual(MAZE.setup);
  });

  test('does nothing to a game under way', () => {
    const phone = wholePhone({ at: 'menu', game: 'snake2' });
    tap(phone, 'menu', 'pause', 'menu', paste);
    expect(kindOf(phone.screen)).toBe('still');
  });
});

describe('the Daily', () => {
  test('is one key from the first menu until it has been played', () => {
    const phone = wholePhone({ at: 'menu', game: 'snake2' });
    expect(phone.screen.more.label).toBe('Daily, unplayed');
    tap(phone, 'more', 'menu');
    playOut(phone);
    phone.inner.open({ at: 'menu', game: 'snake2' });
    expect(phone.screen.more).toBeUndefined();
  });

  test("of 2026-12-20 states its own goal, and that goal's limit", () => {
    const phone = wholePhone({ at: 'daily' }, { date: '2026-12-20T12:00:00.000Z' });
    tap(phone, 'menu');
    expect([missing(phone, TINY, ['Eat 8 numbers']), statusOf(phone)]).toEqual([
      [],
      'Foods 0/8   2 contacts at most   Par 0:29',
    ]);
  });

  test('has a calendar, which shows past results and opens a past day as practice', () => {
    const profile = emptyProfile();
    profile.records.standings['2026-03-06'] = { tries: 1, best: { outcome: 'won', ms: 41_200 } };
    const phone = wholePhone({ at: 'daily' }, { profile });
    tap(phone, 'more', 'steer-right', 'up', 'steer-left');
    expect(missing(phone, TINY, ['Fri 06 Mar', '0:41.2'])).toEqual([]);
    tap(phone, 'menu');
    expect([missing(phone, BOLD, ['2026-03-06']), missing(phone, TINY, ['Practice'])]).toEqual([[], []]);
    tap(phone, 'c');
    expect(missing(phone, TINY, ['Fri 06 Mar'])).toEqual([]);
    tap(phone, 'c');
    expect(missing(phone, BOLD, ['Daily', 'Start'])).toEqual([]);
  });
});

test("Left and Right move a level's bars", () => {
  const phone = wholePhone({ at: 'menu', game: 'snake2' });
  tap(phone, 'down', 'menu', 'steer-right', 'steer-right', 'steer-right', 'steer-left', 'menu');
  expect(phone.inner.player.memory.picked.snake2.choices.level).toBe(3);
});

test("Snake II's mazes are previewed outside its own frames, and a theme without changing the setting", () => {
  const phone = wholePhone({ at: 'menu', game: 'snake2' });
  tap(phone, 'down', 'down', 'menu', 'down');
  const inkIn = (frame) => frame.filter(Boolean).length;
  expect(inkIn(sceneOf(phone.inner).frame) - inkIn(phone.frame())).toBe(54 + 7 + 10);
  tap(phone, 'c');
  openApp(phone, 'Settings');
  tap(phone, 'down', 'menu', 'down');
  expect([sceneOf(phone.inner).preview, phone.inner.player.settings.theme]).toEqual([{ theme: 'blue' }, 'green']);
});

test.each(['arcade-full-pace', 'micro-fast', 'monster-won', 'duel-won', 'snake2-maze'])(
  'with no colour, the skins all differ in %s, unless it is Snake II',
  (name) => {
    const phone = wholePhone({ at: 'replay', recording: read(name) });
    tap(phone, 'pause', '9', 'more');
    const shapes = Object.values(SKINS).map((skin) => {
      const lcd = new Lcd();
      phone.inner.game.match.draw(lcd, true, { skin });
      return lcd.pixels.map(Math.sign).join('');
    });
    expect(new Set(shapes).size).toBe(name.startsWith('snake2') ? 1 : 5);
  },
);

test("a duel's countdown never hides the food or a snake, in any maze", () => {
  for (let seed = 0; seed < 120; seed++) {
    const match = Match.start({
      game: 'duel',
      choices: { ...initialChoices('duel'), maze: seed % 6 },
      seed,
      turnQueue: true,
    });
    const counting = match.frame();
    const cells = [match.world.food, ...match.world.snakes.flatMap(({ body }) => body)];
    const pixels = cells.flatMap((cell) =>
      Array.from(
        { length: 16 },
        (_, i) => (10 + 4 * Math.floor(cell / 20) + (i >> 2)) * 84 + 2 + 4 * (cell % 20) + (i % 4),
      ),
    );
    match.advance(2100);
    const bare = match.frame();
    expect([seed, pixels.filter((i) => counting[i] !== bare[i])]).toEqual([seed, []]);
  }
});

test("the banner at a duel's end keeps its place while the loser blinks", () => {
  const match = playThrough(read('duel-won'));
  const [shown, hidden] = [true, false].map((isShown) => match.frame(isShown).map((shade) => Number(shade === 1)));
  expect(hidden).toEqual(shown);
});

test.each(['duel-won', 'duel-lost', 'duel-rules-2'])('no banner hides a snake or a wall in %s', (name) => {
  const { world } = playThrough(read(name));
  const moment = { time: 0, waiting: false, snakeShown: true, names: ['You', 'Hard'], ownSeats: [0] };
  const [bare, told] = [
    { ...world, ending: undefined },
    { ...world, ending: { ...world.ending, hits: [null, null] } },
  ].map((state) => {
    const lcd = new Lcd();
    GAMES.duel.draw(lcd, state, moment);
    return lcd.pixels.subarray(8 * 84);
  });
  expect(bare.filter((shade, i) => shade !== 0 && told[i] !== shade)).toHaveLength(0);
});

test('between friends, the quit key pauses and asks', () => {
  const phone = wholePhone({ at: 'menu', game: 'duel' });
  phone.inner.player.choose('duel', { against: 'friend' });
  tap(phone, 'menu', 'ask-to-quit');
  expect([missing(phone, BOLD, ['Quit?']), eventsOf(phone, 'exit')]).toEqual([[], []]);
  expect(phone.inner.handset.active.keysFor).toBe('two');
  tap(phone, 'c');
  expect(kindOf(phone.screen)).toBe('shared');
  tap(phone, 'ask-to-quit', 'menu');
  expect(eventsOf(phone, 'exit').length).toBe(1);
});
