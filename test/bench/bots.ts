// How well the bots play. They are tuned on seeds below 1,000, so that these figures come from games that are new to them.
import { createBot } from '../../src/index';
import { autopilotGame } from '../support/autopilot-game';
import { duelSeries, type Entrant, nonEater, person } from '../support/duel-players';
import { check, median, quantile, report } from './measure';

const FIRST_SEED = 1001;
/** Fifteen seconds at level 9, which is about one lap of the whole board. */
const MOST_STEPS_UNFED = 170;

/** Maze 4 is three rooms joined by narrow gaps, and the autopilot finds no loop through all of its cells. */
export function autopilot() {
  for (let maze = 0; maze <= 5; maze++) {
    const games = Array.from({ length: 100 }, (_, i) => autopilotGame({ maze, seed: FIRST_SEED + i }));
    const mean = (figure) => (games.reduce((total, { board }) => total + figure(board), 0) / games.length).toFixed(0);
    const filled = games.filter(({ board }) => board.outcome === 'won').length;
    const cover = mean(({ snake, walls }) => (100 * snake.length) / (180 - walls.length));
    const value = `${filled} filled, ${cover}% covered, ${mean(({ steps }) => steps)} steps, score ${mean(({ score }) => score)} `;
    if (maze === 0) check('autopilot, 100 seeds, no maze', value, '99 filled', filled >= 99);
    else report(`autopilot, 100 seeds, maze ${maze}`, value);
    const unfed = Math.max(...games.map(({ longestUnfed }) => longestUnfed));
    check(
      '  its longest time without food',
      `${unfed} steps`,
      `at most ${MOST_STEPS_UNFED}`,
      unfed <= MOST_STEPS_UNFED,
    );
  }
}

const bot =
  (name): Entrant =>
  () =>
    createBot(name);

function series(first: Entrant, second: Entrant, rounds: number) {
  const { won, lost, drawn, steps } = duelSeries([first, second], FIRST_SEED, rounds);
  return { won, lost, value: `${won} won, ${lost} lost, ${drawn} drawn, ${Math.round(steps / rounds)} steps` };
}

export function bots() {
  for (const [better, worse] of [
    ['normal', 'easy'],
    ['hard', 'normal'],
  ] as const) {
    const moveMs: number[] = [];
    const timed: Entrant = () => (board, seat) => {
      const start = performance.now();
      const direction = createBot(better)(board, seat);
      moveMs.push(performance.now() - start);
      return direction;
    };
    const { won, lost, value } = series(timed, bot(worse), 200);
    check(`${better} against ${worse}, 200 rounds`, value, '75% of those decided', won >= 0.75 * (won + lost));
    const slow = quantile(moveMs, 0.99);
    report(`a move of ${better}`, `median ${median(moveMs).toFixed(2)} ms, 99% within ${slow.toFixed(2)}`);
  }
}

/** The person is a model, which sees late and slips. Normal should beat it about twice in three. */
export function duelLadder() {
  const [easy, normal] = ['easy', 'normal'].map((name) => series(person(250), bot(name), 300));
  report('a person against easy, 300 rounds', easy.value);
  check('a person against normal, 300 rounds', normal.value, '75 to 125 won', normal.won >= 75 && normal.won <= 125);
  const { won, value } = series(nonEater, bot('normal'), 100);
  check('a non-eater against normal, 100 rounds', value, 'at most 25 won', won <= 25);
}
