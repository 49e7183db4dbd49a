// The host as one visitor's phone sees it.
import type { Network } from '../../phone/network';
import { reasonOf } from '../../storage/errors';
import { exactName, objectionTo } from '../players/names';
import type { Member } from '../rooms/member';
import type { Services } from '../services';

export function networkFor(member: Member, services: Services): Network {
  const { lobby, boards, ratings, players, log } = services;
  const { playerId } = member;
  return {
    get name() {
      return member.name;
    },
    hasKey: playerId !== undefined,
    rename(wanted) {
      const [before, name] = [member.name, exactName(wanted)];
      const objection = objectionTo(wanted, (each) => !playerId || !players.mayChoose(each, playerId));
      if (objection || !name || !playerId) return objection;
      players.rename(playerId, name).then(
        (isFree) => {
          if (isFree) log(`renamed ${before} to ${name}`);
          member.notify(isFree ? `You are now ${name}.` : `${name} is taken.`);
        },
        (error) => member.notify(`Cannot change your name: ${reasonOf(error)}.`),
      );
      return undefined;
    },
    get place() {
      return member.place;
    },
    rating() {
      const room = member.place;
      return room?.kind === 'room' && room.seat !== undefined ? ratings.after(room.match(), room.seat) : undefined;
    },
    board: (query, count) => boards.rows(query, playerId, count),
    findRecording: (id) => boards.recordings.find(id),
    visitors: () => lobby.presences(),
    dropIn: () => lobby.dropIn(member),
    quickMatch: () => lobby.quickMatch(member),
    playBot: (bot) => lobby.playBot(member, bot),
    openRoom: (game, choices) => lobby.openRoom(member, { game, choices }),
    join: (code) => lobby.join(member, code),
    watch: (code) => lobby.watch(member, code),
    leave: () => lobby.leave(member),
  };
}
