// Sending visitors away, and keeping them out.
import ipaddr from 'ipaddr.js';
import { listAlternatives, quote } from '../../core/format';
import type { Host } from '../host';
import type { Ban } from '../players/host-file';
import { networkOf } from '../visitors/allowance';
import type { Named, OwnerAnswer } from './answers';

/** ipaddr.js also takes a name such as "12" for an address, so only the usual forms count. */
function asAddress(text: string): string | undefined {
  const isAddress = ipaddr.IPv4.isValidFourPartDecimal(text) || ipaddr.IPv6.isValid(text);
  return isAddress ? ipaddr.process(text).toString() : undefined;
}

export function kick({ services: { players, log }, router }: Host, { name }: Named): OwnerAnswer {
  const visits = router.visitorsNamed(players.knownAs(name)?.name ?? name);
  if (visits.length === 0)
    return { mistake: `nobody called ${quote(name)} is here; "snake3310 serve who" says who is` };
  log(`kicked ${visits[0].name}`);
  for (const visit of visits) visit.end("the host's owner has sent you away");
  return { message: `Sent ${visits[0].name} away. They can come back, unless you ban them.` };
}

export async function ban(host: Host, { name }: Named): Promise<OwnerAnswer> {
  const { players, hostFile, log } = host.services;
  const date = new Date().toISOString();
  const [address, player, guestsAddress] = [asAddress(name), players.knownAs(name), host.router.addressOfGuest(name)];
  let added: Ban;
  let message: string;
  if (address) {
    added = { address, date };
    message = `Banned ${address}${address.includes(':') ? ', with its whole /64' : ''}.`;
  } else if (player) {
    const from = host.router.visitorsNamed(player.name).at(0)?.request.address;
    added = { name: player.name, playerId: player.id, keys: [...player.keys], date };
    message = `Banned ${player.name}'s keys. They can still come with another, or as a guest, unless you ban their address${from ? `, ${from}` : ''}.`;
  } else if (guestsAddress) {
    added = { name: name.toLowerCase(), address: guestsAddress, date };
    message = `Banned guests and new keys at ${guestsAddress}. Players there can still come in.`;
  } else return { mistake: `${quote(name)} is not a player, a recent guest or an address` };
  const isSame = (other: Ban): boolean =>
    added.playerId ? other.playerId === added.playerId : other.address === added.address && other.name === added.name;
  await hostFile.change(({ bans }) => ({ bans: [...bans.filter((other) => !isSame(other)), added] }));
  log(`banned ${[added.name, added.address].filter(Boolean).join(' at ')}`);
  host.applyBans();
  return { message };
}

/** An address lifts every ban on it. A name must mean one ban, and a key tells apart two players who have had one name. */
export async function unban({ services: { hostFile, players, log } }: Host, { name }: Named): Promise<OwnerAnswer> {
  const [address, player] = [asAddress(name), players.knownAs(name)];
  const isPlayers = ({ playerId }: Ban): boolean => playerId !== undefined && playerId === player?.id;
  const isNamed = (each: Ban): boolean =>
    each.name?.toLowerCase() === name.toLowerCase() || each.keys?.includes(name) === true;
  const isAtAddress = (each: Ban): boolean =>
    Boolean(address && each.address && networkOf(address) === networkOf(each.address));
  const covers = [isAtAddress, isPlayers].find((test) => hostFile.bans.some(test)) ?? isNamed;
  const lifted = hostFile.bans.filter(covers);
  if (lifted.length === 0) return { mistake: `${quote(name)} is not banned; "snake3310 serve bans" says who is` };
  if (lifted.length > 1 && covers === isNamed) {
    const each = lifted.map((one) => one.address ?? one.keys?.at(0) ?? '');
    return { mistake: `${lifted.length} bans have the name ${quote(name)}; say which: ${listAlternatives(each)}` };
  }
  await hostFile.change(({ bans }) => ({ bans: bans.filter((each) => !covers(each)) }));
  log(`unbanned ${name}`);
  return { message: `Lifted the ban on ${name}.` };
}
