// Spreads a large change of an image over several frames, where one process draws for many terminals.
import { type Box, enclosing } from '../../lcd/boxes';

/** About 5 ms of encoding. */
const DOTS_A_FRAME = 120_000;
/** A step changes fewer of the LCD's pixels than this, and is never put off. */
const MOST_IN_A_STEP = 150;

export class Strips {
  /** By number from the top, the part of each strip that is still to be sent. */
  private readonly unsent = new Map<number, Box>();

  constructor(private readonly stripHeight: number) {}

  get isUnfinished(): boolean {
    return this.unsent.size > 0;
  }

  /** Takes the boxes that have changed, and returns those to send now. */
  take(changed: readonly Box[]): Box[] {
    const isLarge =
      changed.length > MOST_IN_A_STEP || changed.some(({ width, height }) => width * height > DOTS_A_FRAME);
    const now = isLarge ? [] : [...changed];
    if (isLarge) for (const box of changed) this.add(box);
    let dots = 0;
    for (const [number, box] of this.unsent) {
      if (dots > 0 && dots + box.width * box.height > DOTS_A_FRAME) break;
      dots += box.width * box.height;
      now.push(box);
      this.unsent.delete(number);
    }
    return now;
  }

  private add(box: Box): void {
    const { stripHeight, unsent } = this;
    const bottom = box.y + box.height;
    for (let number = Math.floor(box.y / stripHeight); number * stripHeight < bottom; number++) {
      const y = Math.max(box.y, number * stripHeight);
      const part = { ...box, y, height: Math.min(bottom, (number + 1) * stripHeight) - y };
      unsent.set(number, enclosing(part, unsent.get(number) ?? part));
    }
  }
}
