// The life of a game on the phone: its menu, play, pause, Continue and the result. A `GameMode` holds what differs.
import { joinPhrases } from '../core/format';
import { canBeRaced } from '../games/catalogue';
import { describeSetup } from '../games/picks';
import { Match } from '../match/match';
import { playThrough } from '../match/playback';
import { type Recording, setupKey } from '../match/recording';
import { Runner } from '../match/runner';
import type { Context } from './context';
import { UNRANKED_BECAUSE } from './fair-play';
import { describeBest, type Finale, type GameMode, type NewSetup, usualStatus } from './game-mode';
import { Ghost, targetOf } from './ghost';
import { KEY_TRAVEL_MS } from './handset/keypad';
import type { AnyKey } from './handset/keys';
import type { More, Screen, ScreenOwner } from './handset/screen';
import { actionsFor, type LastGame, recordGame, RESULTS_LABEL, uncounted } from './last-game';
import { ifUnfinished, type PausedGame } from './paused-game';
import { prizeOf } from './prize';
import { blinkScreen, endedStillScreen, type Ending, JINGLE, resultScreen, showAfter } from './screens/ending';
import { type List, type ListItem, type ListPlace, listScreen } from './screens/list';
import { pageScreen } from './screens/pages';
import { keyboardSeats, type Play, playScreen, stillScreen } from './screens/play';
import { type ResultButton, resultsScreen, verdictOf } from './screens/results';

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

  /** The friend's game, or other recording, that is being raced. */
  get rival(): Recording | undefined {
    return this.current ? this.current.game.rival : this.mode.rival;
  }

  get title(): string {
    return this.mode.title();
  }

  get canContinue(): boolean {
    const { paused, mode } = this;
    return paused !== undefined && (mode.continues?.(paused.play.setup) ?? true);
  }

  /** For outside the LCD, if there is a paused game that `action` would end. */
  warning(action: string): string | undefined {
    return this.isUnfinished ? `${action} ends the paused game` : undefined;
  }

  /** For the row that starts a new game. */
  startWarning(action: string): string | undefined {
    return joinPhrases(this.warning(action), this.context.environment.fairPlay?.warning());
  }

  /** The mode's own, after Continue if there is a game to continue. */
  menuItems(own: List = this.mode.menu()): ListItem[] {
    const { paused } = this;
    const { items } = own;
    if (!paused || !this.canContinue) return [...items];
    const state = `${this.isUnfinished ? 'Paused' : 'Ended'} in ${describeSetup(paused.play.setup)}`;
    const note =
      this.context.environment.fairPlay?.warning(ifUnfinished(paused.play)) ??
      joinPhrases(state, describeBest(this.context.player, paused.play.setup));
    return [{ label: 'Continue', note, choose: () => this.continueGame() }, ...items];
  }

  menu(place?: ListPlace): Screen {
    const list = (): List => {
      const own = this.mode.menu();
      const more = this.toResults('last game') ?? own.more;
      const aside = this.canContinue && this.isUnfinished ? 'Paused' : own.aside;
      return { ...own, aside, more, items: this.menuItems(own) };
    };
    return { ...listScreen(this.context.handset, list, place), owner: this };
  }

  /** Nothing until a game has ended. */
  private toResults(label = RESULTS_LABEL): More | undefined {
    const { last, context } = this;
    const open = (game: LastGame): void => {
      context.handset.buzzer.silence();
      if (this.paused?.play === game.match) this.forgetGame();
      context.handset.answer(this.resultsPage(game));
    };
    return last && { label, open: () => open(last) };
  }

  pressOnMenu(key: AnyKey): void {
    if (key === 'pause') this.continueGame(RESUME_LEAD_MS);
    if (key === 'restart') this.restart();
  }

  newGame({ isRace = false, rival }: Partial<PausedGame<unknown>> = {}): void {
    const { mode } = this;
    const { handset, player } = this.context;
    const successor = mode.successor?.((this.paused?.play ?? this.match)?.setup);
    this.dropPausedGame();
    if (successor) return handset.answer(successor());
    const { setup, unranked, match } = mode.newGame();
    const started = match ?? Match.start({ ...setup, turnQueue: player.settings.turnQueue });
    const play = this.attach({ play: started, isRace, rival, unranked });
    if (match) return handset.answer(this.continuedScreen(play));
    const { waitsForKey, countsIn } = play.match.game;
    const startsStill = mode.isQuickToRetry && !waitsForKey && !countsIn;
    const runsFrom = handset.now + FIRST_STEP_LEAD_MS - KEY_TRAVEL_MS;
    handset.answer(startsStill ? stillScreen(play) : playScreen(play, runsFrom), BOARD_MS);
  }

  /** Where the game has a goal, it counts as a try. */
  dropPausedGame(): void {
    const { mode } = this;
    this.context.player.endPausedGame(mode.slot(), ({ setup }) => ({
      key: setup.goal && mode.counting(setup).key,
      isTry: mode.isQuickToRetry,
    }));
  }

  /** The player's best try at a set-up, if it can be raced. */
  bestGame(setup: NewSetup): Recording | undefined {
    const { key } = this.mode.counting(setup);
    const { standings } = this.context.player.profile.records;
    return key !== undefined && canBeRaced(setup.game) ? standings[key]?.recording : undefined;
  }

  private get paused(): PausedGame<Match | Recording> | undefined {
    return this.context.player.memory.pausedIn(this.mode.slot());
  }

  /** A game that was paused while its crashed snake blinked can be continued too, but only to its result. */
  private get isUnfinished(): boolean {
    return this.paused?.play.result.outcome === 'unfinished';
  }

  private forgetGame(): void {
    this.context.player.memory.games.delete(this.mode.slot());
  }

  private playAgain(): void {
    this.newGame(this.current?.game ?? (this.canContinue ? this.paused : undefined));
  }

  private restart(): void {
    if (!this.match?.isOver && !this.mode.isQuickToRetry) return;
    this.context.handset.buzzer.silence();
    this.playAgain();
  }

  /** Makes this the game under way, with its sounds and trophies. */
  private attach(given: PausedGame<Match>): Play {
    const { mode } = this;
    // A Daily that was paused on an earlier day is not the rival's game.
    const isRivals = mode.rival && setupKey(mode.rival.setup) === setupKey(given.play.setup);
    const game: PausedGame<Match> = {
      ...given,
      rival: given.rival ?? (isRivals && !given.isRace ? mode.rival : undefined),
      unranked: given.unranked ?? this.context.environment.fairPlay?.atStart,
    };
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
      player.observe({ ...event, match, slot: mode.slot() });
    });
    player.memory.games.set(mode.slot(), game);
    const raced = game.isRace ? this.bestGame(match.setup) : game.rival;
    const ghost = raced && new Ghost(raced);
    const play: Play = {
      handset,
      owner: this,
      match,
      seats,
      runner,
      draw(lcd, snakeShown) {
        runner.draw(lcd, snakeShown, view);
        ghost?.draw(lcd, runner.shown);
      },
      status: () =>
        joinPhrases(
          usualStatus(match),
          match.game.news?.(match.world, view),
          !match.isOver && joinPhrases(mode.status?.(runner.shown), ghost?.describeLead(runner.shown)),
          ...seats.map(({ status }) => status?.()),
        ),
      isFirstGame: player.isNewTo(mode.game),
      isQuickToRetry: mode.isQuickToRetry ?? false,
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
    mode.onProgress?.(game);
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

  private score(game: PausedGame<Match>, seat: number): LastGame {
    const { mode } = this;
    const match = game.play;
    const { handset, player } = this.context;
    const { fairPlay } = this.context.environment;
    handset.sound(match.game.sounds[match.outcomeOf(seat)]);
    const unranked = game.unranked ?? fairPlay?.atEnd(match);
    const last = recordGame(player, match, seat, {
      ...mode.counting(match.setup),
      unranked,
      isTry: mode.isQuickToRetry,
      rival: game.rival && !game.rival.isOwn ? targetOf(game.rival) : undefined,
    });
    player.observe({ type: 'over', match, slot: mode.slot() });
    return { ...last, unranked: fairPlay && unranked };
  }

  private finaleOf(match: Match): Finale {
    return this.mode.finale?.(match) ?? {};
  }

  private resultsPage(last: LastGame): Screen {
    const { context } = this;
    const { match, rank, distance, isBest, isSetupBest, unranked } = last;
    const reward = context.player.wonIn.get(match);
    const prize = reward && prizeOf(context, reward);
    const why = unranked && { note: `Unranked: ${UNRANKED_BECAUSE[unranked].briefly}` };
    const seats = this.mode.seats(match.setup);
    const usual = verdictOf(match, { names: seats.map(({ name }) => name), ownSeats: keyboardSeats(seats) }, isBest);
    const { verdict: own, next } = this.finaleOf(match);
    // A race keeps its own headline.
    const words = own?.headline ? { note: 'A new best for you' } : !isBest && { headline: 'New best!' };
    const mark = isSetupBest && { medal: 'star' as const, ...words };
    const back = (): void => context.handset.answer(this.menu());
    const again = { label: 'Again', note: 'Play it again', choose: () => this.playAgain() };
    const actions = (): ResultButton[] => [
      ...[prize?.button ?? [], next ?? []].flat(),
      again,
      ...actionsFor(context, last),
      { label: 'Back', note: 'To the menu', choose: back },
    ];
    return resultsScreen(context.handset, {
      verdict: () => ({
        rank,
        distance,
        ...usual,
        ...this.finaleOf(match).verdict,
        ...mark,
        ...prize?.verdict,
        ...why,
      }),
      actions,
      back,
    });
  }

  private resultPage(match: Match): Screen {
    const last = this.last ?? uncounted(match, 0);
    if (!this.finaleOf(match).isAsOnPhone) return this.resultsPage(last);
    const page = resultScreen(this.context.handset, match.result, last.isBest, () => this.menu());
    return { ...page, more: this.toResults(), status: () => joinPhrases(page.status?.(), last.distance) };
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
    const page = { title: 'Quit?', text: this.mode.quitNote ?? 'The game is kept for later.' };
    const quit = { label: 'Quit', run: () => handset.emit({ type: 'exit' }) };
    this.stopWatching?.();
    const screen = pageScreen(page, () => this.continueGame(), quit);
    // Two players keep their keys, so that a second stray tap of the quit key does not quit.
    handset.answer({
      ...screen,
      owner: this,
      isAtRest: false,
      keysFor: 'two',
      hints: ['{select} quit', '{escape} play on'],
    });
    player.remember();
  }

  private continueGame(goesAfterMs?: number): void {
    const { paused } = this;
    const { handset, player, environment } = this.context;
    if (!paused || !this.canContinue) return;
    const recording = ifUnfinished(paused.play);
    if (recording) environment.listen({ type: 'continued', slot: this.mode.slot(), recording });
    // It may come back under another slot.
    this.forgetGame();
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
