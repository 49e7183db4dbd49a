// What the owner's commands do. They run in the server if there is one, and else in the command's own process.
import { counted, localDay, quote } from '../../core/format';
import type { Host } from '../host';
import { describeTime } from '../limits';
import { exactName } from '../players/names';
import { type Account, recordingsOf } from '../players/player-file';
import type { Named, OwnerAnswer } from './answers';

type Answering = OwnerAnswer | Promise<OwnerAnswer>;

/** For a command whose first argument is a player's name. */
export const forPlayer =
  <R extends Named>(act: (host: Host, player: Account, request: R) => Promise<OwnerAnswer>) =>
  (host: Host, request: R): Answering => {
    const player = host.services.players.knownAs(request.name);
    return player
      ? act(host, player, request)
      : { mistake: `there is no player ${quote(request.name)}; "snake3310 serve players" names them` };
  };

export async function remove({ router }: Host, player: Account, { yes }: { yes?: boolean }): Promise<OwnerAnswer> {
  const counts = `entries on the boards: ${recordingsOf(player).size}, and rivals whose duels are undone: ${Object.keys(player.rivals).length}`;
  const question = `This deletes ${player.name}, who joined on ${localDay(player.joined)}, with all their saves. It takes ${counts}.\nRemove them?`;
  if (!yes) return { question };
  await router.remove(player);
  return { message: `Removed ${player.name}, with their saves and entries.` };
}

export async function rename(
  { services: { players, hostFile, log }, router }: Host,
  player: Account,
  { name: typed, new: wanted }: Named & { new: string },
): Promise<OwnerAnswer> {
  const name = exactName(wanted);
  if (!name) return { mistake: `${quote(wanted)} cannot be used as a name` };
  if (!(await players.rename(player.id, name)))
    return { mistake: `the name ${name} is taken, or looks like one that is` };
  for (const old of new Set([player.name, typed])) await hostFile.hold({ id: player.id, name: old }, true);
  log(`renamed ${player.name} to ${name}`);
  for (const visit of router.visitorsNamed(name)) visit.notify(`The host's owner has renamed you ${name}.`);
  return { message: `${player.name} is now ${name}.` };
}

export async function relink(
  { services: { keyLinks, hostFile, limits, isPrivate, log } }: Host,
  player: Account,
): Promise<OwnerAnswer> {
  const command = `${hostFile.sshInAdvice} link ${await keyLinks.offer(player.id, undefined)}`;
  const first = isPrivate ? " Put that key on the host's list first." : '';
  log(`offered to relink ${player.name}`);
  return {
    message: `Within ${describeTime(limits.relinkCodeMs)}, ${player.name} can run this with a new key.${first}\n  ${command}`,
  };
}

export async function strike({ services: { boards, log } }: Host, { id }: { id: string }): Promise<OwnerAnswer> {
  const player = await boards.strike(id);
  if (!player)
    return {
      mistake: `no game on a board has the id ${quote(id)}; "snake3310 serve scores" names them. A rating cannot be struck`,
    };
  log(`struck ${id} of ${player.name}`);
  return { message: `Took ${player.name}'s game off the boards.` };
}

export async function welcome({ services: { hostFile } }: Host, { text }: { text?: string }): Promise<OwnerAnswer> {
  if (text !== undefined) await hostFile.change(() => ({ welcome: text || undefined }));
  return { message: hostFile.welcome ? `Visitors are told: ${hostFile.welcome}` : 'There is no welcome message.' };
}

export async function address(
  { services: { hostFile } }: Host,
  { name, port }: Named & { port?: number },
): Promise<OwnerAnswer> {
  if (name) await hostFile.change(() => ({ address: { name, port } }));
  const ssh = hostFile.ssh();
  const note = ssh?.includes(' PORT ') ? ', where PORT is the one that the server listens on' : '';
  return { message: ssh ? `Friends are sent to: ${ssh}${note}` : 'No address has been set.' };
}

export function say({ services: { log }, router: { visitors } }: Host, { text }: { text?: string }): OwnerAnswer {
  if (!text) return { mistake: 'there is nothing to say' };
  log(`said ${text}`);
  for (const visit of visitors) visit.notify(`The owner says: ${text}`);
  return { message: `Told ${counted(visitors.length, 'visitor')}.` };
}

export function stop(host: Host, { within, reason }: { within: number; reason?: string }): OwnerAnswer {
  const [count, withinMs] = [host.services.lobby.matchesUnderWay, 1000 * within];
  host.stop(withinMs, reason);
  const games = count === 1 ? '1 live game is under way, and has' : `${count} live games are under way, and have`;
  return { message: count === 0 ? 'Stopping.' : `Stopping. ${games} ${describeTime(withinMs)} to finish.` };
}
