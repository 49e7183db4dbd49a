// Playing on from a moment of a replay. It is practice: nothing of it is scored or kept.
import { createBot } from '../../bots/create-bot';
import { botIn, botLabel, USUAL_BOT, YOU } from '../../games/opponents';
import type { Match } from '../../match/match';
import { botSeat } from '../../match/seats';
import type { Context } from '../context';
import { GameFlow } from '../game-flow';

const TITLE = 'Taken over';

export function takeOver(context: Context, from: Match, ownSeat: number, back: () => void): void {
  const flow: GameFlow = new GameFlow(context, () => ({
    game: from.setup.game,
    title: () => `${TITLE}, unranked`,
    menu: () => ({
      title: TITLE,
      back,
      items: [
        { label: 'Try again', choose: () => flow.newGame() },
        { label: 'Back', choose: () => back() },
      ],
    }),
    practice() {
      const match = from.clone();
      // A visitor may not have dropped in yet.
      match.input('join', ownSeat);
      return match;
    },
    // Whoever had the other seats is not here.
    seats: ({ choices }) =>
      from.world.snakes.map((_, seat) =>
        seat === ownSeat
          ? { name: YOU, isAtKeyboard: true }
          : botSeat(botLabel(seat < ownSeat ? seat : seat - 1), createBot(botIn(choices) ?? USUAL_BOT)),
      ),
    status: () => 'Unranked',
    celebrates: () => false,
  }));
  context.handset.owner = flow;
  flow.newGame();
}
