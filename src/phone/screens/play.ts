// The screens that show a living snake: the game running, and the game standing still after Continue.
import { type Direction, DIRECTIONS } from '../../core/direction';
import { intended } from '../../core/steering';
import type { Lcd } from '../../lcd/lcd';
import type { Match } from '../../match/match';
import type { Runner } from '../../match/runner';
import type { Seat } from '../../match/seats';
import type { Handset } from '../handset/handset';
import { type AnyKey, isMenuOrC, steeringOf } from '../handset/keys';
import { type BoardScreen, HELP_AND_QUIT, type Motion, type ScreenOwner } from '../handset/screen';

const RUNNING: Motion = { isSteered: true, canPause: true };

/** One match on this phone, as its screens need it. */
export interface Play {
  readonly handset: Handset;
  readonly owner: ScreenOwner;
  readonly match: Match;
  readonly seats: readonly Seat[];
  readonly runner: Runner;
  readonly draw: (lcd: Lcd, snakeShown?: boolean) => void;
  readonly status: () => string | undefined;
  readonly isFirstGame: boolean;
  /** Whether the restart key works before the game is over. */
  readonly isQuickToRetry: boolean;
  progressed(): void;
  pause(byKey: boolean): void;
  restart(): void;
  /** Pauses, and asks whether to leave the program. */
  askToQuit(): void;
}

/** What every screen that shows the board has. */
export function boardView(play: Play): Omit<BoardScreen, 'hints' | 'pressOnBoard'> {
  return {
    owner: play.owner,
    dark: true,
    fit: play.match.game.fit,
    draw: (lcd) => play.draw(lcd),
    status: play.status,
    isHolding: () => play.runner.isHolding,
  };
}

const retryHint = ({ isQuickToRetry }: Play): string[] => (isQuickToRetry ? ['{restart} retry'] : []);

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

/** The seats of the first set of keys and, where two share the keyboard, of the second. */
export const keyboardSeats = (seats: readonly Seat[]): number[] =>
  [...seats.keys()].filter((seat) => seats[seat].isAtKeyboard);

function steer(play: Play, key: AnyKey): void {
  const [first, second] = keyboardSeats(play.seats);
  const secondsTurn = DIRECTIONS.find((direction) => key === `second-${direction}`);
  const [seat, direction] = secondsTurn ? [second, secondsTurn] : [first, directionFor(play.match, first, key)];
  if (seat !== undefined && direction) play.runner.send(seat, direction);
}

export function playScreen(play: Play, runsFrom: number): BoardScreen {
  const { handset, match, runner } = play;
  const isShared = keyboardSeats(play.seats).length > 1;
  const haltHint = match.game.halt ? ['{halt} halt'] : [];
  const carryOn = (): void => {
    runner.advance(handset.now, handset.lagMs);
    handset.clearAlarms();
    handset.setAlarm(runner.nextChangeAt, carryOn);
    play.progressed();
  };
  /** Settles the match up to what the player saw, and returns whether it is still under way there. */
  const playsOnTo = (lagMs: number): boolean => {
    runner.advance(handset.now, lagMs);
    play.progressed();
    return !match.isOver;
  };
  runner.runFrom(runsFrom);
  return {
    ...boardView(play),
    get motion() {
      return match.waiting ? undefined : RUNNING;
    },
    keysFor: isShared ? 'two' : 'one',
    needsHints: play.isFirstGame,
    hints: [
      isShared ? '{players}' : 'Arrows steer',
      ...haltHint,
      ...retryHint(play),
      '{pause} pause',
      ...HELP_AND_QUIT,
    ],
    enter: carryOn,
    interrupt() {
      if (match.waiting) return;
      if (playsOnTo(handset.lagMs)) play.pause(false);
    },
    pressOnBoard(key, lagMs) {
      const playsOn = !match.isOver && playsOnTo(lagMs);
      if (key === 'restart' && (!playsOn || play.isQuickToRetry)) return play.restart();
      if (!playsOn) return;
      if (isPauseKey(key, match)) return play.pause(true);
      if (key === 'ask-to-quit') return play.askToQuit();
      if (isHaltKey(key, match)) runner.send(keyboardSeats(play.seats)[0], 'halt');
      else steer(play, key);
      carryOn();
    },
  };
}

/** Any key sets the game going, and steers if it can. So does the end of `goesAfterMs`. */
export function stillScreen(play: Play, goesAfterMs = Infinity): BoardScreen {
  const { handset, match } = play;
  const go = (key?: AnyKey): void => {
    // A game that has not begun has nothing to resume, and its recording is as that of any other new game.
    if (match.time > 0) play.runner.send(0, 'resume');
    if (key) steer(play, key);
    handset.show(playScreen(play, handset.now));
  };
  const aboutToGo = goesAfterMs !== Infinity;
  return {
    ...boardView(play),
    motion: aboutToGo ? RUNNING : undefined,
    hints: [match.time > 0 ? 'Steer to go on' : 'Steer to start', ...retryHint(play), ...HELP_AND_QUIT],
    goBack: () => play.pause(true),
    enter: (showsAt) => handset.setAlarm(showsAt + goesAfterMs, go),
    interrupt() {
      if (aboutToGo) play.pause(false);
    },
    pressOnBoard(key) {
      if (aboutToGo && isPauseKey(key, match)) play.pause(true);
      else if (key === 'escape') handset.emit({ type: 'exit' });
      else if (key !== 'restart') go(key);
      else play.restart();
    },
  };
}
