// The owner's commands. They run in the server if there is one, and else in the command's own process.
import ipaddr from 'ipaddr.js';
import { formatDuration, localDay, quote } from '../../core/format';
import { describePresence } from '../../phone/apps/online/wording';
import { reasonOf } from '../../storage/errors';
import { monotonicMs } from '../../terminal/clock';
import { describeTime } from '../limits';
import type { Ban } from '../players/host-file';
import { recordingsOf } from '../players/player-file';
import type { Services } from '../services';
import { networkOf } from '../visitors/allowance';
import type { Router } from '../visitors/router';

export type OwnerRequest =
  | { readonly do: 'list' | 'who' | 'bans' }
  | { readonly do: 'remove' | 'kick' | 'ban' | 'unban'; readonly name: string }
  | { readonly do: 'welcome'; readonly text?: string }
  | { readonly do: 'stop'; readonly withinMs: number };

export type OwnerAnswer =
  | { readonly message: string }
  | { readonly headings: readonly string[]; readonly rows: readonly (readonly (string | number)[])[] }
  /** The request names someone or something that is not there. */
  | { readonly mistake: string }
  | { readonly failure: string };

export interface HostControls {
  readonly services: Services;
  readonly router: Router;
  /** Ends the connections of all who are banned. */
  applyBans(): void;
  stop(withinMs: number): void;
}

/** ipaddr.js also takes a name such as "12" for an address, so only the usual forms count. */
function asAddress(text: string): string | undefined {
  const isAddress = ipaddr.IPv4.isValidFourPartDecimal(text) || ipaddr.IPv6.isValid(text);
  return isAddress ? ipaddr.process(text).toString() : undefined;
}

const tableOr = (none: string, headings: string[], rows: (string | number)[][]): OwnerAnswer =>
  rows.length > 0 ? { headings, rows } : { message: none };

async function listPlayers({ services: { players }, router }: HostControls): Promise<OwnerAnswer> {
  await players.disk.surveyed;
  const here = new Set(router.visitors.map(({ playerId }) => playerId));
  const rows = players.all
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((player) => [
      player.name,
      localDay(player.joined),
      recordingsOf(player).size,
      players.disk.sizeOf(players.homeOf(player.id)) / 1024,
      player.keys.join(' ') || 'none',
      here.has(player.id) ? 'here' : '',
    ]);
  return tableOr('No players yet.', ['Name', 'Joined', 'Entries', 'KiB', 'Key', ''], rows);
}

function listVisitors({ services: { lobby }, router }: HostControls): OwnerAnswer {
  const rows = router.visitors.map((visit) => [
    visit.name,
    visit.request.address,
    formatDuration(monotonicMs() - visit.arrivedAt),
    visit.roundTripMs === undefined ? '' : `${visit.roundTripMs} ms`,
    describePresence(lobby.presenceOf(visit)),
  ]);
  return tableOr('Nobody is here.', ['Name', 'Address', 'Here for', 'Lag', 'Doing'], rows);
}

async function remove({ services: { players }, router }: HostControls, name: string): Promise<OwnerAnswer> {
  const player = players.named(name);
  if (!player) return { mistake: `there is no player ${quote(name)}; "snake3310 serve players" names them` };
  await router.remove(player);
  return { message: `Removed ${player.name}, with their saves and entries.` };
}

function kick({ services: { log }, router }: HostControls, name: string): OwnerAnswer {
  const visits = router.visitorsNamed(name);
  if (visits.length === 0)
    return { mistake: `nobody called ${quote(name)} is here; "snake3310 serve who" says who is` };
  log(`kicked ${visits[0].name}`);
  for (const visit of visits) visit.end("the host's owner has sent you away");
  return { message: `Sent ${visits[0].name} away. They can come back, unless you ban them.` };
}

const covers = (ban: Ban, name: string): boolean => {
  const address = asAddress(name);
  if (address && ban.address) return networkOf(address) === networkOf(ban.address);
  return ban.name?.toLowerCase() === name.toLowerCase();
};

async function ban(host: HostControls, name: string): Promise<OwnerAnswer> {
  const { players, hostFile, log } = host.services;
  const date = new Date().toISOString();
  const [address, player, visit] = [asAddress(name), players.named(name), host.router.visitorsNamed(name).at(0)];
  const from = visit?.request.address;
  let added: Ban;
  let message: string;
  if (address) {
    added = { address, date };
    message = `Banned ${address}${address.includes(':') ? ', with its whole /64' : ''}.`;
  } else if (player) {
    added = { name: player.name, playerId: player.id, keys: [...player.keys], date };
    message = `Banned ${player.name}'s keys. They can still come with another, or as a guest, unless you ban their address${from ? `, ${from}` : ''}.`;
  } else if (visit) {
    added = { name: visit.name, address: from, date };
    message = `Banned ${from}, since ${visit.name} has no key. That keeps out everyone at that address.`;
  } else return { mistake: `${quote(name)} is not a player, a guest who is here, or an address` };
  const isSame = (other: Ban): boolean => other.address === added.address && other.playerId === added.playerId;
  await hostFile.change(({ bans }) => ({ bans: [...bans.filter((other) => !isSame(other)), added] }));
  log(`banned ${[added.name, added.address].filter(Boolean).join(' at ')}`);
  host.applyBans();
  return { message };
}

async function unban({ services: { hostFile, log } }: HostControls, name: string): Promise<OwnerAnswer> {
  if (!hostFile.bans.some((each) => covers(each, name)))
    return { mistake: `${quote(name)} is not banned; "snake3310 serve bans" says who is` };
  await hostFile.change(({ bans }) => ({ bans: bans.filter((each) => !covers(each, name)) }));
  log(`unbanned ${name}`);
  return { message: `${name} may come in again.` };
}

async function welcome({ services: { hostFile } }: HostControls, text: string | undefined): Promise<OwnerAnswer> {
  if (text !== undefined) await hostFile.change(() => ({ welcome: text || undefined }));
  return { message: hostFile.welcome ? `Visitors are told: ${hostFile.welcome}` : 'There is no welcome message.' };
}

function stop(host: HostControls, withinMs: number): OwnerAnswer {
  const count = host.services.lobby.matchesUnderWay;
  host.stop(withinMs);
  const games = count === 1 ? '1 live game is under way, and has' : `${count} live games are under way, and have`;
  return { message: count === 0 ? 'Stopping.' : `Stopping. ${games} ${describeTime(withinMs)} to finish.` };
}

function run(host: HostControls, request: OwnerRequest): OwnerAnswer | Promise<OwnerAnswer> {
  switch (request.do) {
    case 'list':
      return listPlayers(host);
    case 'who':
      return listVisitors(host);
    case 'bans': {
      const rows = host.services.hostFile.bans.map(({ name = '', address = '', date }) => [
        name,
        address,
        localDay(date),
      ]);
      return tableOr('Nobody is banned.', ['Name', 'Address', 'Since'], rows);
    }
    case 'welcome':
      return welcome(host, request.text);
    case 'stop':
      return stop(host, request.withinMs);
    default:
      return { remove, kick, ban, unban }[request.do](host, request.name);
  }
}

/** Never rejects. */
export async function runOwnerCommand(host: HostControls, request: OwnerRequest): Promise<OwnerAnswer> {
  try {
    return await run(host, request);
  } catch (error) {
    const what = 'name' in request ? `${request.do} ${request.name}` : 'do that';
    return { failure: `cannot ${what}: ${reasonOf(error)}` };
  }
}
