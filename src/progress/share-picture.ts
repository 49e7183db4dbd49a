// A part of a game's last board in emoji, which all have one width, even in a chat's proportional font.
import type { Cell, Grid } from '../core/grid';
import type { Match } from '../match/match';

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
  const { game, world, outcome, setup, time } = match;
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
  if (outcome === 'lost' && world.snakes.length === 1 && time !== setup.goal?.withinMs) marks.set(head, CRASH);
  if (monster !== undefined) marks.set(monster, MONSTER);
  const worth = (cell: Cell): number => Number(marks.has(cell) && marks.get(cell) !== WALL);
  return bestWindow(game.grid, head, size, worth).map((row) => row.map((cell) => marks.get(cell) ?? FLOOR).join(''));
}
