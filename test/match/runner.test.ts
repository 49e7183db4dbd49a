import { GAMES, initialChoices } from '../../src/games/catalogue';
import { createSnake } from '../../src/games/world';
import { Match } from '../../src/match/match';
import { readRecording, toDocument } from '../../src/match/recording-format';
import { Runner } from '../../src/match/runner';
import { verify } from '../../src/match/verify';
import { programSeat } from '../support/bots';

const STEP_MS = 656;
const start = (game) => Match.start({ game, choices: initialChoices(game), seed: 9, turnQueue: false });

test('a match runs only once it is given a clock, and keeps its time if that clock steps back', () => {
  const runner = new Runner(start('snake2'));
  runner.advance(9000);
  expect([runner.match.time, runner.nextChangeAt]).toEqual([0, Infinity]);
  runner.runFrom(1000);
  for (const now of [1700, 1700, 1690]) runner.advance(now);
  expect([runner.match.time, runner.match.steppedAt, runner.nextChangeAt]).toEqual([700, STEP_MS, 1000 + 2 * STEP_MS]);
});

test('an input acts at the time that it was meant for, after the steps before that', () => {
  const runner = new Runner(start('snake2'));
  runner.send(0, 'up', 2 * STEP_MS + 5);
  runner.runFrom(0);
  runner.advance(2 * STEP_MS + 5);
  expect(runner.match.world.snakes[0].tally.steps).toBe(2);
  expect(runner.match.recording.keys).toEqual([[2 * STEP_MS + 5, 'up']]);
});

describe('a seat that answers later', () => {
  function waiting() {
    const answers = [];
    const runner = new Runner(start('snake2'), [
      { name: 'slow', ask: (_board, _seat, answer) => answers.push(answer) },
    ]);
    runner.runFrom(0);
    runner.advance(100);
    return { runner, answers };
  }

  test('is asked once for a move, and steers if it is in time', () => {
    const { runner, answers } = waiting();
    runner.advance(300);
    answers[0]('up');
    expect([answers.length, runner.match.recording.keys]).toEqual([1, [[300, 'up']]]);
  });

  test('holds nothing up, and its answer to a move that has been made is dropped', () => {
    const { runner, answers } = waiting();
    runner.advance(STEP_MS);
    answers[0]('up');
    expect([answers.length, runner.match.recording.keys]).toEqual([2, []]);
  });
});

test('the opponent is no choice of a game, though a file keeps it among them', () => {
  const { recording } = Match.start({ ...start('duel').setup, against: 'hard' });
  expect(recording.setup.choices).toEqual({ level: 6, maze: 0, rounds: 3 });
  expect(toDocument(recording).setup.choices).toEqual({ against: 'hard', level: 6, maze: 0, rounds: 3 });
  expect(readRecording(toDocument(recording))).toEqual(recording);
});

describe('with five seats', () => {
  // Whoever turns up is out, and the last one left wins.
  beforeAll(() => {
    GAMES.five = {
      ...GAMES.snake2,
      choices: [],
      start: () => ({
        random: { state: 1 },
        dueAt: 10,
        snakes: [0, 1, 2, 3, 4].map((cell) => createSnake([cell], 'right', false)),
      }),
      scenery: () => ({ foods: [] }),
      resign: ({ snakes }, seat) => (snakes[seat].outcome = 'lost'),
      step(world) {
        const playing = () => world.snakes.filter(({ outcome }) => outcome === 'unfinished');
        for (const snake of playing()) {
          if (snake.steering.waiting === 'up') snake.outcome = 'lost';
          else snake.tally.score++;
        }
        if (playing().length === 1) playing()[0].outcome = 'won';
        world.dueAt += 10;
      },
    };
  });
  afterAll(() => delete GAMES.five);

  test('each has its own result, and play goes on when the first is out or another gives up', () => {
    const asked = [0, 0, 0, 0, 0];
    const outAfter = (moves) => programSeat('bot', (_, seat) => (++asked[seat] > moves ? 'up' : 'right'));
    const runner = new Runner(start('five'), [0, 2, 9, 9, 3].map(outAfter));
    const { match } = runner;
    runner.step();
    runner.send(2, 'resign');
    expect([match.outcomeOf(0), match.outcomeOf(2), match.isOver]).toEqual(['lost', 'lost', false]);
    while (!match.isOver) runner.step();
    expect(asked.map((_, seat) => match.resultOf(seat).score)).toEqual([0, 2, 1, 4, 3]);
    expect(asked).toEqual([1, 3, 2, 4, 4]);
    expect(match.winner).toBe(3);
    expect(verify(match.recording).falseClaims).toEqual([]);
  });
});

describe('late keys', () => {
  function lagging(game) {
    const runner = new Runner(start(game));
    runner.runFrom(0);
    runner.advance(300, 300);
    return runner;
  }

  test('of one seat keep their order, though the later claims an earlier time', () => {
    const runner = lagging('snake2');
    runner.send(0, 'up', 200);
    runner.send(0, 'down', 100);
    runner.advance(400);
    expect(runner.match.recording.keys).toEqual([
      [200, 'up'],
      [200, 'down'],
    ]);
  });

  test('never take back a score that has been shown', () => {
    const runner = new Runner(
      Match.start({ game: 'snake2', choices: { level: 9, maze: 1 }, seed: 13, turnQueue: true }),
    );
    runner.runFrom(0);
    const seen = [];
    for (let now = 0; now < 1200; now += 10) {
      runner.advance(now, 300);
      seen.push([runner.shown.result.score, runner.match.result.score]);
    }
    expect([seen.filter(([shown, settled]) => shown !== settled), seen.at(-1)]).toEqual([[], [9, 9]]);
  });

  test('that fall on a step act after it', () => {
    const runner = lagging('snake2');
    const { dueAt } = runner.match;
    runner.send(0, 'up', dueAt);
    runner.advance(dueAt + 1);
    expect(runner.match.world.snakes[0].steering.heading).toBe('right');
  });

  test('of two seats act in the order of their times', () => {
    const runner = lagging('duel');
    runner.send(0, 'queue-on', 200);
    runner.send(1, 'queue-on', 100);
    runner.advance(400);
    expect(runner.match.recording.keys).toEqual([
      [100, 'queue-on', 1],
      [200, 'queue-on'],
    ]);
  });
});
