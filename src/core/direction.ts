// The four directions, and how they relate.
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const isDirection = (value: unknown): value is Direction =>
  value === 'up' || value === 'right' || value === 'down' || value === 'left';

export const OFFSETS: Readonly<Record<Direction, readonly [dx: number, dy: number]>> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

export function turnRight(direction: Direction): Direction {
  return direction === 'up' ? 'right' : direction === 'right' ? 'down' : direction === 'down' ? 'left' : 'up';
}

export const opposite = (direction: Direction): Direction => turnRight(turnRight(direction));
export const turnLeft = (direction: Direction): Direction => turnRight(opposite(direction));

export const isVertical = (direction: Direction): boolean => direction === 'up' || direction === 'down';
export const isAcross = (a: Direction, b: Direction): boolean => isVertical(a) !== isVertical(b);
