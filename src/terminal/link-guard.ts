// Keeps a game from running on unseen while the link to its terminal is silent or stalled.
import { MAX_LAG_MS } from '../settings/settings';
import { monotonicMs } from './clock';
import type { Painter } from './output/painter';
import type { Show } from './show';

export class LinkGuard {
  /** When a stall last paused the game. */
  private pausedAt = -Infinity;
  private hasToldOfLag = false;

  /** A terminal that stops answering for `silenceMs` may have lost its link. */
  constructor(
    private readonly show: Show,
    private readonly painter: Painter,
    private readonly silenceMs = Infinity,
  ) {}

  /** Brings the show to `showTime`, but leaves unsettled the time for which keys may still come. */
  advance(showTime: number, now: number, oldestKeyLagMs: number): void {
    const { show, painter } = this;
    if (painter.pacer.silentFor(now) > this.silenceMs) show.interrupt();
    this.tellOfLag();
    if (show.motion?.canPause && painter.lag.isStalled(now)) this.pauseWhereLastSeen(showTime, now);
    show.advance(showTime, Math.min(MAX_LAG_MS, Math.max(painter.lag.at(now), oldestKeyLagMs)));
  }

  /** A key that was meant for a game that has been paused since must not act on its menu. */
  isOutdated(lagMs: number): boolean {
    return monotonicMs() - lagMs <= this.pausedAt;
  }

  private tellOfLag(): void {
    const { roundTripMs = 0 } = this.painter.lag;
    if (this.hasToldOfLag || roundTripMs <= MAX_LAG_MS) return;
    this.hasToldOfLag = true;
    this.painter.notices.add(`Your link takes ${roundTripMs} ms. Over ${MAX_LAG_MS} ms, turns come late.`);
  }

  private pauseWhereLastSeen(showTime: number, now: number): void {
    this.show.advance(showTime, this.painter.lag.at(now));
    this.show.interrupt();
    this.pausedAt = now;
    this.painter.notices.add('The link stalled, so the game is paused.');
  }
}
