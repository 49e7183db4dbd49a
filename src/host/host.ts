// A host: its data directory, its SSH listener, and the owner's commands, whether or not it is serving.
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findChoice, GAMES, initialChoices, USUAL_FOR_TWO } from '../games/catalogue';
import { FileError, reasonOf } from '../storage/errors';
import { makeDirectory } from '../storage/write';
import { monotonicMs } from '../terminal/clock';
import { Boards } from './boards/boards';
import { Ratings } from './boards/ratings';
import { describeTime, type Limits } from './limits';
import { runOwnerCommand } from './owner/commands';
import { askServer, type Control, takeControl } from './owner/control';
import type { HostControls, OwnerAnswer, OwnerRequest } from './owner/requests';
import { Disk } from './players/disk';
import { HostFile } from './players/host-file';
import { KeyLinks } from './players/key-links';
import { Players } from './players/players';
import { Lobby } from './rooms/lobby';
import type { Services } from './services';
import type { IsAllowed, Login } from './ssh/authentication';
import { Listener } from './ssh/listener';
import { type ReadCommand, Router } from './visitors/router';

const CLOSING = 'the host is closing. Your own games are saved';
const BANNED = "the host's owner has banned you";
/** How long terminals get to take their last bytes. */
const CLOSING_MS = 3000;
const DRAIN_LOOK_MS = 250;

export interface HostOptions {
  readonly data: string;
  readonly limits: Limits;
  readonly isPrivate?: boolean;
  readonly readCommand: ReadCommand;
  readonly log: (line: string) => void;
}

export class Host implements HostControls {
  readonly services: Services;
  readonly router: Router;
  /** Resolves after `stop`, when it is time to `close`. */
  readonly drained: Promise<void>;

  private listener: Listener | undefined;
  private markDrained = (): void => undefined;
  private draining: NodeJS.Timeout | undefined;

  private constructor(
    { limits, readCommand, log, isPrivate = false }: HostOptions,
    players: Players,
    hostFile: HostFile,
    private readonly control: Control,
  ) {
    const onError = (error: unknown): void => log(`error in a live match: ${reasonOf(error)}`);
    const ratings = new Ratings(players, onError);
    const lobby = new Lobby({ ...limits, onResult: (result) => ratings.rate(result), onError });
    const keyLinks = new KeyLinks(players, limits, (fingerprint, why) => {
      for (const visit of this.router.visitors) if (visit.request.identity?.fingerprint === fingerprint) visit.end(why);
    });
    this.services = {
      players,
      boards: new Boards(players),
      ratings,
      lobby,
      keyLinks,
      hostFile,
      limits,
      isPrivate,
      log,
    };
    this.router = new Router(this.services, readCommand);
    this.drained = new Promise((resolve) => (this.markDrained = resolve));
    control.answerWith(async (line) => JSON.stringify(await runOwnerCommand(this, JSON.parse(line) as OwnerRequest)));
  }

  /** Rejects if another server has the directory. */
  static async open(options: HostOptions): Promise<Host> {
    const { data, limits, log } = options;
    const warn = (message: string): void => log(`trouble ${message}`);
    await makeDirectory(data);
    const control = await takeControl(data);
    if (!control) throw new FileError('another server is running on it');
    try {
      const hostFile = new HostFile(data, warn);
      return new Host(options, await Players.open(data, new Disk(limits), hostFile, warn), hostFile, control);
    } catch (error) {
      await control.release();
      throw error;
    }
  }

  /** Nothing if no server is running. */
  static async askServer(data: string, request: OwnerRequest): Promise<OwnerAnswer | undefined> {
    const answer = await askServer(data, JSON.stringify(request));
    return answer === undefined ? undefined : (JSON.parse(answer) as OwnerAnswer);
  }

  /** Runs an owner's command in this process, for when no server is running. */
  static async runAlone(options: HostOptions, request: OwnerRequest): Promise<OwnerAnswer> {
    const host = await Host.open(options);
    return runOwnerCommand(host, request).finally(() => host.close());
  }

  listen(address: string, port: number, hostKey: string, isAllowed: IsAllowed): Promise<AddressInfo> {
    const { limits, log } = this.services;
    const game = USUAL_FOR_TWO;
    // The search for starting places is slow until V8 has compiled it, and would then hold up everyone's step.
    for (const maze of findChoice(game, 'maze')?.values ?? [])
      GAMES[game].start({ choices: { ...initialChoices(game), maze }, seed: 1, turnQueue: false });
    const { banOn, router } = this;
    this.listener = new Listener(hostKey, {
      limits,
      log,
      isAllowed,
      banOn,
      handle: (request) => router.handle(request),
    });
    return this.listener.open(address, port);
  }

  applyBans(): void {
    this.listener?.expel(({ address, login }) => this.banOn(address, login));
  }

  /** Warns everyone, and waits for the live games that are under way. A second call sets a new time. */
  stop(withinMs: number, reason?: string): void {
    const { lobby, limits, log } = this.services;
    const deadline = monotonicMs() + withinMs;
    const live = `No new duel or round starts, and those under way have ${describeTime(withinMs)} to finish.`;
    log(`stopping within ${describeTime(withinMs)}`);
    lobby.stopStarting();
    for (const visit of this.router.visitors)
      visit.warn('The host is closing soon', `${reason ? `${reason} ` : ''}${live} Your own game will be saved.`);
    const look = (): void => {
      const isDrained = lobby.matchesUnderWay === 0 || monotonicMs() >= deadline;
      const closingNoticeMs = this.router.visitors.length > 0 ? limits.closingNoticeMs : 0;
      clearTimeout(this.draining);
      this.draining = isDrained ? setTimeout(this.markDrained, closingNoticeMs) : setTimeout(look, DRAIN_LOOK_MS);
    };
    look();
  }

  /** Live matches are called off first, so that nobody loses one by being sent away. */
  async close(): Promise<void> {
    const { lobby, players, ratings } = this.services;
    clearTimeout(this.draining);
    players.disk.close();
    lobby.close();
    const gone = this.listener?.close(CLOSING);
    await this.router.close(CLOSING);
    await ratings.flush();
    await players.flush();
    await Promise.race([gone, sleep(CLOSING_MS, undefined, { ref: false })]);
    await this.control.release();
  }

  private readonly banOn = (address: string, login?: Login): string | undefined => {
    const { players, hostFile } = this.services;
    const fingerprint = login?.identity?.fingerprint;
    const player = fingerprint === undefined ? undefined : players.withKey(fingerprint);
    const isStranger = login !== undefined && !player;
    const isBanned =
      hostFile.isBanned(address, fingerprint, player?.id) || (isStranger && hostFile.bansStrangersAt(address));
    return isBanned ? BANNED : undefined;
  };
}
