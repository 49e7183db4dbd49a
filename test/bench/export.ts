// The whole command, for a game that fills the board.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, report, snake3310 } from './measure';

export function gifs() {
  const directory = mkdtempSync(join(tmpdir(), 'snake3310-bench-'));
  const [recording, file] = [join(__dirname, '../../recordings/snake2-full-board.json'), join(directory, 'game.gif')];
  for (const look of ['flat', 'lcd']) {
    const [node, ...args] = snake3310('export', recording, '--look', look, '--force', '-o', file);
    const once = () => {
      const start = performance.now();
      if (spawnSync(node, args, { env: {} }).status !== 0) throw new Error('export failed');
      return (performance.now() - start) / 1000;
    };
    const seconds = median(Array.from({ length: 3 }, once));
    report(`a GIF of a full board, ${look}`, `${seconds.toFixed(1)} s, ${(statSync(file).size / 1e6).toFixed(1)} MB`);
  }
  rmSync(directory, { recursive: true });
}
