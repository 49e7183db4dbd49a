// What all the visitors from one address share: connections, and the host's time.
import { setTimeout as sleep } from 'node:timers/promises';
import ipaddr from 'ipaddr.js';
import { WorkQueue } from '../../core/work-queue';
import { monotonicMs } from '../../terminal/clock';
import type { Throttle } from '../../terminal/session-options';
import type { Limits } from '../limits';
import { RateLimiter } from './rate-limiter';

const LATELY_MS = 60_000;

/** One household has a whole /64 of IPv6. */
export function networkOf(address: string): string {
  return ipaddr.IPv6.isValid(address) ? ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`).toString() : address;
}

export class Allowance {
  private connections = 0;
  private readonly commands = new WorkQueue();
  private commandsWaiting = 0;
  private readonly connectsPerMinute: number;
  private readonly connects: RateLimiter;
  private readonly work: RateLimiter;
  private readonly longWork: RateLimiter;

  constructor(private readonly limits: Limits) {
    this.connectsPerMinute = Math.max(limits.leastConnects, limits.connectsPerPlace * limits.maxPerAddress);
    this.connects = new RateLimiter(this.connectsPerMinute / 60, this.connectsPerMinute);
    this.work = new RateLimiter(limits.workMsPerSecond, limits.workBurstMs);
    this.longWork = new RateLimiter(limits.longMsPerSecond, limits.longBurstMs);
  }

  /** Whether it holds nothing that a new allowance would not, so that it can be forgotten. */
  get isUnused(): boolean {
    return this.connections === 0 && [this.connects, this.work, this.longWork].every(({ isFull }) => isFull);
  }

  /** Counts a connection until `release`, or else returns why there may be no other. */
  admit(): string | undefined {
    const { maxPerAddress } = this.limits;
    if (this.connections >= maxPerAddress)
      return `too many connections from your address: the limit is ${maxPerAddress}`;
    if (!this.connects.spend(1))
      return `your address connects too often: the limit is ${this.connectsPerMinute} a minute`;
    this.connections++;
    return undefined;
  }

  release(): void {
    this.connections--;
  }

  /** Does the work once it is this address's turn. It is charged the time until `work` returns, and `laterMs`. */
  async run<T>(work: () => T | Promise<T>, laterMs = 0): Promise<T> {
    while (this.work.waitMs > 0) await sleep(this.work.waitMs);
    const startedAt = monotonicMs();
    try {
      return work();
    } finally {
      this.charge(monotonicMs() - startedAt + laterMs);
    }
  }

  /** As `run`, for a command, which may take long. Commands go in order, and before any visitor's long turn. */
  runCommand<T>(work: () => Promise<T>): Promise<T> {
    this.commandsWaiting++;
    const started = this.commands.add(async () => {
      if (this.longWork.waitMs > 0) await sleep(this.longWork.waitMs);
      this.commandsWaiting--;
      // Wrapped, so that the next command does not wait for this one's disk.
      return this.run(() => ({ result: work() }));
    });
    return started.then(({ result }) => result);
  }

  /**
   * For one visitor. Their moving game waits for nobody, unless it costs far more than a game should. And only those who
   * have had a long turn lately wait for their address's long turns, so that a nuisance does not freeze a whole office.
   */
  throttle(): Throttle {
    const { playMsPerSecond, playBurstMs, longestWaitMs, longTurnMs } = this.limits;
    const play = new RateLimiter(playMsPerSecond, playBurstMs);
    const isFree = (isMoving: boolean): boolean => isMoving && play.waitMs === 0;
    let longTurnAt = -Infinity;
    return {
      waitMs: (isMoving) => {
        if (isFree(isMoving)) return 0;
        const isHeavy = monotonicMs() - longTurnAt < LATELY_MS;
        return Math.max(this.work.waitMs, isHeavy ? this.longWork.waitMs + this.commandsWaiting : 0);
      },
      charge: (ms, isMoving) => {
        if (!isFree(isMoving)) {
          this.charge(ms);
          if (ms > longTurnMs) longTurnAt = monotonicMs();
        }
        if (isMoving) play.charge(ms, longestWaitMs);
      },
    };
  }

  private charge(ms: number): void {
    const { longTurnMs, longestWaitMs } = this.limits;
    // The rest of a long turn is paid for below, and not by the neighbours.
    this.work.charge(Math.min(ms, longTurnMs), longestWaitMs);
    if (ms > longTurnMs) this.longWork.charge(ms - longTurnMs, longestWaitMs);
  }
}
