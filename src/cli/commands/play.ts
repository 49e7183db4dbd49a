// snake3310, and snake3310 play [GAME]
import { fitsIn, type GameId, GAMES, seatsOf } from '../../games/catalogue';
import { NO_ROOM } from '../../games/duel/rules';
import { OPPONENTS } from '../../games/opponents';
import type { Seat } from '../../match/seats';
import { fieldOf, type NamedPlan } from '../../mazes/plan';
import { choicesFrom } from '../choice-flags';
import { UserError } from '../errors';
import { playableMaze } from '../mazes';
import { runPhone, type ScreenFlags, startOfGame } from '../screen';

interface PlayFlags extends ScreenFlags {
  readonly seed?: number;
  readonly mazeFile?: string;
  readonly against?: string;
}

/** Unless a game is named, the maze's size picks it. */
export function mazeFrom(source: string, flags: object, named?: GameId): { game: GameId; maze: NamedPlan } {
  if ('maze' in flags) throw new UserError('--maze and --maze-file do not go together');
  const maze = playableMaze(source);
  const { game } = fieldOf(maze.plan);
  if (named && !fitsIn(named, maze.plan)) {
    if (named === 'duel' && game === 'snake2') throw new UserError(`cannot use ${source}: ${NO_ROOM}`);
    throw new UserError(`a maze of that size plays as ${GAMES[game].name}, not as ${GAMES[named].name}`);
  }
  return { game: named ?? game, maze };
}

/** The opponent may be an outside bot. */
async function contest(game: GameId, { against, ...flags }: PlayFlags): Promise<void> {
  const isOutside = against !== undefined && !OPPONENTS.some((value) => value === against.toLowerCase());
  const choices = choicesFrom(game, isOutside ? flags : { ...flags, against });
  const maze = flags.mazeFile === undefined ? undefined : mazeFrom(flags.mazeFile, flags, game).maze;
  const open = (rival?: Seat): Promise<void> =>
    runPhone(
      { opening: { at: 'menu', game, extras: { maze, rival } }, seed: flags.seed, chosen: { game, choices } },
      flags,
    );
  if (!isOutside) return open();
  const { checkSources, withSeats } = await import('../bots/seats');
  checkSources([against], OPPONENTS);
  return withSeats([against], ([rival]) => open(rival));
}

export function play(named: GameId | undefined, flags: PlayFlags): Promise<void> {
  const { seed, mazeFile } = flags;
  if (named && seatsOf(named) > 1) return contest(named, flags);
  if (mazeFile !== undefined) {
    const { game, maze } = mazeFrom(mazeFile, flags, named);
    return runPhone(
      { opening: { at: 'maze', maze }, seed, chosen: { game, choices: choicesFrom(game, flags) } },
      flags,
    );
  }
  return runPhone(startOfGame(named, flags), flags);
}
