// The Games list: the Daily, the phone's games, and then its other apps.
import { GAME_IDS, type GameId, GAMES, isGameId } from '../../games/catalogue';
import type { Context, Parent } from '../context';
import { GameFlow } from '../game-flow';
import type { GameMode } from '../game-mode';
import type { Screen } from '../handset/screen';
import { type ListPlace, listScreen, placeAt, placeBelow } from '../screens/list';
import { splashScreen } from '../screens/splash';
import { arenaMode } from './arena/arena';
import { challengesScreen } from './challenges';
import { codeEntryScreen } from './code';
import { dailyScreen, isDailyUnplayed } from './daily';
import { duelMode } from './duel/duel';
import { highScoresScreen } from './high-scores';
import { type Extras, mainMode } from './main-game';
import { myMazesScreen } from './my-mazes';
import { Online } from './online/online';
import { settingsScreen } from './settings';
import { statisticsScreen } from './statistics';
import { trophiesScreen } from './trophies';

export type { Extras };

/** The games whose menus are not the usual one. */
const OWN_MODES: Partial<Record<GameId, (flow: GameFlow, parent: Parent, extras: Extras) => GameMode>> = {
  duel: duelMode,
  arena: arenaMode,
};

const APPS = {
  Daily: dailyScreen,
  'Race a code': codeEntryScreen,
  'My mazes': myMazesScreen,
  Challenges: challengesScreen,
  Trophies: trophiesScreen,
  'High scores': highScoresScreen,
  Statistics: statisticsScreen,
  Settings: settingsScreen,
} satisfies Record<string, (context: Context, parent: Parent) => Screen>;

type AppName = keyof typeof APPS;
const [FIRST_APP, ...OTHER_APPS] = Object.keys(APPS) as AppName[];
type ItemName = GameId | 'Online' | AppName;

export class GamesList {
  /** Only on a host. */
  readonly online: Online | undefined;
  private readonly flows = new Map<GameId, GameFlow>();
  private readonly names: readonly ItemName[];
  private place = placeAt(0);

  constructor(private readonly context: Context) {
    const { network } = context.environment;
    this.names = [FIRST_APP, ...GAME_IDS, ...(network ? (['Online'] as const) : []), ...OTHER_APPS];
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
    return { back: (msAfterKey) => this.returnTo(index, msAfterKey) };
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
      aside: name === 'Daily' && isDailyUnplayed(this.context) ? 'Unplayed' : undefined,
      choose: (_: unknown, place: ListPlace) => {
        this.place = place;
        return this.screenOf(name);
      },
    }));
    const back = (): void => handset.emit({ type: 'exit' });
    const place = this.place.selected === index ? this.place : placeBelow(index, 1);
    handset.owner = undefined;
    handset.answer(
      listScreen(handset, () => ({ kind: 'games', title: 'Games', items, back }), place),
      msAfterKey,
    );
  }
}
