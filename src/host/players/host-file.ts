// host.json: what the owner has set, such as the bans, and the names that must not be given out again.
import { optional } from 'valibot';
import { DAY_MS } from '../../core/days';
import { anyText, isoDate, listOf, objectWith, textList, trueOrFalse, wholeNumber } from '../../core/schema';
import { documentFormat, MIB } from '../../storage/document-format';
import { FileError, reasonOf } from '../../storage/errors';
import { JsonFile, type Warn } from '../../storage/json-file';
import { networkOf } from '../visitors/allowance';
import { lookOf } from './names';
import type { Account } from './player-file';

const HOLD_MS = 30 * DAY_MS;
/** For each player, so that nobody can hold every good name. */
const MOST_HELD = 3;
/** Guests' numbers are set aside so many at a time, so that not every guest costs a write. */
const GUEST_BLOCK = 100;

/** A ban covers an address, or a player and all their keys. A guest's has their name, and covers strangers at their address. */
export interface Ban {
  readonly name?: string;
  readonly address?: string;
  readonly playerId?: string;
  readonly keys?: string[];
  readonly date: string;
}

/** A name that its player has left, by a change of name or by being removed. */
interface Hold {
  readonly name: string;
  readonly playerId: string;
  readonly date: string;
  /** Whether the owner took it away, so that not even its player may choose it. */
  readonly isBarred?: boolean;
}

interface HostDocument {
  readonly welcome?: string;
  /** Where friends reach the host. The port is the one that it listens on, unless given. */
  readonly address?: { readonly name: string; readonly port?: number };
  /** No guest has had a higher number. */
  readonly lastGuest?: number;
  readonly holds?: Hold[];
  readonly bans: Ban[];
}

const maybeText = optional(anyText);
const HOST_FILE = documentFormat<HostDocument>({
  name: 'host.json',
  maxBytes: 4 * MIB,
  migrations: [],
  outline: objectWith({
    welcome: maybeText,
    address: optional(objectWith({ name: anyText, port: optional(wholeNumber(65_535)) })),
    lastGuest: optional(wholeNumber()),
    holds: optional(
      listOf(objectWith({ name: anyText, playerId: anyText, date: isoDate, isBarred: optional(trueOrFalse) })),
    ),
    bans: listOf(
      objectWith({ name: maybeText, address: maybeText, playerId: maybeText, keys: optional(textList), date: isoDate }),
    ),
  }),
  empty: { bans: [] },
  indent: 2,
});

const isCurrent = ({ date }: Hold): boolean => Date.now() - Date.parse(date) < HOLD_MS;

export class HostFile {
  listeningPort: number | undefined;
  private readonly file;
  private document: HostDocument = { bans: [] };
  /** Networks, players' ids and fingerprints, none of which looks like another. */
  private banned = new Set<string | undefined>();
  private bannedToStrangers = new Set<string | undefined>();
  private lastGuest: number;

  /** Throws if it cannot be read, since starting without it would lift every ban. */
  constructor(data: string, warn: Warn) {
    this.file = new JsonFile(data, HOST_FILE, warn);
    try {
      this.adopt(this.file.peek());
    } catch (error) {
      throw new FileError(`its ${HOST_FILE.name} cannot be read: ${reasonOf(error)}`);
    }
    const bannedGuests = this.bans.map(({ name = '' }) => Number(/^guest-(\d+)$/.exec(name)?.[1] ?? 0));
    this.lastGuest = bannedGuests.reduce((a, b) => Math.max(a, b), this.document.lastGuest ?? 0);
  }

  get welcome(): string | undefined {
    return this.document.welcome;
  }

  get bans(): readonly Ban[] {
    return this.document.bans;
  }

  isBanned(address: string, fingerprint?: string, playerId?: string): boolean {
    return [networkOf(address), fingerprint, playerId].some((each) => each !== undefined && this.banned.has(each));
  }

  /** For someone whose key, if they have one, is no player's. */
  bansStrangersAt(address: string): boolean {
    return this.bannedToStrangers.has(networkOf(address));
  }

  /** Such as "ssh -t -p 3310 snake.example", once the owner has given the address. */
  ssh(...options: string[]): string | undefined {
    const { name, port = this.listeningPort ?? 'PORT' } = this.document.address ?? {};
    return name && ['ssh', ...options, ...(port === 22 ? [] : ['-p', port]), name].join(' ');
  }

  /** For advice, which has to name the command even if no address has been given. */
  get sshInAdvice(): string {
    return this.ssh() ?? 'ssh HOST';
  }

  async nextGuestNumber(): Promise<number> {
    const number = ++this.lastGuest;
    // A host that cannot write still lets guests play.
    if (number > (this.document.lastGuest ?? 0))
      await this.change(() => ({ lastGuest: this.lastGuest + GUEST_BLOCK - 1 })).catch(() => undefined);
    return number;
  }

  /** On this name or on one that looks like it, the oldest first. */
  holdsOn(name: string): Hold[] {
    return (this.document.holds ?? []).filter((hold) => isCurrent(hold) && lookOf(hold.name) === lookOf(name));
  }

  hold({ id: playerId, name }: Pick<Account, 'id' | 'name'>, isBarred?: true): Promise<void> {
    return this.change(({ holds = [] }) => {
      const all = [...holds.filter(isCurrent), { name, playerId, date: new Date().toISOString(), isBarred }];
      const dropped = all.filter((hold) => hold.playerId === playerId && !hold.isBarred).slice(0, -MOST_HELD);
      return { holds: all.filter((hold) => !dropped.includes(hold)) };
    });
  }

  async change(change: (now: HostDocument) => Partial<HostDocument>): Promise<void> {
    this.adopt(await this.file.update((stored) => ({ ...stored, ...change(stored) })));
  }

  private adopt(document: HostDocument): void {
    this.document = document;
    const networks = (isGuests: boolean): (string | undefined)[] =>
      document.bans.map(({ name, address }) =>
        address && Boolean(name) === isGuests ? networkOf(address) : undefined,
      );
    this.banned = new Set([
      ...networks(false),
      ...document.bans.flatMap(({ playerId, keys = [] }) => [playerId, ...keys]),
    ]);
    this.bannedToStrangers = new Set(networks(true));
  }
}
