// The blessed screen. It keeps the cells that the terminal shows and works out what has changed. It is given
// streams of our own, since its key parser buffers nothing and its writes cannot be skipped or combined.
import { EventEmitter } from 'node:events';
import type { Widgets } from 'blessed';
import type { Canvas, Style } from './canvas';
import { compact } from './compact';
import type { Size } from './layout';

type Line = [attribute: number, character: string][] & { dirty?: boolean };

/** The parts of a screen that blessed's published types leave out. */
interface Screen extends Widgets.Screen {
  readonly lines: Line[];
  readonly tput: Widgets.Screen['tput'] & { brokenACS: boolean };
}

const DEFAULT_BITS = 0x1ff;
const INVERSE_FLAG = 8;

function attributeOf({ foreground, background, inverse }: Style): number {
  return ((inverse ? INVERSE_FLAG : 0) << 18) | ((foreground & DEFAULT_BITS) << 9) | (background & DEFAULT_BITS);
}

class Sink extends EventEmitter {
  readonly isTTY = true;
  readonly writable = true;
  columns = 1;
  rows = 1;
  text = '';

  write(text: string): boolean {
    this.text += text;
    return true;
  }
}

function createScreen(output: Sink): Screen {
  // Loading the one widget, not the whole library, saves a sixth of the start-up time.
  const BlessedScreen = require('blessed/lib/widgets/screen') as new (options: object) => Screen;
  // Inside tmux, blessed would stop to run "tmux -V".
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const screen = new BlessedScreen({
    input: new EventEmitter(),
    output,
    terminal: require.resolve('blessed/usr/xterm-256color'),
    forceUnicode: true,
  });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  // Else it draws some blocks in the alternate character set, which tmux and PuTTY can show as letters.
  screen.tput.brokenACS = true;
  return screen;
}

export class Display {
  private readonly sink = new Sink();
  private readonly screen = createScreen(this.sink);

  /** Starts afresh, for a window of this size that has just been cleared. */
  reset({ columns, rows }: Size): void {
    Object.assign(this.sink, { columns, rows });
    this.sink.emit('resize');
    this.takeOutput();
  }

  /** Returns what to send to make the terminal show the canvas, which is nothing if it does already. */
  render({ characters, styles, columns }: Canvas): string {
    this.screen.lines.forEach((line, y) => {
      for (let x = 0; x < columns; x++) {
        const cell = line[x];
        const attribute = attributeOf(styles[y * columns + x]);
        const character = characters[y * columns + x];
        if (cell[0] === attribute && cell[1] === character) continue;
        cell[0] = attribute;
        cell[1] = character;
        line.dirty = true;
      }
    });
    this.screen.render();
    return compact(this.takeOutput());
  }

  /** Also removes the handlers by which blessed would turn a signal into exit code 0. */
  close(): void {
    this.screen.destroy();
  }

  private takeOutput(): string {
    this.screen.program.flush();
    const { text } = this.sink;
    this.sink.text = '';
    return text;
  }
}
