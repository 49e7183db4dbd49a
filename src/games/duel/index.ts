// Duel: two snakes on Snake II's board.
import { capitalise } from '../../core/format';
import { FOOT_WALL } from '../../lcd/fit';
import { fieldOf } from '../../mazes/plan';
import { findStart } from '../../mazes/start';
import type { Game } from '../game';
import { LEVEL } from '../levels';
import { MAZE } from '../numbered-mazes';
import { BOT_NAMES, botIn } from '../opponents';
import type { Ranked, Ranking } from '../ranking';
import { snake2 } from '../snake2';
import { easy } from './bots/easy';
import { hard } from './bots/hard';
import { normal } from './bots/normal';
import { drawDuel } from './draw';
import { duelMazeOf } from './maze';
import { DUEL_RULES, type DuelWorld, MAX_DRAWS } from './rules';

const strengthOf = (result: Ranked): number => BOT_NAMES.findIndex((name) => name === botIn(result));

/** Wins over a bot: the harder bot first, then the longer match, then the quicker. */
const BY_OPPONENT: Ranking = {
  label: 'Best win',
  admits: (result) => result.outcome === 'won' && botIn(result) !== undefined,
  compare: (a, b) => strengthOf(b) - strengthOf(a) || b.score - a.score || a.ms - b.ms,
  figure: (result) => capitalise((result && botIn(result)) ?? '-'),
};

export const duel = {
  ...DUEL_RULES,
  name: 'Duel',
  description: 'Two snakes on one board, against a bot or a friend.',
  codeId: 4,
  latestRules: 2,
  contest: {
    seats: 2,
    noun: 'duel',
    bots: { easy, normal, hard },
    seatLooks: ['thick and blue', 'thick and red'],
  },
  choices: [
    { ...LEVEL, initial: 6 },
    MAZE,
    {
      key: 'rounds',
      codeId: 4,
      label: 'Rounds',
      description: 'the rounds that win a duel',
      values: [1, 2, 3, 4, 5],
      names: ['First to 1', 'First to 2', 'First to 3', 'First to 4', 'First to 5'],
      initial: 3,
    },
  ],
  instructions: [
    'Two snakes, one food. Make the other snake crash to win a round.',
    'Food that nobody eats starts to blink, and then moves.',
    'A blocked snake waits one step. Turn at once, or the round is lost.',
    'If both crash, or the line at the top runs out, the longer one wins.',
    'To play a friend, choose Opponent. It is WASD against the arrows.',
  ],
  ranking: BY_OPPONENT,
  sounds: {
    food: snake2.sounds.food,
    round: snake2.sounds.lost,
  },
  // Snake II's spare rows would hide the line that shows the time left.
  fit: { spareRows: [7, 9], places: [FOOT_WALL] },
  waitsForKey: false,
  countsIn: true,
  cells: snake2.cells,
  summary: (_, { outcome }) => (outcome === 'drawn' ? { figure: `${MAX_DRAWS} ties`, unit: 'in a row' } : {}),
  draw: drawDuel,
  fits(plan) {
    const maze = fieldOf(plan).game === 'snake2' && findStart(plan);
    return Boolean(maze && duelMazeOf(maze));
  },
} as const satisfies Game<DuelWorld>;
