// What all the visits to a host share.
import type { Boards } from './boards';
import type { HostFile } from './host-file';
import type { KeyLinks } from './key-links';
import type { Limits } from './limits';
import type { Lobby } from './lobby';
import type { Players } from './players';
import type { Ratings } from './ratings';

export interface Services {
  readonly players: Players;
  readonly boards: Boards;
  readonly ratings: Ratings;
  readonly lobby: Lobby;
  readonly keyLinks: KeyLinks;
  readonly hostFile: HostFile;
  readonly limits: Limits;
  readonly log: (line: string) => void;
}
