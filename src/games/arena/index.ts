// Arena: up to eight snakes on one field, for two minutes. The highest score wins.
import { FOOT } from '../../lcd/fit';
import { LCD_HEIGHT } from '../../lcd/lcd';
import type { Game } from '../game';
import { LEVEL } from '../levels';
import { BY_SCORE, rulesOf } from '../ranking';
import { ARENA_BOTS } from './bots';
import { newsOutside } from './crashes';
import { drawArena } from './draw';
import { CELLS } from './layout';
import { FOOD_POINTS, MOST_FROM_ONE } from './points';
import { ARENA_RULES } from './rules';
import { standingsIn } from './standings';
import type { ArenaWorld } from './world';

const SEATS = [2, 3, 4, 5, 6, 7, 8] as const;

export const arena = {
  ...ARENA_RULES,
  name: 'Arena',
  description: 'Up to eight snakes on one field, for two minutes.',
  codeId: 5,
  latestRules: 2,
  contest: { seats: 8, noun: 'round of Arena', bots: ARENA_BOTS, hearsOnlyOwnSnake: true },
  choices: [
    {
      key: 'seats',
      codeId: 1,
      label: 'Snakes',
      description: 'the snakes in the arena',
      values: SEATS,
      names: SEATS.map((count) => `${count} snakes`),
      initial: 6,
    },
    { ...LEVEL, initial: 7 },
  ],
  instructions: [
    'Yours is the thick snake. The best score after two minutes wins.',
    `Food scores ${FOOD_POINTS}. Cut a snake off to score what it had grown.`,
    `Each seat is worth ${MOST_FROM_ONE} to you at most, so hunt them all.`,
    'A crash costs only time and length. You come back, safe for a moment.',
    'The edges wrap round. Food that blinks is about to move.',
  ],
  ranking: {
    ...BY_SCORE,
    isByRules: true,
    admits: ({ score, against }) => score > 0 && against !== 'friend',
    compare: (a, b) => rulesOf(b) - rulesOf(a) || b.score - a.score,
  },
  sounds: {
    food: [[0, 3136, 10]],
    hit: [
      [0, 1568, 30],
      [34, 2093, 50],
    ],
    crash: [
      [0, 392, 40],
      [60, 294, 80],
    ],
  },
  fit: { spareRows: [6, LCD_HEIGHT - 3], places: [FOOT] },
  waitsForKey: false,
  countsIn: true,
  cells: CELLS,
  standings: standingsIn,
  news: newsOutside,
  draw: drawArena,
} as const satisfies Game<ArenaWorld>;
