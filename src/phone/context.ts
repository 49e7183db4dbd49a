// All that an app is given.
import type { GameId } from '../games/catalogue';
import type { Choices } from '../games/choice';
import type { Recording } from '../match/recording';
import type { NamedPlan } from '../mazes/plan';
import type { PhoneEnvironment } from './environment';
import type { Handset } from './handset/handset';
import type { More, Screen } from './handset/screen';
import type { Player } from './player';

/** The apps that any game leads to. */
export interface Links {
  replay(recording: Recording): Screen;
  race(recording: Recording): Screen;
  /** Leaves all that is open for the maze's menu. */
  openMaze(maze: NamedPlan): void;
  /** Starts a game of the Games list. It asks first if that ends a paused one. */
  play(game: GameId, choices: Choices): void;
  /** While today's has not been played, or is paused. */
  newDaily(): More | undefined;
}

export interface Context {
  readonly handset: Handset;
  readonly player: Player;
  readonly environment: PhoneEnvironment;
  readonly links: Links;
}
