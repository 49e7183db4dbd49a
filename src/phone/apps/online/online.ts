// What a host adds to the phone: the arena, live duels, who is here, and the host's boards.
import { type GameId, GAMES, USUAL_FOR_MANY, USUAL_FOR_TWO } from '../../../games/catalogue';
import { USUAL_BOT } from '../../../games/opponents';
import { TINY } from '../../../lcd/fonts/tiny';
import type { Match } from '../../../match/match';
import type { Context } from '../../context';
import type { More, Screen, ScreenOwner } from '../../handset/screen';
import { actionsFor } from '../../last-game';
import { HOST_NEWS_MS, type Network, type Presence, type RoomView, type Waiting } from '../../network';
import { type List, type ListItem, type ListPlace, listScreen } from '../../screens/list';
import { pageScreen } from '../../screens/pages';
import { type ResultButton, resultsScreen, type Verdict, verdictOf } from '../../screens/results';
import { typingScreen } from '../../screens/typing';
import { arenaView } from './arena-view';
import { boardScreen, boardsScreen } from './boards';
import { duelView } from './duel-view';
import { liveScreen } from './live';
import { LiveGame } from './live-game';
import { roomScreen, seekingScreen } from './waiting';
import { describePresence, namesIn } from './wording';

const MAX_TYPED_CODE = 8;
const NAME_WIDTH = 44;
const VIEWS = { fixed: duelView, 'drop-in': arenaView };

/** Where the command line may go straight to. */
export type OnlineStart =
  | { readonly to: 'drop-in' | 'quick' | 'watch' }
  | { readonly to: 'room'; readonly game: GameId }
  | { readonly to: 'join'; readonly code: string };

export class Online implements ScreenOwner {
  /** What the LCD shows of the visitor's place on the host. */
  private shown: Waiting | Match | undefined;
  /** The game under way, or else the last one. */
  private live: LiveGame | undefined;
  /** The name of the player whom the visitor has chosen to watch. */
  private watched: string | undefined;
  private menuPlace: ListPlace | undefined;

  /** `closeOtherApps` leaves only the Games list under this one. */
  constructor(
    private readonly context: Context,
    private readonly network: Network,
    private readonly closeOtherApps: () => void,
  ) {}

  get title(): string {
    return `Online as ${this.network.name}`;
  }

  /** A host's match may outlast this phone, and must not keep it in memory. */
  detach(): void {
    this.live?.detach();
  }

  /** The screen to open with. `syncWithHost` then shows where it has led. */
  open(start?: OnlineStart): Screen {
    const { network } = this;
    if (network.place) return this.menu();
    if (start?.to === 'watch') return this.visitors();
    if (start?.to === 'drop-in') network.dropIn();
    if (start?.to === 'quick') network.quickMatch();
    if (start?.to === 'room') this.openRoom(start.game);
    if (start?.to === 'join') network.join(start.code);
    return this.menu();
  }

  /** Duels whoever waits. With nobody waiting it does nothing, so a late key does not start a wait. */
  accept(): void {
    const { network } = this;
    if (!network.place && network.visitors().some((other) => this.canBeJoined(other))) network.quickMatch();
  }

  /** Brings the LCD into line with the host. */
  syncWithHost(): void {
    const { handset } = this.context;
    const { place } = this.network;
    const room = place?.kind === 'room' ? place : undefined;
    const subject = place?.kind === 'room' ? place.match() : place;
    const isSameRoom = room === this.live?.room;
    // One who is still at the last round's results gives up their seat, and is not pulled away.
    if (subject !== this.shown && isSameRoom && this.live?.view.runsOn && handset.stack.holds(this)) {
      this.shown = undefined;
      return this.network.leave();
    }
    // A guest who has been watching may have been given their seat back.
    if (subject !== this.shown || (room && !isSameRoom)) {
      this.shown = subject;
      this.detach();
      this.closeOtherApps();
      handset.light();
      handset.show({ ...(place ? this.screenFor(place) : this.menu()), owner: this });
    }
    if (room) this.live?.progressed();
  }

  private readonly leave = (): void => {
    this.watched = undefined;
    const wasInRoom = this.network.place?.kind === 'room';
    this.network.leave();
    // Leaving gives the match up, and that counts in the statistics.
    if (wasInRoom) this.live?.progressed();
  };

  private canBeJoined({ isSeeking, name }: Presence): boolean {
    return isSeeking === true && name !== this.network.name;
  }

  private menu(): Screen {
    const list = (): List => ({
      title: 'Online',
      aside: TINY.cut(this.network.name, NAME_WIDTH),
      more: this.toResults(),
      items: this.items(),
      lastsMs: HOST_NEWS_MS,
    });
    return { ...listScreen(this.context.handset, list, this.menuPlace), owner: this };
  }

  private items(): ListItem[] {
    const { context, network } = this;
    const item = (label: string, note: string, act: () => Screen | void, aside?: string): ListItem => ({
      label,
      note,
      aside,
      choose: (place) => {
        this.menuPlace = place;
        return act();
      },
    });
    return [
      item(GAMES[USUAL_FOR_MANY].name, 'Drop into a round with others.', () => network.dropIn()),
      item('Quick match', 'Duel whoever waits.', () => network.quickMatch()),
      item('Open a room', 'Get a code, to duel a friend.', () => this.openRoom(USUAL_FOR_TWO)),
      item('Join a room', "Type a friend's code.", () => this.codeEntry()),
      item('Who is here', 'See who is playing, and watch.', () => this.visitors(), String(network.visitors().length)),
      item('Boards', "The host's best at each game.", () => boardsScreen(context, network)),
      item('Ladder', 'Ratings from live duels.', () => boardScreen(context, network, { board: 'ladder' })),
    ];
  }

  /** With what the visitor has chosen in the game's own menu. */
  private openRoom(game: GameId): void {
    this.network.openRoom(game, this.context.player.memory.picked[game].choices);
  }

  private codeEntry(): Screen {
    const { handset } = this.context;
    const accept = (code: string): string | undefined => (this.network.join(code) ? undefined : 'No such room');
    return typingScreen(handset, { label: 'Room code', maxLength: MAX_TYPED_CODE, accept }, '');
  }

  /** One who waits for a duel comes first, and can be joined. Those in a live game follow, and can be watched. */
  private visitors(): Screen {
    const { handset } = this.context;
    const again = (): void => handset.answer(this.visitors());
    const back = (): void => handset.answer(this.menu());
    const interest = (presence: Presence): number => (this.canBeJoined(presence) ? 2 : presence.code ? 1 : 0);
    const presences = (): Presence[] => this.network.visitors().toSorted((a, b) => interest(b) - interest(a));
    const item = (presence: Presence): ListItem => {
      const { name, code } = presence;
      const isSeeking = this.canBeJoined(presence);
      const text = isSeeking ? 'Waits no longer.' : code ? 'That game is over.' : `${describePresence(presence)}.`;
      return {
        label: name,
        aside: isSeeking ? 'Join' : code && 'Live',
        note: describePresence(presence),
        choose: () => {
          if (isSeeking) this.accept();
          else if (code && this.network.watch(code)) this.watched = name;
          if (!this.network.place) handset.answer(pageScreen({ title: name, text }, again));
        },
      };
    };
    const list = (): List => ({ title: 'Who is here', items: presences().map(item), back, lastsMs: HOST_NEWS_MS });
    return { ...listScreen(handset, list), owner: this };
  }

  private screenFor(place: Waiting | RoomView): Screen {
    if (place.kind === 'room') {
      const view = VIEWS[place.seating](place, this.network, this.context.handset);
      const live: LiveGame = new LiveGame(this.context, place, view, () => this.resultPage(live));
      this.live = live;
      return liveScreen(this.context, live, this.leave, this.watched);
    }
    if (place.awaited)
      return pageScreen({ title: 'Waiting...', text: `${place.awaited} dropped, and may be back.` }, this.leave);
    if (place.code) return roomScreen(place.code, this.leave);
    return seekingScreen(() => this.network.playBot(USUAL_BOT), this.leave);
  }

  private resultPage(live: LiveGame): Screen {
    return live.view.runsOn && this.network.place !== live.room ? this.menu() : this.resultsPage(live);
  }

  /** Nothing until a game that the visitor played in has ended. */
  private toResults(): More | undefined {
    const { live } = this;
    const { handset } = this.context;
    return live?.last && { label: 'last game', open: () => handset.answer(this.resultsPage(live)) };
  }

  private resultsPage({ room, match, view, last }: LiveGame): Screen {
    const { context, network } = this;
    const names = namesIn(room);
    const usual = verdictOf(match, { names, ownSeats: last ? [last.seat] : [] });
    const isThere = (): boolean => network.place === room;
    const verdict = (): Verdict => (isThere() ? { ...usual, ...view.news() } : usual);
    const back = (): void => (isThere() ? this.leave() : context.handset.answer(this.menu()));
    const again = { label: 'Again', note: 'Play again', choose: () => view.playAgain() };
    const actions = (): ResultButton[] => [
      ...(last && !(view.runsOn && isThere()) ? [again] : []),
      ...(last ? actionsFor(context, last) : []),
      { label: isThere() ? 'Leave' : 'Back', note: 'To the menu', choose: back },
    ];
    return resultsScreen(context.handset, { title: view.resultsTitle, verdict, actions, back });
  }
}
