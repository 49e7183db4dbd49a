// The one interface that every game fills in. Rules count time in ms of play, which stops during a pause.
import type { Body } from '../core/body';
import type { Direction } from '../core/direction';
import type { Cell, Grid } from '../core/grid';
import type { Random } from '../core/random';
import type { Steering } from '../core/steering';
import type { Lcd, SpareRows } from '../lcd/lcd';

export type ChoiceValue = number | string;
/** What a game's menu sets, such as `{ level: 9, maze: 2 }`. */
export type Choices = Readonly<Record<string, ChoiceValue>>;

/** One such setting, and how the menu offers it. */
export interface Choice {
  readonly key: string;
  readonly label: string;
  readonly values: readonly ChoiceValue[];
  readonly initial: ChoiceValue;
  /** With names, the values form a list. Without, they are bars. */
  readonly names?: readonly string[];
  /** Whether choosing the current value again ends a paused game, as a new value always does. */
  readonly alwaysEndsGame?: boolean;
}

export const OUTCOMES = ['won', 'lost', 'unfinished'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Result {
  readonly outcome: Outcome;
  readonly score: number;
  readonly length: number;
  /** Time in play. */
  readonly ms: number;
  /** Monster's contacts; 0 in the other games. */
  readonly contacts: number;
}

/** Running counts, which goals and trophies read. A game leaves at 0 those that it has no use for. */
export interface Tally {
  score: number;
  steps: number;
  foods: number;
  creatures: number;
  powerUps: number;
  streak: number;
  contacts: number;
}

export function emptyTally(): Tally {
  return { score: 0, steps: 0, foods: 0, creatures: 0, powerUps: 0, streak: 0, contacts: 0 };
}

export type RoundEvent =
  | { readonly type: 'food' | 'power-up' | 'miss' | 'second-try' | 'contact' }
  | { readonly type: 'creature'; readonly kind: number; readonly countdown: number };

export type Note = readonly [start: number, hz: number, ms: number];
export type Melody = readonly Note[];

export interface RoundContext {
  readonly choices: Choices;
  readonly turnQueue: boolean;
  readonly random: Random;
  readonly emit: (event: RoundEvent) => void;
}

/** What lies on the board besides the snake. */
export interface Scenery {
  readonly foods: readonly { readonly cell: Cell; readonly points: number }[];
  readonly walls?: readonly Cell[];
  readonly creature?: { readonly cells: readonly Cell[]; readonly countdown: number };
  readonly monster?: Cell;
}

/** The rules and state of one game, from its start to its end. */
export interface Round {
  readonly grid: Grid;
  readonly body: Body;
  readonly steering: Steering;
  readonly tally: Readonly<Tally>;
  /** Steps for which the tail will hold. */
  readonly growth: number;
  readonly outcome: Outcome;
  /** When `step` must next be called. */
  readonly dueAt: number;
  step(): void;
  /** Each control returns whether it changed anything, since only those are recorded. */
  steer(direction: Direction, time: number): boolean;
  halt?(time: number): boolean;
  resume?(time: number): boolean;
  scenery(): Scenery;
}

export interface Moment {
  readonly time: number;
  /** Before the first direction, in a game that waits for one. */
  readonly waiting: boolean;
  /** False during half of the blink at the end. */
  readonly snakeShown: boolean;
}

/** How finished games are ordered and announced. */
export interface Ranking {
  /** Such as "Top score". */
  readonly label: string;
  admits(result: Result): boolean;
  /** Negative if `a` is the better. */
  compare(a: Result, b: Result): number;
  /** The figure that is ranked, also for a table that is still empty. */
  figure(result: Result | undefined): string;
  /** Three lines for the end of a game. */
  summary(result: Result, isBest: boolean): readonly string[];
}

export interface Game<R extends Round = Round> {
  readonly name: string;
  readonly choices: readonly Choice[];
  /** A page each. */
  readonly instructions: readonly string[];
  readonly ranking: Ranking;
  readonly sounds: Readonly<Partial<Record<RoundEvent['type'] | Outcome, Melody>>>;
  readonly spareRows: SpareRows;
  /** Whether nothing moves until the first direction. */
  readonly waitsForKey: boolean;
  /** Whether the picture has no room for the score, so that the front end must show it. */
  readonly scoreOutside?: boolean;
  start(context: RoundContext): R;
  draw(lcd: Lcd, round: R, moment: Moment): void;
}
