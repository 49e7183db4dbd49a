// What a host adds to the phone: the arena, live duels, who is here, and the host's boards.
import { capitalise } from '../../../core/format';
import { withoutOpponent } from '../../../games/opponents';
import type { Match } from '../../../match/match';
import type { Context, Parent } from '../../context';
import { GameFlow } from '../../game-flow';
import type { Screen } from '../../handset/screen';
import type { Network, RoomView, Waiting } from '../../network';
import { type ListItem, type ListPlace, listScreen } from '../../screens/list';
import { pageScreen } from '../../screens/pages';
import { typingScreen } from '../../screens/typing';
import { tableScreen } from '../arena/table';
import { verdictScreen } from '../duel/verdict';
import { boardScreen, boardsScreen } from './boards';
import { liveScreen } from './live';
import { roomScreen, seekingScreen } from './waiting';
import { canRematch, describePresence, describeRating, describeRest, namesIn, noteFor } from './wording';

const FINAL_BOARD_MS = 2400;
const MAX_TYPED_CODE = 8;

/** Where the command line may go straight to. */
export type OnlineStart =
  { readonly to: 'arena' | 'quick' | 'room' | 'watch' } | { readonly to: 'join'; readonly code: string };

export class Online {
  private readonly duels: GameFlow;
  private readonly arena: GameFlow;
  /** What the LCD shows of the visitor's place on the host. */
  private shown: Waiting | Match | undefined;
  /** The room whose match is attached to the flow. */
  private room: RoomView | undefined;
  /** Who was chosen to be watched. */
  private watched: string | undefined;
  private menuPlace: ListPlace | undefined;

  constructor(
    private readonly context: Context,
    private readonly network: Network,
    parent: Parent,
  ) {
    const room = (): RoomView => this.room as RoomView;
    const shared = {
      title: () => `Online as ${network.name}`,
      menu: () => ({ ...parent, title: 'Online', note: `You are ${network.name}`, items: this.items() }),
      seats: () => namesIn(room()).map((name) => ({ name })),
    };
    this.duels = new GameFlow(context, (flow) => ({
      ...shared,
      game: network.game,
      finalBoardMs: FINAL_BOARD_MS,
      resultPage: (match) => this.verdict(room(), match),
      comparison(match, seat) {
        const rating = network.place === room() ? network.rating() : undefined;
        return { rank: capitalise(match.outcomeOf(seat)), ...(rating && { distance: describeRating(rating) }) };
      },
      again: () => {
        if (network.place !== room() || !canRematch(room())) return network.quickMatch();
        room().rematch();
        context.handset.answer(this.verdict(room(), flow.match as Match));
      },
    }));
    this.arena = new GameFlow(context, (flow) => ({
      ...shared,
      game: network.dropInGame,
      isRanked: true,
      finalBoardMs: 0,
      followedSeat: () => this.followedSeat,
      resultPage: (match) => (network.place === room() ? this.table(room(), match) : this.menu()),
      // The next round starts by itself.
      again: () =>
        network.place === room() ? context.handset.answer(this.table(room(), flow.match as Match)) : network.dropIn(),
    }));
  }

  /** A host's match may outlast this phone, and must not keep it in memory. */
  detach(): void {
    for (const flow of [this.duels, this.arena]) flow.detach();
  }

  /** The screen to open with. `syncWithHost` then shows where it has led. */
  open(start?: OnlineStart): Screen {
    const { network } = this;
    if (network.place) return this.menu();
    if (start?.to === 'watch') return this.visitors();
    if (start?.to === 'arena') network.dropIn();
    if (start?.to === 'quick') network.quickMatch();
    if (start?.to === 'room') this.openRoom();
    if (start?.to === 'join') network.join(start.code);
    return this.menu();
  }

  /** Brings the LCD into line with the host. */
  syncWithHost(): void {
    const { handset } = this.context;
    const { place } = this.network;
    const subject = place?.kind === 'room' ? place.match() : place;
    // One who is still at the last round's results gives up their seat, and is not pulled away.
    if (subject !== this.shown && place === this.room && this.flow === this.arena && handset.owner) {
      this.shown = undefined;
      return this.network.leave();
    }
    // A guest who has been watching may have been given their seat back.
    if (subject !== this.shown || (place?.kind === 'room' && place !== this.room)) {
      this.shown = subject;
      this.detach();
      handset.owner = undefined;
      handset.light();
      handset.show(place ? this.screenFor(place) : this.menu());
    }
    if (place?.kind === 'room') this.flow.progressed();
  }

  private get flow(): GameFlow {
    return this.room?.match().setup.game === this.network.dropInGame ? this.arena : this.duels;
  }

  private get followedSeat(): number | undefined {
    const { room, watched } = this;
    if (!room || room.seat !== undefined) return undefined;
    const seat = room.seats().findIndex(({ name }) => name === watched);
    return seat === -1 ? undefined : seat;
  }

  private readonly leave = (): void => {
    this.watched = undefined;
    const wasInRoom = this.network.place?.kind === 'room';
    this.network.leave();
    // Leaving gives the match up, and that counts in the statistics.
    if (wasInRoom) this.flow.progressed();
  };

  private readonly back = (): void => this.context.handset.answer(this.menu());

  private menu(): Screen {
    this.context.handset.owner = undefined;
    return { ...this.flow.menu(this.menuPlace), title: this.flow.title };
  }

  private items(): ListItem[] {
    const { context, network, back } = this;
    const item = (label: string, act: () => Screen | void, aside?: string): ListItem => ({
      label,
      aside,
      choose: (_, place) => {
        this.menuPlace = place;
        return act();
      },
    });
    return [
      item('Arena', () => network.dropIn()),
      item('Quick match', () => network.quickMatch()),
      item('Open a room', () => this.openRoom()),
      item('Join a room', () => this.codeEntry()),
      item('Who is here', () => this.visitors(), String(network.visitors().length)),
      item('Boards', () => boardsScreen(context, network, back)),
      item('Ladder', () => boardScreen(context, network, { board: 'ladder' }, back)),
    ];
  }

  /** With the level, maze and rounds that the visitor has chosen in the game's own menu. */
  private openRoom(): void {
    this.network.openRoom(withoutOpponent(this.context.player.memory.choices[this.network.game]));
  }

  private codeEntry(): Screen {
    const accept = (code: string): string | undefined => (this.network.join(code) ? undefined : 'No such room');
    const question = { label: 'Room code', maxLength: MAX_TYPED_CODE, accept, back: this.back };
    return typingScreen(this.context.handset, question, '');
  }

  /** Those in a live game come first, and can be watched. */
  private visitors(): Screen {
    const { handset } = this.context;
    const again = (): void => handset.answer(this.visitors());
    const presences = this.network.visitors().toSorted((a, b) => Number(Boolean(b.code)) - Number(Boolean(a.code)));
    const items = presences.map((presence): ListItem => {
      const { name, code } = presence;
      const refusal = { title: name, text: code ? 'That game is over.' : 'Is not in a live game.' };
      return {
        label: name,
        aside: code && 'Live',
        note: describePresence(presence),
        choose: () => {
          if (!code || !this.network.watch(code)) return pageScreen(refusal, again);
          this.watched = name;
          return undefined;
        },
      };
    });
    return listScreen(handset, () => ({ title: 'Who is here', softKey: 'Watch', items, back: this.back }));
  }

  private screenFor(place: Waiting | RoomView): Screen {
    if (place.kind === 'room') {
      this.room = place;
      const followed = (): string | undefined => (this.followedSeat === undefined ? undefined : this.watched);
      return liveScreen(this.flow.attach(place.match(), place), place, this.leave, followed);
    }
    if (place.awaited)
      return pageScreen({ title: 'Waiting...', text: `${place.awaited} dropped, and may be back.` }, this.leave);
    if (place.code) return roomScreen(place.code, this.leave);
    return seekingScreen(() => this.network.playBot('normal'), this.leave);
  }

  private table(room: RoomView, match: Match): Screen {
    this.context.handset.owner = undefined;
    return tableScreen({
      match,
      names: namesIn(room),
      ownSeats: [room.seat ?? []].flat(),
      softKey: 'Leave',
      status: () => describeRest(room),
      select: this.leave,
      back: this.leave,
    });
  }

  private verdict(room: RoomView, match: Match): Screen {
    return verdictScreen({
      match,
      names: namesIn(room),
      note: () => noteFor(room, this.network.rating()),
      softKey: () => (canRematch(room) ? 'Rematch' : 'Back'),
      select: () => (canRematch(room) ? room.rematch() : this.leave()),
      back: this.leave,
    });
  }
}
