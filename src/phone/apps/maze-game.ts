// A player's maze as a game, with a paused game and a top score of its own.
import { GAMES } from '../../games/catalogue';
import type { Result } from '../../games/ranking';
import type { OwnMazes } from '../../mazes/own-mazes';
import { fieldOf, type NamedPlan, type Plan, wallsOf } from '../../mazes/plan';
import { isShipped, shippedPlan } from '../../mazes/shipped';
import { mazeKey } from '../../progress/records';
import type { GameFlow } from '../game-flow';
import type { GameMode, NewSetup } from '../game-mode';
import type { Memory } from '../memory';
import type { MazeMap } from '../pictures/maze-map';
import type { ListItem } from '../screens/list';
import { choiceItem, gameMenu, instructionsItem, mainMode, topScoreItem, topScoreTitle } from './main-game';

export function planOf(mazes: OwnMazes, name: string): Plan | Error {
  try {
    return (isShipped(name) ? shippedPlan(name) : mazes.find(name)) ?? new Error('It is gone');
  } catch (error) {
    return error as Error;
  }
}

export const mapOf = (plan: Plan): MazeMap => ({ grid: fieldOf(plan).grid, walls: wallsOf(plan) });

/** The level is the game's own. Its numbered mazes do not apply. */
export function setupIn(memory: Memory, plan: Plan): NewSetup {
  const { game } = fieldOf(plan);
  return {
    game,
    choices: { ...memory.choices[game], ...(game === 'snake2' && { maze: 0 }) },
    seed: memory.takeSeed(),
    plan,
  };
}

export function mazeMode(flow: GameFlow, maze: NamedPlan, back: () => void, lastItems: ListItem[]): GameMode {
  const { name, plan } = maze;
  const { memory, profile } = flow.context.player;
  const { game } = fieldOf(plan);
  const best = (): Result | undefined => profile.records.standings[mazeKey(plan)]?.best;
  return {
    ...mainMode(flow, game, { back }),
    slot: memory.slotOfMaze(maze),
    title: () => topScoreTitle(game, best()),
    menu() {
      const level = GAMES[game].choices.filter(({ key }) => key === 'level').map((choice) => choiceItem(flow, choice));
      const items = [...level, topScoreItem(flow, best()), instructionsItem(flow), ...lastItems];
      return gameMenu(flow, name, back, items);
    },
    setup: () => setupIn(memory, plan),
  };
}
