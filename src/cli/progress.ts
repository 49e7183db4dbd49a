// How far long work has got, on standard error.
const QUIET_MS = 400;

/** Silent for short work. A terminal gets one line that is rewritten, and a log gets a line for every tenth. */
export function progressMeter(label: string, total: number): { update: (at: number) => void; clear: () => void } {
  const { stderr } = process;
  const startedAt = Date.now();
  let shown: number | undefined;
  return {
    update(at) {
      const step = stderr.isTTY ? 1 : 10;
      const percent = Math.floor(Math.min(100, (100 * at) / total));
      if (Date.now() - startedAt < QUIET_MS || Math.floor(percent / step) === shown) return;
      shown = Math.floor(percent / step);
      stderr.write(stderr.isTTY ? `\r${label}: ${percent}%` : `${label}: ${percent}%\n`);
    },
    clear() {
      if (shown !== undefined && stderr.isTTY) stderr.write('\r\x1b[K');
    },
  };
}
