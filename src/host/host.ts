// A host: its data directory, its door, and the owner's commands, whether or not it is serving.
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES, initialChoices } from '../games/catalogue';
import { MAZE } from '../games/snake2';
import { FileError, reasonOf } from '../storage/errors';
import { makeDirectory } from '../storage/write';
import { Boards } from './boards';
import { askServer, type Control, takeControl } from './control';
import { Disk } from './disk';
import { Door } from './door';
import type { Limits } from './limits';
import { Lobby } from './lobby';
import type { Admits } from './login';
import { Players } from './players';
import { type ReadCommand, Reception } from './reception';
import type { House } from './visit';

const CLOSING = 'the host is closing. Your own games are saved';
/** How long terminals get to take their last bytes. */
const CLOSING_MS = 3000;

export interface HostOptions {
  readonly data: string;
  readonly limits: Limits;
  readonly readCommand: ReadCommand;
  readonly log: (line: string) => void;
}

export type OwnerRequest = { readonly do: 'list' } | { readonly do: 'remove'; readonly name: string };

export interface OwnerAnswer {
  /** All of them, or the one that was removed. */
  readonly players: readonly {
    name: string;
    fingerprint: string;
    joined: string;
    entries: number;
    bytes: number;
    isHere: boolean;
  }[];
  readonly problem?: string;
}

export class Host {
  private readonly reception: Reception;
  private door: Door | undefined;

  private constructor(
    readonly house: House,
    private readonly control: Control,
    readCommand: ReadCommand,
  ) {
    this.reception = new Reception(house, readCommand);
    control.answerWith(async (request) => JSON.stringify(await this.obey(JSON.parse(request) as OwnerRequest)));
  }

  /** Rejects if another server has the directory. */
  static async open({ data, limits, readCommand, log }: HostOptions): Promise<Host> {
    await makeDirectory(data);
    const control = await takeControl(data);
    if (!control) throw new FileError('another server is running on it');
    try {
      const players = await Players.open(data, new Disk(limits), (message) => log(`trouble ${message}`));
      const boards = new Boards(players);
      const lobby = new Lobby({
        returnMs: limits.returnMs,
        rate: (ids, recording) => boards.rate(ids, recording),
        fail: (error) => log(`error in a duel: ${reasonOf(error)}`),
      });
      return new Host({ players, boards, lobby, limits, log }, control, readCommand);
    } catch (error) {
      await control.release();
      throw error;
    }
  }

  /** Through the server, if one is running. */
  static async ask(options: HostOptions, request: OwnerRequest): Promise<OwnerAnswer> {
    const answer = await askServer(options.data, JSON.stringify(request));
    if (answer !== undefined) return JSON.parse(answer) as OwnerAnswer;
    const host = await Host.open(options);
    return host.obey(request).finally(() => host.close());
  }

  listen(address: string, port: number, hostKey: string, admits: Admits): Promise<AddressInfo> {
    const { limits, log } = this.house;
    // Finding the starting places in a maze for the first time would hold up everyone's step.
    for (const maze of MAZE.values)
      GAMES.duel.start({ choices: { ...initialChoices('duel'), maze }, seed: 1, turnQueue: false });
    this.door = new Door(hostKey, { limits, log, admits, answer: (call) => this.reception.answer(call) });
    return this.door.open(address, port);
  }

  /** Live duels are called off first, so that nobody loses one by being sent away. */
  async close(): Promise<void> {
    const { lobby, players } = this.house;
    const gone = this.door?.close(CLOSING);
    lobby.close();
    await this.reception.close(CLOSING);
    await players.flush();
    await Promise.race([gone, sleep(CLOSING_MS, undefined, { ref: false })]);
    await this.control.release();
  }

  private async obey(request: OwnerRequest): Promise<OwnerAnswer> {
    const { players } = this.house;
    const chosen = request.do === 'list' ? players.all : [players.named(request.name) ?? []].flat();
    const answer = {
      players: chosen.map(({ id, name, fingerprint, joined, entries }) => ({
        name,
        fingerprint,
        joined,
        entries: Object.keys(entries).length,
        bytes: players.disk.sizeOf(players.homeOf(id)),
        isHere: this.reception.isHere(id),
      })),
    };
    try {
      if (request.do === 'remove') for (const player of chosen) await this.reception.remove(player);
      return answer;
    } catch (error) {
      return { ...answer, problem: reasonOf(error) };
    }
  }
}
