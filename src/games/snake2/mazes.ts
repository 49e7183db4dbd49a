// The board, and where each maze has its walls and starts the snake.
import type { Direction } from '../../core/direction';
import { type Cell, Grid } from '../../core/grid';
import { spriteStrip } from '../../lcd/sprite';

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

export const MAZE_NAMES = TAILS.map((_, maze) => (maze === 0 ? 'No maze' : `Maze ${maze}`));

export interface Layout {
  readonly walls: readonly Cell[];
  /** Tail first. */
  readonly snake: readonly Cell[];
  readonly heading: Direction;
  /** Placed by the generator if left out. */
  readonly food?: Cell;
}

export function mazeLayout(maze: number): Layout {
  const plan = maze === 0 ? '' : WALLS[maze - 1].rows.join('');
  const [x, y] = TAILS[maze];
  return {
    walls: GRID.cellsWhere((cell) => plan[cell] === '#'),
    snake: Array.from({ length: START_LENGTH }, (_, i) => GRID.cell(x + i, y)),
    heading: 'right',
  };
}
