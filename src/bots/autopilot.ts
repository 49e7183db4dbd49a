// Plays Snake II game after game through the public API: it reads the board and presses keys.
import type { Phone, PhoneEvent } from '../index';
import { Planner } from './planner';

/** How long a finished game stays on the screen. */
const REST_MS = 2100;

export class Autopilot {
  private planner: Planner | undefined;
  private steps = -1;
  private restartAt = Infinity;

  /** The phone must show Snake II's menu, with no game paused. */
  constructor(private readonly phone: Phone) {
    phone.press('menu');
  }

  get nextChangeAt(): number {
    return Math.min(this.phone.nextChangeAt, this.restartAt);
  }

  /** Runs the phone to the time `to`, playing on the way, and returns its events. */
  advance(to: number): PhoneEvent[] {
    const events: PhoneEvent[] = [];
    while (this.phone.now < to) {
      events.push(...this.phone.advance(Math.min(to, this.nextChangeAt)));
      this.react();
    }
    return events;
  }

  private react(): void {
    const { phone } = this;
    const { board } = phone;
    if (!board) return;
    if (phone.now >= this.restartAt) {
      this.restartAt = Infinity;
      phone.press('restart');
    } else if (board.outcome !== 'unfinished') {
      if (this.planner) this.restartAt = phone.now + REST_MS;
      this.planner = undefined;
      this.steps = -1;
    } else if (board.steps !== this.steps) {
      this.steps = board.steps;
      this.planner ??= new Planner(board);
      const direction = this.planner.next(board);
      if (direction && direction !== board.heading) phone.press(`steer-${direction}`);
    }
  }
}
