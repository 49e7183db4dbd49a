// The built command, run in a terminal or without one, always with a config directory of its own.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { BOLD } from '../../src/lcd/fonts/bold';
import { scratch } from './homes';
import { showsText } from './phone';
import { BIN, Pty, type PtyOptions } from './pty';

export const [UP, DOWN, RIGHT, LEFT] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];
export const [ENTER, BACKSPACE, ESCAPE] = ['\r', '\x7f', '\x1b'];

/** A snake that is left alone eats once, and then hits the wall. Without `--lag off`, a busy test's late answers would pause it. */
export const SCORES_ONCE = ['--maze', '1', '--seed', '13', '--lag', 'off'];

const started: Pty[] = [];
afterEach(() => Promise.all(started.splice(0).map((pty) => pty.stop())));

export interface GameOptions extends PtyOptions {
  home?: string;
  /** How the LCD will be drawn at this size. */
  renderer?: string;
}

export class Game extends Pty {
  readonly home: string;
  renderer: string;

  constructor(file: string, args: string[], { home = scratch(), renderer = 'half', ...options }: GameOptions = {}) {
    super(file, args, { ...options, env: { SNAKE3310_HOME: home, HOME: home, ...options.env } });
    this.home = home;
    this.renderer = renderer;
    started.push(this);
  }

  get frame() {
    return this.lcd(this.renderer);
  }

  shows(text: string, font = BOLD) {
    return showsText(this.frame, font, text);
  }

  async untilShows(text: string, font = BOLD) {
    await this.until(() => this.shows(text, font)).catch((error) =>
      Promise.reject(new Error(`No "${text}". ${error.message}`)),
    );
    return this;
  }

  untilFrame(frame: Uint8Array) {
    return this.until(() => Buffer.compare(this.frame, frame) === 0);
  }

  /** Snake II's board, by the line under its score. */
  untilBoard() {
    return this.until(
      () => [8, 47].every((y) => this.frame.slice(y * 84 + 2, y * 84 + 82).every(Boolean)) && !this.frame[9 * 84 + 40],
    );
  }

  /** From Snake II's menu, or its splash. */
  async startPlaying() {
    await this.untilShows('New game');
    await this.type(ENTER);
    await this.untilBoard();
    return this;
  }

  async continuePlaying() {
    await this.untilShows('Continue');
    await this.type(ENTER, '0');
    return this;
  }

  quit() {
    this.child.write('q');
    return this.exited;
  }

  /** What must be as it was after any way out. */
  get modes() {
    const { bracketedPasteMode, sendFocusMode, wraparoundMode, applicationCursorKeysMode, applicationKeypadMode } =
      this.terminal.modes;
    const cursorHidden = this.output.lastIndexOf('\x1b[?25l') > this.output.lastIndexOf('\x1b[?25h');
    return {
      screen: this.terminal.buffer.active.type,
      cursorHidden,
      bracketedPasteMode,
      sendFocusMode,
      wraparoundMode,
      applicationCursorKeysMode,
      applicationKeypadMode,
    };
  }
}

export const RESTORED = {
  screen: 'normal',
  cursorHidden: false,
  bracketedPasteMode: false,
  sendFocusMode: false,
  wraparoundMode: true,
  applicationCursorKeysMode: false,
  applicationKeypadMode: false,
};

/** On a busy machine this terminal answers late, which the game would rightly take for a stalled link, and pause. */
export function launch(args: string[] = [], options: GameOptions = {}) {
  const canStall = ['play', 'daily', 'race', 'challenges'].includes(args[0]) && !args.includes('--lag');
  return new Game(process.execPath, [BIN, ...args, ...(canStall ? ['--lag', 'off'] : [])], options);
}

/** Snake II under way. */
export const playing = (args: string[] = [], options: GameOptions = {}) =>
  launch(['play', 'snake2', ...args], options).startPlaying();

/** An interactive shell with job control, at its prompt. */
export async function shell(options: GameOptions = {}) {
  const game = new Game('bash', ['--norc', '--noprofile', '--noediting'], {
    ...options,
    env: { PS1: 'ready$ ', ...options.env },
  });
  await game.untilText('ready$');
  return game;
}

export function run(args: string[], home = scratch(), env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd: home,
    encoding: 'utf8',
    env: { SNAKE3310_HOME: home, ...env },
  });
  return { status, stdout, stderr };
}

/** An environment in which the command's clock starts at noon, UTC, on this day. */
export function onDay(day: string) {
  const script = `const Real = Date, shift = Real.parse('${day}T12:00:00Z') - Real.now();
    globalThis.Date = class extends Real {
      constructor(...parts) { super(...(parts.length > 0 ? parts : [Real.now() + shift])); }
    };`;
  return { NODE_OPTIONS: `--require ${join(scratch({ 'clock.js': script }), 'clock.js')}` };
}
