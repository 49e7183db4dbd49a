// The Games list: Online on a host, the Daily, the phone's games, and then its other apps.
import { GAME_IDS, type GameId, GAMES, isForTwo, isGameId } from '../../games/catalogue';
import type { Choices } from '../../games/choice';
import { LIST_ROWS } from '../../lcd/widgets';
import type { Context } from '../context';
import { GameFlow } from '../game-flow';
import type { GameMode } from '../game-mode';
import { HELP_AND_QUIT, type Screen } from '../handset/screen';
import { confirmScreen } from '../screens/confirm';
import { type List, type ListPlace, listScreen, placeAt, placeBelow } from '../screens/list';
import { splashScreen } from '../screens/splash';
import { bestsScreen } from './bests';
import { challengesScreen } from './challenges';
import { modeForMany } from './contests/for-many';
import { modeForTwo } from './contests/for-two';
import { dailyScreen, dailyState } from './daily';
import { highScoresScreen } from './high-scores';
import { type Extras, mainMode } from './main-game';
import { myMazesScreen } from './my-mazes';
import { Online } from './online/online';
import { settingsScreen } from './settings';
import { statisticsScreen } from './statistics';
import { trophiesScreen } from './trophies';

function modeOf(flow: GameFlow, game: GameId, extras: Extras = {}): GameMode {
  if (!GAMES[game].contest) return mainMode(flow, game);
  return isForTwo(game) ? modeForTwo(flow, game, extras) : modeForMany(flow, game, extras);
}

function recordsScreen(context: Context): Screen {
  const items = [
    { label: 'High scores', note: 'Your ten best at each game', choose: () => highScoresScreen(context) },
    { label: 'Bests', note: 'Your best at each level and maze', choose: () => bestsScreen(context) },
    { label: 'Trophies', note: 'What you have won, and what is left', choose: () => trophiesScreen(context) },
    { label: 'Statistics', note: 'Games, time and streaks', choose: () => statisticsScreen(context) },
  ];
  return listScreen(context.handset, () => ({ title: 'Records', items }));
}

const APPS = {
  Daily: { open: dailyScreen, note: "Today's game for everyone. Paste a friend's code to race it." },
  'My mazes': { open: myMazesScreen, note: "Draw a maze, play one, or paste a friend's." },
  Challenges: { open: challengesScreen, note: 'Set games with medals and prizes.' },
  Records: { open: recordsScreen, note: 'High scores, bests, trophies and statistics.' },
  Settings: { open: settingsScreen, note: 'Sound, looks, keyboard layout and your name.' },
} satisfies Record<string, { open: (context: Context) => Screen; note: string }>;

const noteOn = (name: ItemName): string =>
  name === 'Online' ? 'Play with the others on this host.' : isGameId(name) ? GAMES[name].description : APPS[name].note;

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
    this.names = [...(network ? (['Online'] as const) : []), FIRST_APP, ...GAME_IDS, ...OTHER_APPS];
    this.online = network && new Online(context, network, () => this.putUnder('Online'));
  }

  /** Each game keeps one flow, unless it is opened with extras. */
  flowOf(game: GameId, extras?: Extras): GameFlow {
    const kept = extras ? undefined : this.flows.get(game);
    const flow = kept ?? new GameFlow(this.context, (own) => modeOf(own, game, extras));
    this.flows.set(game, flow);
    return flow;
  }

  play(game: GameId, choices: Choices): void {
    const { handset, player } = this.context;
    const flow = this.flowOf(game);
    const start = (): void => {
      player.choose(game, choices);
      flow.newGame();
    };
    const warning = flow.warning('It');
    if (warning) handset.answer(confirmScreen(handset, 'End', warning, start, 'End paused game?'));
    else start();
  }

  splash(): Screen {
    const flow = this.flowOf('snake2');
    return { ...splashScreen(this.context.handset, () => flow.menu()), owner: flow };
  }

  /** Closes everything, so that the next screen seems to have been opened from this item of the list. */
  putUnder(name: ItemName): void {
    const { handset } = this.context;
    const index = this.names.indexOf(name);
    const place = this.place.selected === index ? this.place : placeBelow(index, index < LIST_ROWS ? index : 1);
    handset.stack.clear();
    handset.stack.push(() => listScreen(handset, () => this.list(), place));
  }

  private screenOf(name: ItemName): Screen {
    if (name === 'snake2') return this.splash();
    if (name === 'Online') return (this.online as Online).open();
    return isGameId(name) ? this.flowOf(name).menu() : APPS[name].open(this.context);
  }

  private list(): List {
    const items = this.names.map((name) => ({
      label: isGameId(name) ? GAMES[name].name : name,
      note: noteOn(name),
      aside: name === 'Daily' ? dailyState(this.context) : undefined,
      choose: (place: ListPlace) => {
        this.place = place;
        return this.screenOf(name);
      },
    }));
    // On the phone, C would leave here. One tap too many must not close a terminal's program.
    return { title: 'Games', hints: HELP_AND_QUIT, items, goBack: () => undefined };
  }
}
