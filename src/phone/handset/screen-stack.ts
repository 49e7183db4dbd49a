// The screens that lie under the one that takes the keys. Going back shows the top one again.
import type { Screen, ScreenOwner } from './screen';

interface Covered {
  /** Makes the screen again, since what it shows may have changed meanwhile. */
  readonly reopen: () => Screen;
  readonly owner: ScreenOwner | undefined;
}

export class ScreenStack {
  private readonly covered: Covered[] = [];
  private currentOwner: ScreenOwner | undefined;

  /** A screen that names no owner has that of the screen before it. */
  get owner(): ScreenOwner | undefined {
    return this.currentOwner;
  }

  get isEmpty(): boolean {
    return this.covered.length === 0;
  }

  /** Whether a screen of this owner's is covered by another. */
  holds(owner: ScreenOwner): boolean {
    return this.covered.some((each) => each.owner === owner);
  }

  push(reopen: () => Screen): void {
    this.covered.push({ reopen, owner: this.currentOwner });
  }

  pop(): Screen {
    const top = this.covered.pop();
    if (!top) throw new Error('there is no screen to go back to');
    this.currentOwner = top.owner;
    return top.reopen();
  }

  /** For a screen that names its owner. Whatever had been opened from that owner's screens is closed. */
  enter(owner: ScreenOwner): void {
    this.currentOwner = owner;
    this.unwind();
  }

  /** Closes the present owner's screens, so that going back leads to the one from which it was opened. */
  unwind(): void {
    const first = this.covered.findIndex(({ owner }) => owner !== undefined && owner === this.currentOwner);
    if (first !== -1) this.covered.length = first;
  }

  clear(): void {
    this.covered.length = 0;
    this.currentOwner = undefined;
  }
}
