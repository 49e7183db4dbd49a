// Who is here, who waits for whom, and the duels under way.
import { randomInt } from 'node:crypto';
import { initialChoices } from '../games/catalogue';
import type { Choices } from '../games/choice';
import { type BotName, withoutOpponent } from '../games/duel/opponents';
import type { Presence } from '../phone/network';
import { type Member, Table, type TableRules } from './table';

/** None looks like another, on the LCD or in a chat: no 0, O, Q, 1, I, L, 2, Z, 5, S, 8, B, U or V. */
const CODE_LETTERS = '34679ACDEFGHJKMNPRTWXY';
const CODE_LENGTH = 6;
const QUICK_CHOICES = withoutOpponent(initialChoices('duel'));

const asCode = (typed: string): string => typed.toUpperCase().replace(/[\s-]/g, '');

export class Lobby {
  private readonly members = new Set<Member>();
  private readonly rooms = new Map<string, { readonly owner: Member; readonly choices: Choices }>();
  private readonly tables = new Map<string, Table>();
  /** Waits for a quick match, perhaps while playing a bot. The next to ask is paired with them. */
  private seeker: Member | undefined;

  constructor(private readonly rules: Omit<TableRules, 'onClose'>) {}

  /** A player who has a duel under way is put back in it, unless they have come to watch. */
  arrive(member: Member, isWatching = false): void {
    this.members.add(member);
    const table = member.playerId === undefined || isWatching ? undefined : this.tableAwaiting(member.playerId);
    table?.reseat(member);
    if (table?.hasBot && this.liveSeeker) this.quickMatch(member);
    else if (table?.hasBot) this.seeker = member;
  }

  depart(member: Member): void {
    this.leave(member, true);
    this.members.delete(member);
  }

  awaits(playerId: string): boolean {
    return this.tableAwaiting(playerId) !== undefined;
  }

  hasRoom(code: string): boolean {
    return this.rooms.has(asCode(code)) || this.tables.has(asCode(code));
  }

  /** A room's code is given out only once both its seats are taken. */
  presences(): Presence[] {
    const tables = [...this.tables.values()];
    return [...this.members].map((member) => {
      const { name, place } = member;
      if (place?.kind !== 'table') return { name, doing: place ? 'Waiting for a duel' : member.doing };
      const table = tables.find((each) => each.has(member));
      const rival = table?.rivalOf(member);
      if (!rival) return { name, doing: 'Watching a duel' };
      return table?.isUnderWay
        ? { name, doing: `Duel with ${rival}`, code: table.code }
        : { name, doing: 'After a duel' };
    });
  }

  quickMatch(member: Member): void {
    this.leave(member);
    const seeker = this.liveSeeker;
    if (seeker) {
      this.leave(seeker);
      this.openTable(this.newCode(), QUICK_CHOICES, [seeker, member]);
    } else {
      if (this.seeker) this.leave(this.seeker);
      this.seeker = member;
      member.place = { kind: 'waiting' };
    }
  }

  playBot(member: Member, bot: BotName): void {
    if (member === this.seeker && member.place?.kind === 'waiting')
      this.openTable(this.newCode(), QUICK_CHOICES, [member, bot]);
  }

  openRoom(member: Member, choices: Choices): void {
    this.leave(member);
    const code = this.newCode();
    this.rooms.set(code, { owner: member, choices });
    member.place = { kind: 'waiting', code };
  }

  join(member: Member, typed: string): boolean {
    const code = asCode(typed);
    this.leave(member);
    const [room, table] = [this.rooms.get(code), this.tables.get(code)];
    if (room) {
      this.rooms.delete(code);
      this.openTable(code, room.choices, [room.owner, member]);
    } else if (table?.awaits(member.playerId)) {
      table.reseat(member);
    } else {
      table?.addWatcher(member);
    }
    return member.place !== undefined;
  }

  watch(member: Member, code: string): boolean {
    this.leave(member);
    this.tables.get(code)?.addWatcher(member);
    return member.place !== undefined;
  }

  leave(member: Member, hasDropped = false): void {
    if (this.seeker === member) this.seeker = undefined;
    if (member.place?.kind === 'waiting' && member.place.code) this.rooms.delete(member.place.code);
    for (const table of this.tables.values()) if (table.has(member)) table.remove(member, hasDropped);
    member.place = undefined;
  }

  close(): void {
    for (const table of this.tables.values()) table.close();
  }

  /** Not one whose link has died, or whose seat a later visit of their own has taken. */
  private get liveSeeker(): Member | undefined {
    const { seeker } = this;
    return seeker?.place && seeker.lostForMs === 0 ? seeker : undefined;
  }

  private tableAwaiting(playerId: string): Table | undefined {
    return [...this.tables.values()].find((table) => table.awaits(playerId));
  }

  private newCode(): string {
    for (;;) {
      const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
      if (!this.hasRoom(code)) return code;
    }
  }

  private openTable(code: string, choices: Choices, players: readonly [Member, Member | BotName]): void {
    this.tables.set(
      code,
      new Table(code, choices, players, { ...this.rules, onClose: () => this.tables.delete(code) }),
    );
  }
}
