// A steady player: the shortest way to the food that keeps a way to its tail, looking no further than the other's next
// step. Like a person, it misses more turns the more it has to watch.
import { type Direction, DIRECTIONS } from '../../../core/direction';
import type { Board } from '../../board';
import { noise } from '../../bot-noise';
import { GRID } from '../../numbered-mazes';
import { Position } from './position';

const FAR = 100;
/** With this lead it stops eating, since it wins when time runs out, and more length could only trap it. */
const SAFE_LEAD = 6;
/** The percent chance that it fails to steer, for each cell of the other snake beyond `calmLength`, and at most. */
const MISS_CHANCE = { normal: 8, blocked: 28, most: 70, calmLength: 7 };

function misses(position: Position, roll: number): boolean {
  const perCell = position.sides[0].isBlocked ? MISS_CHANCE.blocked : MISS_CHANCE.normal;
  // The high rolls, since the low ones decide whether it gives way.
  return 100 - roll <= Math.min(MISS_CHANCE.most, perCell * (position.length(1) - MISS_CHANCE.calmLength));
}

/** For a snake that has eaten enough: it avoids the food, and keeps the most room whichever way the other goes. */
function waitingCost(position: Position, cell: number, contested: readonly number[]): number {
  const roomAgainst = (theirs: number): number => {
    const [own, other] = position.territory([cell, theirs]).cells;
    // On a field with no walls, a cell that both want ranks as equal to any other. Its released moves depend on that.
    return own + other > GRID.size ? NaN : own;
  };
  const room = Math.min(FAR, ...contested.map(roomAgainst));
  return (cell === position.food ? FAR / 2 : 0) - room / 4;
}

/** Normal as it would play if it never missed. */
export function steady(board: Board, seat: number, position = new Position(board, seat)): Direction {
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
    const trap = position.keepsWayToTail(cell) ? 0 : 3 * FAR * (1 + cellsShort);
    const risk = givesWay && contested.includes(cell) ? FAR : 0;
    const aim = lead < SAFE_LEAD ? Math.min(FAR, toFood[0]) : waitingCost(position, cell, contested);
    return { direction, cost: trap + risk + aim + (direction === heading ? 0 : 0.5) };
  });
  return options.sort((a, b) => a.cost - b.cost).at(0)?.direction ?? heading;
}

export function normal(board: Board, seat: number): Direction {
  const position = new Position(board, seat);
  return misses(position, noise(board, seat)) ? (board.snakes ?? [])[seat].heading : steady(board, seat, position);
}
