import { GAME_IDS, seatsOf } from '../../src/games/catalogue';
import { createMatch, createPhone } from '../../src/index';
import { readRecording } from '../../src/match/recording-format';
import { verify } from '../../src/match/verify';
import { botFor, forager } from '../support/bots';
import { newGame } from '../support/phone';

function play(match, steps, bot = botFor(match.board)) {
  const events = [];
  for (let i = 0; i < steps && match.outcome === 'unfinished'; i++) {
    match.steer(bot(match.board) ?? match.board.heading);
    events.push(...match.step());
  }
  return events;
}

// The games for more than one are in test/games.
describe.each(GAME_IDS.filter((game) => seatsOf(game) === 1))('%s', (game) => {
  test('starts with the board and the frame that a phone has', () => {
    const [match, phone] = [createMatch({ game, seed: 77 }), newGame({ game, seed: 77 })];
    expect([match.board, match.frame()]).toEqual([phone.board, phone.frame()]);
  });

  test('moves a cell a step, and ends by itself if nobody steers, saying so once', () => {
    const match = createMatch({ game, ...(game === 'snake2' && { maze: 1 }) });
    match.step();
    match.step();
    expect(match.board.steps).toBe(2);
    const events = Array.from({ length: 200 }, () => match.step()).flat();
    const { result } = match.recording();
    expect(events.filter(({ type }) => type === 'over')).toEqual([{ type: 'over', at: result.ms, game, result }]);
    expect(match.outcome).toBe('lost');
  });

  test('gives a recording that verifies, at any moment', () => {
    const match = createMatch({ game, seed: 5, turnQueue: true });
    for (let i = 0; i < 3; i++) {
      play(match, 15);
      match.halt();
      const document = JSON.parse(JSON.stringify(match.recording()));
      expect([document.version, verify(readRecording(document)).falseClaims]).toEqual([2, []]);
    }
    expect(match.board.score).toBeGreaterThan(0);
  });

  test('has a clone that plays the same, and leaves the original alone', () => {
    const match = createMatch({ game });
    play(match, 10);
    const [before, clone] = [[match.board, match.recording()], match.clone()];
    const events = play(clone, 40);
    expect(events.length).toBeGreaterThan(0);
    expect([match.board, match.recording()]).toEqual(before);
    expect([play(match, 40), match.frame(), match.recording()]).toEqual([events, clone.frame(), clone.recording()]);
  });
});

test('a turn has no travel time, so a perfect Arcade player fills the field', () => {
  const match = createMatch({ game: 'arcade' });
  // Up and down the columns, and home along the top row.
  const lap = ({ snake: [{ x, y }] }) => {
    if (y === 0) return x === 0 ? 'down' : 'left';
    if (x % 2 === 0) return y === 19 ? 'right' : 'down';
    return y === 1 && x < 19 ? 'right' : 'up';
  };
  play(match, 100_000, lap);
  expect([match.outcome, match.board.snake.length]).toEqual(['won', 400]);
});

test('while the snake is halted, a step is a move of the monster', () => {
  const match = createMatch({ game: 'monster' });
  const { snake, monster } = match.board;
  match.halt();
  match.step();
  expect([match.board.snake, match.board.monster]).toEqual([snake, { ...monster, x: monster.x - 1 }]);
  match.halt();
  match.step();
  expect(match.board.steps).toBe(1);
});

test('changing a recording changes nothing in the match', () => {
  const match = createMatch({ game: 'micro', level: 3 });
  play(match, 5, forager);
  match.recording().setup.choices.level = 9;
  expect(match.recording().setup.choices).toEqual({ level: 3 });
});

test('bad options, directions and seats are refused', () => {
  expect(() => createMatch({ game: 'monster', level: 2 })).toThrow('level does not apply to Monster');
  expect(() => createMatch().steer('north')).toThrow('direction must be up, right, down or left, not "north"');
  expect(() => createMatch().steer('up', 1)).toThrow('seat must be 0, not 1');
});

test.each([
  [createMatch, 'duel', `the options must be an object, such as { game: 'duel' }`],
  [createMatch, [], 'the options must be an object, not a list'],
  [createMatch, { levle: 9 }, '"levle" is not an option of a match; the nearest is "level"'],
  [createMatch, { turn_queue: true }, 'the nearest is "turnQueue"'],
  [createMatch, { memory: {} }, '"memory" is not an option of a match'],
  [createMatch, { board: {}, sede: 1 }, 'the nearest is "seed"'],
  [createPhone, 9, 'the options must be an object, not 9'],
  [createPhone, { board: {} }, '"board" is not an option of a phone'],
  [createPhone, { memroy: {} }, 'the nearest is "memory"'],
])('%p refuses %j', (create, options, message) => expect(() => create(options)).toThrow(message));
