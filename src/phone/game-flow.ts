// The life of a game on the phone: its menu, play, pause, Continue and the result. A `GameMode` holds what differs.
import { formatStopwatch, joinPhrases } from '../core/format';
import { Match } from '../match/match';
import { playThrough } from '../match/playback';
import type { Recording } from '../match/recording';
import { Runner } from '../match/runner';
import type { Context } from './context';
import { type Finale, type GameMode, usualStatus, usualSummary } from './game-mode';
import { KEY_TRAVEL_MS } from './handset/keypad';
import type { AnyKey } from './handset/keys';
import type { More, Screen, ScreenOwner } from './handset/screen';
import { type LastGame, lastGameScreen, recordGame, RESULTS_LABEL, uncounted } from './last-game';
import type { PausedGame } from './paused-game';
import { blinkScreen, endedStillScreen, type Ending, JINGLE, resultScreen, showAfter } from './screens/ending';
import { type List, type ListItem, type ListPlace, listScreen } from './screens/list';
import { medalScreen } from './screens/medal';
import { pageScreen } from './screens/pages';
import { keyboardSeats, type Play, playScreen, stillScreen } from './screens/play';

const BOARD_MS = 48;
const FIRST_STEP_LEAD_MS = 34;
const PAUSE_MENU_MS = 84;
/** The menu hides the board, so our pause key leaves a moment to find the snake again. */
const RESUME_LEAD_MS = 250;
/** How long the board stands still after a goal is met. */
const GOAL_MET_MS = 500;

const hasMetGoal = ({ setup, outcome }: Match): boolean => setup.goal !== undefined && outcome === 'won';

export class GameFlow implements ScreenOwner {
  readonly mode: GameMode;
  /** The game under way, or the last one. */
  private current: { readonly game: PausedGame<Match>; readonly play: Play; hasEnded: boolean } | undefined;
  private last: LastGame | undefined;
  /** Called at a pause, since another flow may continue the same match. */
  private stopWatching: (() => void) | undefined;

  constructor(
    readonly context: Context,
    createMode: (flow: GameFlow) => GameMode,
  ) {
    this.mode = createMode(this);
  }

  get match(): Match | undefined {
    return this.current?.game.play;
  }

  get title(): string {
    return this.mode.title();
  }

  get canContinue(): boolean {
    const { paused, mode } = this;
    if (!paused) return false;
    return mode.kind === 'practice' || (mode.continues?.(paused.play.setup) ?? true);
  }

  /** For outside the LCD, if there is a paused game that `action` would end. */
  warning(action: string): string | undefined {
    return this.isUnfinished ? `${action} ends the paused game` : undefined;
  }

  get menuItems(): ListItem[] {
    const continueItem = { label: 'Continue', choose: () => this.continueGame() };
    return [...(this.canContinue ? [continueItem] : []), ...this.mode.menu().items];
  }

  menu(place?: ListPlace): Screen {
    const list = (): List => {
      const own = this.mode.menu();
      const more = this.toResults('last game') ?? (own.kind === 'menu' ? this.context.links.newDaily() : undefined);
      // The real phone's menu has no room for the word.
      const paused = this.canContinue && this.isUnfinished && (own.path ? { note: 'Paused' } : { aside: 'Paused' });
      return { ...own, ...paused, more, items: this.menuItems };
    };
    return { ...listScreen(this.context.handset, list, place), owner: this };
  }

  /** Nothing until a game has ended. The page leads back to `from`. */
  toResults(label = RESULTS_LABEL, from = (): Screen => this.menu()): More | undefined {
    const { last, context } = this;
    const open = (game: LastGame): void => {
      const { distance = game.distance } = this.finaleOf(game.match);
      context.handset.buzzer.silence();
      if (this.paused?.play === game.match) this.forgetGame();
      context.handset.open(
        lastGameScreen(context, { ...game, distance }, () => this.playAgain()),
        from,
      );
    };
    return last && { label, open: () => open(last) };
  }

  pressOnMenu(key: AnyKey): void {
    if (key === 'pause') this.continueGame(RESUME_LEAD_MS);
    if (key === 'restart') this.restart();
  }

  /** `isRace` is for a game against the player's best. */
  newGame(isRace = false): void {
    const { mode } = this;
    const { handset, player } = this.context;
    if (mode.kind === 'practice')
      return handset.answer(this.continuedScreen(this.attach({ play: mode.newMatch(), isRace, unranked: undefined })));
    const successor = mode.successor?.();
    if (successor) return handset.answer(successor);
    const { setup, unranked } = mode.newGame();
    this.dropPausedGame();
    const play = this.attach({
      play: Match.start({ ...setup, turnQueue: player.settings.turnQueue }),
      isRace,
      unranked,
    });
    handset.answer(playScreen(play, handset.now + FIRST_STEP_LEAD_MS - KEY_TRAVEL_MS), BOARD_MS);
  }

  /** Where the game has a goal, it counts as a try. */
  dropPausedGame(): void {
    const { mode } = this;
    if (mode.kind === 'saved')
      this.context.player.endPausedGame(mode.slot, (match) => match.setup.goal && mode.counting(match).key);
  }

  private get paused(): PausedGame<Match | Recording> | undefined {
    const { mode, current } = this;
    if (mode.kind === 'saved') return this.context.player.memory.games.get(mode.slot);
    return current?.game.play.isOver ? undefined : current?.game;
  }

  /** A game that was paused while its crashed snake blinked can be continued too, but only to its result. */
  private get isUnfinished(): boolean {
    return this.paused?.play.result.outcome === 'unfinished';
  }

  private forgetGame(): void {
    if (this.mode.kind === 'saved') this.context.player.memory.games.delete(this.mode.slot);
  }

  private playAgain(): void {
    this.newGame(this.current?.game.isRace);
  }

  private restart(): void {
    if (!this.match?.isOver) return;
    this.context.handset.buzzer.silence();
    this.playAgain();
  }

  /** Makes this the game under way, with its sounds and trophies. */
  private attach(game: PausedGame<Match>): Play {
    const { mode } = this;
    const { handset, player } = this.context;
    const match = game.play;
    const seats = mode.seats(match.setup);
    const runner = new Runner(match, seats);
    const ownSeats = keyboardSeats(seats);
    const view = {
      names: seats.map(({ name }) => name),
      ownSeats,
      skin: ownSeats.length === 1 ? player.skin : undefined,
    };
    this.stopWatching?.();
    this.stopWatching = match.watch((event) => {
      handset.sound(match.soundOf(event, ownSeats));
      if (mode.kind === 'saved') player.observe({ ...event, match, slot: mode.slot });
    });
    if (mode.kind === 'saved') {
      player.memory.games.set(mode.slot, game);
      mode.onAttach?.(game);
    }
    const play: Play = {
      handset,
      owner: this,
      match,
      seats,
      runner,
      draw(lcd, snakeShown) {
        runner.shown.draw(lcd, snakeShown, view);
        mode.overlay?.draw?.(lcd, runner.shown);
      },
      status: () =>
        joinPhrases(
          usualStatus(runner.shown),
          !match.isOver && mode.overlay?.status(runner.shown),
          ...seats.map(({ status }) => status?.()),
        ),
      isFirstGame: player.isNewTo(mode.game),
      progressed: () => this.progressed(),
      pause: (byKey) => this.pause(byKey),
      restart: () => this.restart(),
      askToQuit: () => this.askToQuit(),
    };
    if (match !== this.last?.match) this.last = undefined;
    this.current = { game, play, hasEnded: false };
    return play;
  }

  /** The match has moved on, and may be over. */
  private progressed(): void {
    const { current, mode } = this;
    const { handset, player } = this.context;
    if (!current || current.hasEnded) return;
    const { game, play } = current;
    const { match } = play;
    if (mode.kind === 'saved') mode.onProgress?.(game);
    if (!match.isOver) return;
    current.hasEnded = true;
    this.last = this.score(game, keyboardSeats(play.seats)[0]);
    const ending = this.ending(match);
    const stillMs = hasMetGoal(match) ? GOAL_MET_MS : this.finaleOf(match).stillMs;
    if (hasMetGoal(match)) handset.sound(JINGLE);
    if (stillMs === undefined) handset.show(blinkScreen(play, ending));
    else showAfter(handset, stillMs, () => ending.result());
    player.remember();
  }

  private score({ play: match, unranked }: PausedGame<Match>, seat: number): LastGame {
    const { mode } = this;
    const { handset, player } = this.context;
    handset.sound(match.game.sounds[match.outcomeOf(seat)]);
    if (mode.kind === 'practice') return uncounted(match, seat);
    const last = recordGame(player, match, seat, { ...mode.counting(match), unranked });
    player.observe({ type: 'over', match, slot: mode.slot });
    return last;
  }

  private finaleOf(match: Match): Finale {
    return this.mode.finale?.(match) ?? {};
  }

  private resultPage(match: Match): Screen {
    const { handset } = this.context;
    const { page, lines } = this.finaleOf(match);
    if (page) return { ...page, more: this.toResults(RESULTS_LABEL, () => this.resultPage(match)) };
    const more = this.toResults();
    const menu = (): Screen => this.menu();
    if (lines || !hasMetGoal(match))
      return { ...resultScreen(handset, lines ?? usualSummary(match, this.last?.isBest ?? false), menu), more };
    const back = (): void => handset.answer(menu());
    const time = formatStopwatch(match.time);
    return { ...medalScreen({ headline: 'Goal met!', time, note: '', softKey: 'OK', select: back, back }), more };
  }

  private ending(match: Match): Ending {
    const close = (): void => this.forgetGame();
    const result = (): Screen => {
      const page = this.resultPage(match);
      const enter = (showsAt: number): void => {
        close();
        page.enter?.(showsAt);
      };
      return { ...page, enter };
    };
    const { celebrates = Boolean(this.last?.isBest) || match.outcome === 'won' } = this.finaleOf(match);
    return { celebrates, more: this.toResults(), result, menu: () => this.menu(), close };
  }

  /** Opens the menu: after the usual delay for a key, or else at once. */
  private pause(byKey: boolean): void {
    const { handset, player } = this.context;
    this.stopWatching?.();
    handset.light();
    if (byKey) handset.answer(this.menu(), PAUSE_MENU_MS);
    else handset.show(this.menu());
    player.remember();
  }

  private askToQuit(): void {
    const { handset, player } = this.context;
    const page = { title: 'Quit?', text: 'The game is kept for later.' };
    const quit = { label: 'Quit', run: () => handset.emit({ type: 'exit' }) };
    this.stopWatching?.();
    // The page keeps the two players' keys, so that a second stray tap of the quit key does not quit.
    handset.answer({ ...pageScreen(page, () => this.continueGame(), quit), isShared: true });
    player.remember();
  }

  private continueGame(goesAfterMs?: number): void {
    const { paused } = this;
    const { handset, player } = this.context;
    if (!paused || !this.canContinue) return;
    const play = this.attach({
      ...paused,
      play: paused.play instanceof Match ? paused.play : playThrough(paused.play),
    });
    for (const seat of play.seats.keys()) play.runner.send(seat, player.settings.turnQueue ? 'queue-on' : 'queue-off');
    handset.answer(this.continuedScreen(play, goesAfterMs), BOARD_MS);
  }

  private continuedScreen(play: Play, goesAfterMs?: number): Screen {
    const { match, runner, handset } = play;
    if (match.isOver) return endedStillScreen(play, this.ending(match));
    if (!match.waiting && !match.game.countsIn) return stillScreen(play, goesAfterMs);
    runner.send(0, 'resume');
    return playScreen(play, handset.now);
  }
}
