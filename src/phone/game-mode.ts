// What differs between the games that the phone plays, and what most of them have in common.
import { createBot } from '../bots/create-bot';
import { capitalise, joinPhrases } from '../core/format';
import type { GameId } from '../games/catalogue';
import { botIn, seatName } from '../games/opponents';
import type { Lcd } from '../lcd/lcd';
import { describeProgress, goalProgress } from '../match/goal';
import type { Match } from '../match/match';
import type { Setup } from '../match/recording';
import { botSeat, type Seat } from '../match/seats';
import type { Screen } from './handset/screen';
import type { LastGame } from './last-game';
import type { List } from './screens/list';

export type NewSetup = Omit<Setup, 'turnQueue'>;

export interface GameMode {
  readonly game: GameId;
  /** Stands above the LCD. */
  title(): string;
  /** The menu, with the items that follow Continue. */
  menu(): List;
  /** The name under which its paused game is kept. A live match has none: it cannot pause, and wins no trophy. */
  readonly slot?: string;
  /** Whether a paused game belongs to this menu, where several share a slot. Any other stays until a new game starts. */
  continues?(setup: Setup): boolean;
  /** Whether a result may be the top score and enter the score table. */
  readonly isRanked?: boolean;
  /** Whether the player has picked its seed, as by picking a game to race. */
  readonly isSeedChosen?: boolean;
  /** The standing that a game counts towards. By default, a ranked game counts towards that of its maze. */
  standingKey?(match: Match): string | undefined;
  /** For a mode that starts its own games. It may answer with a screen, if the game is no longer on offer. */
  setup?(): NewSetup | Screen;
  /** For practice, which plays on from a moment of another game. Nothing of it is kept, and it has no slot. */
  practice?(): Match;
  /** By default the player has the first seat, and the bot that the set-up names has the others. */
  seats?(setup: Setup): readonly Seat[];
  /** Called after each settled step and key. */
  onProgress?(match: Match): void;
  /** This and `status` are given the match that is shown, which may be ahead of the settled one. */
  drawOver?(lcd: Lcd, shown: Match): void;
  /** Follows the usual live figure. */
  status?(shown: Match): string | undefined;
  /** How long the last board stands still, in place of the phone's blink. */
  readonly finalBoardMs?: number;
  /** Whether there are fireworks. By default a win or a top score has them. */
  celebrates?(match: Match): boolean;
  /** Replaces the usual lines of the result, where it gives any. */
  summary?(match: Match): readonly string[] | undefined;
  /** Replaces the rank on the results page, or the line under it. */
  comparison?(match: Match, seat: number): Partial<Pick<LastGame, 'rank' | 'distance'>>;
  /** For one who only watches: the seat to draw as if it were their own. */
  followedSeat?(): number | undefined;
  /** Replaces the whole page, where it gives one. */
  resultPage?(match: Match): Screen | undefined;
  /** Replaces a new game, as what follows the last one. */
  again?(): void;
}

export function usualSeats({ choices }: Pick<Setup, 'choices'>, count: number): Seat[] {
  const bot = botIn(choices);
  return Array.from({ length: count }, (_, seat) => {
    const name = seatName(seat, choices);
    return bot && seat > 0 ? botSeat(name, createBot(bot)) : { name, isAtKeyboard: seat === 0 };
  });
}

export function usualStatus({ game, setup, world, time, isOver }: Match): string | undefined {
  const [snake] = world.snakes;
  if (setup.goal && !isOver)
    return joinPhrases(...describeProgress(setup.goal, snake, game.hasClock ? undefined : time));
  return game.scoreOutside ? `Score ${snake.tally.score}` : undefined;
}

export function usualSummary({ game, result, setup: { goal }, world }: Match, isBest: boolean): readonly string[] {
  if (!goal) return game.ranking.summary(result, isBest);
  return ['Goal missed', `${capitalise(goal.measure)}:`, `${goalProgress(goal, world.snakes[0])} of ${goal.target}`];
}
