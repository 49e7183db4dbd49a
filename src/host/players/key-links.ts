// One person with several keys: a code from one key lets another join the same player.
import { monotonicMs } from '../../terminal/clock';
import type { Limits } from '../limits';
import { asShortCode, newShortCode } from '../short-codes';
import type { Account } from './player-file';
import type { Players } from './players';

const CODE_LENGTH = 8;

export type LinkResult =
  | { readonly player: Account; readonly former: Account | undefined }
  | 'no-such-code'
  | 'linked-already'
  | 'too-many-keys';

export class KeyLinks {
  private readonly offers = new Map<
    string,
    { readonly playerId: string; readonly byKey: string | undefined; readonly until: number }
  >();

  constructor(
    private readonly players: Players,
    private readonly limits: Pick<Limits, 'linkCodeMs' | 'relinkCodeMs' | 'maxKeys'>,
    /** Ends the visits that are under way with a key. */
    private readonly endVisits: (fingerprint: string, why: string) => void,
  ) {}

  /** It replaces any earlier code of theirs. One from the owner is by no key, and lasts long enough to be passed on. */
  offer(playerId: string, byKey: string | undefined): string {
    const { offers } = this;
    for (const [code, offer] of offers)
      if (offer.playerId === playerId || offer.until < monotonicMs()) offers.delete(code);
    const code = newShortCode(CODE_LENGTH, (each) => offers.has(each));
    offers.set(code, {
      playerId,
      byKey,
      until: monotonicMs() + (byKey ? this.limits.linkCodeMs : this.limits.relinkCodeMs),
    });
    return code;
  }

  /** A player whose key it was keeps all that they had, and has the key again if it is unlinked. */
  async link(typed: string, fingerprint: string): Promise<LinkResult> {
    const { players } = this;
    const offer = this.offers.get(asShortCode(typed));
    const player = offer && offer.until >= monotonicMs() ? players.find(offer.playerId) : undefined;
    const former = players.withKey(fingerprint);
    // A key that has been unlinked since cannot let itself back in.
    if (!player || (offer?.byKey && !player.keys.includes(offer.byKey))) return 'no-such-code';
    if (player === former) return 'linked-already';
    if (player.keys.length >= this.limits.maxKeys) return 'too-many-keys';
    this.offers.delete(asShortCode(typed));
    // In this order, a kill between the two leaves the key as it was, or on its way back there.
    if (former)
      await this.takeFrom(former.id, fingerprint, `this key has been linked to ${player.name}; connect again`);
    await players.update(player.id, ({ keys }) => ({ keys: [...keys, fingerprint] }));
    return { player, former };
  }

  /** Resolves to false for a player's last key, which stays. */
  async unlink(playerId: string, fingerprint: string): Promise<boolean> {
    const isDone = await this.players.update(playerId, ({ keys }) =>
      keys.length > 1 ? { keys: keys.filter((key) => key !== fingerprint) } : undefined,
    );
    if (isDone) this.endVisits(fingerprint, 'this key has been unlinked');
    return isDone;
  }

  private async takeFrom(playerId: string, fingerprint: string, why: string): Promise<void> {
    await this.players.update(playerId, ({ keys }) => ({ keys: keys.filter((key) => key !== fingerprint) }));
    this.endVisits(fingerprint, why);
  }
}
