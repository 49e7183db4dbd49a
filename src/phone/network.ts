// What a phone sees of the host that it is served by. A phone on the player's own machine has none of it.
import type { Direction } from '../core/direction';
import type { GameId } from '../games/catalogue';
import type { Choices } from '../games/choice';
import type { BotName } from '../games/duel/opponents';
import type { Match } from '../match/match';
import type { Recording } from '../match/recording';

export type BoardName = GameId | 'daily' | 'ladder';

export interface BoardRow {
  readonly rank: number;
  readonly name: string;
  readonly figure: string;
  /** Small print, such as the date. */
  readonly details: string;
  readonly recordingId: string;
}

export interface Presence {
  readonly name: string;
  readonly doing: string;
  /** The code of the duel that they are playing. */
  readonly code?: string;
}

/** For a quick match or, with a code, for a friend. */
export interface Waiting {
  readonly kind: 'waiting';
  readonly code?: string;
}

export interface TableState {
  /** Only to look at. A rematch is another. */
  readonly match: Match;
  /** In play, such as a dropped link. */
  readonly news: string | undefined;
  /** A line for the verdict. */
  readonly note: string;
  readonly canRematch: boolean;
}

/** A duel on the host's clock, as one visitor sees it. */
export interface TableView {
  readonly kind: 'table';
  readonly names: readonly string[];
  /** Nothing for one who watches. */
  readonly seat: number | undefined;
  state(): TableState;
  steer(direction: Direction): void;
  rematch(): void;
}

export interface Network {
  readonly name: string;
  /** Changes by itself, and the session is then woken. */
  readonly place: Waiting | TableView | undefined;
  /** The best, and this visitor's own row. */
  board(name: BoardName): readonly BoardRow[];
  findRecording(id: string): Recording | undefined;
  visitors(): readonly Presence[];
  quickMatch(): void;
  /** The wait for a quick match goes on meanwhile. */
  playBot(bot: BotName): void;
  openRoom(choices: Choices): void;
  /** Takes the free seat, or else watches. Returns whether there is such a room. */
  join(code: string): boolean;
  watch(code: string): boolean;
  /** In a duel, this gives it up. */
  leave(): void;
}
