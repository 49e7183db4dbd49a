// High scores on the LCD: a table for each game, whose entries open their replays.
import { GAME_IDS, type GameId, GAMES } from '../../games/catalogue';
import { newestEntry, type ScoreEntry } from '../../progress/scores';
import type { Phone } from '../phone';
import type { Entrance, Screen } from '../screen';
import { type ListPlace, listScreen } from '../screens/list';
import { pageScreen } from '../screens/pages';
import { ReplayScreen } from './replay';

/** Such as "2026-12-25 Lv9 M2". */
function entryCaption({ surroundings }: Phone, game: GameId, entry: ScoreEntry): string {
  const { choices, ranking } = GAMES[game];
  const details = choices.map(({ key, abbreviation = `${key} ` }) =>
    typeof entry[key] === 'string' ? `${entry[key]} ${key}` : `${abbreviation}${entry[key]}`,
  );
  if (ranking.tieBreak) details.push(`${ranking.tieBreak} ${entry[ranking.tieBreak]}`);
  return [surroundings.localDay(entry.date), ...details].join(' ');
}

function replayOf({ handset, surroundings }: Phone, { id }: ScoreEntry, back: () => void): Screen {
  const recording = surroundings.findRecording(id);
  if (recording) return new ReplayScreen(handset, recording, back);
  return pageScreen({ title: 'No replay', text: 'Its recording is missing or damaged.' }, back);
}

function tableScreen(phone: Phone, game: GameId, back: () => void): Screen {
  const { handset } = phone;
  const table = phone.profile.scores[game] ?? [];
  const newest = newestEntry(table);
  if (!newest) return pageScreen({ title: GAMES[game].name, text: 'Nothing here yet. Play a game!' }, back);
  const list = (from: ListPlace): Screen => {
    const items = table.map((entry, i) => ({
      label: `${i + 1}) ${GAMES[game].ranking.figure(entry)}${entry === newest ? '*' : ''}`,
      aside: `Len ${entry.length}`,
      caption: entryCaption(phone, game, entry),
      choose: (place: ListPlace) => handset.answer(replayOf(phone, entry, () => handset.answer(list(place)))),
    }));
    return listScreen(handset, { softKey: 'Replay', items, back }, from);
  };
  const selected = table.indexOf(newest);
  return list({ selected, top: Math.max(0, selected - 2) });
}

export function highScoresScreen(phone: Phone, entrance: Entrance, from?: ListPlace): Screen {
  const { handset, profile } = phone;
  const items = GAME_IDS.map((game) => ({
    label: GAMES[game].name,
    aside: GAMES[game].ranking.figure(profile.scores[game]?.at(0)),
    choose(place: ListPlace): void {
      handset.answer(tableScreen(phone, game, () => handset.answer(highScoresScreen(phone, entrance, place))));
    },
  }));
  return listScreen(handset, { ...entrance, softKey: 'Select', items }, from);
}
