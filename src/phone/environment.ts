// What the phone needs from outside, since it has no clock and no files.
import type { GameId } from '../games/catalogue';
import type { CodeLimits } from '../match/code';
import type { Recording } from '../match/recording';
import type { PhoneEvent } from './events';
import type { FairPlay } from './fair-play';
import type { Network } from './network';

export interface PhoneEnvironment {
  /** The player's name, unless the settings give one. */
  readonly loginName?: string;
  /** New games get no later rules than these. */
  readonly rules?: number;
  /** Only on a host. */
  readonly network?: Network;
  /** Only on a host, where a game must not follow from the one before. */
  readonly freshSeed?: () => number;
  /** These two are only on a host. */
  readonly fairPlay?: FairPlay;
  readonly codeLimits?: CodeLimits;
  /** The time of day, in ISO form. */
  date(): string;
  /** The player's own calendar day at an ISO date, as YYYY-MM-DD. It picks the Daily. */
  localDay(date: string): string;
  /** A name for a recording that no other has. */
  recordingId(game: GameId, date: string, isTry?: boolean): string;
  findRecording(id: string): Recording | undefined;
  /** Only on the player's own machine. */
  readonly saveGif?: (recording: Recording) => void;
  listen(event: PhoneEvent): void;
}

export const todayIn = (environment: PhoneEnvironment): string => environment.localDay(environment.date());
