// One person with several keys: a code from one key lets another join the same player.
import type { Limits } from '../limits';
import { asShortCode, newShortCode } from '../short-codes';
import type { Account } from './player-file';
import type { Players } from './players';

const CODE_LENGTH = 8;

export type LinkResult =
  | { readonly player: Account; readonly former: Account | undefined; readonly wasByOwner: boolean }
  | 'no-such-code'
  | 'linked-already'
  | 'too-many-keys';

export class KeyLinks {
  constructor(
    private readonly players: Players,
    private readonly limits: Pick<Limits, 'linkCodeMs' | 'relinkCodeMs' | 'maxKeys'>,
    /** Ends the visits that are under way with a key. */
    private readonly endVisits: (fingerprint: string, why: string) => void,
  ) {}

  /** One from the owner is by no key, lasts long enough to be passed on, and cannot be replaced by a lost key's. */
  async offer(playerId: string, byKey: string | undefined): Promise<string> {
    const code = newShortCode(CODE_LENGTH, (each) => this.offering(each) !== undefined);
    const until = new Date(Date.now() + (byKey ? this.limits.linkCodeMs : this.limits.relinkCodeMs)).toISOString();
    await this.players.update(playerId, ({ offers = [] }) => ({
      offers: [...offers.filter((other) => !other.byKey !== !byKey), { code, byKey, until }],
    }));
    return code;
  }

  /** A player whose key it was keeps all that they had, and has the key again if it is unlinked. */
  async link(typed: string, fingerprint: string): Promise<LinkResult> {
    const { players } = this;
    const code = asShortCode(typed);
    const player = this.offering(code);
    const byKey = player?.offers?.find((offer) => offer.code === code)?.byKey;
    const former = players.withKey(fingerprint);
    // A key that has been unlinked since cannot let itself back in.
    if (!player || (byKey && !player.keys.includes(byKey))) return 'no-such-code';
    if (player === former) return 'linked-already';
    if (player.keys.length >= this.limits.maxKeys) return 'too-many-keys';
    const isFirstUse = await players.update(player.id, ({ offers = [] }) => {
      const others = offers.filter((offer) => offer.code !== code);
      return others.length < offers.length ? { offers: others } : undefined;
    });
    if (!isFirstUse) return 'no-such-code';
    // In this order, a kill between the two leaves the key as it was, or on its way back there.
    if (former)
      await this.takeFrom(former.id, fingerprint, `this key has been linked to ${player.name}; connect again`);
    await players.update(player.id, ({ keys }) => ({ keys: [...keys, fingerprint] }));
    return { player, former, wasByOwner: !byKey };
  }

  /** Resolves to false for a player's last key, which stays. */
  async unlink(playerId: string, fingerprint: string): Promise<boolean> {
    const isDone = await this.players.update(playerId, ({ keys }) =>
      keys.length > 1 ? { keys: keys.filter((key) => key !== fingerprint) } : undefined,
    );
    if (isDone) this.endVisits(fingerprint, 'this key has been unlinked');
    return isDone;
  }

  private offering(code: string): Account | undefined {
    return this.players.all.find(({ offers }) =>
      offers?.some((offer) => offer.code === code && Date.parse(offer.until) >= Date.now()),
    );
  }

  private async takeFrom(playerId: string, fingerprint: string, why: string): Promise<void> {
    await this.players.update(playerId, ({ keys }) => ({ keys: keys.filter((key) => key !== fingerprint) }));
    this.endVisits(fingerprint, why);
  }
}
