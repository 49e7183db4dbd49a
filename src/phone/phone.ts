// The whole phone: a handset, its player and its apps.
import type { GameId } from '../games/catalogue';
import { holdsCode } from '../match/code-text';
import type { Recording } from '../match/recording';
import type { NamedPlan, Plan } from '../mazes/plan';
import { findDaily } from '../progress/daily';
import { openChallenge } from './apps/challenges';
import { codeScreen } from './apps/code';
import { dailyScreen, dailyState } from './apps/daily';
import { GamesList } from './apps/games-list';
import type { Extras } from './apps/main-game';
import { editorScreen, mazeScreen, myMazesScreen } from './apps/my-mazes';
import { nameScreen } from './apps/name';
import { arrivalScreen } from './apps/online/arrival';
import type { Online, OnlineStart } from './apps/online/online';
import { raceScreen } from './apps/race';
import { ReplayScreen } from './apps/replay';
import { pastedMazeScreen } from './apps/shared-maze';
import type { Context, Links } from './context';
import { type PhoneEnvironment, todayIn } from './environment';
import { GameFlow } from './game-flow';
import { Handset } from './handset/handset';
import type { Screen } from './handset/screen';
import { Player, type PlayerData } from './player';
import type { TextField } from './screens/typing';

export type Opening =
  | { readonly at: 'splash' | 'arrival' }
  /** It asks for a name, and then exits. */
  | { readonly at: 'name'; readonly offered: string; readonly take: TextField['accept'] }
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
    const open = (opening: Opening): void => handset.answer(this.firstScreen(opening));
    const links: Links = {
      replay: (recording) => new ReplayScreen(this.context, recording),
      race: (recording) => {
        const daily = recording.setup.goal && findDaily(recording.setup, todayIn(environment));
        return daily ? dailyScreen(this.context, daily.day, recording) : raceScreen(this.context, recording);
      },
      openMaze: (maze) => open({ at: 'maze', maze }),
      play: (game, choices) => this.gamesList.play(game, choices),
      newDaily: () => {
        const state = dailyState(this.context);
        return state && { label: `Daily, ${state.toLowerCase()}`, open: () => open({ at: 'daily' }) };
      },
    };
    this.context = { handset, player: this.player, environment, links };
    this.gamesList = new GamesList(this.context);
    handset.onAccept = () => this.online?.accept();
    handset.onPaste = (text) => {
      if (environment.network?.place) return;
      const { active } = handset;
      if (!holdsCode(text)) return handset.open(pastedMazeScreen(this.context, text), () => active);
      this.gamesList.putUnder('Daily');
      handset.answer(codeScreen(this.context, text));
    };
  }

  get online(): Online | undefined {
    return this.gamesList.online;
  }

  /** The game whose screens take the keys, if any. */
  get game(): GameFlow | undefined {
    const { owner } = this.handset.stack;
    return owner instanceof GameFlow ? owner : undefined;
  }

  /** Whether the LCD shows one of this game's own screens. */
  shows(game: GameId): boolean {
    const { owner } = this.handset.shown;
    return owner instanceof GameFlow && owner.mode.slot() === game;
  }

  /** Leaves a board that stands still, so that only Continue goes on from it, and brings a game's menu up to date. */
  backToMenu(): void {
    const { game, handset } = this;
    if (game && handset.active.owner === game && !game.match?.isOver) handset.show(game.menu());
  }

  open(opening: Opening): void {
    this.handset.interrupt();
    this.handset.show(this.firstScreen(opening));
  }

  /** It also lays out the screens under it, which Back leads to. */
  private firstScreen(opening: Opening): Screen {
    const { context, gamesList } = this;
    const { stack } = this.handset;
    switch (opening.at) {
      case 'splash':
        gamesList.putUnder('snake2');
        return gamesList.splash();
      case 'menu':
        gamesList.putUnder(opening.game);
        return gamesList.flowOf(opening.game, opening.extras).menu();
      case 'arrival':
        gamesList.putUnder('Online');
        return arrivalScreen(context) ?? this.firstScreen({ at: 'splash' });
      case 'name':
        return {
          ...nameScreen(context, opening.offered, opening.take),
          owner: { title: 'What should others call you?' },
        };
      case 'online':
        gamesList.putUnder('Online');
        return this.online?.open(opening.start) ?? this.firstScreen({ at: 'splash' });
      case 'daily':
        gamesList.putUnder('Daily');
        return dailyScreen(context, opening.day);
      case 'challenge':
        gamesList.putUnder('Challenges');
        return openChallenge(context, opening.index);
      case 'maze':
        gamesList.putUnder('My mazes');
        stack.push(() => myMazesScreen(context, opening.maze.name));
        return mazeScreen(context, opening.maze);
      case 'editor':
        gamesList.putUnder('My mazes');
        stack.push(() => myMazesScreen(context));
        return editorScreen(context, opening.name, opening.plan);
      case 'race':
        gamesList.putUnder('Daily');
        return context.links.race(opening.recording);
      case 'replay':
        stack.clear();
        return context.links.replay(opening.recording);
    }
  }
}
