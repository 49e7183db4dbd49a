// What differs between the games that run on the phone's own clock. A host's match is a `LiveGame`, which has no menu and no pause.
import { joinPhrases, padded } from '../core/format';
import { GAMES, type GameId } from '../games/catalogue';
import { describeProgress } from '../match/goal';
import type { Match } from '../match/match';
import type { Recording, Setup } from '../match/recording';
import type { Seat } from '../match/seats';
import { GAMES_WITH_BESTS } from '../progress/bests';
import type { Screen } from './handset/screen';
import type { PausedGame, UnrankedReason } from './paused-game';
import type { Counting, Player } from './player';
import type { List } from './screens/list';
import type { ResultButton, Verdict } from './screens/results';

export type NewSetup = Omit<Setup, 'turnQueue'>;

/** How a finished game is announced. */
export interface Finale {
  /** How long the last board stands still, in place of the blink. */
  readonly stillMs?: number;
  /** Whether there are fireworks. By default a win or a top score has them. */
  readonly celebrates?: boolean;
  /** Whether the real phone's three lines show, in place of the results page. */
  readonly isAsOnPhone?: boolean;
  /** Laid over the usual one. */
  readonly verdict?: Partial<Verdict>;
  /** Comes first on the results page. */
  readonly next?: ResultButton;
}

export interface NewGame {
  readonly setup: NewSetup;
  /** For a game that starts part of the way through. */
  readonly match?: Match;
  readonly unranked?: UnrankedReason;
}

export interface GameMode {
  readonly game: GameId;
  /** Stands above the LCD. */
  title(): string;
  /** The menu, with the items that follow Continue. */
  menu(): List;
  seats(setup: NewSetup): readonly Seat[];
  /** Follows the usual live figure. It is given the match that is shown, which may be ahead of the settled one. */
  status?(shown: Match): string | undefined;
  /** The game that each new one races. */
  readonly rival?: Recording;
  finale?(match: Match): Finale;
  /** The name under which its paused game is kept. */
  slot(): string;
  /** For a game of many quick tries. The restart key works at any time, and the board waits for a first key. */
  readonly isQuickToRetry?: boolean;
  /** What quitting does to the game, if it is not kept for later. */
  readonly quitNote?: string;
  newGame(): NewGame;
  counting(setup: NewSetup): Omit<Counting, 'unranked'>;
  /** Called after each settled step and key. */
  onProgress?(game: PausedGame<Match>): void;
  /** Whether a paused game belongs to this menu, where several share a slot. Any other stays until a new game starts. */
  continues?(setup: Setup): boolean;
  /** Makes the screen to show in place of a new game, once the one that it would replace is no longer on offer. */
  successor?(replaced?: NewSetup): (() => Screen) | undefined;
}

/** Only for a game whose board does not show it. */
export const describeScore = ({ game, world }: Match): string | undefined =>
  game.scoreOutside ? padded(`Score ${world.snakes[0].tally.score}`, 10) : undefined;

export function usualStatus(match: Match): string | undefined {
  const { game, setup, world, time, isOver } = match;
  const [snake] = world.snakes;
  if (setup.goal && !isOver)
    return joinPhrases(...describeProgress(setup.goal, snake, game.hasClock ? undefined : time));
  return describeScore(match);
}

/** Such as "Best 120". Nothing in a game that has a goal or rivals, or no best yet. */
export function describeBest(player: Player, setup: Omit<NewSetup, 'seed'>): string | undefined {
  const best = !setup.goal && GAMES_WITH_BESTS.includes(setup.game) && player.bestFor(setup);
  return best ? `Best ${GAMES[setup.game].ranking.figure(best)}` : undefined;
}
