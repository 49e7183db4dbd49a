// Score tables: the ten best games of each kind.
import { type GameId, GAMES } from '../games/catalogue';
import type { ChoiceValue, Result } from '../games/game';
import type { Run } from '../games/run';

const TABLE_SIZE = 10;

/** Names a game that has been played. */
export interface Stamp {
  /** Also the name of its recording. */
  readonly id: string;
  readonly date: string;
}

/** The game's choices, such as `level` and `maze`, stand beside its result. */
export type ScoreEntry = Stamp & Result & Readonly<Record<string, ChoiceValue>>;

export function scoreEntry({ id, date }: Stamp, { setup, result }: Run): ScoreEntry {
  return { ...result, ...setup.choices, date, id };
}

/** Of two equal results, the earlier ranks higher. An entry that is there already is not added twice. */
export function addToTable(game: GameId, table: readonly ScoreEntry[], entries: readonly ScoreEntry[]): ScoreEntry[] {
  const { ranking } = GAMES[game];
  const added = entries.filter((entry) => ranking.admits(entry) && !table.some(({ id }) => id === entry.id));
  return [...table, ...added]
    .sort((a, b) => ranking.compare(a, b) || Date.parse(a.date) - Date.parse(b.date))
    .slice(0, TABLE_SIZE);
}

/** The entry that joined the table last, which is marked as new. */
export function newestEntry(table: readonly ScoreEntry[]): ScoreEntry | undefined {
  return table.toSorted((a, b) => Date.parse(b.date) - Date.parse(a.date)).at(0);
}
