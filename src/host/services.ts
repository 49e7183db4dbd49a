// What all the visits to a host share.
import type { Boards } from './boards/boards';
import type { Ratings } from './boards/ratings';
import type { Limits } from './limits';
import type { HostFile } from './players/host-file';
import type { KeyLinks } from './players/key-links';
import type { Players } from './players/players';
import type { Lobby } from './rooms/lobby';

export interface Services {
  readonly players: Players;
  readonly boards: Boards;
  readonly ratings: Ratings;
  readonly lobby: Lobby;
  readonly keyLinks: KeyLinks;
  readonly hostFile: HostFile;
  readonly limits: Limits;
  /** Whether only listed keys come in. */
  readonly isPrivate: boolean;
  readonly log: (line: string) => void;
}
