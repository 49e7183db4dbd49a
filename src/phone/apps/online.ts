// What a host adds to the phone: duels with other visitors, who is here, and the host's boards.
import { withoutOpponent, YOU } from '../../games/duel/opponents';
import type { Match } from '../../match/match';
import type { Network, TableView, Waiting } from '../network';
import type { Phone } from '../phone';
import type { Entrance, Screen } from '../screen';
import { type ListItem, type ListPlace, listScreen } from '../screens/list';
import { liveScreen } from '../screens/live';
import { pageScreen } from '../screens/pages';
import { typingScreen } from '../screens/typing';
import { verdictScreen } from '../screens/verdict';
import { roomScreen, seekingScreen } from '../screens/waiting';
import { boardScreen, boardsScreen } from './host-boards';

/** How long the last board of a duel stays. */
const LAST_LOOK_MS = 2400;
const MAX_TYPED_CODE = 8;

/** Where the command line may go straight to. */
export type OnlineStart = { readonly to: 'quick' | 'room' | 'watch' } | { readonly to: 'join'; readonly code: string };

const namesAt = ({ names, seat }: TableView): string[] => names.map((name, i) => (i === seat ? YOU : name));

export class Online {
  /** What the LCD shows of the visitor's place on the host. */
  private shown: Waiting | Match | undefined;
  private hasSeenEnd = false;
  private stopWatching: (() => void) | undefined;
  private menuPlace: ListPlace | undefined;

  constructor(
    private readonly phone: Phone,
    private readonly network: Network,
    private readonly entrance: Entrance,
  ) {}

  /** The screen to open with. `follow` then shows where it has led. */
  open(start?: OnlineStart): Screen {
    const { network } = this;
    if (network.place) return this.menu();
    if (start?.to === 'watch') return this.visitors();
    if (start?.to === 'quick') network.quickMatch();
    if (start?.to === 'room') this.openRoom();
    if (start?.to === 'join') network.join(start.code);
    return this.menu();
  }

  /** Brings the LCD into line with the host. */
  follow(): void {
    const { handset } = this.phone;
    const { place } = this.network;
    const subject = place?.kind === 'table' ? place.state().match : place;
    if (subject !== this.shown) {
      this.close();
      [this.shown, this.hasSeenEnd, handset.app] = [subject, false, undefined];
      handset.light();
      handset.show(place ? this.screenFor(place) : this.menu());
    }
    if (place?.kind === 'table' && place.state().match.isOver && !this.hasSeenEnd) this.end(place);
  }

  /** A match may outlast this phone, and must not keep it alive. */
  close(): void {
    this.stopWatching?.();
  }

  /** Towards the visitor's statistics, once. */
  private count(table: TableView): void {
    if (this.hasSeenEnd) return;
    this.hasSeenEnd = true;
    if (table.seat === undefined) return;
    this.phone.record(table.state().match, false, undefined, table.seat);
    this.phone.handset.emit({ type: 'remember' });
  }

  private end(place: TableView): void {
    const { handset } = this.phone;
    this.count(place);
    handset.setAlarm(handset.now + LAST_LOOK_MS, () => {
      handset.light();
      handset.show(this.verdict(place));
    });
  }

  private readonly leave = (): void => {
    const { place } = this.network;
    this.network.leave();
    if (place?.kind === 'table') this.count(place);
  };
  private readonly back = (): void => this.phone.handset.answer(this.menu());

  private menu(): Screen {
    const { phone, network, back } = this;
    const { handset } = phone;
    const item = (label: string, act: () => Screen | void, aside?: string): ListItem => ({
      label,
      aside,
      choose: (place) => {
        this.menuPlace = place;
        const screen = act();
        if (screen) handset.answer(screen);
      },
    });
    const items = [
      item('Quick match', () => network.quickMatch()),
      item('Open a room', () => this.openRoom()),
      item('Join a room', () => this.codeEntry()),
      item('Who is here', () => this.visitors(), String(network.visitors().length)),
      item('Boards', () => boardsScreen(phone, network, back)),
      item('Ladder', () => boardScreen(phone, network, 'ladder', back)),
    ];
    handset.app = undefined;
    const list = listScreen(
      handset,
      { ...this.entrance, caption: network.name, softKey: 'Select', items },
      this.menuPlace,
    );
    return { ...list, title: `Online as ${network.name}` };
  }

  /** With the level, maze and rounds of the visitor's own Duel. */
  private openRoom(): void {
    this.network.openRoom(withoutOpponent(this.phone.memory.choices.duel));
  }

  private codeEntry(): Screen {
    const accept = (code: string): string | undefined => (this.network.join(code) ? undefined : 'No such room');
    return typingScreen(
      this.phone.handset,
      { label: 'Room code', maxLength: MAX_TYPED_CODE, accept, back: this.back },
      '',
    );
  }

  /** Those in a duel come first, and can be watched. */
  private visitors(): Screen {
    const { handset } = this.phone;
    const again = (): void => handset.answer(this.visitors());
    const items = this.network
      .visitors()
      .toSorted((a, b) => Number(Boolean(b.code)) - Number(Boolean(a.code)))
      .map(({ name, doing, code }) => ({
        label: name,
        aside: code && 'Live',
        caption: doing,
        choose: () => {
          if (code && this.network.watch(code)) return;
          handset.answer(
            pageScreen({ title: name, text: code ? 'That duel is over.' : 'Is not in a live duel.' }, again),
          );
        },
      }));
    return listScreen(handset, { softKey: 'Watch', items, back: this.back });
  }

  private screenFor(place: Waiting | TableView): Screen {
    const { handset } = this.phone;
    if (place.kind === 'waiting')
      return place.code
        ? roomScreen(place.code, this.leave)
        : seekingScreen(() => this.network.playBot('normal'), this.leave);
    const { match } = place.state();
    this.stopWatching = match.watch(({ type }) => handset.sound(match.game.sounds[type]));
    return liveScreen(handset, place, namesAt(place), this.leave);
  }

  private verdict(table: TableView): Screen {
    return verdictScreen({
      match: table.state().match,
      names: namesAt(table),
      get note() {
        return table.state().note;
      },
      get softKey() {
        return table.state().canRematch ? 'Rematch' : 'Back';
      },
      select: () => (table.state().canRematch ? table.rematch() : this.leave()),
      back: this.leave,
    });
  }
}
