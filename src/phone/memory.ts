// What the phone remembers when it is switched off.
import { POWER_ON_SEED } from '../core/random';
import { GAME_IDS, type GameId, GAMES } from '../games/catalogue';
import type { Choices } from '../games/choice';
import { fieldsOf, type Picked, picksOffered, withFields } from '../games/picks';
import type { Ranked, Result } from '../games/ranking';
import type { Match } from '../match/match';
import type { Setup } from '../match/recording';
import { type Recording, setupKey } from '../match/recording';
import { mazeSlot } from '../mazes/own-mazes';
import { isSamePlan, type NamedPlan } from '../mazes/plan';
import { PhoneGenerator } from './generator';
import { ifUnfinished, type PausedGame } from './paused-game';

/** The memory as plain data. */
export interface Snapshot {
  readonly seed: number;
  readonly choices: Partial<Record<GameId, Choices>>;
  readonly best: Partial<Record<GameId, Result>>;
  /** By slot. */
  readonly paused: Readonly<Record<string, PausedGame>>;
}

/** The phone starts at level 1, where the snake takes 13 seconds to cross the field. */
const FIRST_PICKS = { level: 5 };

/** For a person at a terminal, who starts at a livelier level until they choose one. */
export const playersMemory = (snapshot: Partial<Snapshot> = {}): Memory =>
  new Memory({
    ...snapshot,
    choices: { ...snapshot.choices, snake2: { ...FIRST_PICKS, ...snapshot.choices?.snake2 } },
  });

export class Memory {
  readonly generator: PhoneGenerator;
  readonly picked = {} as Record<GameId, Picked>;
  readonly best: Partial<Record<GameId, Result>>;
  /** By slot. A saved game is not played through until it is continued. */
  readonly games: Map<string, PausedGame<Recording | Match>>;

  /** They stay among the games, so that this window's next save does not remove what another has taken over. */
  private readonly takenOver = new WeakSet<object>();

  constructor({ seed = POWER_ON_SEED, choices = {}, best = {}, paused = {} }: Partial<Snapshot> = {}) {
    this.generator = new PhoneGenerator(seed);
    this.best = { ...best };
    this.games = new Map(Object.entries(paused));
    for (const game of GAME_IDS) {
      const initial = Object.fromEntries(picksOffered(game).map(({ key, initial }) => [key, initial]));
      this.picked[game] = withFields({ ...initial, ...choices[game] });
    }
  }

  /** The game that can be continued here, if there is one. */
  pausedIn(slot: string): PausedGame<Recording | Match> | undefined {
    const game = this.games.get(slot);
    return game && !this.takenOver.has(game) ? game : undefined;
  }

  /** By slot, the set-ups of the games that wait to be played on here. */
  get unfinished(): Map<string, Setup> {
    const waiting = [...this.games].filter(([slot]) => this.pausedIn(slot)?.play.result.outcome === 'unfinished');
    return new Map(waiting.map(([slot, { play }]) => [slot, play.setup]));
  }

  /** Another window has continued this game. Returns whether this one had it too. */
  letGo(slot: string, { setup, result }: Recording): boolean {
    const game = this.pausedIn(slot);
    if (!game || setupKey(game.play.setup) !== setupKey(setup) || game.play.result.ms !== result.ms) return false;
    this.takenOver.add(game);
    return true;
  }

  /** The maze's own slot or, if that is empty, one with a game in a copy of it that has the same name. */
  slotOfMaze({ name, plan, path }: NamedPlan): string {
    const own = mazeSlot(name, path);
    const isInCopy = (slot: string): boolean =>
      `${slot}/`.startsWith(`${mazeSlot(name)}/`) && isSamePlan(this.games.get(slot)?.play.setup.plan, plan);
    return this.games.has(own) ? own : ([...this.games.keys()].find(isInCopy) ?? own);
  }

  /** Each outside bot has its own slot. A stored game that names no bot is offered to any, until it is continued. */
  slotOfBot(game: GameId, id: string): string {
    const [own, unnamed] = [`${game}/file/${id}`, `${game}/file`];
    return this.games.has(unnamed) && !this.games.has(own) ? unnamed : own;
  }

  /** Keeps the result if it is the game's best so far, and says whether it is. */
  offerBest(game: GameId, result: Ranked): boolean {
    const { ranking } = GAMES[game];
    const best = this.best[game];
    const isBest = ranking.admits(result) && (best ? ranking.compare(result, best) < 0 : result.score > 0);
    if (isBest) this.best[game] = result;
    return isBest;
  }

  /** A game under way is saved as paused. */
  snapshot(): Snapshot {
    const paused: Record<string, PausedGame> = {};
    for (const [slot, game] of this.games) {
      const play = ifUnfinished(game.play);
      if (play) paused[slot] = { ...game, play };
    }
    const choices = Object.fromEntries(GAME_IDS.map((game) => [game, fieldsOf(this.picked[game])]));
    return { seed: this.generator.seedToSave, choices, best: { ...this.best }, paused };
  }
}
