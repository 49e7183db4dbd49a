// The host as one visitor's phone sees it.
import type { Network } from '../../phone/network';
import { reasonOf } from '../../storage/errors';
import { exactName } from '../players/names';
import type { Member } from '../rooms/member';
import type { Services } from '../services';

export function networkFor(member: Member & { notify(text: string): void }, services: Services): Network {
  const { lobby, boards, ratings, players, log } = services;
  const { playerId } = member;
  const unlessClosing = (start: () => void): void =>
    lobby.isClosing ? member.notify('The host is closing, so no new game starts.') : start();
  return {
    get name() {
      return member.name;
    },
    hasKey: playerId !== undefined,
    rename(wanted) {
      const [before, name] = [member.name, exactName(wanted)];
      if (!name || !playerId) return /^[\w.-]+$/.test(wanted) ? 'Not allowed' : 'Use A-Z, 0-9 . _ -';
      if (players.isTaken(name, playerId)) return 'That name is taken';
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
    dropIn: () => unlessClosing(() => lobby.dropIn(member)),
    quickMatch: () => unlessClosing(() => lobby.quickMatch(member)),
    playBot: (bot) => lobby.playBot(member, bot),
    openRoom: (game, choices) => unlessClosing(() => lobby.openRoom(member, { game, choices })),
    join: (code) => lobby.join(member, code),
    watch: (code) => lobby.watch(member, code),
    leave: () => lobby.leave(member),
  };
}
