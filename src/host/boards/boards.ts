// The host's boards: each player's best at each game and at the Daily, and the ladder.
import { today } from '../../app/today';
import { isDay, weekOf } from '../../core/days';
import { canDropInto, GAMES } from '../../games/catalogue';
import type { Match } from '../../match/match';
import type { Recording } from '../../match/recording';
import type { PhoneEvent } from '../../phone/events';
import type { BoardQuery, BoardRow } from '../../phone/network';
import { scoreEntry } from '../../progress/scores';
import { newRecordingId } from '../../storage/recordings';
import type { Account, AccountChange } from '../players/player-file';
import type { Players } from '../players/players';
import { type BoardKey, hasLapsed, keyOf, storedKey } from './board-keys';
import { BoardRecordings } from './board-recordings';
import { compareEntries, detailsOfEntry, entriesFor, type Entry, figureOfEntry } from './entries';
import { Leaderboard, type LeaderboardRow, rowOf } from './leaderboard';

export const BOARD_ROWS = 100;

export interface Placed {
  readonly rank: number;
  readonly name: string;
  readonly entry: Entry;
}

type Recorded = Extract<PhoneEvent, { type: 'recorded' }>;

/** The boards for which a game counts, the widest first. */
function entriesOf({ id, recording, entry, played, unranked }: Recorded): Entry[] {
  const { key: day = '', attempt } = played;
  const { game } = recording.setup;
  if (unranked) return [];
  if (isDay(day) && attempt.outcome !== 'unfinished' && attempt.progress > 0)
    return [{ kind: 'daily', day, result: { ...attempt, id, date: recording.date ?? new Date().toISOString() } }];
  // Such a game's board is for its live rounds, which their rooms enter.
  return entry && !canDropInto(game) ? entriesFor(game, entry, weekOf(today())) : [];
}

function withBetter({ entries }: Account, offered: readonly Entry[]): AccountChange | undefined {
  const better = offered.filter((entry) => {
    const own = entries[storedKey(entry)];
    return !own || compareEntries(entry, own) < 0;
  });
  if (better.length === 0) return undefined;
  const changes: Record<string, Entry | undefined> = {};
  for (const [name, entry] of Object.entries(entries)) if (entry && hasLapsed(entry)) changes[name] = undefined;
  for (const entry of better) changes[storedKey(entry)] = entry;
  return { entries: changes };
}

export class Boards {
  readonly recordings: BoardRecordings;
  private readonly byKey = new Map<string, Leaderboard>();

  constructor(private readonly players: Players) {
    const rows = new Map<string, LeaderboardRow[]>();
    for (const { id, entries } of players.all) {
      for (const [key, entry] of Object.entries(entries)) {
        if (!rows.has(key)) rows.set(key, []);
        if (entry) rows.get(key)?.push(rowOf(id, entry));
      }
    }
    for (const [key, list] of rows) this.byKey.set(key, new Leaderboard(list));
    this.recordings = new BoardRecordings(players);
    players.watch((before, after) => this.follow(before, after));
  }

  /** Best first. */
  top(query: BoardQuery, count = BOARD_ROWS): Placed[] {
    const rows = this.byKey.get(storedKey(keyOf(query)))?.rows.slice(0, count) ?? [];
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
      figure: figureOfEntry(entry),
      details: detailsOfEntry(entry),
      recordingId: entry.result.id,
    }));
  }

  /** Takes a game that a visitor's phone has recorded. */
  offer(playerId: string, recorded: Recorded): Promise<Placed | undefined> {
    return this.enter(playerId, entriesOf(recorded), recorded.recording);
  }

  /** Takes one seat's part in a live round. */
  offerRound(playerId: string, match: Match, seat: number): Promise<Placed | undefined> {
    const [{ game }, date] = [match.setup, new Date().toISOString()];
    const recording = { ...match.recordingFor(seat), date };
    const entry = scoreEntry(
      { id: newRecordingId(game, date), date },
      { ...recording, result: match.resultOf(seat) },
      '',
    );
    return this.enter(
      playerId,
      GAMES[game].ranking.admits(entry) ? entriesFor(game, entry, weekOf(today())) : [],
      recording,
    );
  }

  /** Takes a game off every board that it stands on, where its player's next best takes its place. Resolves to that player. */
  async strike(id: string): Promise<Account | undefined> {
    const isStruck = (entry: Entry | undefined): boolean => entry?.kind !== 'ladder' && entry?.result.id === id;
    const player = this.players.all.find(({ entries }) => Object.values(entries).some(isStruck));
    if (!player) return undefined;
    await this.players.update(player.id, ({ entries }) => {
      const kept = Object.values(entries).flatMap((entry) =>
        entry?.kind === 'game' && !isStruck(entry) ? entriesFor(entry.game, entry.result, weekOf(today())) : [],
      );
      const nextBest = (key: string): Entry | undefined =>
        kept
          .filter((entry) => storedKey(entry) === key)
          .sort(compareEntries)
          .at(0);
      const keys = Object.keys(entries).filter((key) => isStruck(entries[key]));
      return { entries: Object.fromEntries(keys.map((key) => [key, nextBest(key)])) };
    });
    return player;
  }

  /** Resolves once a new best is on the disk, to its place on the widest board that it has entered. */
  private async enter(playerId: string, offered: readonly Entry[], recording: Recording): Promise<Placed | undefined> {
    await this.players.update(playerId, (player) => withBetter(player, offered), recording);
    return offered
      .map((key) => this.placed(key, playerId))
      .find((place) => place?.entry.result.id === offered[0].result.id);
  }

  private placed(key: BoardKey, playerId: string): Placed | undefined {
    const [player, board] = [this.players.find(playerId), this.byKey.get(storedKey(key))];
    const entry = player?.entries[storedKey(key)];
    return entry && board && { rank: board.placeOf(rowOf(playerId, entry)) + 1, name: player.name, entry };
  }

  private follow(before: Account | undefined, after: Account | undefined): void {
    const id = (before ?? after)?.id ?? '';
    for (const key of Object.keys({ ...before?.entries, ...after?.entries })) {
      const board = this.byKey.get(key) ?? new Leaderboard();
      this.byKey.set(key, board);
      board.replace(id, before?.entries[key], after?.entries[key]);
    }
  }
}
