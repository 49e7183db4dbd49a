// The one interface that every game fills in. Rules count time in ms of play, which stops during a pause.
import type { Direction } from '../core/direction';
import type { Cell, Grid } from '../core/grid';
import type { Fit } from '../lcd/fit';
import type { Lcd } from '../lcd/lcd';
import type { Plan } from '../mazes/plan';
import type { Bot, FoodFacts, SnakeFacts, SoloFacts } from './board';
import type { Choice, Choices } from './choice';
import type { BotName } from './opponents';
import type { Ranking, Result } from './ranking';
import type { Skin } from './skins';
import type { Outcome, World } from './world';

export type WorldEvent =
  | { readonly type: 'food' | 'power-up' | 'miss' | 'second-try' | 'contact' | 'crash' | 'hit'; readonly seat?: number }
  /** `hits` has what each seat's snake hit, if anything. */
  | { readonly type: 'round'; readonly winner: number | null; readonly hits: readonly (string | null)[] }
  | { readonly type: 'creature'; readonly kind: number; readonly countdown: number };

export type Emit = (event: WorldEvent) => void;

type Note = readonly [start: number, hz: number, ms: number];
export type Melody = readonly Note[];

/** What a world is made from. */
export interface Start {
  readonly choices: Choices;
  readonly seed: number;
  readonly turnQueue: boolean;
  /** Which of the game's numbered rules apply; 1 if unstated. */
  readonly rules?: number;
  /** A player's maze, in the game whose field it fills. */
  readonly plan?: Plan;
}

/** How a game for more than one stands. */
export interface RoundFacts {
  readonly round: number;
  /** The number of the next step of the round, from 1. */
  readonly step: number;
  readonly stepsLeft: number;
  readonly drawsInARow: number;
  readonly snakes: readonly SnakeFacts[];
}

/** What lies on the board besides the snakes. */
export interface Scenery {
  readonly foods: readonly ({ readonly cell: Cell } & FoodFacts)[];
  readonly walls?: readonly Cell[];
  readonly creature?: { readonly cells: readonly Cell[]; readonly countdown: number };
  readonly monster?: Cell;
  readonly solo?: SoloFacts;
  /** In a game for more than one. */
  readonly round?: RoundFacts;
}

/** A row of the table that ends a game. */
export interface Place {
  readonly seat: number;
  readonly score: number;
  /** From 1. Equal scores share a place. */
  readonly place: number;
}

export interface Moment {
  readonly time: number;
  /** Before the first direction, in a game that waits for one. */
  readonly waiting: boolean;
  /** False during half of the blink at the end. */
  readonly snakeShown: boolean;
  /** The players' names, by seat. */
  readonly names: readonly string[];
  /** The seats of those who look at this picture. */
  readonly ownSeats: readonly number[];
  /** The skin of the first seat in `ownSeats`. */
  readonly skin?: Skin;
  /** The lengths to write, where the snakes that are drawn may yet be rewound. */
  readonly lengths?: readonly number[];
  /** What ends the game early, if anything does. */
  readonly goal?: { readonly measure: string; readonly target: number };
}

export type Viewers = Pick<Moment, 'names' | 'ownSeats' | 'lengths'>;

/** Each control returns whether it changed anything, since only those are recorded. */
export interface Rules<W extends World> {
  readonly grid: Grid;
  start(start: Start): W;
  /** Does what is due at `world.dueAt`, and moves that on. */
  step(world: W, emit: Emit): void;
  /** Without it, a direction is a request to the seat's steering. */
  steer?(world: W, seat: number, direction: Direction, time: number): boolean;
  halt?(world: W, seat: number, time: number): boolean;
  resume?(world: W, time: number): void;
  /** The seat gives up, and loses. A host has rooms for a game of two that has this. */
  resign?(world: W, seat: number): void;
  /** A seat is taken or left empty during a round. Either starts its score afresh. Visitors can drop into such a game. */
  join?(world: W, seat: number): boolean;
  leave?(world: W, seat: number): boolean;
  /** When a player next has something to decide, where that is not at every step. */
  nextMoveAt?(world: W): number;
  /** Whether a round is over and the next not yet laid out, so that there is nothing to decide. */
  isInInterval?(world: W): boolean;
  scenery(world: W): Scenery;
  /** The reverse of `scenery`, for a game that bots play. The snakes have been laid out already. */
  restore?(world: W, foods: Scenery['foods'], round: Omit<RoundFacts, 'step'>): void;
}

/** What a game for more than one has. */
export interface Contest {
  /** The most snakes that its world has. A choice called `seats` picks fewer. */
  readonly seats: number;
  /** What one match is called, after "a". */
  readonly noun: string;
  readonly bots: Readonly<Record<BotName, Bot>>;
  /** How to tell each seat's snake, such as "thick and blue". Between people, such a snake wears no skin. */
  readonly seatLooks?: readonly string[];
  /** For a game with so many snakes that all their sounds would be a din. */
  readonly hearsOnlyOwnSnake?: boolean;
}

/** The top of the page on which a game ends. */
export interface Summary {
  readonly headline: string;
  readonly figure: string;
  /** Follows the figure, if there is room. */
  readonly unit?: string;
  /** A line of small print. */
  readonly note?: string;
}

export interface Game<W extends World = World> extends Rules<W> {
  readonly name: string;
  /** What it is, in one short sentence. */
  readonly description: string;
  /** Names it in a code. It never changes, and no other game has it. */
  readonly codeId: number;
  /** The version of the rules that a new game gets; 1 if unstated. Older versions stay, so that recordings replay. */
  readonly latestRules?: number;
  /** Only in a game for more than one. */
  readonly contest?: Contest;
  readonly choices: readonly Choice[];
  /** One string a page. */
  readonly instructions: readonly string[];
  readonly ranking: Ranking;
  readonly sounds: Readonly<Partial<Record<WorldEvent['type'] | Outcome, Melody>>>;
  /** Its place in the real phone's menus, which then head its menus in place of titles. */
  readonly menuPath?: string;
  readonly fit: Fit;
  /** Whether nothing moves until the first direction. */
  readonly waitsForKey: boolean;
  /** Whether it has a countdown of its own, after a pause too. */
  readonly countsIn?: boolean;
  /** Whether the picture has no room for the score, so that the front end must show it. */
  readonly scoreOutside?: boolean;
  /** What has just happened, where the picture has no room to tell it. */
  news?(world: W, viewers: Viewers): string | undefined;
  /** Whether the picture shows the time of play. */
  readonly hasClock?: boolean;
  /** The middle pixel of the first cell, and the pixels from one cell to the next, for whatever is drawn over the board. */
  readonly cells: { readonly left: number; readonly top: number; readonly pitch: number };
  /** For a game that ends in a table of places, as any for more than two does. The best is first. */
  standings?(world: W): readonly Place[];
  /** What it has to say of a finished game, beyond the outcome and the score. */
  summary?(world: W, result: Result, choices: Choices): Partial<Summary>;
  draw(lcd: Lcd, world: W, moment: Moment): void;
  /** Whether it can be played in a player's maze. Without this, only the game whose field the maze fills can. */
  fits?(plan: Plan): boolean;
}
