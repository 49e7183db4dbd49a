// All that a copy of the program has changed and not yet written, in the order of the changes.
import type { GameId } from '../games/catalogue';
import type { Recording } from '../match/recording';
import type { Plan } from '../mazes/plan';
import type { Played } from '../progress/records';
import type { ScoreEntry } from '../progress/scores';
import type { SettingName } from '../settings/settings';
import type { PhoneState } from './phone-file';

export type Change =
  | { readonly to: 'recordings'; readonly id: string; readonly recording: Recording }
  | { readonly to: 'scores'; readonly id: string; readonly game: GameId; readonly entry: ScoreEntry }
  | { readonly to: 'records'; readonly id: string; readonly played: Played; readonly origin: string | undefined }
  | { readonly to: 'phone'; readonly state: PhoneState }
  | { readonly to: 'progress' }
  | { readonly to: 'settings'; readonly name: SettingName | 'name' }
  /** With no plan, the maze is removed. `replaces` is what its file should hold until then. */
  | { readonly to: 'mazes'; readonly name: string; readonly plan: Plan | undefined; replaces?: Plan };

export type ChangeTo<Target> = Extract<Change, { to: Target }>;

export class Unsaved {
  constructor(private changes: readonly Change[] = []) {}

  get isEmpty(): boolean {
    return this.changes.length === 0;
  }

  /** Whether a game has a recording, a score, a count or a trophy that is still to be written. */
  get holdsResult(): boolean {
    return this.changes.some((change) => 'id' in change || change.to === 'progress');
  }

  /** Later changes do not reach the copy. */
  copy(): Unsaved {
    return new Unsaved(this.changes);
  }

  add(change: Change): void {
    this.changes = [...this.changes, change];
  }

  to<Target extends Change['to']>(target: Target): ChangeTo<Target>[] {
    return this.changes.filter((change): change is ChangeTo<Target> => change.to === target);
  }

  /** The recording, the score and the count of one game. */
  ofGame(id: string): Change[] {
    return this.changes.filter((change) => 'id' in change && change.id === id);
  }

  /** For changes that have been written, or that a later one replaces. */
  remove(changes: readonly Change[]): void {
    this.changes = this.changes.filter((change) => !changes.includes(change));
  }
}
