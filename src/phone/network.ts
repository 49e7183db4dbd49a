// What a phone sees of the host that it is served by. A phone on the player's own machine has none of it.
import type { GameId } from '../games/catalogue';
import type { Choices } from '../games/choice';
import type { BotName } from '../games/opponents';
import type { Match } from '../match/match';
import type { Recording } from '../match/recording';
import type { Move, RunnerView } from '../match/runner';

export type BoardName = GameId | 'daily' | 'ladder';

/** How often a page that tells of the others asks again. */
export const HOST_NEWS_MS = 1000;

/** The one game that has a board for each level. */
export const GAME_BY_LEVEL: GameId = 'snake2';

export interface BoardQuery {
  readonly board: BoardName;
  /** For the Daily. Today, unless given. */
  readonly day?: string;
  readonly isThisWeek?: boolean;
  readonly level?: number;
  /** For a game whose rules have boards of their own. The latest, unless given. */
  readonly rules?: number;
}

export interface BoardRow {
  readonly rank: number;
  readonly name: string;
  readonly figure: string;
  /** Small print, such as the date. */
  readonly details: string;
  readonly recordingId: string;
}

/** A room either has the same players throughout, or visitors drop into it and out of it. */
export type Seating = 'fixed' | 'drop-in';

/** What a visitor does in a room. */
export type RoomActivity = 'duel' | 'watching-duel' | 'after-duel' | 'arena' | 'watching-arena';

export interface Presence {
  readonly name: string;
  readonly activity: 'alone' | 'waiting' | RoomActivity;
  /** Whether they wait for a duel with anyone, perhaps while playing a bot. */
  readonly isSeeking?: boolean;
  /** What someone who is alone has open. */
  readonly game?: GameId;
  /** For someone who is playing: the others, and the code of the room. */
  readonly rivals?: readonly string[];
  readonly code?: string;
}

/** For a quick match or, with a code, for a friend. */
export interface Waiting {
  readonly kind: 'waiting';
  readonly code?: string;
  /** For a friend who has come while the room's opener is away: the opener's name. */
  readonly awaited?: string;
}

export interface SeatView {
  readonly name: string;
  readonly isPresent: boolean;
  readonly wantsRematch: boolean;
  /** For a player who is away: how much longer the seat waits. */
  readonly returnsWithinMs: number | undefined;
  /** Nothing for a bot, or where it is not known. */
  readonly roundTripMs: number | undefined;
}

/** A room, as one visitor sees it. */
export interface RoomView {
  readonly kind: 'room';
  readonly seating: Seating;
  readonly code: string;
  /** Nothing for one who watches. */
  readonly seat: number | undefined;
  /** As far as it is settled. It is only to look at, and a rematch is another. */
  match(): Match;
  /** Has what to draw, which is ahead of `match` while keys may be on their way. */
  readonly runner: () => RunnerView;
  seats(): readonly SeatView[];
  activity(): RoomActivity;
  /** The move acts at the time of play that was shown `lagMs` ago. */
  steer(move: Move, lagMs?: number): void;
  rematch(): void;
  /** Infinity unless one starts by itself, the last is over, and the host is staying open. */
  nextRoundInMs(): number;
}

/** Why a duel was not rated, in words that fit the LCD. */
export type Unrated =
  'other game' | 'a bot' | 'a guest' | 'same key' | 'cut off' | 'too short' | 'no turns' | 'not saved';

export type Rating = { readonly rating: number; readonly change: number } | Unrated;

export interface Network {
  readonly name: string;
  /** Whether the name is theirs to change, as a guest's is not. */
  readonly hasKey: boolean;
  /** Returns why the name will not do, or else takes it. */
  rename(name: string): string | undefined;
  /** Changes by itself, and the session is then woken. */
  readonly place: Waiting | RoomView | undefined;
  /** What the match that has just ended did to this visitor's rating, once that is known. */
  rating(): Rating | undefined;
  /** The best, and this visitor's own row. */
  board(query: BoardQuery, count?: number): readonly BoardRow[];
  findRecording(id: string): Recording | undefined;
  visitors(): readonly Presence[];
  /** Joins a round that is under way. */
  dropIn(): void;
  quickMatch(): void;
  /** The wait for a quick match goes on meanwhile. */
  playBot(bot: BotName): void;
  openRoom(game: GameId, choices: Choices): void;
  /** Takes the free seat, or else watches. Returns whether there is such a room. */
  join(code: string): boolean;
  watch(code: string): boolean;
  /** Leaving a match that is under way gives it up. */
  leave(): void;
}
