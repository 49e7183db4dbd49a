// The Games list: the phone's games, then its other apps.
import { GAME_IDS, type GameId, GAMES } from '../../games/catalogue';
import type { Phone } from '../phone';
import type { Entrance, Screen } from '../screen';
import { type ListItem, type ListPlace, listScreen, placeAt } from '../screens/list';
import { splashScreen } from '../screens/splash';
import { challengesScreen } from './challenges';
import { dailyScreen } from './daily';
import { DuelGame, type NamedBot } from './duel-game';
import { highScoresScreen } from './high-scores';
import { MainGame } from './main-game';
import type { NamedPlan } from './maze-game';
import { myMazesScreen } from './my-mazes';
import type { Online } from './online';
import { settingsScreen } from './settings';
import { statisticsScreen } from './statistics';
import { trophiesScreen } from './trophies';

/** Games is the eighth item of the phone's main menu. */
const PATH = '8';

type OpenApp = (phone: Phone, entrance: Entrance) => Screen;

const OTHER_APPS = {
  Online: (phone) => (phone.online as Online).open(),
  Daily: dailyScreen,
  'My mazes': myMazesScreen,
  Challenges: challengesScreen,
  Trophies: trophiesScreen,
  'High scores': highScoresScreen,
  Statistics: statisticsScreen,
  Settings: settingsScreen,
} satisfies Record<string, OpenApp>;

type AppName = keyof typeof OTHER_APPS;

export class GamesList {
  readonly games: Record<GameId, MainGame>;
  private readonly apps: readonly AppName[];
  private place = placeAt(0);

  constructor(private readonly phone: Phone) {
    this.apps = (Object.keys(OTHER_APPS) as AppName[]).filter((app) => app !== 'Online' || phone.surroundings.network);
    const apps = GAME_IDS.map((id) => [
      id,
      id === 'duel' ? new DuelGame(phone, ...this.placeOf(id)) : new MainGame(phone, id, ...this.placeOf(id)),
    ]);
    this.games = Object.fromEntries(apps) as Record<GameId, MainGame>;
  }

  menuOf(id: GameId): Screen {
    this.phone.handset.app = this.games[id];
    return this.games[id].menu();
  }

  /** Duel's menu, with what only the command line can give it. */
  duel({ maze, rival }: { readonly maze?: NamedPlan; readonly rival?: NamedBot }): Screen {
    const game = new DuelGame(this.phone, ...this.placeOf('duel'), rival, maze);
    this.games.duel = game;
    return this.menuOf('duel');
  }

  splash(): Screen {
    this.phone.handset.app = this.games.snake2;
    return splashScreen(
      this.phone.handset,
      () => this.menuOf('snake2'),
      () => this.returnTo(GAME_IDS.indexOf('snake2')),
    );
  }

  entranceOf(app: AppName): Entrance {
    const index = GAME_IDS.length + this.apps.indexOf(app);
    return { path: `${PATH}-${index + 1}`, back: () => this.returnTo(index) };
  }

  private placeOf(id: GameId): [path: string, back: (msAfterKey?: number) => void] {
    const index = GAME_IDS.indexOf(id);
    return [`${PATH}-${index + 1}`, (ms) => this.returnTo(index, ms)];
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
      ...this.apps.map((app) => item(app, () => OTHER_APPS[app](this.phone, this.entranceOf(app)))),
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
