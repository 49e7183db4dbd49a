// Playing on from a moment of a replay. It is practice: nothing of it is scored or kept.
import { botIn } from '../../games/opponents';
import { seatsFor } from '../../match/line-up';
import type { Match } from '../../match/match';
import type { Context } from '../context';
import { GameFlow } from '../game-flow';

const TITLE = 'Taken over';

export function takeOver(context: Context, from: Match, ownSeat: number): void {
  const flow: GameFlow = new GameFlow(context, () => ({
    kind: 'practice',
    game: from.setup.game,
    title: () => `${TITLE}, unranked`,
    menu: () => ({
      title: TITLE,
      items: [
        { label: 'Try again', choose: () => flow.newGame() },
        { label: 'Back', choose: () => context.handset.back() },
      ],
    }),
    newMatch() {
      const match = from.clone();
      // A visitor may not have dropped in yet.
      match.input('join', ownSeat);
      return match;
    },
    // Whoever had the other seats is not here.
    seats: (setup) => seatsFor({ ...setup, against: botIn(setup) }, { ownSeat }),
    overlay: { status: () => 'Unranked' },
    finale: () => ({ celebrates: false }),
  }));
  flow.newGame();
}
