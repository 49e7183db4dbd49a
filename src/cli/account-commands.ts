// What a visitor can do about their own keys and name: link, keys, unlink and name.
import { quote } from '../core/format';
import { describeTime } from '../host/limits';
import { exactName } from '../host/players/names';
import type { Account } from '../host/players/player-file';
import type { Identity } from '../host/players/players';
import type { Services } from '../host/services';
import { MAX_NAME } from '../settings/settings';
import { cannot, FAILURE, UserError } from './errors';

function refuseGuest(): never {
  throw new UserError('that needs an SSH key, and you have come as a guest', FAILURE);
}

export class AccountCommands {
  constructor(
    private readonly services: Services,
    private readonly identity: Identity | undefined,
  ) {}

  async offerLink(): Promise<string> {
    const { keyLinks, limits, hostFile, isPrivate } = this.services;
    const code = await keyLinks.offer(this.player.id, this.key);
    return [
      `Within ${describeTime(limits.linkCodeMs)}, run this with your other key:`,
      `  ${hostFile.sshInAdvice} link ${code}`,
      ...(isPrivate ? ["This host is private, so its owner must first put that key on the host's list."] : []),
      `Whoever uses the code becomes ${this.player.name}, so give it to nobody else.`,
    ].join('\n');
  }

  async link(code: string): Promise<string> {
    const { keyLinks, limits, hostFile, log } = this.services;
    const result = await keyLinks.link(code, this.key);
    if (typeof result === 'string') {
      const reasons = {
        'no-such-code': `there is no code ${quote(code)}; it may have been used, or have run out`,
        'linked-already':
          'this key is that player already. If you meant another key, your SSH agent offered this one first: choose with "-o IdentitiesOnly=yes -i KEY"',
        'too-many-keys': `a player may have ${limits.maxKeys} keys; "unlink" removes one`,
      };
      throw new UserError(reasons[result], FAILURE);
    }
    const { player, former, wasByOwner } = result;
    log(`linked ${this.key} to ${player.name}`);
    const before = former ? `\nIt was ${former.name}, whose games are kept apart from ${player.name}'s.` : '';
    const ssh = hostFile.sshInAdvice;
    const lost = wasByOwner
      ? `\nThe key that you lost still works. "${ssh} keys" gives its number,\nand "${ssh} unlink NUMBER" removes it.`
      : '';
    return `This key is now ${player.name}.${before}${lost}`;
  }

  keys(): string {
    const lines = this.player.keys.map((key, i) => `${i + 1}  ${key}${key === this.key ? '  (this key)' : ''}`);
    return [`${this.player.name}'s keys:`, ...lines].join('\n');
  }

  async unlink(typed: string): Promise<string> {
    const { id, name, keys } = this.player;
    const key = keys.find((each, i) => [String(i + 1), each, each.replace('SHA256:', '')].includes(typed));
    if (!key) throw new UserError(`${quote(typed)} is not the number or the fingerprint of a key in "keys"`);
    if (!(await this.services.keyLinks.unlink(id, key)))
      throw new UserError(`that is ${name}'s only key, so it stays`, FAILURE);
    this.services.log(`unlinked ${key} from ${name}`);
    return `${key} is no longer ${name}.`;
  }

  async rename(wanted: string | undefined): Promise<string> {
    const { players, log } = this.services;
    if (wanted === undefined) return `You are ${this.player.name}.`;
    const name = exactName(wanted);
    if (!name)
      throw new UserError(
        `${quote(wanted)} cannot be used: a name has up to ${MAX_NAME} letters, digits, dots, dashes and underscores, and does not look like a guest's, a bot's, the host's own or an address`,
      );
    const identity = this.identity ?? refuseGuest();
    const taken = new UserError(`the name ${name} is taken, or looks like one that is`, FAILURE);
    if (!players.mayChoose(name, players.withKey(identity.fingerprint)?.id ?? identity.id)) throw taken;
    const { id, name: before } = await players.admit(identity, name).catch(cannot('keep', 'your name'));
    if (before !== name && !(await players.rename(id, name))) throw taken;
    log(before === name ? `named ${name} (${this.key})` : `renamed ${before} to ${name}`);
    return `You are now ${name}.`;
  }

  private get key(): string {
    return (this.identity ?? refuseGuest()).fingerprint;
  }

  private get player(): Account {
    const player = this.services.players.withKey(this.key);
    if (!player)
      throw new UserError(
        'this host does not know your key; play once or give "name NEW" first, or use the key that you have played with',
        FAILURE,
      );
    return player;
  }
}
