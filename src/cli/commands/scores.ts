// snake3310 scores [GAME] [--json]
import { capitalise, formatStopwatch, localDay } from '../../core/format';
import { GAME_IDS, type GameId, GAMES } from '../../games/catalogue';
import { picksOffered } from '../../games/picks';
import { rulesOf } from '../../games/ranking';
import { isUnderOldRules, nameOf, newestEntry, placeIn, type ScoreEntry } from '../../progress/scores';
import { readScores, SCORES_FILE } from '../../storage/scores-file';
import { peek } from '../files';
import { printJson, printLine } from '../print';
import { paint, printTable } from '../table';

/** Only the promised fields, whatever else the file holds. */
export function toJson(game: GameId, entry: ScoreEntry, index: number): object {
  const { score, date, length, ms, contacts, outcome, id } = entry;
  const choices = Object.fromEntries(picksOffered(game).map(({ key }) => [key, entry[key]]));
  return {
    rank: index + 1,
    score,
    date,
    length,
    ...choices,
    ...(GAMES[game].ranking.isByRules && { rules: rulesOf(entry) }),
    ms,
    contacts,
    outcome,
    id,
    ...(nameOf(entry) && { name: nameOf(entry) }),
  };
}

function printGame(game: GameId, table: readonly ScoreEntry[]): void {
  const { name, ranking } = GAMES[game];
  printLine(paint.green.bold(name));
  const hasNames = table.some(nameOf);
  const newest = newestEntry(table);
  const keys = [...picksOffered(game).map(({ key }) => key), ...(ranking.tieBreak ? [ranking.tieBreak] : [])];
  printTable(
    ['#', 'Score', 'Time', 'Length', ...keys.map(capitalise), 'Date', ...(hasNames ? ['Name'] : []), ''],
    table.map((entry) => ({
      cells: [
        placeIn(table, entry),
        entry.score,
        formatStopwatch(entry.ms),
        entry.length,
        ...keys.map((key) => entry[key] ?? '-'),
        localDay(entry.date),
        ...(hasNames ? [nameOf(entry)] : []),
        entry === newest ? 'new' : isUnderOldRules(game, entry) ? `rules ${rulesOf(entry)}` : '',
      ],
      style: entry === newest ? paint.green : undefined,
    })),
  );
}

export function scores(only: GameId | undefined, flags: { readonly json?: boolean }): void {
  const tables = peek(SCORES_FILE, readScores).scores;
  const games = only ? [only] : GAME_IDS;
  if (flags.json) {
    const entries = games.map((game) => [
      game,
      (tables[game] ?? []).map((entry, _, table) => toJson(game, entry, placeIn(table, entry) - 1)),
    ]);
    return printJson(Object.fromEntries(entries));
  }
  const played = games.filter((game) => tables[game]?.length);
  if (played.length === 0) printLine('No scores yet.');
  played.forEach((game, i) => {
    if (i > 0) printLine();
    printGame(game, tables[game] ?? []);
  });
}
