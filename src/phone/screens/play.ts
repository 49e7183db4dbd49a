// The screens that show a living snake: the game running, and the game standing still after Continue.
import { type Direction, DIRECTIONS } from '../../core/direction';
import { intended } from '../../core/steering';
import { isBetweenFriends } from '../../games/duel/opponents';
import type { Match } from '../../match/match';
import type { Lcd, SpareRows } from '../../lcd/lcd';
import type { GameApp } from '../apps/game-app';
import { isMenuOrC, type AnyKey, steeringOf } from '../keys';
import type { BoardScreen, ScreenKind } from '../screen';

export function isHaltKey(key: AnyKey, match: Match): boolean {
  return match.game.halt !== undefined && (key === 'action' || key === '5');
}

export function isPauseKey(key: AnyKey, match: Match): boolean {
  return (isMenuOrC(key) || key === 'pause' || key === 'escape') && !isHaltKey(key, match);
}

export function directionFor(match: Match, seat: number, key: AnyKey): Direction | undefined {
  const { steering } = match.world.snakes[seat];
  // With the queue, a key that turns "left" or "towards a corner" follows on from the turn that is waiting.
  return steeringOf(key, steering.queueOn ? intended(steering) : steering.heading);
}

function steer(match: Match, key: AnyKey): void {
  const direction = directionFor(match, 0, key);
  if (direction) match.steer(direction);
}

const secondPlayersTurn = (key: AnyKey): Direction | undefined =>
  DIRECTIONS.find((direction) => key === `second-${direction}`);

export class PlayScreen implements BoardScreen {
  readonly dark = true;
  readonly spareRows: SpareRows;
  readonly headerRows: number | undefined;

  constructor(
    private readonly app: GameApp,
    private readonly match: Match,
    runsFrom: number,
  ) {
    this.spareRows = match.game.spareRows;
    this.headerRows = match.game.headerRows;
    match.runFrom(runsFrom);
  }

  get kind(): ScreenKind {
    if (this.match.waiting) return 'ready';
    return isBetweenFriends(this.match.setup.choices) ? 'shared' : 'play';
  }

  draw(lcd: Lcd): void {
    this.app.draw(lcd, this.match);
  }

  status(): string | undefined {
    return this.app.status(this.match);
  }

  enter(): void {
    this.carryOn();
  }

  interrupt(): void {
    if (this.match.waiting) return;
    this.catchUp();
    if (this.match.isOver) this.carryOn();
    else this.app.pause(false);
  }

  pressOnBoard(key: AnyKey): void {
    const { match, app } = this;
    this.catchUp();
    if (isPauseKey(key, match)) return app.pause(true);
    const turn = secondPlayersTurn(key);
    if (turn && this.kind === 'shared') match.steer(turn, 1);
    else if (isHaltKey(key, match)) match.input('halt');
    else steer(match, key);
    this.carryOn();
  }

  private catchUp(): void {
    this.match.catchUp(this.app.handset.now);
  }

  private readonly step = (): void => {
    this.catchUp();
    this.carryOn();
  };

  private carryOn(): void {
    const { match, app } = this;
    app.handset.clearAlarms();
    app.handset.setAlarm(match.nextChangeAt, this.step);
    app.progressed(match);
  }
}

/** Any key sets the game going, and steers if it can. So does the end of `goesAfterMs`. */
export function stillScreen(app: GameApp, match: Match, goesAfterMs = Infinity): BoardScreen {
  const { handset } = app;
  const go = (key?: AnyKey): void => {
    match.input('resume');
    if (key) steer(match, key);
    handset.show(new PlayScreen(app, match, handset.now));
  };
  const aboutToGo = goesAfterMs !== Infinity;
  return {
    kind: aboutToGo ? 'play' : 'still',
    dark: true,
    spareRows: match.game.spareRows,
    headerRows: match.game.headerRows,
    goBack: () => app.pause(true),
    draw: (lcd) => app.draw(lcd, match),
    status: () => app.status(match),
    enter: (showsAt) => handset.setAlarm(showsAt + goesAfterMs, go),
    interrupt() {
      if (aboutToGo) app.pause(false);
    },
    pressOnBoard(key) {
      if (aboutToGo && isPauseKey(key, match)) app.pause(true);
      else if (key === 'escape') handset.emit({ type: 'exit' });
      else if (key !== 'restart') go(key);
    },
  };
}
