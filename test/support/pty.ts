// A program in a pseudo-terminal, with its screen kept by a terminal emulator that also answers its queries.
import { join } from 'node:path';
import { Terminal } from '@xterm/headless';
import { type IPty, spawn } from 'node-pty';
import { readLcd, screenLines } from './screen';

export const ROOT = join(__dirname, '../..');
export const BIN = join(ROOT, 'bin/snake3310.js');

/** Also lets input be read, which many timers that are always due would starve. */
export const sleep = (ms: number) => new Promise((resolve) => setTimeout(() => setImmediate(resolve), ms));

export interface PtyOptions {
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
  cwd?: string;
}

export class Pty {
  readonly terminal: Terminal;
  readonly child: IPty;
  readonly exited: Promise<number>;
  output = '';
  title = '';
  bells = 0;
  running = true;
  /** Stands between the program and the emulator, so that a test can make the link slow. */
  link = (data: string) => this.terminal.write(data);

  constructor(file: string, args: string[], { columns = 100, rows = 30, env = {}, cwd = ROOT }: PtyOptions = {}) {
    const fullEnv = { PATH: process.env.PATH, TERM: 'xterm-256color', LANG: 'C.UTF-8', ...env };
    this.terminal = new Terminal({
      cols: columns,
      rows,
      allowProposedApi: true,
      windowOptions: { pushTitle: true, popTitle: true },
    });
    this.child = spawn(file, args, { name: fullEnv.TERM, cols: columns, rows, cwd, env: fullEnv });
    this.child.onData((data) => {
      this.output += data;
      this.link(data);
    });
    this.terminal.onData((reply) => this.running && this.child.write(reply));
    this.terminal.onTitleChange((title) => (this.title = title));
    this.terminal.onBell(() => this.bells++);
    this.exited = new Promise((resolve) =>
      this.child.onExit(({ exitCode, signal }) => {
        this.running = false;
        this.terminal.write('', () => resolve(signal ? -signal : exitCode));
      }),
    );
  }

  get lines(): string[] {
    return screenLines(this.terminal);
  }

  get text(): string {
    return this.lines.join('\n');
  }

  lcd(renderer = 'half', scale = 1): Uint8Array {
    return readLcd(this.terminal, renderer, scale);
  }

  /** Each in a read of its own, and too far apart to pass for a held key. */
  async type(...keys: string[]) {
    for (const key of keys) {
      this.child.write(key);
      await sleep(160);
    }
  }

  resize(columns: number, rows: number) {
    this.terminal.resize(Math.max(2, columns), rows);
    this.child.resize(columns, rows);
  }

  async until(condition: () => unknown, patienceMs = 20_000) {
    for (const deadline = Date.now() + patienceMs; !condition(); await sleep(10)) {
      if (Date.now() > deadline)
        throw new Error(
          `Gave up waiting for ${condition}. The program ${this.running ? 'runs' : `ended with ${await this.exited}`}. The screen:\n${this.text}`,
        );
    }
  }

  async untilText(text: string, patienceMs?: number) {
    await this.until(() => this.text.includes(text), patienceMs);
    return this;
  }

  async stop() {
    if (this.running) this.child.kill('SIGKILL');
    this.child.resume();
    await this.exited;
  }
}
