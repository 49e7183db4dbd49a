// A snake's cells, head first. A cell stands more than once where the snake is coiled or crosses itself.
import type { Cell } from './grid';

export type Body = Cell[];

export const tailOf = (body: Body): Cell => body[body.length - 1];

/** Whether the head would hit the body in this cell. A tail that moves on clears its cell in time. */
export function blocks(body: Body, cell: Cell, tailHolds: boolean): boolean {
  const index = body.indexOf(cell);
  return index !== -1 && (tailHolds || index < body.length - 1);
}

export function moveTo(body: Body, cell: Cell, tailHolds: boolean): void {
  for (let i = tailHolds ? body.length : body.length - 1; i > 0; i--) body[i] = body[i - 1];
  body[0] = cell;
}
