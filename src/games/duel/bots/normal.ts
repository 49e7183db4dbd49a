// A steady player: the shortest way to the food that leaves it room, looking no further than the other's next step.
import { type Direction, DIRECTIONS } from '../../../core/direction';
import type { Board } from '../../board';
import { noise } from '../../bot-noise';
import { Position } from './position';

const FAR = 100;

export function normal(board: Board, seat: number): Direction {
  const position = new Position(board, seat);
  const { heading, blocked } = (board.snakes ?? [])[seat];
  const contested = position.openMoves(1).map((move) => position.target(1, move));
  const lead = position.length(0) - position.length(1);
  // If the heads collide twice, the longer snake wins the round, so the shorter one gives way.
  const givesWay = lead === 0 ? noise(board, seat) < (blocked ? 85 : 50) : lead < 0;
  const options = position.openMoves(0).map((move) => {
    const direction = DIRECTIONS[move];
    const cell = position.target(0, move);
    const { cells, toFood } = position.territory([cell]);
    const cellsShort = Math.max(0, position.length(0) - cells[0]);
    const risk = givesWay && contested.includes(cell) ? FAR : 0;
    return {
      direction,
      cost: 3 * FAR * cellsShort + risk + Math.min(FAR, toFood[0]) + (direction === heading ? 0 : 0.5),
    };
  });
  return options.sort((a, b) => a.cost - b.cost).at(0)?.direction ?? heading;
}
