// Who is here, who waits for whom, and the rooms in which matches are under way.
import { type GameId, initialChoices, seatsOf, USUAL_FOR_MANY, USUAL_FOR_TWO } from '../../games/catalogue';
import type { BotName } from '../../games/opponents';
import type { Presence } from '../../phone/network';
import { asShortCode, newShortCode } from '../short-codes';
import type { DropInRoomOptions } from './drop-in-room';
import { DropInRoom } from './drop-in-room';
import { FixedRoom, type FixedRoomOptions } from './fixed-room';
import { Invitation } from './invitation';
import type { LiveRoom, LiveRoomOptions, RoomSetup } from './live-room';
import { type Member, moveTo, type Returning } from './member';

const CODE_LENGTH = 6;

const usualSetup = (game: GameId): RoomSetup => ({ game, choices: initialChoices(game) });

interface LobbyOptions extends Omit<FixedRoomOptions & DropInRoomOptions, 'onClose' | 'mayStart'> {
  readonly roomReturnMs: number;
}

export class Lobby {
  /** Once the host is stopping, no match starts. */
  isClosing = false;

  private readonly members = new Set<Member>();
  private readonly invitations = new Map<string, Invitation>();
  private readonly rooms = new Map<string, FixedRoom>();
  private readonly dropInRooms = new Map<string, DropInRoom>();
  /** Waits for a quick match, perhaps while playing a bot. The next to ask is paired with them. */
  private seeker: Member | undefined;

  constructor(private readonly options: LobbyOptions) {}

  /** A duel against a bot does not count. */
  get matchesUnderWay(): number {
    const rooms = [...[...this.rooms.values()].filter(({ hasBot }) => !hasBot), ...this.dropInRooms.values()];
    return rooms.filter(({ isUnderWay }) => isUnderWay).length;
  }

  /** One who has a seat or a room waiting is put back in it, unless they have come to watch. */
  arrive(member: Member, isWatching = false): void {
    this.members.add(member);
    if (isWatching) return;
    const room = this.roomAwaiting(member);
    if (!room) return [...this.invitations.values()].find((each) => each.awaits(member.owner))?.giveTo(member);
    room.join(member);
    if (!this.rooms.get(room.code)?.hasBot) return;
    if (this.liveSeeker) this.quickMatch(member);
    else this.setSeeker(member);
  }

  /** Whoever drops may come back. Whoever quits may too, but only to a match that is under way against a person. */
  depart(member: Member, hasQuit = false): void {
    this.leave(member, !hasQuit || this.rooms.get(member.place?.code ?? '')?.hasBot === false);
    this.members.delete(member);
  }

  awaits(member: Returning): boolean {
    return this.roomAwaiting(member) !== undefined;
  }

  hasRoom(code: string): boolean {
    return this.invitations.has(asShortCode(code)) || this.roomWith(asShortCode(code)) !== undefined;
  }

  /** A room's code is given out only once all its seats are taken. */
  presenceOf(member: Member): Presence {
    const { name, place, game } = member;
    if (!place) return { name, activity: 'alone', game };
    const isSeeking = member === this.liveSeeker;
    if (place.kind === 'waiting') return { name, activity: 'waiting', isSeeking };
    const activity = place.activity();
    if (activity !== 'duel' && activity !== 'arena') return { name, activity, isSeeking };
    const rivals = place.seats().flatMap((seat, i) => (i === place.seat || seat.name === '' ? [] : seat.name));
    return { name, activity, rivals, isSeeking, code: place.code };
  }

  presences(): Presence[] {
    return [...this.members].map((member) => this.presenceOf(member));
  }

  /** The oldest room with a seat is filled first, so that the others empty. */
  dropIn(member: Member): void {
    if (!this.mayStart(member)) return;
    this.leave(member);
    const room = [...this.dropInRooms.values()].find((each) => each.hasSeatFor(member));
    if (room) return room.join(member);
    const code = this.freeCode();
    this.dropInRooms.set(code, new DropInRoom(code, USUAL_FOR_MANY, member, this.optionsFor(code)));
  }

  /** A second visit by the same player takes over the wait. */
  quickMatch(member: Member): void {
    if (!this.mayStart(member)) return;
    this.leave(member);
    const seeker = this.liveSeeker;
    if (this.seeker) this.leave(this.seeker);
    if (seeker && (!member.playerId || seeker.playerId !== member.playerId)) {
      this.startRoom(this.freeCode(), usualSetup(USUAL_FOR_TWO), [seeker, member]);
    } else {
      member.place = { kind: 'waiting' };
      this.setSeeker(member);
    }
  }

  playBot(member: Member, bot: BotName): void {
    if (member === this.seeker && member.place?.kind === 'waiting')
      this.startRoom(this.freeCode(), { ...usualSetup(USUAL_FOR_TWO), against: bot }, [member]);
  }

  openRoom(member: Member, setup: RoomSetup): void {
    if (!this.mayStart(member)) return;
    this.leave(member);
    const code = this.freeCode();
    const onReady = (members: readonly Member[]): void => {
      this.invitations.delete(code);
      const seats = seatsOf(setup.game);
      const room = this.startRoom(code, setup, members.slice(0, seats));
      for (const watcher of members.slice(seats)) room.addWatcher(watcher);
    };
    const options = { returnMs: this.options.roomReturnMs, onReady, onClose: () => this.invitations.delete(code) };
    this.invitations.set(code, new Invitation(code, member, options));
  }

  join(member: Member, typed: string): boolean {
    const code = asShortCode(typed);
    this.leave(member);
    const invitation = this.invitations.get(code);
    if (invitation?.awaits(member.owner)) invitation.giveTo(member);
    else if (invitation) invitation.addFriend(member);
    else this.roomWith(code)?.join(member);
    return member.place !== undefined;
  }

  watch(member: Member, code: string): boolean {
    this.leave(member);
    this.roomWith(code)?.addWatcher(member);
    return member.place !== undefined;
  }

  leave(member: Member, hasDropped = false): void {
    const code = member.place?.code ?? '';
    if (this.seeker === member) this.setSeeker(undefined);
    this.invitations.get(code)?.remove(member, hasDropped);
    this.roomWith(code)?.remove(member, hasDropped);
    moveTo(member, undefined);
  }

  /** Sends away those who wait. Matches under way go on. */
  stopStarting(): void {
    this.isClosing = true;
    if (this.seeker?.place?.kind === 'waiting') this.leave(this.seeker);
    for (const invitation of this.invitations.values()) invitation.close();
  }

  close(): void {
    this.stopStarting();
    for (const room of [...this.rooms.values(), ...this.dropInRooms.values()]) room.close();
  }

  /** The seeker, unless their link has died or a later visit of their own has taken their seat. */
  get liveSeeker(): Member | undefined {
    const { seeker } = this;
    return seeker?.place && seeker.lostForMs === 0 ? seeker : undefined;
  }

  private setSeeker(seeker: Member | undefined): void {
    this.seeker = seeker;
    for (const member of this.members) member.hearOfSeeker?.();
  }

  private readonly mayStart = (asker?: Member): boolean => {
    if (this.isClosing) asker?.notify('The host is closing, so no new duel or round starts.', () => true);
    return !this.isClosing;
  };

  private roomWith(code: string): LiveRoom | undefined {
    return this.rooms.get(code) ?? this.dropInRooms.get(code);
  }

  private optionsFor(code: string): LobbyOptions & LiveRoomOptions {
    const onClose = (): void => [this.rooms, this.dropInRooms].forEach((rooms) => rooms.delete(code));
    return { ...this.options, mayStart: this.mayStart, onClose };
  }

  private roomAwaiting(member: Returning): LiveRoom | undefined {
    return [...this.rooms.values(), ...this.dropInRooms.values()].find((room) => room.awaits(member));
  }

  private freeCode(): string {
    return newShortCode(CODE_LENGTH, (code) => this.hasRoom(code));
  }

  private startRoom(code: string, setup: RoomSetup, players: readonly Member[]): FixedRoom {
    const room = new FixedRoom(code, setup, players, this.optionsFor(code));
    this.rooms.set(code, room);
    return room;
  }
}
