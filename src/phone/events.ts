// What the phone tells the layers around it. Listeners are called at once, while the match is as the event left it.
import type { Recording } from '../match/recording';
import type { GameEvent } from '../progress/mechanic';
import type { Played } from '../progress/records';
import type { ScoreEntry } from '../progress/scores';
import type { SettingName } from '../settings/settings';
import type { Unranked } from './fair-play';
import type { HandsetEvent } from './handset/handset';

export type PhoneEvent =
  | HandsetEvent
  | GameEvent
  /** A game has ended or been given up. It has an entry if it may stand in a score table. */
  | {
      readonly type: 'recorded';
      readonly id: string;
      readonly recording: Recording;
      readonly entry?: ScoreEntry;
      readonly played: Played;
      readonly unranked?: Unranked;
    }
  /** Trophies or challenges have moved on. `news` is for the player, if something was unlocked. */
  | { readonly type: 'achieved'; readonly news?: string }
  /** Something for the player to know, which the LCD has no room for. */
  | { readonly type: 'notice'; readonly text: string }
  /** A paused game goes on here, so no other window may offer it. */
  | { readonly type: 'continued'; readonly slot: string; readonly recording: Recording }
  /** The player wants to send a game to a friend. `key` is the standing that it has just counted towards. */
  | { readonly type: 'share'; readonly recording: Recording; readonly key?: string }
  | { readonly type: 'share-text'; readonly text: string }
  | { readonly type: 'setting'; readonly name: SettingName | 'name' }
  /** The memory has changed in a way that is worth saving now. */
  | { readonly type: 'remember' };
