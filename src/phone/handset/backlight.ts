// The backlight. The phone checks on it at fixed times, so it stays lit for a varying while.
const FIRST_LOOK_MS = 1980;
const LOOK_EVERY_MS = 2048;
const LIT_AT_LEAST_MS = 14160;

export class Backlight {
  /** When it goes off by itself; Infinity once it is off. */
  dueAt = Infinity;

  get isOn(): boolean {
    return this.dueAt !== Infinity;
  }

  light(now: number): void {
    const looks = Math.ceil((now + LIT_AT_LEAST_MS - FIRST_LOOK_MS) / LOOK_EVERY_MS);
    this.dueAt = FIRST_LOOK_MS + looks * LOOK_EVERY_MS;
  }

  switchOff(): void {
    this.dueAt = Infinity;
  }
}
