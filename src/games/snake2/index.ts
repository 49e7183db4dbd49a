// Snake II, as the phone plays it.
import { belowBar } from '../../lcd/fit';
import type { Choice } from '../choice';
import type { Game, Melody } from '../game';
import { LEVEL } from '../levels';
import { BY_SCORE } from '../ranking';
import { CELLS, drawSnake2 } from './draw';
import { MAZE_NAMES } from './mazes';
import { SNAKE2_RULES, type Snake2World } from './rules';

const EATING: Melody = [[0, 2637, 7]];

export const MAZE = {
  key: 'maze',
  codeId: 3,
  label: 'Mazes',
  description: 'the maze, 0 for none',
  values: [...MAZE_NAMES.keys()],
  names: MAZE_NAMES,
  initial: 0,
} as const satisfies Choice;

export const snake2 = {
  ...SNAKE2_RULES,
  name: 'Snake II',
  description: "The Nokia 3310's own game, with nine levels and five mazes.",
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
  fit: { ...belowBar([6, 7]), bands: [{ top: 0, bottom: 6 }] },
  waitsForKey: false,
  cells: CELLS,
  draw: drawSnake2,
} as const satisfies Game<Snake2World>;
