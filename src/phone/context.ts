// All that an app is given.
import type { PhoneEnvironment } from './environment';
import type { Handset } from './handset/handset';
import type { Player } from './player';

export interface Context {
  readonly handset: Handset;
  readonly player: Player;
  readonly environment: PhoneEnvironment;
}

/** The menu that an app was opened from. */
export interface Parent {
  /** The app's place in the phone's menus, such as "8-6". */
  readonly path: string;
  readonly back: (msAfterKey?: number) => void;
}
