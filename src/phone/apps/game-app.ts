// The life of a game on the phone: New game, pause, Continue and the end. Subclasses say what is played.
import { capitalise } from '../../core/format';
import { type GameId, GAMES } from '../../games/catalogue';
import { botIn } from '../../games/duel/opponents';
import type { Result } from '../../games/ranking';
import type { Lcd } from '../../lcd/lcd';
import { type Bot, BotSeat } from '../../match/bot-seat';
import { describeProgress, goalProgress } from '../../match/goal';
import { Match } from '../../match/match';
import { playThrough } from '../../match/playback';
import { rankedOf, type Setup } from '../../match/recording';
import { mazeKey } from '../../progress/records';
import type { Handset } from '../handset';
import { KEY_TRAVEL_MS } from '../keypad';
import { ifUnfinished } from '../memory';
import type { Phone } from '../phone';
import type { Screen } from '../screen';
import { blinkScreen, endedStillScreen, resultScreen } from '../screens/ending';
import { type List, type ListItem, type ListPlace, listScreen } from '../screens/list';
import { PlayScreen, stillScreen } from '../screens/play';

const BOARD_MS = 48;
const FIRST_STEP_LEAD_MS = 34;
const PAUSE_MENU_MS = 84;
/** The menu hides the board, so our pause key leaves a moment to find the snake again. */
const RESUME_LEAD_MS = 250;

export type Heading = Pick<List, 'kind' | 'path' | 'caption'>;

export abstract class GameApp {
  readonly handset: Handset;
  /** The game under way, or the last one. */
  match: Match | undefined;

  /** Whether results may become the best and enter the score table. */
  protected abstract readonly ranked: boolean;
  /** How its menu is headed, and what kind of screen that is. */
  protected abstract get heading(): Heading;

  private stopWatching: (() => void) | undefined;
  private botSeat: BotSeat | undefined;

  constructor(
    protected readonly phone: Phone,
    readonly gameId: GameId,
    /** Under which its paused game is saved: the game's id, or the name of a challenge. */
    readonly slot: string,
  ) {
    this.handset = phone.handset;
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

  /** Stands above the LCD. */
  get title(): string {
    const { ranking } = GAMES[this.gameId];
    return `${ranking.label} ${ranking.figure(this.best)}`;
  }

  /** The top score of what is played here. */
  get best(): Result | undefined {
    return this.phone.memory.best[this.gameId];
  }

  draw(lcd: Lcd, match: Match, snakeShown = true): void {
    match.draw(lcd, snakeShown);
  }

  resume(): void {
    if (this.canContinue) this.continueGame(RESUME_LEAD_MS);
  }

  restart(): void {
    if (!this.match?.isOver) return;
    this.handset.buzzer.silence();
    this.newGame();
  }

  /** Stops the game and opens the menu: after the usual delay for a key, or else at once. */
  pause(byKey: boolean): void {
    this.match?.pause();
    this.stopWatching?.();
    this.handset.light();
    if (byKey) this.handset.answer(this.menu(), PAUSE_MENU_MS);
    else this.handset.show(this.menu());
    this.handset.emit({ type: 'remember' });
  }

  /** The match has moved on, and may be over. */
  progressed(match: Match): void {
    this.botSeat?.move();
    if (!match.isOver) return;
    const { handset, phone, slot } = this;
    // A goal ends a game early, so its result does not compare with others. Nor does one in a player's maze.
    const isInTable = this.ranked && !match.setup.goal && !match.setup.plan;
    const key = this.standingKey(match);
    const scoreToBeat = key === undefined ? undefined : (phone.profile.records.standings[key]?.best.score ?? 0);
    const isBest = isInTable
      ? phone.memory.offerBest(this.gameId, rankedOf(match))
      : !match.setup.goal && match.result.score > (scoreToBeat ?? Infinity);
    handset.sound(match.game.sounds[match.outcome]);
    phone.record(match, isInTable, key);
    phone.observe({ type: 'over', match, slot });
    handset.show(blinkScreen(this, match, isBest));
    handset.emit({ type: 'remember' });
  }

  /** Whether its end is worth the fireworks. */
  celebrates(match: Match, isBest: boolean): boolean {
    return isBest || match.outcome === 'won';
  }

  /** The last screen of a game. */
  result(match: Match, isBest: boolean): Screen {
    return resultScreen(this, this.summary(match, isBest));
  }

  /** Closes the game for good, so that nothing is left to continue. */
  finish(): void {
    this.phone.memory.games.delete(this.slot);
  }

  status({ game, setup, world, time }: Match): string | undefined {
    const snake = world.snakes[0];
    if (setup.goal) return describeProgress(setup.goal, snake, time);
    return game.scoreOutside ? `Score ${snake.tally.score}` : undefined;
  }

  /** Three lines for the end of the game. */
  summary({ game, result, setup: { goal }, world }: Match, isBest: boolean): readonly string[] {
    if (!goal) return game.ranking.summary(result, isBest);
    const verdict = result.outcome === 'won' ? 'Goal met!' : 'Goal missed';
    return [verdict, `${capitalise(goal.measure)}:`, `${goalProgress(goal, world.snakes[0])} of ${goal.target}`];
  }

  /** Who steers the second seat, if a bot does. */
  protected botFor({ setup }: Match): Bot | undefined {
    const name = botIn(setup.choices);
    return name && this.phone.surroundings.createBot(name);
  }

  protected get canContinue(): boolean {
    return this.phone.memory.games.has(this.slot);
  }

  protected menuItems(): ListItem[] {
    const continueItem = { label: 'Continue', choose: () => this.continueGame() };
    return [...(this.canContinue ? [continueItem] : []), ...this.newGameItems(), ...this.otherItems()];
  }

  protected newGameItems(): ListItem[] {
    return [{ label: 'New game', choose: () => this.newGame() }];
  }

  /** The standing that a finished game counts towards, if any. */
  protected standingKey({ setup: { plan, goal } }: Match): string | undefined {
    return this.ranked && plan && !goal ? mazeKey(plan) : undefined;
  }

  protected newGame(): void {
    const { handset } = this;
    this.dropPausedGame();
    const match = this.adopt(Match.start({ ...this.newSetup(), turnQueue: this.phone.settings.turnQueue }));
    handset.answer(new PlayScreen(this, match, handset.now + FIRST_STEP_LEAD_MS - KEY_TRAVEL_MS), BOARD_MS);
  }

  protected dropPausedGame(): void {
    const { games } = this.phone.memory;
    const paused = games.get(this.slot);
    if (!paused) return;
    games.delete(this.slot);
    const recording = ifUnfinished(paused);
    if (!recording) return;
    const match = playThrough(recording);
    // It does not score, but where there is a goal it was a try.
    if (match.time > 0) this.phone.record(match, false, match.setup.goal && this.standingKey(match));
    this.handset.emit({ type: 'remember' });
  }

  private continueGame(goesAfterMs?: number): void {
    const paused = this.phone.memory.games.get(this.slot);
    if (!paused) return;
    const match = this.adopt(paused instanceof Match ? paused : playThrough(paused));
    for (const seat of match.world.snakes.keys())
      match.input(this.phone.settings.turnQueue ? 'queue-on' : 'queue-off', seat);
    this.handset.answer(this.continuedScreen(match, goesAfterMs), BOARD_MS);
  }

  private continuedScreen(match: Match, goesAfterMs: number | undefined): Screen {
    if (match.isOver) return endedStillScreen(this, match);
    if (!match.waiting && !match.game.countsIn) return stillScreen(this, match, goesAfterMs);
    match.input('resume');
    return new PlayScreen(this, match, this.handset.now);
  }

  private adopt(match: Match): Match {
    const { handset, slot } = this;
    this.stopWatching?.();
    this.stopWatching = match.watch((event) => {
      handset.sound(match.game.sounds[event.type]);
      this.phone.observe({ ...event, match, slot });
    });
    this.phone.memory.games.set(slot, match);
    const bot = this.botFor(match);
    this.botSeat = bot && new BotSeat(match, bot);
    this.match = match;
    return match;
  }
}
