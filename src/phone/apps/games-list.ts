// The Games list: the phone's games, then its other apps.
import { GAME_IDS, type GameId, GAMES } from '../../games/catalogue';
import type { Phone } from '../phone';
import type { Entrance, Screen } from '../screen';
import { type ListItem, type ListPlace, listScreen, placeAt } from '../screens/list';
import { splashScreen } from '../screens/splash';
import { challengesScreen, dailyScreen } from './challenges';
import { highScoresScreen } from './high-scores';
import { MainGame } from './main-game';
import { settingsScreen } from './settings';
import { trophiesScreen } from './trophies';

/** Games is the eighth item of the phone's main menu. */
const PATH = '8';

const OTHER_APPS: readonly (readonly [label: string, open: (phone: Phone, entrance: Entrance) => Screen])[] = [
  ['Challenges', challengesScreen],
  ['Trophies', trophiesScreen],
  ['High scores', highScoresScreen],
  ['Settings', settingsScreen],
];

export class GamesList {
  readonly games: Readonly<Record<GameId, MainGame>>;
  private place = placeAt(0);

  constructor(private readonly phone: Phone) {
    const apps = GAME_IDS.map((id, i) => [
      id,
      new MainGame(phone, id, `${PATH}-${i + 1}`, (ms) => this.returnTo(i, ms)),
    ]);
    this.games = Object.fromEntries(apps) as Record<GameId, MainGame>;
  }

  menuOf(id: GameId): Screen {
    this.phone.handset.app = this.games[id];
    return this.games[id].menu();
  }

  splash(): Screen {
    this.phone.handset.app = this.games.snake2;
    return splashScreen(
      this.phone.handset,
      () => this.menuOf('snake2'),
      () => this.returnTo(GAME_IDS.indexOf('snake2')),
    );
  }

  daily(): Screen {
    return dailyScreen(this.phone, this.entranceOf(OTHER_APPS.findIndex(([, open]) => open === challengesScreen)));
  }

  private entranceOf(otherApp: number): Entrance {
    const index = GAME_IDS.length + otherApp;
    return { path: `${PATH}-${index + 1}`, back: () => this.returnTo(index) };
  }

  private returnTo(index: number, msAfterKey?: number): void {
    const { handset } = this.phone;
    const item = (label: string, open: () => Screen): ListItem => ({
      label,
      choose: (place: ListPlace) => {
        this.place = place;
        handset.answer(open());
      },
    });
    const items = [
      ...GAME_IDS.map((id) => item(GAMES[id].name, () => (id === 'snake2' ? this.splash() : this.menuOf(id)))),
      ...OTHER_APPS.map(([label, open], i) => item(label, () => open(this.phone, this.entranceOf(i)))),
    ];
    const list = {
      kind: 'games' as const,
      path: PATH,
      softKey: 'Select',
      items,
      back: () => handset.emit({ type: 'exit' }),
    };
    handset.app = undefined;
    handset.answer(listScreen(handset, list, this.place.selected === index ? this.place : placeAt(index)), msAfterKey);
  }
}
