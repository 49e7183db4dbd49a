// What the two ways of sending pixels to a terminal have in common.
import type { Box } from '../../lcd/boxes';
import type { PartColours } from '../picture/themes';

/** In screen pixels. */
export type CellSize = Pick<Box, 'width' | 'height'>;

/** Where a raster lies in the window. */
export interface Placing {
  readonly column: number;
  readonly row: number;
  readonly cell: CellSize;
  /** Whether the terminal has not told the size of its cells. */
  readonly isGuessed: boolean;
}

export interface PixelProtocol {
  /** What to send so that these parts of the raster show as they are now. */
  send(changed: readonly Box[], colours: PartColours): string;
  /** What to send, before the screen is cleared, so that nothing of the image stays. */
  erase?(): string;
}
