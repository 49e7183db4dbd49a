// The life of a game on the phone: its menu, play, pause, Continue and the result. A `GameMode` holds what differs.
import { createBot } from '../bots/create-bot';
import { capitalise } from '../core/format';
import type { GameId } from '../games/catalogue';
import { botIn, seatName } from '../games/opponents';
import type { Lcd } from '../lcd/lcd';
import { describeProgress, goalProgress } from '../match/goal';
import { Match } from '../match/match';
import { playThrough } from '../match/playback';
import { rankedOf, type Recording, type Setup } from '../match/recording';
import { Runner, type RunnerView } from '../match/runner';
import { botSeat, type Seat } from '../match/seats';
import { mazeKey } from '../progress/records';
import type { Context } from './context';
import { KEY_TRAVEL_MS } from './handset/keypad';
import type { AnyKey } from './handset/keys';
import type { Screen, ScreenOwner } from './handset/screen';
import { ifUnfinished } from './memory';
import { blinkScreen, endedStillScreen, type Ending, resultScreen } from './screens/ending';
import { type List, type ListItem, type ListPlace, listScreen } from './screens/list';
import { type Play, playScreen, stillScreen } from './screens/play';

const BOARD_MS = 48;
const FIRST_STEP_LEAD_MS = 34;
const PAUSE_MENU_MS = 84;
/** The menu hides the board, so our pause key leaves a moment to find the snake again. */
const RESUME_LEAD_MS = 250;

export type NewSetup = Omit<Setup, 'turnQueue'>;

export interface GameMode {
  readonly game: GameId;
  /** Stands above the LCD. */
  title(): string;
  /** The menu, with the items that follow Continue. */
  menu(): List;
  /** The name under which its paused game is kept. A live match has none: it cannot pause, and wins no trophy. */
  readonly slot?: string;
  /** Whether a paused game belongs to this menu, where several share a slot. Any other stays until a new game starts. */
  continues?(setup: Setup): boolean;
  /** Whether a result may be the top score and enter the score table. */
  readonly isRanked?: boolean;
  /** Whether the player has picked its seed, as by picking a game to race. */
  readonly isSeedChosen?: boolean;
  /** The standing that a game counts towards. By default, a ranked game counts towards that of its maze. */
  standingKey?(match: Match): string | undefined;
  /** For a mode that starts its own games. It may answer with a screen, if the game is no longer on offer. */
  setup?(): NewSetup | Screen;
  /** By default the player has the first seat, and the bot that the set-up names has the others. */
  seats?(setup: Setup): readonly Seat[];
  /** Called after each settled step and key. */
  onProgress?(match: Match): void;
  /** This and `status` are given the match that is shown, which may be ahead of the settled one. */
  drawOver?(lcd: Lcd, shown: Match): void;
  /** Follows the usual live figure. */
  status?(shown: Match): string | undefined;
  /** How long the last board stands still, in place of the phone's blink. */
  readonly finalBoardMs?: number;
  /** Whether there are fireworks. By default a win or a top score has them. */
  celebrates?(match: Match): boolean;
  /** Replaces the usual lines of the result, where it gives any. */
  summary?(match: Match): readonly string[] | undefined;
  /** Replaces the whole page. */
  resultPage?(match: Match): Screen;
}

export function usualSeats({ choices }: Pick<Setup, 'choices'>, count: number): Seat[] {
  const bot = botIn(choices);
  return Array.from({ length: count }, (_, seat) => {
    const name = seatName(seat, choices);
    return bot && seat > 0 ? botSeat(name, createBot(bot)) : { name, isAtKeyboard: seat === 0 };
  });
}

function usualStatus({ game, setup, world, time }: Match): string | undefined {
  const [snake] = world.snakes;
  if (setup.goal) return describeProgress(setup.goal, snake, time);
  return game.scoreOutside ? `Score ${snake.tally.score}` : undefined;
}

function usualSummary({ game, result, setup: { goal }, world }: Match, isBest: boolean): readonly string[] {
  if (!goal) return game.ranking.summary(result, isBest);
  const verdict = result.outcome === 'won' ? 'Goal met!' : 'Goal missed';
  return [verdict, `${capitalise(goal.measure)}:`, `${goalProgress(goal, world.snakes[0])} of ${goal.target}`];
}

export class GameFlow implements ScreenOwner {
  readonly mode: GameMode;
  /** The game under way, or the last one. `seat` is the player's, and one who only watches has none. */
  private current: { readonly play: Play; readonly seat: number | undefined; hasEnded: boolean } | undefined;
  private stopWatching: (() => void) | undefined;

  constructor(
    readonly context: Context,
    createMode: (flow: GameFlow) => GameMode,
  ) {
    this.mode = createMode(this);
  }

  get match(): Match | undefined {
    return this.current?.play.match;
  }

  get title(): string {
    return this.mode.title();
  }

  get isRace(): boolean {
    return this.context.player.memory.races.has(this.mode.slot ?? '');
  }

  get canContinue(): boolean {
    const { paused } = this;
    return paused !== undefined && (this.mode.continues?.(paused.setup) ?? true);
  }

  /** For outside the LCD, if there is a paused game that `action` would end. */
  warning(action: string): string | undefined {
    const { paused } = this;
    return paused?.result.outcome === 'unfinished' ? `${action} ends the paused game` : undefined;
  }

  get menuItems(): ListItem[] {
    const continueItem = { label: 'Continue', choose: () => this.continueGame() };
    return [...(this.canContinue ? [continueItem] : []), ...this.mode.menu().items];
  }

  menu(place?: ListPlace): Screen {
    return listScreen(this.context.handset, () => ({ ...this.mode.menu(), items: this.menuItems }), place);
  }

  /** Returns its menu, and makes this game the owner of the screens that follow. */
  open(): Screen {
    this.context.handset.owner = this;
    return this.menu();
  }

  press(key: AnyKey): void {
    if (key === 'pause') this.continueGame(RESUME_LEAD_MS);
    if (key === 'restart' && this.match?.isOver) {
      this.context.handset.buzzer.silence();
      this.newGame(this.isRace);
    }
  }

  /** `isRace` is for a game against the player's best. */
  newGame(isRace = false): void {
    const { handset, player } = this.context;
    const setup = this.mode.setup?.();
    if (!setup) return;
    if ('draw' in setup) return handset.answer(setup);
    this.dropPausedGame();
    if (this.mode.slot) {
      player.memory.races[isRace ? 'add' : 'delete'](this.mode.slot);
      player.memory.chosenSeeds[player.memory.hasBorrowedSeed ? 'add' : 'delete'](this.mode.slot);
    }
    const play = this.attach(Match.start({ ...setup, turnQueue: player.settings.turnQueue }), 0);
    handset.answer(playScreen(play, handset.now + FIRST_STEP_LEAD_MS - KEY_TRAVEL_MS), BOARD_MS);
  }

  /** The game is recorded but does not score. Where it has a goal, it counts as a try. */
  dropPausedGame(): void {
    const { player } = this.context;
    const recording = this.paused && ifUnfinished(this.paused);
    this.forgetGame();
    if (!recording) return;
    const match = playThrough(recording);
    if (match.time > 0) player.record(match, { key: match.setup.goal && this.standingKey(match) });
    player.remember();
  }

  /** Makes this the game under way, with its sounds and trophies. It may be one that a host runs. */
  attach(match: Match, seat: number | undefined, hostsRunner?: () => RunnerView): Play {
    const { mode, context } = this;
    const { handset, player } = context;
    const { slot } = mode;
    this.detach();
    this.stopWatching = match.watch((event) => {
      handset.sound(match.game.sounds[event.type]);
      if (slot) player.observe({ ...event, match, slot });
    });
    if (slot) player.memory.games.set(slot, match);
    const seats = mode.seats?.(match.setup) ?? usualSeats(match.setup, match.world.snakes.length);
    const names = seats.map(({ name }) => name);
    const runner = new Runner(match, seats);
    const view = (): RunnerView => hostsRunner?.() ?? runner;
    const play: Play = {
      handset,
      match,
      seats,
      runner,
      draw(lcd, snakeShown) {
        const { shown } = view();
        shown.draw(lcd, snakeShown, names);
        mode.drawOver?.(lcd, shown);
      },
      isHolding: () => view().isHolding,
      status: () => [usualStatus(view().shown), mode.status?.(view().shown)].filter(Boolean).join('  ') || undefined,
      progressed: () => this.progressed(),
      pause: (byKey) => this.pause(byKey),
      restart: () => this.press('restart'),
    };
    this.current = { play, seat, hasEnded: false };
    return play;
  }

  /** A host's match may outlast this phone, and must not keep it in memory. */
  detach(): void {
    this.stopWatching?.();
  }

  /** The match has moved on, and may be over. */
  progressed(): void {
    const { current, mode, context } = this;
    const { handset, player } = context;
    if (!current || current.hasEnded) return;
    const { play, seat } = current;
    mode.onProgress?.(play.match);
    if (!play.match.isOver) return;
    current.hasEnded = true;
    const ending = this.ending(play.match, seat !== undefined && this.score(play.match, seat));
    if (mode.finalBoardMs === undefined) handset.show(blinkScreen(play, ending));
    else
      handset.setAlarm(handset.now + mode.finalBoardMs, () => {
        handset.light();
        handset.show(ending.result());
      });
    player.remember();
  }

  private get paused(): Match | Recording | undefined {
    const { slot } = this.mode;
    return slot === undefined ? undefined : this.context.player.memory.games.get(slot);
  }

  private forgetGame(): void {
    if (this.mode.slot) this.context.player.memory.games.delete(this.mode.slot);
  }

  private standingKey(match: Match): string | undefined {
    const { plan, goal } = match.setup;
    if (this.mode.standingKey) return this.mode.standingKey(match);
    return this.mode.isRanked && plan && !goal ? mazeKey(plan) : undefined;
  }

  /** Records a game that has ended, and returns whether it is the best of its kind. */
  private score(match: Match, seat: number): boolean {
    const { handset, player } = this.context;
    const { game, slot, isRanked } = this.mode;
    // A goal ends a game early, so its result does not compare with others. Nor does one in a player's maze.
    const isInTable = isRanked && !match.setup.goal && !match.setup.plan;
    const key = this.standingKey(match);
    const scoreToBeat = key === undefined ? Infinity : (player.profile.records.standings[key]?.best.score ?? 0);
    const isBest = isInTable
      ? player.memory.offerBest(game, rankedOf(match))
      : !match.setup.goal && match.result.score > scoreToBeat;
    handset.sound(match.game.sounds[match.outcomeOf(seat)]);
    const isSeedChosen = this.mode.isSeedChosen ?? player.memory.chosenSeeds.has(slot ?? '');
    player.record(match, { seat, isInTable, key, isSeedChosen });
    if (slot) player.observe({ type: 'over', match, slot });
    return isBest;
  }

  private ending(match: Match, isBest: boolean): Ending {
    const { mode, context } = this;
    const menu = (): Screen => this.menu();
    const close = (): void => this.forgetGame();
    const result = (): Screen => {
      const lines = mode.summary?.(match) ?? usualSummary(match, isBest);
      const page = mode.resultPage?.(match) ?? resultScreen(context.handset, lines, menu);
      const enter = (showsAt: number): void => {
        close();
        page.enter?.(showsAt);
      };
      return { ...page, enter };
    };
    return { celebrates: mode.celebrates?.(match) ?? (isBest || match.outcome === 'won'), result, menu, close };
  }

  /** Opens the menu: after the usual delay for a key, or else at once. */
  private pause(byKey: boolean): void {
    const { handset, player } = this.context;
    this.detach();
    handset.light();
    if (byKey) handset.answer(this.menu(), PAUSE_MENU_MS);
    else handset.show(this.menu());
    player.remember();
  }

  private continueGame(goesAfterMs?: number): void {
    const { paused } = this;
    const { handset, player } = this.context;
    if (!paused || !this.canContinue) return;
    const play = this.attach(paused instanceof Match ? paused : playThrough(paused), 0);
    for (const seat of play.seats.keys()) play.runner.send(seat, player.settings.turnQueue ? 'queue-on' : 'queue-off');
    handset.answer(this.continuedScreen(play, goesAfterMs), BOARD_MS);
  }

  private continuedScreen(play: Play, goesAfterMs: number | undefined): Screen {
    const { match, runner, handset } = play;
    if (match.isOver) return endedStillScreen(play, this.ending(match, false));
    if (!match.waiting && !match.game.countsIn) return stillScreen(play, goesAfterMs);
    runner.send(0, 'resume');
    return playScreen(play, handset.now);
  }
}
