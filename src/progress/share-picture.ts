// A part of a game's last board, or its run to a goal, in emoji, which all have one width, even in a chat's proportional font.
import type { Cell, Grid } from '../core/grid';
import { FOODS_PER_CREATURE, type Snake } from '../games/world';
import type { Goal } from '../match/goal';
import { goalProgress } from '../match/goal';
import type { Match } from '../match/match';
import { Playback } from '../match/playback';
import type { Recording } from '../match/recording';

type Size = readonly [width: number, height: number];

/** The largest first, which is as wide as a phone's chat. */
export const PICTURE_SIZES: readonly Size[] = [
  [11, 6],
  [9, 4],
  [7, 3],
];
const [FLOOR, WALL, FOOD, CREATURE, MONSTER, CRASH] = ['⬛', '🧱', '🍎', '🐞', '👾', '💥'];
const OWN = { head: '🐍', body: '🟩' };
const RIVAL = { head: '🔴', body: '🟥' };

/** The first column or row of each window of this size that holds `head`, the most central first. */
function startsAround(head: number, size: number, length: number, wraps: boolean): number[] {
  const middle = head - Math.floor(size / 2);
  return Array.from({ length: size }, (_, i) => head - i)
    .filter((start) => wraps || (start >= 0 && start + size <= length))
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
}

/** Rows of cells. Of the windows that hold the head, it is the one with the most in it. */
function bestWindow(grid: Grid, head: Cell, [width, height]: Size, worth: (cell: Cell) => number): Cell[][] {
  const windows = startsAround(grid.y(head), height, grid.height, grid.wraps).flatMap((top) =>
    startsAround(grid.x(head), width, grid.width, grid.wraps).map((left) =>
      Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) =>
          grid.cell((left + x + grid.width) % grid.width, (top + y + grid.height) % grid.height),
        ),
      ),
    ),
  );
  const totals = windows.map((rows) => rows.flat().reduce((sum, cell) => sum + worth(cell), 0));
  return windows[totals.indexOf(Math.max(...totals))];
}

export function pictureOf(match: Match, ownSeat: number, size: Size): string[] {
  const { game, world, outcome } = match;
  const { foods, walls = [], creature, monster } = game.scenery(world);
  const marks = new Map<Cell, string>();
  const put = (cells: readonly Cell[], mark: string): void => cells.forEach((cell) => marks.set(cell, mark));
  put(walls, WALL);
  put(
    foods.map(({ cell }) => cell),
    FOOD,
  );
  put(creature?.cells ?? [], CREATURE);
  for (const [seat, { body }] of world.snakes.entries()) {
    const look = seat === ownSeat ? OWN : RIVAL;
    put(body, look.body);
    put(body.slice(0, 1), look.head);
  }
  const [head = 0] = world.snakes[ownSeat].body;
  if (outcome === 'lost' && world.snakes.length === 1) marks.set(head, CRASH);
  if (monster !== undefined) marks.set(monster, MONSTER);
  const worth = (cell: Cell): number => Number(marks.has(cell) && marks.get(cell) !== WALL);
  return bestWindow(game.grid, head, size, worth).map((row) => row.map((cell) => marks.get(cell) ?? FLOOR).join(''));
}

const MOST_STRETCHES = 10;
const [AHEAD, BEHIND, FINISH, TIME_UP, GIVEN_UP] = ['🟩', '🟨', '🏁', '⏰', '🛑'];

/** How far a snake is, and how far it must get. A creature is too long a stretch, so the foods that bring it count too. */
function measureOf(goal: Goal): { progress(snake: Snake): number; target: number } {
  if (goal.measure !== 'creatures') return { progress: (snake) => goalProgress(goal, snake), target: goal.target };
  return {
    progress: ({ tally: { foods, creatures } }) => creatures + Math.min(foods, FOODS_PER_CREATURE * (creatures + 1)),
    target: (FOODS_PER_CREATURE + 1) * goal.target,
  };
}

/** A square for each equal stretch of the way to a goal, by whether it took more than its share of par. It shows no board. */
export function runOf(recording: Recording, goal: Goal, parMs: number): string {
  const playback = new Playback(recording);
  const measure = measureOf(goal);
  const progress = (): number => measure.progress(playback.match.world.snakes[0]);
  const [start, way] = [progress(), Math.max(1, measure.target - progress())];
  const count = Math.min(MOST_STRETCHES, way);
  const endOf = (stretch: number): number => Math.round((way * stretch) / count);
  const marks: string[] = [];
  for (let stretch = 1; stretch <= count; stretch++) {
    const from = playback.position;
    while (progress() < start + endOf(stretch) && !playback.finished) playback.seek(playback.nextAt);
    if (progress() < start + endOf(stretch)) break;
    marks.push(playback.position - from <= (parMs * (endOf(stretch) - endOf(stretch - 1))) / way ? AHEAD : BEHIND);
  }
  const { outcome, time, game, world } = playback.match;
  const loss = time === goal.withinMs ? TIME_UP : game.scenery(world).monster === undefined ? CRASH : MONSTER;
  const end = outcome === 'won' ? FINISH : outcome === 'unfinished' ? GIVEN_UP : loss;
  return [...marks, end, ...Array<string>(Math.max(0, count - marks.length - 1)).fill(FLOOR)].join('');
}
