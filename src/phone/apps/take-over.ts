// Playing on from a moment of a replay. It is practice: nothing of it is scored or kept.
import { botIn } from '../../games/opponents';
import { seatsFor } from '../../match/line-up';
import type { Match } from '../../match/match';
import { emptyProfile } from '../../progress/profile';
import type { Context } from '../context';
import { GameFlow } from '../game-flow';
import { Memory } from '../memory';
import { Player } from '../player';

const TITLE = 'Taken over';

/** The game is played by a stand-in whom nobody hears of, so it cannot reach a save, a trophy or a host's boards. */
function withStandIn(context: Context): Context {
  const { settings, mazes, profile } = context.player;
  const environment = { ...context.environment, fairPlay: undefined };
  const records = { totals: { ...profile.records.totals }, standings: {} };
  const data = { settings, mazes, memory: new Memory(), profile: { ...emptyProfile(), records } };
  return { ...context, environment, player: new Player(data, { ...environment, listen: () => undefined }) };
}

export function takeOver(context: Context, from: Match, ownSeat: number): void {
  const flow: GameFlow = new GameFlow(withStandIn(context), () => ({
    game: from.setup.game,
    slot: () => 'taken-over',
    isQuickToRetry: true,
    quitNote: 'Practice is not kept.',
    title: () => `${TITLE}, unranked`,
    menu: () => ({
      title: TITLE,
      items: [
        { label: 'Try again', note: 'From where you took over', choose: () => flow.newGame() },
        { label: 'Back', note: 'To the replay', choose: () => context.handset.back() },
      ],
    }),
    counting: () => ({}),
    newGame() {
      const match = from.clone();
      // A visitor may not have dropped in yet.
      match.input('join', ownSeat);
      return { setup: from.setup, match };
    },
    // Whoever had the other seats is not here.
    seats: (setup) => seatsFor({ ...setup, against: botIn(setup) }, { ownSeat }),
    status: () => 'Unranked',
    finale: () => ({ celebrates: false }),
  }));
  flow.newGame();
}
