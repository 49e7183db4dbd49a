// The Games list: the phone's games, then its other apps.
import { GAME_IDS, type GameId, GAMES, isGameId } from '../../games/catalogue';
import type { Context, Parent } from '../context';
import { GameFlow, type GameMode } from '../game-flow';
import type { Screen } from '../handset/screen';
import { type ListPlace, listScreen, placeAt } from '../screens/list';
import { splashScreen } from '../screens/splash';
import { challengesScreen } from './challenges';
import { dailyScreen } from './daily';
import { duelMode, type Extras } from './duel/duel';
import { highScoresScreen } from './high-scores';
import { mainMode } from './main-game';
import { myMazesScreen } from './my-mazes';
import { Online } from './online/online';
import { settingsScreen } from './settings';
import { statisticsScreen } from './statistics';
import { trophiesScreen } from './trophies';

export type { Extras };

/** Games is the eighth item of the phone's main menu. */
const PATH = '8';

/** The games whose menus are not the usual one. */
const OWN_MODES: Partial<Record<GameId, (flow: GameFlow, parent: Parent, extras: Extras) => GameMode>> = {
  duel: duelMode,
};

const APPS = {
  Daily: dailyScreen,
  'My mazes': myMazesScreen,
  Challenges: challengesScreen,
  Trophies: trophiesScreen,
  'High scores': highScoresScreen,
  Statistics: statisticsScreen,
  Settings: settingsScreen,
} satisfies Record<string, (context: Context, parent: Parent) => Screen>;

type AppName = keyof typeof APPS;
const APP_NAMES = Object.keys(APPS) as AppName[];
type ItemName = GameId | 'Online' | AppName;

export class GamesList {
  /** Only on a host. */
  readonly online: Online | undefined;
  private readonly flows = new Map<GameId, GameFlow>();
  private readonly names: readonly ItemName[];
  private place = placeAt(0);

  constructor(private readonly context: Context) {
    const { network } = context.environment;
    this.names = [...GAME_IDS, ...(network ? (['Online'] as const) : []), ...APP_NAMES];
    this.online = network && new Online(context, network, this.parentOf('Online'));
  }

  /** Each game keeps one flow, unless it is opened with extras. */
  flowOf(game: GameId, extras?: Extras): GameFlow {
    const parent = this.parentOf(game);
    const createMode = (flow: GameFlow): GameMode =>
      OWN_MODES[game]?.(flow, parent, extras ?? {}) ?? mainMode(flow, game, parent);
    const flow = (extras ? undefined : this.flows.get(game)) ?? new GameFlow(this.context, createMode);
    this.flows.set(game, flow);
    return flow;
  }

  splash(): Screen {
    const flow = this.flowOf('snake2');
    this.context.handset.owner = flow;
    return splashScreen(this.context.handset, () => flow.open(), this.parentOf('snake2').back);
  }

  parentOf(name: ItemName): Parent {
    const index = this.names.indexOf(name);
    return { path: `${PATH}-${index + 1}`, back: (msAfterKey) => this.returnTo(index, msAfterKey) };
  }

  private screenOf(name: ItemName): Screen {
    if (name === 'snake2') return this.splash();
    if (name === 'Online') return (this.online as Online).open();
    return isGameId(name) ? this.flowOf(name).open() : APPS[name](this.context, this.parentOf(name));
  }

  private returnTo(index: number, msAfterKey?: number): void {
    const { handset } = this.context;
    const items = this.names.map((name) => ({
      label: isGameId(name) ? GAMES[name].name : name,
      choose: (_: unknown, place: ListPlace) => {
        this.place = place;
        return this.screenOf(name);
      },
    }));
    const back = (): void => handset.emit({ type: 'exit' });
    const place = this.place.selected === index ? this.place : placeAt(index);
    handset.owner = undefined;
    handset.answer(
      listScreen(handset, () => ({ kind: 'games', path: PATH, items, back }), place),
      msAfterKey,
    );
  }
}
