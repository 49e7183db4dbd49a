// Where two snakes start in a maze, as fairly as it allows. Recordings depend on the result, so it must not change.
import type { Body } from '../../core/body';
import { type Direction, DIRECTIONS, isVertical, opposite } from '../../core/direction';
import type { Cell } from '../../core/grid';
import { Floor } from '../../mazes/floor';
import type { Maze } from '../../mazes/start';
import { GRID } from '../numbered-mazes';

const START_LENGTH = 5;
/** Cells of clear run that are enough to react in. */
const RUNWAY = 6;
/** Heads this many steps apart are far enough. */
const APART = 11;
/** Only so many of the best places are paired, unless no two of them fit together. */
const SHORTLIST = 90;
const CACHE_SIZE = 16;

interface Place {
  readonly body: Readonly<Body>;
  readonly heading: Direction;
}

export interface DuelMaze {
  readonly walls: readonly Cell[];
  /** The floor that can be reached. */
  readonly open: readonly Cell[];
  readonly places: readonly Place[];
  /** The free cells that are most nearly as far from one head as from the other, for a round's first food. */
  readonly midway: readonly Cell[];
}

interface Candidate extends Place {
  readonly runway: number;
  /** How poor a start it is, wherever the other snake starts. */
  readonly penalty: number;
}

/** The half turn and the two mirrors. */
const SYMMETRIES: readonly ((cell: Cell) => Cell)[] = [
  (cell) => GRID.size - 1 - cell,
  (cell) => GRID.cell(GRID.width - 1 - GRID.x(cell), GRID.y(cell)),
  (cell) => GRID.cell(GRID.x(cell), GRID.height - 1 - GRID.y(cell)),
];

const gap = (a: Cell, b: Cell): number => Math.abs(GRID.x(a) - GRID.x(b)) + Math.abs(GRID.y(a) - GRID.y(b));

/** The best start is straight, crosses no edge, has room ahead, and faces the middle from a third of the way in. */
function penaltyOf({ body, heading }: Place, runway: number): number {
  const bends = body.slice(1).filter((cell, i) => GRID.directionTo(cell, body[i]) !== heading).length;
  const isSplit = body.slice(1).some((cell, i) => gap(cell, body[i]) > 1);
  const ideal = heading === 'left' ? GRID.cell(13, 6) : GRID.cell(6, 2);
  return 8 * (RUNWAY - runway) + 5 * bends + (isSplit ? 20 : 0) + (isVertical(heading) ? 10 : 0) + gap(body[0], ideal);
}

/** Best first. */
function candidatesIn(floor: Floor, open: readonly Cell[]): Candidate[] {
  const candidates = open.flatMap((head) =>
    DIRECTIONS.flatMap((heading) => {
      const runway = floor.runway(head, heading, RUNWAY);
      const body = runway > 0 && floor.lay([head], opposite(heading), START_LENGTH, GRID.neighbour(head, heading));
      return body ? { body, heading, runway, penalty: penaltyOf({ body, heading }, runway) } : [];
    }),
  );
  return candidates.sort((a, b) => a.penalty - b.penalty);
}

/** The body, and the cells that it will enter if it is not steered. */
function pathOf({ body, heading, runway }: Candidate): Cell[] {
  const path = [...body];
  for (let i = 0; i < runway; i++) path.unshift(GRID.neighbour(path[0], heading));
  return path;
}

const overlap = (a: readonly Cell[], b: readonly Cell[]): boolean => a.some((cell) => b.includes(cell));

function fairestPair(candidates: readonly Candidate[], floor: Floor, open: readonly Cell[]): Candidate[] | undefined {
  const isOpen = new Set(open);
  const symmetries = SYMMETRIES.filter((image) => open.every((cell) => isOpen.has(image(cell))));
  const walked: number[][] = [];
  const distances = ({ body: [head] }: Place): number[] => (walked[head] ??= floor.distancesFrom(head));
  const leads: number[][] = [];
  /** How many more cells are nearer to one head than to the other. Many places share a head. */
  const leadOf = (a: Place, b: Place): number => {
    const [fromA, fromB] = [distances(a), distances(b)];
    let lead = 0;
    for (const cell of open) lead += Math.sign(fromB[cell] - fromA[cell]);
    return Math.abs(lead);
  };
  const unfairness = (a: Candidate, b: Candidate): number => {
    if (symmetries.some((image) => a.body.every((cell, i) => image(cell) === b.body[i]))) return 0;
    const lead = ((leads[a.body[0]] ??= [])[b.body[0]] ??= leadOf(a, b));
    return 40 + 6 * lead + 20 * Math.abs(a.runway - b.runway) + Math.abs(a.penalty - b.penalty);
  };
  const paths = candidates.map(pathOf);
  let best: { pair: Candidate[]; cost: number } | undefined;
  for (const [i, a] of candidates.entries()) {
    for (let j = i + 1; j < candidates.length; j++) {
      const b = candidates[j];
      const penalty = a.penalty + b.penalty + 4 * Math.max(0, APART - distances(a)[b.body[0]]);
      if (best && penalty >= best.cost) continue;
      const cost = penalty + unfairness(a, b);
      if ((best && cost >= best.cost) || overlap(a.body, b.body)) continue;
      const total = cost + (overlap(paths[i], paths[j]) ? 30 : 0);
      if (!best || total < best.cost) best = { pair: [a, b], cost: total };
    }
  }
  return best?.pair;
}

function layOut({ walls, body }: Maze): DuelMaze | undefined {
  const floor = new Floor(GRID, walls);
  const open = floor.roomOf(body[0]).sort((a, b) => a - b);
  const candidates = candidatesIn(floor, open);
  const pair = fairestPair(candidates.slice(0, SHORTLIST), floor, open) ?? fairestPair(candidates, floor, open);
  if (!pair) return undefined;
  // Neither can turn round, so each one's own body is a wall to it.
  const [first, second] = pair.map(({ body: [head, ...rest] }) =>
    new Floor(GRID, [...walls, ...rest]).distancesFrom(head),
  );
  const free = open.filter((cell) => pair.every((place) => !place.body.includes(cell)));
  const bias = (cell: Cell): number => Math.abs(Math.min(GRID.size, first[cell]) - Math.min(GRID.size, second[cell]));
  const least = Math.min(...free.map(bias));
  return {
    walls,
    open,
    places: pair.map((place) => ({ body: place.body, heading: place.heading })),
    midway: free.filter((cell) => bias(cell) === least),
  };
}

/** The search takes a few ms, so the latest answers are kept. */
const cache = new Map<string, DuelMaze | undefined>();

/** Uses the part of the maze where a lone snake would start. Undefined if two do not fit there. */
export function duelMazeOf(maze: Maze): DuelMaze | undefined {
  const key = `${maze.walls.join()}/${maze.sealed.join()}`;
  if (!cache.has(key)) {
    if (cache.size >= CACHE_SIZE) cache.clear();
    cache.set(key, layOut(maze));
  }
  return cache.get(key);
}
