// One match on a host's clock, as one visitor plays or watches it. Nothing on this phone can stop it.
import type { Match } from '../../../match/match';
import type { Context } from '../../context';
import type { Screen } from '../../handset/screen';
import { type LastGame, recordGame } from '../../last-game';
import type { RoomView } from '../../network';
import { showAfter } from '../../screens/ending';
import type { LiveView } from './live-view';
import { ownSeatsIn } from './wording';

export class LiveGame {
  readonly match: Match;
  /** A host's match may outlast this phone, and must not keep it in memory. */
  readonly detach: () => void;
  /** Nothing until it has ended, or for one who only watches. */
  last: LastGame | undefined;
  private hasEnded = false;

  constructor(
    private readonly context: Context,
    readonly room: RoomView,
    readonly view: LiveView,
    private readonly resultPage: () => Screen,
  ) {
    const match = room.match();
    this.match = match;
    this.detach = match.watch((event) => context.handset.sound(match.soundOf(event, ownSeatsIn(room))));
  }

  /** The match has moved on, and may be over. */
  progressed(): void {
    const { match, room } = this;
    const { handset, player } = this.context;
    if (this.hasEnded || !match.isOver) return;
    this.hasEnded = true;
    if (room.seat !== undefined) {
      handset.sound(match.game.sounds[match.outcomeOf(room.seat)]);
      this.last = recordGame(player, match, room.seat, this.view.counting);
    }
    showAfter(handset, this.view.finalBoardMs, this.resultPage);
    player.remember();
  }
}
