// What the benchmarks share: running a program in a pseudo-terminal, and reading its use of the machine from /proc.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn } from 'node-pty';
import { BIN, sleep } from '../support/pty';

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
export const median = (values: number[]) => quantile(values, 0.5);

/** For a time, a rate or a size in memory, which depends on the machine and on what else it is doing. */
export function report(figure: string, value: string, remark = '') {
  console.log(`${figure.padEnd(46)}${value.padEnd(38)}${remark}`.trimEnd());
}

/** Only for a count, or a ratio of two figures from the same run. A miss fails the run. */
export function check(figure: string, value: string, target: string, holds: boolean) {
  report(figure, value, `${holds ? 'meets' : 'MISSES'} ${target}`);
  if (!holds) process.exitCode = 1;
}

/** For all cores since boot. A stolen tick is one in which a virtual machine had work, but its hypervisor ran another. */
export function cpuTicks() {
  const [, user, nice, system, , , irq, softIrq, stolen] = readFileSync('/proc/stat', 'utf8').split(/\s+/).map(Number);
  return { busy: user + nice + system + irq + softIrq, stolen };
}

export const snake3310 = (...args: string[]) => [process.execPath, BIN, ...args];

export class Subject {
  readonly startedAt = performance.now();
  readonly reads: { at: number; data: string }[] = [];
  private readonly home = mkdtempSync(join(tmpdir(), 'snake3310-bench-'));
  private readonly child;
  private readonly exited: Promise<unknown>;

  /** The environment is bare, since variables such as NODE_EXTRA_CA_CERTS slow Node's own start and flatter the ratio. */
  constructor([file, ...args]: string[]) {
    const env = {
      PATH: process.env.PATH,
      TERM: 'xterm-256color',
      LANG: 'C.UTF-8',
      HOME: this.home,
      SNAKE3310_HOME: this.home,
    };
    this.child = spawn(file, args, { cols: 100, rows: 30, env });
    this.exited = new Promise((resolve) => this.child.onExit(resolve));
    this.child.onData((data) => {
      this.reads.push({ at: performance.now(), data });
      if (data.includes('\x1b[5n')) this.child.write('\x1b[0n');
    });
  }

  /** Ms from the start until the output first matches. */
  async timeTo(pattern: RegExp): Promise<number> {
    for (const deadline = performance.now() + 10_000; performance.now() < deadline; await sleep(25)) {
      const read = this.reads.find(({ data }) => pattern.test(data));
      if (read) return read.at - this.startedAt;
    }
    throw new Error(`no output matched ${pattern}`);
  }

  press(key: string) {
    this.child.write(key);
  }

  proc(file: 'status' | 'io', field: string): number {
    return Number(
      new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(readFileSync(`/proc/${this.child.pid}/${file}`, 'utf8'))[1],
    );
  }

  get peakMb() {
    return this.proc('status', 'VmHWM') / 1024;
  }

  get cpuMs() {
    return Number(readFileSync(`/proc/${this.child.pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
  }

  async watch(ms: number) {
    const counters = () => [this.reads.length, this.cpuMs, this.proc('status', 'voluntary_ctxt_switches')];
    const before = counters();
    await sleep(ms);
    const [, cpuMs, wakeUps] = counters().map((value, i) => value - before[i]);
    const reads = this.reads.slice(before[0]);
    return { reads, bytes: reads.map(({ data }) => Buffer.byteLength(data)), cpuPercent: (100 * cpuMs) / ms, wakeUps };
  }

  async stop() {
    this.child.kill('SIGKILL');
    await this.exited;
    rmSync(this.home, { recursive: true, force: true });
  }
}
