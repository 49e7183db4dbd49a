// A terminal with no pty behind it, for sessions inside the test's own process.
import { Terminal as Emulator } from '@xterm/headless';
import type { Terminal, TerminalListener } from '../../src/terminal/terminal';

export class FakeTerminal implements Terminal {
  size;
  readonly env;
  isBackedUp = false;
  output = '';
  readonly listeners = new Set<TerminalListener>();
  /** What it says to each request. */
  answers: [request: string, answer: string][] = [['\x1b[5n', '\x1b[0n']];

  constructor(columns = 84, rows = 24, env = {}) {
    this.size = { columns, rows };
    this.env = { TERM: 'xterm-256color', LANG: 'C.UTF-8', ...env };
  }

  write(text: string) {
    this.output += text;
    const asked = this.answers.filter(([request]) => text.includes(request));
    const inOrder = asked.sort(([a], [b]) => text.indexOf(a) - text.indexOf(b));
    if (asked.length > 0) void Promise.resolve().then(() => this.type(inOrder.map(([, answer]) => answer).join('')));
  }

  listen(listener: TerminalListener) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  type(text: string) {
    for (const listener of this.listeners) listener.data(Buffer.from(text));
  }

  tell(event: 'resize' | 'drain' | 'close') {
    for (const listener of this.listeners) listener[event]();
  }
}

/** What a real terminal would show after this output. It needs real timers. */
export async function emulate(output: string, { columns, rows }) {
  const emulator = new Emulator({ cols: columns, rows, allowProposedApi: true });
  await new Promise<void>((resolve) => emulator.write(output, resolve));
  return emulator;
}
