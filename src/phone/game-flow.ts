// The life of a game on the phone: its menu, play, pause, Continue and the result. A `GameMode` holds what differs.
import { formatStopwatch, joinPhrases } from '../core/format';
import { Match } from '../match/match';
import { playThrough } from '../match/playback';
import type { Recording } from '../match/recording';
import { Runner, type RunnerView } from '../match/runner';
import { mazeKey } from '../progress/records';
import type { Context } from './context';
import { type GameMode, usualSeats, usualStatus, usualSummary } from './game-mode';
import { KEY_TRAVEL_MS } from './handset/keypad';
import type { AnyKey } from './handset/keys';
import type { More, Screen, ScreenOwner } from './handset/screen';
import { type LastGame, lastGameScreen, recordGame, unranked } from './last-game';
import type { RoomView } from './network';
import { blinkScreen, endedStillScreen, type Ending, JINGLE, resultScreen } from './screens/ending';
import { type List, type ListItem, type ListPlace, listScreen } from './screens/list';
import { medalScreen } from './screens/medal';
import { pageScreen } from './screens/pages';
import { type Play, playScreen, stillScreen } from './screens/play';

const BOARD_MS = 48;
const FIRST_STEP_LEAD_MS = 34;
const PAUSE_MENU_MS = 84;
/** The menu hides the board, so our pause key leaves a moment to find the snake again. */
const RESUME_LEAD_MS = 250;
/** How long the board stands still after a goal is met. */
const GOAL_MET_MS = 500;
const RESULTS = 'results, share';

const hasMetGoal = ({ setup, outcome }: Match): boolean => setup.goal !== undefined && outcome === 'won';

export class GameFlow implements ScreenOwner {
  readonly mode: GameMode;
  /** The game under way, or the last one. `seat` is the player's, and one who only watches has none. */
  private current: { readonly play: Play; readonly seat: number | undefined; hasEnded: boolean } | undefined;
  private last: LastGame | undefined;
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
    const list = (): List => {
      const own = this.mode.menu();
      const isPaused = this.canContinue && this.paused?.result.outcome === 'unfinished';
      const more = this.toResults('last game') ?? (own.kind === 'menu' ? this.context.links.newDaily() : undefined);
      // The real phone's menu has no room for the word.
      const paused = isPaused && (own.path ? { note: 'Paused' } : { aside: 'Paused' });
      return { ...own, ...paused, more, items: this.menuItems };
    };
    return listScreen(this.context.handset, list, place);
  }

  /** Nothing until a game has ended. The page leads back to `from`. */
  toResults(label = RESULTS, from = (): Screen => this.menu()): More | undefined {
    const { last, context, mode } = this;
    const { handset } = context;
    const again = (): void => (mode.again ? mode.again() : this.newGame(this.isRace));
    const open = (game: LastGame): void => {
      handset.buzzer.silence();
      if (this.paused === game.match) this.forgetGame();
      handset.owner = this;
      const told = { ...game, ...mode.comparison?.(game.match, game.seat) };
      handset.answer(lastGameScreen(context, told, again, () => handset.answer(from())));
    };
    return last && { label, open: () => open(last) };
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
    if (this.mode.practice) return handset.answer(this.continuedScreen(this.attach(this.mode.practice())));
    const setup = this.mode.setup?.();
    if (!setup) return;
    if ('draw' in setup) return handset.answer(setup);
    this.dropPausedGame();
    if (this.mode.slot) {
      player.memory.races[isRace ? 'add' : 'delete'](this.mode.slot);
      player.memory.chosenSeeds[player.memory.hasBorrowedSeed ? 'add' : 'delete'](this.mode.slot);
    }
    const play = this.attach(Match.start({ ...setup, turnQueue: player.settings.turnQueue }));
    handset.answer(playScreen(play, handset.now + FIRST_STEP_LEAD_MS - KEY_TRAVEL_MS), BOARD_MS);
  }

  /** Where the game has a goal, it counts as a try. */
  dropPausedGame(): void {
    const { slot } = this.mode;
    if (slot) this.context.player.endPausedGame(slot, (match) => match.setup.goal && this.standingKey(match));
  }

  /** Makes this the game under way, with its sounds and trophies. A host's match comes with its room. */
  attach(match: Match, room?: Pick<RoomView, 'seat' | 'runner'>): Play {
    const { mode, context } = this;
    const { handset, player } = context;
    const { slot } = mode;
    this.detach();
    const seats = mode.seats?.(match.setup) ?? usualSeats(match.setup, match.world.snakes.length);
    const atKeyboard = [...seats.keys()].filter((each) => seats[each].isAtKeyboard);
    const ownSeats = room ? [room.seat ?? []].flat() : atKeyboard;
    this.stopWatching = match.watch((event) => {
      handset.sound(match.soundOf(event, ownSeats));
      if (slot) player.observe({ ...event, match, slot });
    });
    if (slot) player.memory.games.set(slot, match);
    const runner = new Runner(match, seats);
    // Between people, a duel's snakes keep the looks that tell them apart.
    const skin = atKeyboard.length === 1 || (room && match.game.isDropIn) ? player.skin : undefined;
    const view = (): RunnerView => room?.runner() ?? runner;
    const play: Play = {
      handset,
      match,
      seats,
      runner,
      draw(lcd, snakeShown) {
        const { shown } = view();
        const names = (room ? (mode.seats?.(match.setup) ?? seats) : seats).map(({ name }) => name);
        const followed = mode.followedSeat?.();
        shown.draw(
          lcd,
          snakeShown,
          followed === undefined ? { names, ownSeats, skin } : { names, ownSeats: [followed] },
        );
        mode.drawOver?.(lcd, shown);
      },
      isHolding: () => view().isHolding,
      status: () =>
        joinPhrases(
          usualStatus(view().shown),
          !match.isOver && mode.status?.(view().shown),
          ...seats.map(({ status }) => status?.()),
        ),
      isFirstGame: !player.profile.records.totals[mode.game] && !player.memory.best[mode.game],
      progressed: () => this.progressed(),
      pause: (byKey) => this.pause(byKey),
      restart: () => this.press('restart'),
      askToQuit: () => this.askToQuit(),
    };
    if (match !== this.last?.match) this.last = undefined;
    this.current = { play, seat: ownSeats.at(0), hasEnded: false };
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
    if (seat !== undefined) this.last = this.score(play.match, seat);
    const ending = this.ending(play.match);
    const stillMs = hasMetGoal(play.match) ? GOAL_MET_MS : mode.finalBoardMs;
    if (hasMetGoal(play.match)) handset.sound(JINGLE);
    if (stillMs === undefined) handset.show(blinkScreen(play, ending));
    else
      handset.setAlarm(handset.now + stillMs, () => {
        handset.light();
        handset.show(ending.result());
      });
    player.remember();
  }

  private get paused(): Match | Recording | undefined {
    const { slot } = this.mode;
    if (this.mode.practice) return this.match?.isOver ? undefined : this.match;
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

  private score(match: Match, seat: number): LastGame {
    const { handset, player } = this.context;
    const { slot, isRanked } = this.mode;
    handset.sound(match.game.sounds[match.outcomeOf(seat)]);
    if (this.mode.practice) return unranked(match, seat);
    const isSeedChosen = this.mode.isSeedChosen ?? player.memory.chosenSeeds.has(slot ?? '');
    const last = recordGame(player, match, seat, { isRanked, key: this.standingKey(match), isSeedChosen });
    if (slot) player.observe({ type: 'over', match, slot });
    return last;
  }

  private resultPage(match: Match): Screen {
    const { mode, context } = this;
    const back = (): void => context.handset.answer(this.menu());
    const usual = (): Screen => {
      const lines = mode.summary?.(match);
      if (lines || !hasMetGoal(match))
        return resultScreen(context.handset, lines ?? usualSummary(match, this.last?.isBest ?? false), () =>
          this.menu(),
        );
      const time = formatStopwatch(match.time);
      return medalScreen({ headline: 'Goal met!', time, note: '', softKey: 'OK', select: back, back });
    };
    const page = mode.resultPage?.(match);
    return { ...(page ?? usual()), more: this.toResults(RESULTS, page && (() => this.resultPage(match))) };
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
    const celebrates = this.mode.celebrates?.(match) ?? (Boolean(this.last?.isBest) || match.outcome === 'won');
    return { celebrates, more: this.toResults(), result, menu: () => this.menu(), close };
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

  private askToQuit(): void {
    const { handset, player } = this.context;
    const page = { title: 'Quit?', text: 'The game is kept for later.' };
    const quit = { label: 'Quit', run: () => handset.emit({ type: 'exit' }) };
    this.detach();
    // A second tap of the quit key is no more meant than the first.
    handset.answer({ ...pageScreen(page, () => this.continueGame(), quit), isShared: true });
    player.remember();
  }

  private continueGame(goesAfterMs?: number): void {
    const { paused } = this;
    const { handset, player } = this.context;
    if (!paused || !this.canContinue) return;
    const play = this.attach(paused instanceof Match ? paused : playThrough(paused));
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
