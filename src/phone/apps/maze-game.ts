// A player's maze as a game, with a paused game and a top score of its own.
import { GAMES } from '../../games/catalogue';
import type { Result } from '../../games/ranking';
import type { OwnMazes } from '../../mazes/own-mazes';
import { fieldOf, type NamedPlan, type Plan, wallsOf } from '../../mazes/plan';
import { isShipped, shippedPlan } from '../../mazes/shipped';
import { mazeKey } from '../../progress/records';
import type { Context } from '../context';
import type { GameFlow } from '../game-flow';
import type { GameMode, NewGame, NewSetup } from '../game-mode';
import type { MazeMap } from '../pictures/maze-map';
import type { ListItem } from '../screens/list';
import {
  choiceItem,
  gameMenu,
  instructionsItem,
  mainMode,
  onPhoneSeed,
  topScoreItem,
  topScoreTitle,
} from './main-game';

export function planOf(mazes: OwnMazes, name: string): Plan | Error {
  try {
    return (isShipped(name) ? shippedPlan(name) : mazes.find(name)) ?? new Error('It is gone');
  } catch (error) {
    return error as Error;
  }
}

export const mapOf = (plan: Plan): MazeMap => ({ grid: fieldOf(plan).grid, walls: wallsOf(plan) });

/** The numbered mazes do not apply there. */
export function inMaze<S extends Pick<NewSetup, 'choices'>>(setup: S, plan: Plan): S {
  return { ...setup, choices: { ...setup.choices, ...('maze' in setup.choices && { maze: 0 }) }, plan };
}

/** The level is the game's own. */
export function newGameIn(context: Context, plan: Plan): NewGame {
  const { game } = fieldOf(plan);
  return onPhoneSeed(context, inMaze({ game, ...context.player.memory.picked[game] }, plan));
}

export function mazeMode(flow: GameFlow, maze: NamedPlan, lastItems: ListItem[]): GameMode {
  const { name, plan } = maze;
  const { player } = flow.context;
  const { memory } = player;
  const { game } = fieldOf(plan);
  const slot = memory.slotOfMaze(maze);
  const best = (): Result | undefined => player.bestFor({ game, choices: {}, plan });
  return {
    ...mainMode(flow, game),
    slot: () => slot,
    title: () => topScoreTitle(game, best()),
    menu() {
      const level = GAMES[game].choices.filter(({ key }) => key === 'level').map((choice) => choiceItem(flow, choice));
      return gameMenu(flow, name, inMaze({ game, ...memory.picked[game] }, plan), [
        ...level,
        topScoreItem(flow, best()),
        instructionsItem(flow),
        ...lastItems,
      ]);
    },
    newGame: () => newGameIn(flow.context, plan),
    // A paused game keeps the shape that the maze had then.
    counting: (setup) => ({ key: mazeKey(setup.plan ?? plan) }),
  };
}
