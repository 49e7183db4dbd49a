// Who is here, who waits for whom, and the rooms in which matches are under way.
import { randomInt } from 'node:crypto';
import { type GameId, initialChoices } from '../games/catalogue';
import type { Choices } from '../games/choice';
import { type BotName, withoutOpponent } from '../games/opponents';
import type { Presence } from '../phone/network';
import { type Member, Room, type RoomOptions } from './room';

/** None looks like another, on the LCD or in a chat: no 0, O, Q, 1, I, L, 2, Z, 5, S, 8, B, U or V. */
const CODE_LETTERS = '34679ACDEFGHJKMNPRTWXY';
const CODE_LENGTH = 6;

const asCode = (typed: string): string => typed.toUpperCase().replace(/[\s-]/g, '');

export class Lobby {
  private readonly members = new Set<Member>();
  /** Rooms whose owner still waits for a friend, by code. */
  private readonly invitations = new Map<string, { readonly owner: Member; readonly choices: Choices }>();
  private readonly rooms = new Map<string, Room>();
  /** Waits for a quick match, perhaps while playing a bot. The next to ask is paired with them. */
  private seeker: Member | undefined;

  constructor(
    readonly game: GameId,
    private readonly options: Omit<RoomOptions, 'onClose'>,
  ) {}

  /** A player who has a match under way is put back in it, unless they have come to watch. */
  arrive(member: Member, isWatching = false): void {
    this.members.add(member);
    const room = member.playerId === undefined || isWatching ? undefined : this.roomAwaiting(member.playerId);
    room?.reseat(member);
    if (room?.hasBot && this.liveSeeker) this.quickMatch(member);
    else if (room?.hasBot) this.seeker = member;
  }

  depart(member: Member): void {
    this.leave(member, true);
    this.members.delete(member);
  }

  awaits(playerId: string): boolean {
    return this.roomAwaiting(playerId) !== undefined;
  }

  hasRoom(code: string): boolean {
    return this.invitations.has(asCode(code)) || this.rooms.has(asCode(code));
  }

  /** A room's code is given out only once all its seats are taken. */
  presences(): Presence[] {
    const rooms = [...this.rooms.values()];
    return [...this.members].map((member): Presence => {
      const { name, place, game } = member;
      if (!place) return { name, activity: 'alone', game };
      if (place.kind === 'waiting') return { name, activity: 'waiting' };
      if (place.seat === undefined) return { name, activity: 'watching' };
      if (place.match().isOver) return { name, activity: 'finished' };
      const rivals = place.seats().flatMap((seat, i) => (i === place.seat ? [] : seat.name));
      return { name, activity: 'playing', rivals, code: rooms.find((room) => room.has(member))?.code };
    });
  }

  quickMatch(member: Member): void {
    this.leave(member);
    const seeker = this.liveSeeker;
    if (seeker) {
      this.leave(seeker);
      this.startRoom(this.newCode(), this.usualChoices, [seeker, member]);
    } else {
      if (this.seeker) this.leave(this.seeker);
      this.seeker = member;
      member.place = { kind: 'waiting' };
    }
  }

  playBot(member: Member, bot: BotName): void {
    if (member === this.seeker && member.place?.kind === 'waiting')
      this.startRoom(this.newCode(), { ...this.usualChoices, against: bot }, [member, bot]);
  }

  openRoom(member: Member, choices: Choices): void {
    this.leave(member);
    const code = this.newCode();
    this.invitations.set(code, { owner: member, choices });
    member.place = { kind: 'waiting', code };
  }

  join(member: Member, typed: string): boolean {
    const code = asCode(typed);
    this.leave(member);
    const [invitation, room] = [this.invitations.get(code), this.rooms.get(code)];
    if (invitation) {
      this.invitations.delete(code);
      this.startRoom(code, invitation.choices, [invitation.owner, member]);
    } else if (room?.awaits(member.playerId)) {
      room.reseat(member);
    } else {
      room?.addWatcher(member);
    }
    return member.place !== undefined;
  }

  watch(member: Member, code: string): boolean {
    this.leave(member);
    this.rooms.get(code)?.addWatcher(member);
    return member.place !== undefined;
  }

  leave(member: Member, hasDropped = false): void {
    if (this.seeker === member) this.seeker = undefined;
    if (member.place?.kind === 'waiting' && member.place.code) this.invitations.delete(member.place.code);
    for (const room of this.rooms.values()) if (room.has(member)) room.remove(member, hasDropped);
    member.place = undefined;
  }

  close(): void {
    for (const room of this.rooms.values()) room.close();
  }

  private get usualChoices(): Choices {
    return withoutOpponent(initialChoices(this.game));
  }

  /** Not one whose link has died, or whose seat a later visit of their own has taken. */
  private get liveSeeker(): Member | undefined {
    const { seeker } = this;
    return seeker?.place && seeker.lostForMs === 0 ? seeker : undefined;
  }

  private roomAwaiting(playerId: string): Room | undefined {
    return [...this.rooms.values()].find((room) => room.awaits(playerId));
  }

  private newCode(): string {
    for (;;) {
      const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
      if (!this.hasRoom(code)) return code;
    }
  }

  private startRoom(code: string, choices: Choices, players: readonly (Member | BotName)[]): void {
    this.rooms.set(
      code,
      new Room(code, { game: this.game, choices }, players, {
        ...this.options,
        onClose: () => this.rooms.delete(code),
      }),
    );
  }
}
