// snake3310, and snake3310 play [GAME]
import { type GameId, GAMES } from '../../games/catalogue';
import type { Choices } from '../../games/choice';
import { fieldOf } from '../../mazes/plan';
import type { NamedPlan } from '../../phone/apps/maze-game';
import { choicesFrom } from '../choice-flags';
import { UserError } from '../errors';
import { playableMaze } from '../mazes';
import { runPhone, type StageFlags } from '../stage';

interface PlayFlags extends StageFlags {
  readonly seed?: number;
  readonly mazeFile?: string;
}

export function mazeFrom(source: string, flags: object, named?: GameId): { maze: NamedPlan; choices: Choices } {
  if ('maze' in flags) throw new UserError('--maze and --maze-file do not go together');
  const maze = playableMaze(source);
  const { game } = fieldOf(maze.plan);
  if (named && named !== game)
    throw new UserError(`a maze of that size plays as ${GAMES[game].name}, not as ${GAMES[named].name}`);
  return { maze, choices: choicesFrom(game, flags) };
}

/** With no game, Snake II opens at its splash. */
export function play(named: GameId | undefined, flags: PlayFlags): Promise<void> {
  const { seed, mazeFile } = flags;
  if (mazeFile !== undefined)
    return runPhone({ opening: { at: 'maze', ...mazeFrom(mazeFile, flags, named) }, seed }, flags);
  const game = named ?? 'snake2';
  const chosen = { game, choices: choicesFrom(game, flags) };
  return runPhone({ opening: named ? { at: 'menu', game } : { at: 'splash' }, seed, chosen }, flags);
}
