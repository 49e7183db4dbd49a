// A room that has been opened and has not started. It waits for a friend and, if their link drops, for its opener.
import { monotonicMs } from '../../terminal/clock';
import { type Member, moveTo, seemsGone } from './member';

/** No event says that a silent link has come back, so it is checked this often. */
const LOOK_MS = 500;

interface InvitationOptions {
  readonly returnMs: number;
  /** The opener is first. Those beyond the seats watch. */
  onReady(members: readonly Member[]): void;
  onClose(): void;
}

export class Invitation {
  private readonly owner: string;
  private readonly openerName: string;
  private opener: Member | undefined;
  private friends: Member[] = [];
  private timer: NodeJS.Timeout | undefined;
  private awayUntil = Infinity;

  constructor(
    readonly code: string,
    opener: Member,
    private readonly options: InvitationOptions,
  ) {
    this.owner = opener.owner;
    this.openerName = opener.name;
    this.giveTo(opener);
  }

  awaits(owner: string): boolean {
    return owner === this.owner && seemsGone(this.opener);
  }

  giveTo(opener: Member): void {
    if (this.opener) moveTo(this.opener, undefined);
    this.opener = opener;
    this.awayUntil = Infinity;
    moveTo(opener, { kind: 'waiting', code: this.code });
    this.look();
  }

  addFriend(member: Member): void {
    this.friends.push(member);
    moveTo(member, { kind: 'waiting', code: this.code, awaited: this.openerName });
    this.look();
  }

  remove(member: Member, hasDropped: boolean): void {
    this.friends = this.friends.filter((friend) => friend !== member);
    if (member !== this.opener) return;
    if (!hasDropped) return this.close();
    this.opener = undefined;
    this.awayUntil = monotonicMs() + this.options.returnMs;
    this.look();
  }

  close(): void {
    clearTimeout(this.timer);
    for (const member of [this.opener ?? [], this.friends].flat()) moveTo(member, undefined);
    this.options.onClose();
  }

  private look(): void {
    const { opener, friends } = this;
    clearTimeout(this.timer);
    if (monotonicMs() >= this.awayUntil) return this.close();
    if (opener?.lostForMs === 0 && friends.length > 0) this.options.onReady([opener, ...friends]);
    else if (!opener || friends.length > 0) this.timer = setTimeout(() => this.look(), LOOK_MS);
  }
}
