// The pattern that trophies and challenges share: a table of configs, each joined to a profile by a state object.
import type { WorldEvent } from '../games/game';
import type { Match } from '../match/match';
import type { ShippedMaze } from '../mazes/shipped';
import type { SETTINGS } from '../settings/settings';
import type { Profile } from './profile';

/** Something that has just happened in the game that is saved under `slot`. */
export type GameEvent = (WorldEvent | { readonly type: 'over' }) & { readonly match: Match; readonly slot: string };

export type Reward =
  | { readonly kind: 'cover'; readonly name: (typeof SETTINGS.cover.toWin)[number] }
  | { readonly kind: 'theme'; readonly name: (typeof SETTINGS.theme.toWin)[number] }
  | { readonly kind: 'maze'; readonly name: ShippedMaze };

export interface MechanicConfig {
  /** Stored in profiles, so never changed or used again. */
  readonly id: number;
  readonly name: string;
  readonly description: string;
  /** Locked until this is won. */
  readonly reward?: Reward;
}

export abstract class MechanicState<Config extends MechanicConfig> {
  constructor(
    readonly config: Config,
    protected readonly profile: Profile,
  ) {}

  get id(): number {
    return this.config.id;
  }

  get name(): string {
    return this.config.name;
  }

  get description(): string {
    return this.config.description;
  }
}

export interface Accessor<State> {
  (id: number): State;
  /** In the order of the table. */
  readonly index: readonly State[];
}

export function createAccessor<Config extends MechanicConfig, State extends MechanicState<Config>>(
  configs: readonly Config[],
  createState: (config: Config) => State,
): Accessor<State> {
  const index = configs.map(createState);
  const access = (id: number): State => {
    const state = index.find((candidate) => candidate.id === id);
    if (!state) throw new RangeError(`nothing has the id ${id}`);
    return state;
  };
  return Object.assign(access, { index });
}
