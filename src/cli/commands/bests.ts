// snake3310 bests [GAME] [--json], here or on a host

import { capitalise } from '../../core/format';
import type { GameId } from '../../games/catalogue';
import { GAMES } from '../../games/catalogue';
import type { Choices } from '../../games/choice';
import { describeChoice } from '../../games/choice';
import { bestAt, GAMES_WITH_BESTS, setupMap } from '../../progress/bests';
import type { Scores } from '../../progress/profile';
import { readScores, SCORES_FILE } from '../../storage/scores-file';
import { peek } from '../files';
import { printLine } from '../print';
import { tableLines } from '../table';
import { toJson } from './scores';

function mapText(bests: Scores['bests'], game: GameId): string {
  const {
    name,
    choices: [across, down],
    ranking,
  } = GAMES[game];
  const map = setupMap(game);
  const figure = (choices: Choices): string => {
    const best = bestAt(bests, game, choices);
    return best ? ranking.figure(best) : '-';
  };
  const headings = [across?.label ?? '', ...(across?.values ?? ['']).map(String)];
  const rows = map.map((row) => ({
    cells: [down ? capitalise(describeChoice(down, row[0][down.key])) : 'Best', ...row.map(figure)],
  }));
  return [name, ...tableLines(headings, rows).filter(Boolean)].join('\n');
}

export function bestsOutput({ bests }: Scores, only: GameId | undefined, flags: { readonly json?: boolean }): string {
  const games = only ? [only] : GAMES_WITH_BESTS;
  if (!flags.json) return games.map((game) => mapText(bests, game)).join('\n\n');
  const lists = games.map((game) => [game, (bests[game] ?? []).map((entry, i) => toJson(game, entry, i))]);
  return JSON.stringify(Object.fromEntries(lists), null, 2);
}

export const bests = (only: GameId | undefined, flags: { readonly json?: boolean }): void =>
  printLine(bestsOutput(peek(SCORES_FILE, readScores), only, flags));
