// The owner's lists: the players, who is here, and the bans.
import { formatDuration, localDay } from '../../core/format';
import { describePresence } from '../../phone/apps/online/wording';
import { monotonicMs } from '../../terminal/clock';
import type { Host } from '../host';
import { recordingsOf } from '../players/player-file';
import type { Listing } from './answers';

function listing<T extends object>(
  records: T[],
  ifEmpty: string,
  headings: string[],
  cells: (record: T) => (string | number)[],
): Listing {
  return { headings, rows: records.map(cells), records, ifEmpty };
}

export async function listPlayers({ services: { players }, router }: Host): Promise<Listing> {
  await players.disk.surveyed;
  const here = new Set(router.visitors.map(({ playerId }) => playerId));
  const records = players.all
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((player) => ({
      name: player.name,
      joined: player.joined,
      entries: recordingsOf(player).size,
      bytes: players.disk.sizeOf(players.homeOf(player.id)),
      keys: player.keys,
      isHere: here.has(player.id),
    }));
  return listing(records, 'No players yet.', ['Name', 'Joined', 'Entries', 'KiB', 'Key', ''], (player) => [
    player.name,
    localDay(player.joined),
    player.entries,
    player.bytes / 1024,
    player.keys.join(' ') || 'none',
    player.isHere ? 'here' : '',
  ]);
}

export function listVisitors({ services: { lobby }, router }: Host): Listing {
  const records = router.visitors.map((visit) => ({
    name: visit.name,
    address: visit.request.address,
    ms: Math.round(monotonicMs() - visit.arrivedAt),
    lagMs: visit.roundTripMs ?? null,
    doing: describePresence(lobby.presenceOf(visit)),
  }));
  return listing(records, 'Nobody is here.', ['Name', 'Address', 'Here for', 'Lag', 'Doing'], (visit) => [
    visit.name,
    visit.address,
    formatDuration(visit.ms),
    visit.lagMs === null ? '' : `${visit.lagMs} ms`,
    visit.doing,
  ]);
}

export function listBans({ services: { hostFile } }: Host): Listing {
  const records = hostFile.bans.map(({ name = null, address = null, keys = [], date }) => ({
    name,
    address,
    keys,
    date,
  }));
  return listing(records, 'Nobody is banned.', ['Name', 'Address', 'Since'], ({ name, address, date }) => [
    name ?? '',
    address ?? '',
    localDay(date),
  ]);
}
