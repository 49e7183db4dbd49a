// Playing on from a moment of a replay. It is practice: nothing of it is scored or kept.
import { AGAINST, botIn } from '../../games/opponents';
import type { Match } from '../../match/match';
import type { Context } from '../context';
import { GameFlow } from '../game-flow';
import { usualSeats } from '../game-mode';

const TITLE = 'Taken over';

export function takeOver(context: Context, from: Match, back: () => void): void {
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
    practice: () => from.clone(),
    // Whoever had the other seats is not here.
    seats: ({ choices }) =>
      usualSeats({ choices: { [AGAINST]: botIn(choices) ?? 'normal' } }, from.world.snakes.length),
    status: () => 'Unranked',
    celebrates: () => false,
  }));
  context.handset.owner = flow;
  flow.newGame();
}
