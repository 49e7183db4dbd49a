// Plays Snake II or Micro game after game through the public API: it reads the board and presses keys.
import type { PublicEvent as PhoneEvent, PublicPhone as Phone } from '../api/types';
import { Forager } from '../bots/forager';
import { Planner } from '../bots/planner';

/** How long a finished game stays on the screen. */
const REST_MS = 2100;

export class Autopilot {
  private planner: Planner | Forager | undefined;
  private steps = -1;
  private restartAt = Infinity;

  /** The phone must show the game's menu, with no game paused. */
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
      this.planner ??= board.game === 'snake2' ? new Planner(board) : new Forager(board);
      const direction = this.planner.next(board) ?? new Forager(board).next(board);
      // Micro waits for a first key, even if that is straight on.
      if (direction && (direction !== board.heading || board.steps === 0)) phone.press(`steer-${direction}`);
    }
  }
}
