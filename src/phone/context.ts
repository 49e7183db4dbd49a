// All that an app is given.
import type { Recording } from '../match/recording';
import type { PhoneEnvironment } from './environment';
import type { Handset } from './handset/handset';
import type { More, Screen } from './handset/screen';
import type { Player } from './player';

/** The apps that any game leads to. */
export interface Links {
  replay(recording: Recording): Screen;
  race(recording: Recording): Screen;
  /** While today's has not been played. */
  newDaily(): More | undefined;
}

export interface Context {
  readonly handset: Handset;
  readonly player: Player;
  readonly environment: PhoneEnvironment;
  readonly links: Links;
}
