// The screens that show a living snake: the game running, and the game standing still after Continue.
import type { Match } from '../../games/match';
import type { Lcd, SpareRows } from '../../lcd/lcd';
import type { Handset } from '../handset';
import { isMenuOrC, type Key, steeringOf } from '../keys';
import type { BoardScreen, Screen, ScreenKind } from '../screen';

/** What the screens of a game under way ask of the game's app. */
export interface Referee {
  readonly handset: Handset;
  /** Stops the game and opens the menu: after the usual delay for a key, or else at once. */
  pause(byKey: boolean): void;
  /** The match has moved on, and may be over. */
  progressed(match: Match): void;
  restart(): void;
  /** Closes the game for good, so that nothing is left to continue. */
  finish(): void;
  menu(): Screen;
  status(match: Match): string | undefined;
  /** Three lines for the end of the game. */
  summary(match: Match, isBest: boolean): readonly string[];
}

export function isHaltKey(key: Key, match: Match): boolean {
  return match.round.halt !== undefined && (key === 'action' || key === '5');
}

export function isPauseKey(key: Key, match: Match): boolean {
  return (isMenuOrC(key) || key === 'pause' || key === 'escape') && !isHaltKey(key, match);
}

function steer(match: Match, key: Key): void {
  const direction = steeringOf(key, match.round.steering.heading);
  if (direction) match.input(direction);
}

export class PlayScreen implements BoardScreen {
  readonly dark = true;
  readonly spareRows: SpareRows;
  /** The phone's time at which the match's clock read 0. */
  private origin: number;

  constructor(
    private readonly referee: Referee,
    private readonly match: Match,
    runsFrom: number,
  ) {
    this.spareRows = match.game.spareRows;
    this.origin = runsFrom - match.time;
  }

  get kind(): ScreenKind {
    return this.match.waiting ? 'ready' : 'play';
  }

  draw(lcd: Lcd): void {
    this.match.draw(lcd);
  }

  status(): string | undefined {
    return this.referee.status(this.match);
  }

  enter(): void {
    this.carryOn();
  }

  interrupt(): void {
    if (this.match.waiting) return;
    this.catchUp();
    if (this.match.isOver) this.carryOn();
    else this.referee.pause(false);
  }

  pressOnBoard(key: Key): void {
    const { match, referee } = this;
    if (match.waiting) this.origin = referee.handset.now - match.time;
    this.catchUp();
    if (isPauseKey(key, match)) return referee.pause(true);
    if (isHaltKey(key, match)) match.input('halt');
    else steer(match, key);
    this.carryOn();
  }

  private catchUp(): void {
    this.match.advance(this.referee.handset.now - this.origin);
  }

  private carryOn(): void {
    const { match, referee } = this;
    referee.handset.clearAlarms();
    referee.handset.setAlarm(this.origin + match.dueAt, () => {
      this.catchUp();
      this.carryOn();
    });
    referee.progressed(match);
  }
}

/** Any key sets the game going, and steers if it can. So does the end of `goesAfterMs`. */
export function stillScreen(referee: Referee, match: Match, goesAfterMs = Infinity): BoardScreen {
  const { handset } = referee;
  const go = (key?: Key): void => {
    match.input('resume');
    if (key) steer(match, key);
    handset.show(new PlayScreen(referee, match, handset.now));
  };
  const aboutToGo = goesAfterMs !== Infinity;
  return {
    kind: aboutToGo ? 'play' : 'still',
    dark: true,
    spareRows: match.game.spareRows,
    draw: (lcd) => match.draw(lcd),
    status: () => referee.status(match),
    enter: (showsAt) => handset.setAlarm(showsAt + goesAfterMs, go),
    interrupt() {
      if (aboutToGo) referee.pause(false);
    },
    pressOnBoard(key) {
      if (aboutToGo && isPauseKey(key, match)) referee.pause(true);
      else if (key === 'escape') handset.emit({ type: 'exit' });
      else if (key !== 'restart') go(key);
    },
  };
}
