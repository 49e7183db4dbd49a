// A beginner: it heads straight for the food, ignores wrapping edges and dead ends, and sometimes fails to steer.
import { type Direction, DIRECTIONS, OFFSETS } from '../../../core/direction';
import type { Board } from '../../board';
import { noise } from '../../bot-noise';
import { Position } from './position';

/** The percent chance that it fails to steer: at a normal step, when blocked, and extra for each cell of length. */
const MISS_CHANCE = { normal: 5, blocked: 15, perCell: 3 };

export function easy(board: Board, seat: number): Direction {
  const position = new Position(board, seat);
  const { cells, heading, blocked } = (board.snakes ?? [])[seat];
  const missChance = (blocked ? MISS_CHANCE.blocked : MISS_CHANCE.normal) + MISS_CHANCE.perCell * cells.length;
  if (noise(board, seat) < missChance) return heading;
  const [food = cells[0]] = board.foods;
  const options = position.openMoves(0).map((move) => {
    const direction = DIRECTIONS[move];
    const [dx, dy] = OFFSETS[direction];
    const isNearer = dx * (food.x - cells[0].x) + dy * (food.y - cells[0].y) > 0;
    // Straight on is the first choice if it leads nearer to the food, and otherwise the last.
    if (direction === heading) return { direction, cost: isNearer && !blocked ? 0 : 3 };
    return { direction, cost: isNearer ? 1 : 2 };
  });
  return options.sort((a, b) => a.cost - b.cost).at(0)?.direction ?? heading;
}
