// Challenges, Trophies and High scores on the LCD.
import { GAME_IDS, type GameId, GAMES } from '../games/catalogue';
import { FixedGame } from '../phone/fixed-game';
import type { Hardware } from '../phone/game-app';
import type { Entrance } from '../phone/games-list';
import type { Handset } from '../phone/handset';
import type { Screen } from '../phone/screen';
import { type ListPlace, listScreen, placeAt } from '../phone/screens/list';
import { pageScreen } from '../phone/screens/pages';
import type { Challenges } from './challenges';
import type { Profile } from './profile';
import { newestEntry, type ScoreEntry } from './scores';
import type { Trophies, TrophyState } from './trophies';

/** The list of challenges, with today's Daily last. With `startDaily`, the Daily itself, which leads back to the list. */
export function challengesScreen(
  hardware: Hardware,
  { path, back }: Entrance,
  challenges: Challenges,
  date: () => string,
  startDaily = false,
): Screen {
  const { handset } = hardware;
  const offered = (): Challenges['all'] => [...challenges.all, challenges.daily(date())];
  const open = (place: ListPlace): Screen =>
    new FixedGame(hardware, offered()[place.selected].fixture, () => handset.answer(list(place))).open();
  const list = (from?: ListPlace): Screen => {
    const caption = `${challenges.all.filter((challenge) => challenge.isCompleted).length}/${challenges.all.length} done`;
    const items = offered().map(({ name, isCompleted }) => ({
      label: name,
      aside: isCompleted ? 'Done' : '',
      choose: (place: ListPlace) => handset.answer(open(place)),
    }));
    handset.app = undefined;
    return listScreen(handset, { path, caption, softKey: 'Select', items, back }, from);
  };
  return startDaily ? open(placeAt(challenges.all.length)) : list();
}

function trophyStanding({ isUnlocked, progress }: TrophyState): string {
  if (isUnlocked) return 'Won';
  return progress ? `${progress.have}/${progress.need}` : '';
}

export function trophiesScreen(handset: Handset, entrance: Entrance, trophies: Trophies, from?: ListPlace): Screen {
  const items = trophies.all.map((trophy) => ({
    label: trophy.name,
    aside: trophyStanding(trophy),

    choose(place: ListPlace): void {
      const back = (): void => handset.answer(trophiesScreen(handset, entrance, trophies, place));
      handset.answer(pageScreen({ title: trophy.name, text: trophy.description }, back));
    },
  }));
  const caption = `${trophies.unlocked.length}/${trophies.all.length} won`;
  return listScreen(handset, { ...entrance, caption, softKey: 'Details', items }, from);
}

/** Such as "2026-12-25 LV9 M2". */
function entryCaption(game: GameId, entry: ScoreEntry): string {
  const details = GAMES[game].choices.map(({ key }) => {
    const value = entry[key];
    return typeof value === 'string' ? `${value} ${key}` : `${key === 'level' ? 'Lv' : key[0]}${value}`;
  });
  return [entry.date.slice(0, 10), ...(details.length > 0 ? details : [`hits ${entry.contacts}`])].join(' ');
}

type OpenReplay = (entry: ScoreEntry, back: () => void) => Screen;

function tableScreen(
  handset: Handset,
  game: GameId,
  table: readonly ScoreEntry[],
  back: () => void,
  openReplay: OpenReplay,
): Screen {
  const newest = newestEntry(table);
  if (!newest) return pageScreen({ title: GAMES[game].name, text: 'Nothing here yet. Play a game!' }, back);
  const list = (from: ListPlace): Screen => {
    const items = table.map((entry, i) => ({
      label: `${i + 1}) ${GAMES[game].ranking.figure(entry)}${entry === newest ? '*' : ''}`,
      aside: `Len ${entry.length}`,
      caption: entryCaption(game, entry),
      choose: (place: ListPlace) => handset.answer(openReplay(entry, () => handset.answer(list(place)))),
    }));
    return listScreen(handset, { softKey: 'Replay', items, back }, from);
  };
  const selected = table.indexOf(newest);
  return list({ selected, top: Math.max(0, selected - 2) });
}

export function highScoresScreen(
  handset: Handset,
  entrance: Entrance,
  profile: Profile,
  openReplay: OpenReplay,
  from?: ListPlace,
): Screen {
  const items = GAME_IDS.map((game) => {
    const table = profile.scores[game] ?? [];
    return {
      label: GAMES[game].name,
      aside: GAMES[game].ranking.figure(table.at(0)),
      choose(place: ListPlace): void {
        const back = (): void => handset.answer(highScoresScreen(handset, entrance, profile, openReplay, place));
        handset.answer(tableScreen(handset, game, table, back, openReplay));
      },
    };
  });
  return listScreen(handset, { ...entrance, softKey: 'Select', items }, from);
}
