// What the phone tells the layers around it. Listeners are called at once, while the match is as the event left it.
import type { RoundEvent } from '../games/game';
import type { Match } from '../games/match';
import type { Run } from '../games/run';
import type { ToneEvent } from './buzzer';

export type GameEvent = { readonly match: Match; readonly slot: string } & (
  | RoundEvent
  | {
      readonly type: 'over';
      /** Whether the game may enter a score table. */
      readonly ranked: boolean;
    }
);

export type HandsetEvent =
  | ToneEvent
  | GameEvent
  /** A paused game was given up for a new one. */
  | { readonly type: 'abandoned'; readonly run: Run }
  /** The memory has changed in a way that is worth saving now. */
  | { readonly type: 'remember' }
  | { readonly type: 'exit' };
