// The life of a game on the phone: New game, pause, Continue and the end. Subclasses say what is played.
import { capitalise } from '../core/format';
import type { GameId } from '../games/catalogue';
import { describeProgress, goalProgress } from '../games/goal';
import { Match } from '../games/match';
import { playThrough } from '../games/playback';
import type { Setup } from '../games/run';
import type { Handset } from './handset';
import { KEY_TRAVEL_MS } from './keypad';
import { type LiveMemory, unfinishedRun } from './memory';
import type { App, Screen } from './screen';
import { blinkScreen, endedStillScreen } from './screens/ending';
import { type List, type ListItem, type ListPlace, listScreen } from './screens/list';
import { PlayScreen, type Referee, stillScreen } from './screens/play';

const BOARD_MS = 48;
const FIRST_STEP_LEAD_MS = 34;
const PAUSE_MENU_MS = 84;
/** The menu hides the board, so our pause key leaves a moment to find the snake again. */
const RESUME_LEAD_MS = 250;

/** What every game on one phone shares. */
export interface Hardware {
  readonly handset: Handset;
  readonly memory: LiveMemory;
  readonly turnQueue: boolean;
}

export abstract class GameApp implements App, Referee {
  readonly handset: Handset;
  match: Match | undefined;

  /** Whether results may become the best and enter the score table. */
  protected abstract readonly ranked: boolean;
  /** How its menu is headed, and what kind of screen that is. */
  protected abstract readonly heading: Pick<List, 'kind' | 'path' | 'caption'>;

  constructor(
    protected readonly hardware: Hardware,
    readonly gameId: GameId,
    readonly slot: string,
  ) {
    this.handset = hardware.handset;
  }

  protected abstract newSetup(): Omit<Setup, 'turnQueue'>;
  /** The menu below Continue and New game. */
  protected abstract otherItems(): ListItem[];
  protected abstract back(): void;
  /** What a keypad key does on the menu, if anything. */
  protected readonly leave?: () => void;

  menu(place?: ListPlace): Screen {
    const list = {
      ...this.heading,
      softKey: 'Select',
      items: this.menuItems(),
      back: () => this.back(),
      leave: this.leave,
    };
    return listScreen(this.handset, list, place);
  }

  resume(): void {
    if (this.canContinue) this.continueGame(RESUME_LEAD_MS);
  }

  restart(): void {
    if (!this.match?.isOver) return;
    this.handset.buzzer.silence();
    this.newGame();
  }

  pause(byKey: boolean): void {
    this.handset.light();
    if (byKey) this.handset.answer(this.menu(), PAUSE_MENU_MS);
    else this.handset.show(this.menu());
    this.handset.emit({ type: 'remember' });
  }

  progressed(match: Match): void {
    if (!match.isOver) return;
    const { handset, slot, ranked } = this;
    const isBest = ranked && this.hardware.memory.offerBest(this.gameId, match.result);
    handset.sound(match.game.sounds[match.outcome]);
    handset.show(blinkScreen(this, match, isBest));
    handset.emit({ type: 'over', match, slot, ranked });
    handset.emit({ type: 'remember' });
  }

  finish(): void {
    this.hardware.memory.games.delete(this.slot);
  }

  status({ game, setup, round, time, waiting }: Match): string | undefined {
    if (setup.goal) return describeProgress(setup.goal, round, time);
    if (!game.scoreOutside) return undefined;
    return waiting ? 'Steer to start' : `Score ${round.tally.score}`;
  }

  summary({ game, result, setup: { goal }, round }: Match, isBest: boolean): readonly string[] {
    if (!goal) return game.ranking.summary(result, isBest);
    const verdict = result.outcome === 'won' ? 'Goal met!' : 'Goal missed';
    return [verdict, `${capitalise(goal.measure)}:`, `${goalProgress(goal, round)} of ${goal.target}`];
  }

  protected get canContinue(): boolean {
    return this.hardware.memory.games.has(this.slot);
  }

  protected menuItems(): ListItem[] {
    const continueItem = { label: 'Continue', choose: () => this.continueGame() };
    const newGameItem = { label: 'New game', choose: () => this.newGame() };
    return [...(this.canContinue ? [continueItem] : []), newGameItem, ...this.otherItems()];
  }

  protected newGame(): void {
    const { handset } = this;
    this.dropPausedGame();
    const match = this.adopt(new Match({ ...this.newSetup(), turnQueue: this.hardware.turnQueue }));
    handset.answer(new PlayScreen(this, match, handset.now + FIRST_STEP_LEAD_MS - KEY_TRAVEL_MS), BOARD_MS);
  }

  protected dropPausedGame(): void {
    const { games } = this.hardware.memory;
    const paused = games.get(this.slot);
    if (!paused) return;
    games.delete(this.slot);
    const run = unfinishedRun(paused);
    if (!run) return;
    if (run.result.ms > 0) this.handset.emit({ type: 'abandoned', run });
    this.handset.emit({ type: 'remember' });
  }

  private continueGame(goesAfterMs?: number): void {
    const paused = this.hardware.memory.games.get(this.slot);
    if (!paused) return;
    const match = this.adopt(paused instanceof Match ? paused : playThrough(paused));
    match.input(this.hardware.turnQueue ? 'queue-on' : 'queue-off');
    this.handset.answer(this.continuedScreen(match, goesAfterMs), BOARD_MS);
  }

  private continuedScreen(match: Match, goesAfterMs: number | undefined): Screen {
    if (match.isOver) return endedStillScreen(this, match);
    return match.waiting ? new PlayScreen(this, match, this.handset.now) : stillScreen(this, match, goesAfterMs);
  }

  private adopt(match: Match): Match {
    const { handset, slot } = this;
    match.onEvent = (event) => {
      handset.sound(match.game.sounds[event.type]);
      handset.emit({ ...event, match, slot });
    };
    this.hardware.memory.games.set(slot, match);
    this.match = match;
    return match;
  }
}
