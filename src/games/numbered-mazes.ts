// The field of Snake II and Duel, and where each maze has its walls and starts the snake.
import { Grid } from '../core/grid';
import { spriteStrip } from '../lcd/sprite';
import type { Maze } from '../mazes/start';
import type { Choice } from './choice';

export const GRID = new Grid(20, 9, true);

const START_LENGTH = 7;
/** No maze first. */
const TAILS = [
  [5, 4],
  [5, 4],
  [1, 4],
  [1, 5],
  [5, 7],
  [5, 4],
];

const WALLS = spriteStrip(`
  ####################  ##................##  ........#...........  ####################  ###..############...
  #..................#  #..................#  ........#...........  #..................#  #.......#...........
  #..................#  ....................  ........#..#########  #......#.....#.....#  ........#...........
  #..................#  ........#####.......  ........#...........  #......#.....#.....#  #########..#########
  #..................#  ....................  ........#...#.......  .......#.....#......  ....................
  #..................#  ........#####.......  ............#.......  #......#.....#.....#  ....................
  #..................#  ....................  ##########..#.......  #......#.....#.....#  ####################
  #..................#  #..................#  ............#.......  #..................#  ...........#........
  ####################  ##................##  ............#.......  ####################  ...........#........
`);

const MAZE_NAMES = TAILS.map((_, maze) => (maze === 0 ? 'No maze' : `Maze ${maze}`));

export const MAZE = {
  key: 'maze',
  codeId: 3,
  label: 'Mazes',
  description: 'the walls on the field, if any',
  values: [...MAZE_NAMES.keys()],
  names: MAZE_NAMES,
  initial: 0,
} as const satisfies Choice;

export function numberedMaze(number: number): Maze {
  const plan = number === 0 ? '' : WALLS[number - 1].rows.join('');
  const [x, y] = TAILS[number];
  return {
    walls: GRID.cellsWhere((cell) => plan[cell] === '#'),
    body: Array.from({ length: START_LENGTH }, (_, i) => GRID.cell(x + START_LENGTH - 1 - i, y)),
    sealed: [],
    heading: 'right',
  };
}
