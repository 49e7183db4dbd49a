// The set-up of a match between bots alone, from the flags of `versus` or `demo`.
import { findChoice, type GameId, GAMES, initialChoices, seatsOf } from '../../games/catalogue';
import { type Setup, withLatestRules } from '../../match/recording';
import { mazeFrom } from '../commands/play';
import { UserError } from '../errors';
import { picksFrom } from '../pick-flags';

interface BoardFlags {
  readonly mazeFile?: string;
  readonly level?: string;
  readonly seats?: string;
}

/** `bots` is how many must have a seat. */
export async function botSetup(game: GameId, flags: BoardFlags, bots = 0): Promise<Omit<Setup, 'seed'>> {
  const plan = flags.mazeFile === undefined ? undefined : (await mazeFrom(flags.mazeFile, flags, game)).maze.plan;
  const chosen = picksFrom(game, flags);
  const seats = findChoice(game, 'seats') && bots > 1 && { seats: Math.min(bots, seatsOf(game)) };
  const choices = { ...initialChoices(game), ...seats, ...chosen };
  if (bots > seatsOf(game, choices))
    throw new UserError(`${GAMES[game].name} has ${seatsOf(game, choices)} seats, which is too few for ${bots} bots`);
  return withLatestRules({ game, choices, turnQueue: false, ...(plan && { plan }) });
}
