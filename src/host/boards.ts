// The host's boards: each player's best at each game and at the Daily, and the ladder.
import { today } from '../app/today';
import { dayOf, isDay, weekOf } from '../core/days';
import { GAMES } from '../games/catalogue';
import { AGAINST, seatName } from '../games/opponents';
import type { PhoneEvent } from '../phone/events';
import type { BoardName, BoardQuery, BoardRow } from '../phone/network';
import { dailyChallenge } from '../progress/daily';
import { type Attempt, compareAttempts } from '../progress/records';
import { describeEntry } from '../progress/scores';
import { describeAttempt } from '../progress/share';
import { Board, type Row, rowOf } from './board';
import { gameIn, hasLapsed, keyOf, keysFor, LADDER } from './board-keys';
import { BoardRecordings } from './board-recordings';
import type { Entry, Player } from './player-file';
import type { Players } from './players';
import { isProvisional } from './ratings';

export const BOARD_ROWS = 100;

export interface Placed {
  readonly rank: number;
  readonly name: string;
  readonly entry: Entry;
}

/** A new best, and its rank on the widest board that it has entered. */
export interface Entered {
  readonly rank: number;
  readonly key: string;
}

const asAttempt = (entry: Entry): Attempt => ({ ...entry, progress: Number(entry.progress) });

/** Negative if `a` is the better. `key` is as in a player's entries. */
function comparing(key: string): (a: Entry, b: Entry) => number {
  if (key === LADDER) return (a, b) => Number(b.rating) - Number(a.rating);
  const game = gameIn(key);
  if (game) return (a, b) => GAMES[game].ranking.compare(a, b);
  const { setup } = dailyChallenge(key);
  return (a, b) => compareAttempts(setup, asAttempt(a), asAttempt(b));
}

export function figureOf(board: BoardName, entry: Entry): string {
  if (board === LADDER) return `${entry.rating}${isProvisional(entry) ? '?' : ''}`;
  if (board === 'daily') return describeAttempt(asAttempt(entry), dailyChallenge(today()).setup.goal);
  return GAMES[board].ranking.figure(entry);
}

/** What a replay calls the ladder's player, in their latest match. */
export const playedAs = ({ seat }: Entry): string => seatName(Number(seat));

function detailsOf(board: BoardName, entry: Entry): string {
  if (board === LADDER) return `${entry.wins}-${entry.losses}, last as ${playedAs(entry)}`;
  return board === 'daily' ? `Daily ${today()}` : describeEntry(board, entry, dayOf(entry.date));
}

/** An entry under a key of no known kind stays in its file, and on no board. */
const isBoard = (key: string): boolean => key === LADDER || gameIn(key) !== undefined || isDay(key);

export class Boards {
  readonly recordings: BoardRecordings;
  private readonly byKey = new Map<string, Board>();

  constructor(private readonly players: Players) {
    const rows = new Map<string, Row[]>();
    for (const { id, entries } of players.all) {
      for (const [key, entry] of Object.entries(entries)) {
        if (!rows.has(key)) rows.set(key, []);
        if (entry) rows.get(key)?.push(rowOf(id, entry));
      }
    }
    for (const [key, list] of rows) if (isBoard(key)) this.byKey.set(key, new Board(comparing(key), list));
    this.recordings = new BoardRecordings(players);
    players.watch((before, after) => this.follow(before, after));
  }

  /** Best first. */
  top(query: BoardQuery, count = BOARD_ROWS): Placed[] {
    const rows = this.byKey.get(keyOf(query))?.rows.slice(0, count) ?? [];
    return rows.map(({ playerId, entry }, i) => ({
      rank: i + 1,
      name: this.players.find(playerId)?.name ?? '',
      entry,
    }));
  }

  /** The top of a board, and the viewer's own row if it is further down. */
  rows(query: BoardQuery, viewerId: string | undefined, count = BOARD_ROWS): BoardRow[] {
    const own = viewerId === undefined ? undefined : this.placed(keyOf(query), viewerId);
    return [...this.top(query, count), ...(own && own.rank > count ? [own] : [])].map(({ rank, name, entry }) => ({
      rank,
      name,
      figure: figureOf(query.board, entry),
      details: detailsOf(query.board, entry),
      recordingId: entry.id,
    }));
  }

  /** Takes what the host's own engine has recorded. Resolves once a new best is on the disk. */
  async offer(
    playerId: string,
    { id, recording, entry, played, isSeedChosen }: Extract<PhoneEvent, { type: 'recorded' }>,
  ): Promise<Entered | undefined> {
    const { key: day = '', attempt } = played;
    const isDaily = isDay(day) && attempt.outcome !== 'unfinished' && attempt.progress > 0;
    const offered = isDaily ? { ...attempt, id, date: recording.date ?? new Date().toISOString() } : entry;
    // An open game's board is for its live rounds, in which nobody picks the bots or the speed.
    if (GAMES[recording.setup.game].isDropIn && AGAINST in recording.setup.choices) return undefined;
    if (!offered || (isSeedChosen && !isDaily)) return undefined;
    const keys = isDaily ? [day] : keysFor(recording.setup.game, offered, weekOf(today()));
    const change = ({ entries }: Player): Pick<Player, 'entries'> | undefined => {
      const bettered = keys.filter((key) => !entries[key] || comparing(key)(offered, entries[key]) < 0);
      const lapsed = Object.keys(entries).filter(hasLapsed);
      const changes = [...lapsed.map((key) => [key, undefined]), ...bettered.map((key) => [key, offered])];
      return bettered.length > 0 ? { entries: Object.fromEntries(changes) as Player['entries'] } : undefined;
    };
    await this.players.update(playerId, change, recording);
    const places = keys.map((key) => ({ key, ...this.placed(key, playerId) }));
    const { key, rank } = places.find((place) => place.entry?.id === id) ?? {};
    return key && rank ? { key, rank } : undefined;
  }

  private placed(key: string, playerId: string): Placed | undefined {
    const [player, board] = [this.players.find(playerId), this.byKey.get(key)];
    const entry = player?.entries[key];
    return entry && board && { rank: board.placeOf(rowOf(playerId, entry)) + 1, name: player.name, entry };
  }

  private follow(before: Player | undefined, after: Player | undefined): void {
    const id = (before ?? after)?.id ?? '';
    for (const key of Object.keys({ ...before?.entries, ...after?.entries }).filter(isBoard)) {
      const board = this.byKey.get(key) ?? new Board(comparing(key));
      this.byKey.set(key, board);
      board.replace(id, before?.entries[key], after?.entries[key]);
    }
  }
}
