// The four directions, and how they relate.
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OFFSETS: Readonly<Record<Direction, readonly [dx: number, dy: number]>> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

function rotate(direction: Direction, quarterTurns: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarterTurns) % 4];
}

export const turnRight = (direction: Direction): Direction => rotate(direction, 1);
export const opposite = (direction: Direction): Direction => rotate(direction, 2);
export const turnLeft = (direction: Direction): Direction => rotate(direction, 3);

export const isVertical = (direction: Direction): boolean => direction === 'up' || direction === 'down';
export const isAcross = (a: Direction, b: Direction): boolean => isVertical(a) !== isVertical(b);
