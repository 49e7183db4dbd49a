// snake3310, and snake3310 play [GAME]
import { fitsIn, type GameId, GAMES } from '../../games/catalogue';
import { OPPONENTS } from '../../games/opponents';
import { fieldOf, type NamedPlan } from '../../mazes/plan';
import type { Extras } from '../../phone/apps/main-game';
import { UserError } from '../errors';
import { playableMaze } from '../mazes';
import { picksFrom } from '../pick-flags';
import { runPhone, type ScreenFlags, startOfGame } from '../screen';

interface PlayFlags extends ScreenFlags {
  readonly seed?: number;
  readonly mazeFile?: string;
  readonly against?: string;
}

/** Unless a game is named, the maze's size picks it. */
export async function mazeFrom(
  source: string,
  flags: object,
  named?: GameId,
): Promise<{ game: GameId; maze: NamedPlan }> {
  if ('maze' in flags) throw new UserError('--maze and --maze-file do not go together');
  const maze = await playableMaze(source);
  const { game } = fieldOf(maze.plan);
  if (named && !fitsIn(named, maze.plan)) {
    const isOfItsSize = GAMES[named].fits && GAMES[named].grid.size === fieldOf(maze.plan).grid.size;
    if (isOfItsSize) throw new UserError(`cannot use ${source}: it has no room for two snakes`);
    throw new UserError(`a maze of that size plays as ${GAMES[game].name}, not as ${GAMES[named].name}`);
  }
  return { game: named ?? game, maze };
}

/** The opponent may be an outside bot. */
async function contest(game: GameId, { against, ...flags }: PlayFlags): Promise<void> {
  const isOutside = against !== undefined && !OPPONENTS.some((value) => value === against.toLowerCase());
  const picks = picksFrom(game, isOutside ? flags : { ...flags, against });
  const maze = flags.mazeFile === undefined ? undefined : (await mazeFrom(flags.mazeFile, flags, game)).maze;
  const open = (rival?: Extras['rival']): Promise<void> =>
    runPhone(
      { opening: { at: 'menu', game, extras: { maze, rival } }, seed: flags.seed, chosen: { game, picks } },
      flags,
    );
  if (!isOutside) return open();
  const { checkSources, identityOf, withSeats } = await import('../bots/seats');
  checkSources([against], OPPONENTS);
  return withSeats(game, [against], ([rival]) => open({ ...rival, id: identityOf(against) }));
}

export async function play(named: GameId | undefined, flags: PlayFlags): Promise<void> {
  const { seed, mazeFile } = flags;
  if (named && GAMES[named].contest) return contest(named, flags);
  if (mazeFile !== undefined) {
    const { game, maze } = await mazeFrom(mazeFile, flags, named);
    return runPhone({ opening: { at: 'maze', maze }, seed, chosen: { game, picks: picksFrom(game, flags) } }, flags);
  }
  return runPhone(startOfGame(named, flags), flags);
}
