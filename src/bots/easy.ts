// A beginner: it heads for the food as the crow flies, never thinks of the edges or of dead ends, and looks away at times.
import type { Direction } from '../core/direction';
import type { Board } from '../match/board';
import { MOVES } from './field';
import { noise } from './noise';
import { Position } from './position';

/** Of a hundred steps: those at which it does not steer, and the second tries that it is too slow for. */
const DAYDREAMS = 5;
const PANICS = 15;
/** How many more of each for every cell of its length, since a long snake flusters it. */
const FLUSTER = 3;

export function easy(board: Board, seat: number): Direction {
  const position = new Position(board, seat);
  const { cells, heading, blocked } = (board.snakes ?? [])[seat];
  if (noise(board, seat) < (blocked ? PANICS : DAYDREAMS) + FLUSTER * cells.length) return heading;
  const [food = cells[0]] = board.foods;
  const options = position.openMoves(0).map((move) => {
    const [direction, dx, dy] = MOVES[move];
    const isNearer = dx * (food.x - cells[0].x) + dy * (food.y - cells[0].y) > 0;
    // It goes straight on only for as long as that gets it somewhere.
    if (direction === heading) return { direction, cost: isNearer && !blocked ? 0 : 3 };
    return { direction, cost: isNearer ? 1 : 2 };
  });
  return options.sort((a, b) => a.cost - b.cost).at(0)?.direction ?? heading;
}
