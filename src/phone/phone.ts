// The whole phone: a handset, its player and its apps.
import type { GameId } from '../games/catalogue';
import type { Recording } from '../match/recording';
import type { NamedPlan, Plan } from '../mazes/plan';
import { challengesScreen } from './apps/challenges';
import { codeScreen } from './apps/code';
import { dailyScreen, isDailyUnplayed } from './apps/daily';
import { fixedGameScreen } from './apps/fixed-game';
import { type Extras, GamesList } from './apps/games-list';
import { editorScreen, mazeScreen } from './apps/my-mazes';
import type { Online, OnlineStart } from './apps/online/online';
import { raceAgainst } from './apps/race';
import { ReplayScreen } from './apps/replay';
import type { Context, Links } from './context';
import type { PhoneEnvironment } from './environment';
import { GameFlow } from './game-flow';
import { Handset } from './handset/handset';
import type { Screen } from './handset/screen';
import { Player, type PlayerData } from './player';

export type Opening =
  | { readonly at: 'splash' }
  | { readonly at: 'daily'; readonly day?: string }
  | { readonly at: 'challenge'; readonly index: number }
  | { readonly at: 'maze'; readonly maze: NamedPlan }
  | { readonly at: 'editor'; readonly name?: string; readonly plan?: Plan }
  | { readonly at: 'online'; readonly start?: OnlineStart }
  | { readonly at: 'menu'; readonly game: GameId; readonly extras?: Extras }
  | { readonly at: 'race' | 'replay'; readonly recording: Recording };

export class Phone {
  readonly handset: Handset;
  readonly player: Player;
  private readonly context: Context;
  private readonly gamesList: GamesList;

  constructor(data: PlayerData, environment: PhoneEnvironment) {
    this.handset = new Handset((event) => environment.listen(event));
    this.player = new Player(data, environment);
    const { handset } = this;
    const toDaily = (): void => handset.answer(this.firstScreen({ at: 'daily' }));
    const links: Links = {
      replay: (recording, back) => new ReplayScreen(this.context, recording, back),
      race: (recording, back) => fixedGameScreen(this.context, raceAgainst(recording), back),
      newDaily: () => (isDailyUnplayed(this.context) ? { label: 'Daily, unplayed', open: toDaily } : undefined),
    };
    this.context = { handset, player: this.player, environment, links };
    this.gamesList = new GamesList(this.context);
    handset.onPaste = (text) =>
      handset.answer(codeScreen(this.context, text, this.gamesList.parentOf('Race a code').back));
  }

  get online(): Online | undefined {
    return this.gamesList.online;
  }

  /** The game whose screens take the keys, if any. */
  get game(): GameFlow | undefined {
    const { owner } = this.handset;
    return owner instanceof GameFlow ? owner : undefined;
  }

  /** Whether the LCD shows one of this game's own screens. */
  shows(game: GameId): boolean {
    const { owner } = this.handset.shown;
    return owner instanceof GameFlow && owner.mode.slot === game;
  }

  open(opening: Opening): void {
    this.handset.interrupt();
    this.handset.show(this.firstScreen(opening));
  }

  private firstScreen(opening: Opening): Screen {
    const { context, handset, gamesList } = this;
    const exit = (): void => handset.emit({ type: 'exit' });
    switch (opening.at) {
      case 'splash':
        return gamesList.splash();
      case 'menu':
        return gamesList.flowOf(opening.game, opening.extras).open();
      case 'online':
        return this.online?.open(opening.start) ?? gamesList.splash();
      case 'daily':
        return dailyScreen(context, gamesList.parentOf('Daily'), opening.day);
      case 'challenge':
        return challengesScreen(context, gamesList.parentOf('Challenges'), opening.index);
      case 'maze':
        return mazeScreen(context, gamesList.parentOf('My mazes'), opening.maze);
      case 'editor':
        return editorScreen(context, gamesList.parentOf('My mazes'), opening.name, opening.plan);
      case 'race':
      case 'replay':
        return context.links[opening.at](opening.recording, exit);
    }
  }
}
