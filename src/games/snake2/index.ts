// Snake II, as the phone plays it.
import type { Game, Melody } from '../game';
import { LEVEL } from '../levels';
import { MAZE } from '../numbered-mazes';
import { BY_SCORE } from '../ranking';
import { CELLS, drawSnake2 } from './draw';
import { SNAKE2_RULES, type Snake2World } from './rules';

const EATING: Melody = [[0, 2637, 7]];

export const snake2 = {
  ...SNAKE2_RULES,
  name: 'Snake II',
  description: "The 3310's own: nine levels and five mazes.",
  codeId: 0,
  choices: [
    { ...LEVEL, endsPausedGame: 'new-value' },
    { ...MAZE, endsPausedGame: 'any-value' },
  ],
  instructions: [
    'Steer with the arrows, WASD, hjkl or 2, 4, 6 and 8. Eat to grow.',
    'Every fifth bite brings a creature. Catch it early for a bigger bonus.',
    'Open edges wrap round. Walls and your own body end the game.',
    'P pauses, R plays again, M mutes and Q quits. Press ? for every key.',
  ],
  ranking: BY_SCORE,
  sounds: {
    food: EATING,
    creature: EATING,
    lost: [
      [0, 440, 16],
      [32, 440, 16],
      [64, 440, 16],
    ],
  },
  menuPath: '8-1',
  fit: { spareRows: [6, 7], bands: [{ top: 0, bottom: 6 }], places: [{ x: 19, y: 0, width: 44, height: 6 }] },
  waitsForKey: false,
  cells: CELLS,
  draw: drawSnake2,
} as const satisfies Game<Snake2World>;
