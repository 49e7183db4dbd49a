// Score tables: the ten best games of each kind.
import { capitalise, joinPhrases } from '../core/format';
import { type GameId, GAMES } from '../games/catalogue';
import type { Choices } from '../games/choice';
import { describePicks, fieldsOf } from '../games/picks';
import { type Ranked, type Result, rulesOf } from '../games/ranking';
import { originOf } from '../match/lineage';
import { rankedOf, type Recording } from '../match/recording';

export const TABLE_SIZE = 10;

/** Names a game that has been played. */
export interface Stamp {
  /** Also the name of its recording. */
  readonly id: string;
  readonly date: string;
}

/** The picks, such as `level` and `against`, stand beside its result. So do the player's `name`, and the `origin` of one that was paused. */
export type ScoreEntry = Stamp & Result & Choices;

export type ScoreLists = Partial<Record<GameId, ScoreEntry[]>>;

export function scoreEntry({ id, date }: Stamp, recording: Recording, name: string): ScoreEntry {
  const origin = originOf(recording);
  return {
    ...rankedOf(recording),
    ...fieldsOf(recording.setup),
    date,
    id,
    ...(name && { name }),
    ...(origin && { origin }),
  };
}

const isSameGame = (a: ScoreEntry, b: ScoreEntry): boolean => a.id === b.id || ('origin' in a && a.origin === b.origin);

/** Of two equal results, the earlier ranks higher. */
export function bestFirst(game: GameId, entries: readonly ScoreEntry[]): ScoreEntry[] {
  const { ranking } = GAMES[game];
  return entries.toSorted((a, b) => ranking.compare(a, b) || Date.parse(a.date) - Date.parse(b.date));
}

/** A game stands once, with the best of its endings. */
export function addToTable(game: GameId, table: readonly ScoreEntry[], entries: readonly ScoreEntry[]): ScoreEntry[] {
  return bestFirst(game, [...table, ...entries.filter((entry) => GAMES[game].ranking.admits(entry))])
    .filter((entry, i, sorted) => sorted.findIndex((other) => isSameGame(entry, other)) === i)
    .filter((entry, _, sorted) => placeIn(sorted, entry) <= TABLE_SIZE);
}

/** From 1, among the entries under the same rules. It is 0 for one that is not in the table. */
export function placeIn(table: readonly ScoreEntry[], entry: Ranked & Pick<Stamp, 'id'>): number {
  return table.filter((other) => rulesOf(other) === rulesOf(entry)).findIndex(({ id }) => id === entry.id) + 1;
}

export function isUnderOldRules(game: GameId, entry: Ranked): boolean {
  const { ranking, latestRules = 1 } = GAMES[game];
  return ranking.isByRules === true && rulesOf(entry) < latestRules;
}

/** Entries from before names were kept have none. */
export const nameOf = ({ name }: ScoreEntry): string => (typeof name === 'string' ? name : '');

/** The entry that joined the table last, which is marked as new. */
export function newestEntry(table: readonly ScoreEntry[]): ScoreEntry | undefined {
  return table.toSorted((a, b) => Date.parse(b.date) - Date.parse(a.date)).at(0);
}

/** Such as "Level 9, maze 2" and "2026-12-25". */
export function describeEntry(game: GameId, entry: ScoreEntry, day: string): string {
  const { tieBreak } = GAMES[game].ranking;
  // An opponent stands in the row itself.
  const details = describePicks(GAMES[game].choices, { choices: entry });
  if (tieBreak) details.push(`${tieBreak} ${entry[tieBreak]}`);
  if (isUnderOldRules(game, entry)) details.push(`rules ${rulesOf(entry)}`);
  return joinPhrases(capitalise(details.join(', ')), day) ?? '';
}
