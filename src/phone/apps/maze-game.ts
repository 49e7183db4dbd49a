// A player's maze as a game, with a paused game and a top score of its own.
import { GAMES } from '../../games/catalogue';
import type { Choice } from '../../games/choice';
import type { Result } from '../../games/ranking';
import type { Setup } from '../../match/recording';
import { fieldOf, type Plan } from '../../mazes/plan';
import { mazeKey } from '../../progress/records';
import type { Phone } from '../phone';
import type { Screen } from '../screen';
import type { ListItem } from '../screens/list';
import type { Heading } from './game-app';
import { MainGame } from './main-game';

export interface NamedPlan {
  readonly name: string;
  readonly plan: Plan;
}

/** The level is the game's own. Its numbered mazes do not apply. */
export function setupIn({ memory }: Phone, plan: Plan): Omit<Setup, 'turnQueue'> {
  const { game } = fieldOf(plan);
  return { game, choices: { ...memory.choices[game], ...(game === 'snake2' && { maze: 0 }) }, seed: memory.seed, plan };
}

export class MazeGame extends MainGame {
  constructor(
    phone: Phone,
    private readonly maze: NamedPlan,
    back: () => void,
    private readonly lastItems: readonly ListItem[],
  ) {
    super(phone, fieldOf(maze.plan).game, '', back, `maze/own/${maze.name}`);
  }

  override get best(): Result | undefined {
    return this.phone.profile.records.standings[mazeKey(this.maze.plan)]?.best;
  }

  open(): Screen {
    this.handset.app = this;
    return this.menu();
  }

  protected override get heading(): Heading {
    return { caption: this.maze.name };
  }

  protected override get offered(): readonly Choice[] {
    return GAMES[this.gameId].choices.filter(({ key }) => key === 'level');
  }

  protected override newSetup(): Omit<Setup, 'turnQueue'> {
    return setupIn(this.phone, this.maze.plan);
  }

  protected override otherItems(): ListItem[] {
    return [...super.otherItems(), ...this.lastItems];
  }
}
