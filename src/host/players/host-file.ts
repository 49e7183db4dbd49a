// host.json: what the owner has set, which is the welcome message and the bans.
import { array, optional } from 'superstruct';
import { anyText, isoDate, objectWith, textList } from '../../core/schema';
import { documentFormat, MIB } from '../../storage/document-format';
import { FileError, reasonOf } from '../../storage/errors';
import { JsonFile, type Warn } from '../../storage/json-file';
import { networkOf } from '../visitors/allowance';

/** A ban covers an address, or a player and all their keys. A guest's ban has their name and their address. */
export interface Ban {
  readonly name?: string;
  readonly address?: string;
  readonly playerId?: string;
  readonly keys?: string[];
  readonly date: string;
}

interface HostDocument {
  readonly welcome?: string;
  readonly bans: Ban[];
}

const maybeText = optional(anyText);
const HOST_FILE = documentFormat<HostDocument>({
  name: 'host.json',
  maxBytes: 4 * MIB,
  migrations: [],
  outline: objectWith({
    welcome: maybeText,
    bans: array(
      objectWith({ name: maybeText, address: maybeText, playerId: maybeText, keys: optional(textList), date: isoDate }),
    ),
  }),
  empty: { bans: [] },
  indent: 2,
});

export class HostFile {
  private readonly file;
  private document: HostDocument = { bans: [] };
  /** Networks, players' ids and fingerprints, none of which looks like another. */
  private banned = new Set<string | undefined>();

  /** Throws if it cannot be read, since starting without it would lift every ban. */
  constructor(data: string, warn: Warn) {
    this.file = new JsonFile(data, HOST_FILE, warn);
    try {
      this.adopt(this.file.peek());
    } catch (error) {
      throw new FileError(`its ${HOST_FILE.name} cannot be read: ${reasonOf(error)}`);
    }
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

  async change(change: (now: HostDocument) => Partial<HostDocument>): Promise<void> {
    this.adopt(await this.file.update((stored) => ({ ...stored, ...change(stored) })));
  }

  private adopt(document: HostDocument): void {
    this.document = document;
    this.banned = new Set(
      document.bans.flatMap(({ address, playerId, keys = [] }) => [address && networkOf(address), playerId, ...keys]),
    );
  }
}
