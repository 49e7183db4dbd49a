// A host: its data directory, its services and, while it is serving, its SSH listener.
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findChoice, GAMES, initialChoices, USUAL_FOR_TWO } from '../games/catalogue';
import type { Match } from '../match/match';
import { FileError, reasonOf } from '../storage/errors';
import { makeDirectory } from '../storage/write';
import { monotonicMs } from '../terminal/clock';
import { Boards } from './boards/boards';
import { Ratings } from './boards/ratings';
import { describeTime, type Limits } from './limits';
import { type Control, takeControl } from './owner/control';
import { Disk } from './players/disk';
import { HostFile } from './players/host-file';
import { KeyLinks } from './players/key-links';
import { Players } from './players/players';
import type { LiveSeat } from './rooms/live-room';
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
  /** Takes and gives one line. */
  readonly answerOwner: (host: Host, request: string) => Promise<string>;
  readonly log: (line: string) => void;
}

export class Host {
  readonly services: Services;
  readonly router: Router;
  /** Resolves after `stop`, when it is time to `close`. */
  readonly drained: Promise<void>;

  private listener: Listener | undefined;
  private markDrained = (): void => undefined;
  private draining: NodeJS.Timeout | undefined;

  private constructor(
    { limits, readCommand, answerOwner, log, isPrivate = false }: HostOptions,
    players: Players,
    hostFile: HostFile,
    private readonly control: Control,
  ) {
    const onError = (error: unknown): void => log(`error in a live match: ${reasonOf(error)}`);
    const ratings = new Ratings(players, onError);
    const boards = new Boards(players);
    const onRound = (match: Match, seats: readonly LiveSeat[]): void =>
      seats.forEach(({ playerId }, seat) => {
        if (!playerId) return;
        const placing = boards.offerRound(playerId, match, seat);
        placing.catch(onError);
        for (const visit of this.router.visitsOf(playerId)) visit.announce(placing);
      });
    const lobby = new Lobby({ ...limits, onResult: (result) => ratings.rate(result), onRound, onError });
    const keyLinks = new KeyLinks(players, limits, (fingerprint, why) => {
      for (const visit of this.router.visitors) if (visit.request.identity?.fingerprint === fingerprint) visit.end(why);
    });
    this.services = { players, boards, ratings, lobby, keyLinks, hostFile, limits, isPrivate, log };
    this.router = new Router(this.services, readCommand);
    this.drained = new Promise((resolve) => (this.markDrained = resolve));
    control.answerWith((line) => answerOwner(this, line));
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

  async listen(address: string, port: number, hostKey: string, isAllowed: IsAllowed): Promise<AddressInfo> {
    const { limits, hostFile, log } = this.services;
    const game = USUAL_FOR_TWO;
    // The search for starting places is slow until V8 has compiled it, and would then hold up everyone's step.
    for (const maze of findChoice(game, 'maze')?.values ?? [])
      GAMES[game].start({ choices: { ...initialChoices(game), maze }, seed: 1, turnQueue: false });
    const { banOn, router } = this;
    const handle = router.handle.bind(router);
    this.listener = new Listener(hostKey, { limits, log, isAllowed, banOn, handle });
    const listening = await this.listener.open(address, port);
    hostFile.listeningPort = listening.port;
    return listening;
  }

  /** Ends the connections of all who are banned. */
  applyBans(): void {
    this.listener?.expel(({ address, login }) => this.banOn(address, login));
  }

  /** Warns everyone, and waits for the live games that are under way. A second call sets a new time. */
  stop(withinMs: number, reason?: string): void {
    const { lobby, limits, log } = this.services;
    const deadline = monotonicMs() + withinMs;
    const warn = (headline: string, details = ''): void => {
      for (const visit of this.router.visitors)
        visit.warn(headline, `${reason ? `${reason} ` : ''}${details}Your own game will be saved.`);
    };
    const look = (): void => {
      clearTimeout(this.draining);
      if (lobby.matchesUnderWay > 0 && monotonicMs() < deadline)
        return void (this.draining = setTimeout(look, DRAIN_LOOK_MS));
      warn(`The host is closing in ${describeTime(limits.closingNoticeMs)}`);
      this.draining = setTimeout(this.markDrained, this.router.visitors.length > 0 ? limits.closingNoticeMs : 0);
    };
    log(`stopping within ${describeTime(withinMs)}`);
    lobby.stopStarting();
    const live = `No new duel or round starts, and those under way have ${describeTime(withinMs)} to finish. `;
    warn('The host is closing soon', live);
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
