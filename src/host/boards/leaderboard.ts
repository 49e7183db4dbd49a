// One board: a row for each player, kept in order as entries change.
import { compareEntries, type Entry } from './entries';

export interface LeaderboardRow {
  readonly playerId: string;
  readonly entry: Entry;
  readonly time: number;
}

export const rowOf = (playerId: string, entry: Entry): LeaderboardRow => ({
  playerId,
  entry,
  time: Date.parse(entry.result.date),
});

export class Leaderboard {
  constructor(readonly rows: LeaderboardRow[] = []) {
    rows.sort(this.compare);
  }

  /** The row's index. For a row that is not on the board, it is the index that the row would take. */
  placeOf(row: LeaderboardRow): number {
    let [low, high] = [0, this.rows.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.compare(this.rows[middle], row) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  replace(playerId: string, before: Entry | undefined, after: Entry | undefined): void {
    if (before) this.rows.splice(this.placeOf(rowOf(playerId, before)), 1);
    if (after) this.rows.splice(this.placeOf(rowOf(playerId, after)), 0, rowOf(playerId, after));
  }

  /** Of two equals, the earlier ranks higher. */
  private readonly compare = (a: LeaderboardRow, b: LeaderboardRow): number =>
    compareEntries(a.entry, b.entry) ||
    a.time - b.time ||
    Number(a.playerId > b.playerId) - Number(a.playerId < b.playerId);
}
