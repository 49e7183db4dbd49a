// Arcade: a small walled field at a fierce pace.
import { FOOT } from '../../lcd/fit';
import type { Game } from '../game';
import { BY_SCORE } from '../ranking';
import { CELLS, drawArcade } from './draw';
import { ARCADE_RULES, type ArcadeWorld } from './rules';

/** A game that is lost so soon was too fast for its player. */
const TOO_FAST_MS = 3000;

export const arcade = {
  ...ARCADE_RULES,
  name: 'Arcade',
  description: 'A small walled field that gets faster with every bite.',
  codeId: 1,
  choices: [
    {
      key: 'pace',
      codeId: 1,
      label: 'Pace',
      description: 'how fast Arcade starts and speeds up',
      values: ['full', 'half'],
      names: ['Full pace', 'Half pace'],
      initial: 'full',
    },
  ],
  instructions: [
    'Steer with the arrows. Each bite makes you longer and faster.',
    'Reach the food before the bar runs out to build a scoring streak.',
    'Sparkling food scores double, but speeds you up until the next.',
    'Walls and your body kill. Too fierce? Choose half pace.',
  ],
  ranking: BY_SCORE,
  sounds: {
    food: [[0, 1976, 14]],
    'power-up': [
      [0, 1319, 30],
      [32, 1760, 30],
      [64, 2637, 40],
    ],
    miss: [[0, 330, 40]],
    lost: [
      [0, 523, 60],
      [64, 392, 60],
      [128, 262, 120],
    ],
  },
  fit: { spareRows: [0, 1], places: [FOOT] },
  hasClock: true,
  waitsForKey: true,
  cells: CELLS,
  summary: (_, { ms }, { pace }) => (ms <= TOO_FAST_MS && pace === 'full' ? { note: 'Try half pace' } : {}),
  draw: drawArcade,
} as const satisfies Game<ArcadeWorld>;
