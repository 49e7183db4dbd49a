// A host for a benchmark. It runs on one core and listens on loopback, and this process keeps to the other cores.
import { execFileSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { snake3310 } from './measure';

interface Served {
  port: number;
  listenedAfterMs: number;
  megabytes(field?: string): number;
  cpuMs(): number;
  /** With collector.js loaded. Resolves to the megabytes of heap that are left. */
  collect(): Promise<number>;
}

/** Warnings may come before the line that gives it. */
async function portOf(output) {
  for await (const [text] of on(output, 'data', { close: ['close'] })) {
    const port = /127\.0\.0\.1:(\d+)/.exec(String(text))?.[1];
    if (port) return Number(port);
  }
  throw new Error('the host did not start');
}

const HOST = snake3310('serve', '--port', '0', '--max-players', '1000', '--max-per-address', '1000');

/** `prepare` is given the data directory before the host starts. */
export async function withHost(
  work: (host: Served) => Promise<void>,
  env = {},
  prepare?: (data: string) => void,
  command = HOST,
) {
  const home = mkdtempSync(join(tmpdir(), 'snake3310-bench-'));
  prepare?.(join(home, 'host'));
  const startedAt = performance.now();
  const cores = availableParallelism();
  const pin = (list) => execFileSync('taskset', ['-apc', list, String(process.pid)]);
  const server = spawn('taskset', ['-c', '0', ...command], {
    env: { PATH: process.env.PATH, SNAKE3310_HOME: home, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const proc = (file) => readFileSync(`/proc/${server.pid}/${file}`, 'utf8');
  try {
    pin(`${Math.min(1, cores - 1)}-${cores - 1}`);
    const port = await portOf(server.stdout);
    server.stdout.resume();
    await work({
      port,
      listenedAfterMs: performance.now() - startedAt,
      megabytes: (field = 'VmRSS') => Number(new RegExp(`${field}:\\s+(\\d+)`).exec(proc('status'))[1]) / 1024,
      async collect() {
        server.kill('SIGUSR2');
        for await (const [text] of on(server.stdout, 'data'))
          if (String(text).includes('heap ')) return Number(/heap (\d+)/.exec(text)[1]) / 2 ** 20;
      },
      cpuMs: () =>
        10 *
        proc('stat')
          .split(' ')
          .slice(13, 15)
          .reduce((sum, ticks) => sum + Number(ticks), 0),
    });
  } finally {
    pin(`0-${cores - 1}`);
    server.kill('SIGTERM');
    await once(server, 'exit');
    rmSync(home, { recursive: true, force: true });
  }
}
