// The owner's commands. They run in the server if there is one, and else in the command's own process.
import { counted, localDay, quote } from '../../core/format';
import { reasonOf } from '../../storage/errors';
import { describeTime } from '../limits';
import { exactName } from '../players/names';
import { type Account, recordingsOf } from '../players/player-file';
import { ban, kick, unban } from './bans';
import { listBans, listPlayers, listVisitors } from './lists';
import type { HostControls, OwnerAnswer, OwnerRequest } from './requests';

type Answering = OwnerAnswer | Promise<OwnerAnswer>;

function withPlayer({ services }: HostControls, name: string, act: (player: Account) => Answering): Answering {
  const player = services.players.named(name);
  return player ? act(player) : { mistake: `there is no player ${quote(name)}; "snake3310 serve players" names them` };
}

function describe(player: Account): OwnerAnswer {
  const counts = `entries on the boards: ${recordingsOf(player).size}, and rivals whose duels are undone: ${Object.keys(player.rivals).length}`;
  return {
    message: `This deletes ${player.name}, who joined on ${localDay(player.joined)}, with all their saves. It takes ${counts}.`,
  };
}

async function remove({ router }: HostControls, player: Account): Promise<OwnerAnswer> {
  await router.remove(player);
  return { message: `Removed ${player.name}, with their saves and entries.` };
}

async function rename(
  { services: { players, log }, router }: HostControls,
  player: Account,
  wanted: string,
): Promise<OwnerAnswer> {
  const name = exactName(wanted);
  if (!name) return { mistake: `${quote(wanted)} cannot be used as a name` };
  if (!(await players.rename(player.id, name)))
    return { mistake: `the name ${name} is taken, or looks like one that is` };
  log(`renamed ${player.name} to ${name}`);
  for (const visit of router.visitorsNamed(name)) visit.notify(`The host's owner has renamed you ${name}.`);
  return { message: `${player.name} is now ${name}.` };
}

function relink(
  { services: { keyLinks, hostFile, limits, isPrivate, log } }: HostControls,
  player: Account,
): OwnerAnswer {
  const command = `${hostFile.ssh() ?? 'ssh HOST'} link ${keyLinks.offer(player.id, undefined)}`;
  const first = isPrivate ? " Put that key on the host's list first." : '';
  log(`offered to relink ${player.name}`);
  return {
    message: `Within ${describeTime(limits.relinkCodeMs)}, ${player.name} can run this with a new key.${first}\n  ${command}`,
  };
}

async function strike({ services: { boards, log } }: HostControls, id: string): Promise<OwnerAnswer> {
  const player = await boards.strike(id);
  if (!player)
    return {
      mistake: `no game on a board has the id ${quote(id)}; a visitor's "scores" names them. A rating cannot be struck`,
    };
  log(`struck ${id} of ${player.name}`);
  return { message: `Took ${player.name}'s game off the boards.` };
}

async function welcome({ services: { hostFile } }: HostControls, text: string | undefined): Promise<OwnerAnswer> {
  if (text !== undefined) await hostFile.change(() => ({ welcome: text || undefined }));
  return { message: hostFile.welcome ? `Visitors are told: ${hostFile.welcome}` : 'There is no welcome message.' };
}

function say({ services: { log }, router: { visitors } }: HostControls, text: string): OwnerAnswer {
  log(`said ${text}`);
  for (const visit of visitors) visit.notify(`The owner says: ${text}`);
  return { message: `Told ${counted(visitors.length, 'visitor')}.` };
}

function stop(host: HostControls, withinMs: number, reason: string | undefined): OwnerAnswer {
  const count = host.services.lobby.matchesUnderWay;
  host.stop(withinMs, reason);
  const games = count === 1 ? '1 live game is under way, and has' : `${count} live games are under way, and have`;
  return { message: count === 0 ? 'Stopping.' : `Stopping. ${games} ${describeTime(withinMs)} to finish.` };
}

async function run(host: HostControls, request: OwnerRequest): Promise<OwnerAnswer> {
  const { hostFile } = host.services;
  switch (request.do) {
    case 'list':
    case 'who':
    case 'bans':
      return { list: listPlayers, who: listVisitors, bans: listBans }[request.do](host);
    case 'describe':
      return withPlayer(host, request.name, describe);
    case 'remove':
    case 'relink':
      return withPlayer(host, request.name, (player) => (request.do === 'remove' ? remove : relink)(host, player));
    case 'rename':
      return withPlayer(host, request.name, (player) => rename(host, player, request.to));
    case 'welcome':
      return welcome(host, request.text);
    case 'say':
      return say(host, request.text ?? '');
    case 'address':
      if (request.address) await hostFile.change(() => ({ address: request.address }));
      return { message: hostFile.ssh() ? `Friends are sent to: ${hostFile.ssh()}` : 'No address has been set.' };
    case 'stop':
      return stop(host, request.withinMs, request.reason);
    default:
      return { strike, kick, ban, unban }[request.do](host, request.name);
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
