// A scripted player at the far end of the real ssh. It reads only its screen, and knows nothing of the delay.
import { DIRECTIONS } from '../../src/core/direction';
import { GRID } from '../../src/games/numbered-mazes';
import { Pty } from '../support/pty';

const CELLS = Array.from({ length: GRID.size }, (_, cell) => cell);
const patternOf = ({ rows }) => rows.join('');

/** The sixteen pixels of each cell of the field, as a sprite's text. */
export function cellsOf(frame: Uint8Array): string[] {
  return CELLS.map((cell) => {
    let pattern = '';
    for (let i = 0; i < 16; i++)
      pattern += frame[84 * (10 + 4 * GRID.y(cell) + (i >> 2)) + 2 + 4 * GRID.x(cell) + (i & 3)] ? '#' : '.';
    return pattern;
  });
}

export const findSprite = (cells: string[], sprite) => cells.indexOf(patternOf(sprite));

/** `heads` are sets of sprites by direction. */
export function findHead(cells: string[], ...heads) {
  return heads
    .flatMap((sprites) => DIRECTIONS.map((facing) => ({ facing, cell: findSprite(cells, sprites[facing]) })))
    .find(({ cell }) => cell !== -1);
}

export const KEYS = { up: 'w', left: 'a', down: 's', right: 'd' };

export class FarPlayer extends Pty {
  private stepAt = -Infinity;
  private onFrame = () => undefined;

  /** A guest, so that no key is needed. Nothing of the user's own ssh set-up is read. */
  constructor(port: number, command: string) {
    const options = [
      'UserKnownHostsFile=/dev/null',
      'StrictHostKeyChecking=no',
      'PubkeyAuthentication=no',
      'LogLevel=ERROR',
    ];
    super('ssh', [
      '-F',
      '/dev/null',
      ...options.flatMap((option) => ['-o', option]),
      '-tp',
      String(port),
      'far@127.0.0.1',
      command,
    ]);
    this.link = (data) => {
      this.output = '';
      this.terminal.write(data, () => /[▀▄█]/.test(data) && this.onFrame());
    };
  }

  /** Calls `act` in the middle of each step. A frame that comes well within a step is a correction, and no step. */
  eachStep(stepMs: number, act: (cells: string[]) => void) {
    this.onFrame = () => {
      const shownAt = performance.now();
      if (shownAt - this.stepAt < 0.85 * stepMs) return;
      this.stepAt = shownAt;
      setTimeout(() => this.running && act(cellsOf(this.lcd())), stepMs / 2);
    };
  }
}
