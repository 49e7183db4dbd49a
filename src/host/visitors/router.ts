// Routes each SSH request to a phone, to printed output or to a refusal. It logs each arrival and departure.
import { formatDuration, quote } from '../../core/format';
import { reasonOf } from '../../storage/errors';
import { monotonicMs } from '../../terminal/clock';
import { guestName } from '../players/names';
import type { Account } from '../players/player-file';
import type { Identity } from '../players/players';
import type { Services } from '../services';
import type { ChannelTerminal } from '../ssh/channel-terminal';
import type { Request } from '../ssh/request';
import {
  type Arrival,
  endingDeadVisits,
  FAILURE,
  type Handler,
  unlessClosing,
  unlessDumb,
  unlessFull,
  withTerminal,
} from './checks';
import { ownerOf, type PhoneAction, Visit } from './visit';
import { firstWelcome, guestWelcome, type Welcome } from './welcome';

export type VisitorAction =
  PhoneAction | { readonly output: string } | { readonly refusal: string; readonly exitCode: number };

/** Runs a visitor's command line, if it only prints, or else says what phone it asks for. */
export type ReadCommand = (line: string, services: Services, identity: Identity | undefined) => Promise<VisitorAction>;

const describeError = (error: unknown): string =>
  error instanceof Error ? (error.stack ?? error.message).split(/\n\s*/).slice(0, 5).join(' ') : String(error);

/** The latest guests' addresses are kept, so that one can be banned after leaving. */
const GUESTS_REMEMBERED = 1000;

export class Router {
  private readonly visits = new Map<Visit, Promise<unknown>>();
  /** Requests for a phone, including those that are still being identified. */
  private readonly running = new Set<Promise<void>>();
  private readonly beingRemoved = new Set<string>();
  private readonly guestAddresses = new Map<string, string>();
  private closingFor: string | undefined;
  private readonly admit: Handler<Arrival>;

  constructor(
    private readonly services: Services,
    private readonly readCommand: ReadCommand,
  ) {
    const { lobby, limits } = services;
    const start: Handler = ({ request, terminal, action }) => this.startVisit(request, terminal, action);
    const ifThereIsRoom = unlessFull(limits.maxPlayers, () => this.running.size, start);
    this.admit = withTerminal(unlessDumb(unlessClosing(lobby, endingDeadVisits(ifThereIsRoom))));
  }

  handle(request: Request): void {
    request.allowance
      .runCommand(() => this.readCommand(request.command, this.services, request.identity))
      .then((action) => this.dispatch(request, action))
      .catch((error) => this.fail(request, error));
  }

  get visitors(): Visit[] {
    return [...this.visits.keys()];
  }

  visitorsNamed(name: string): Visit[] {
    return this.visitors.filter((visit) => visit.name.toLowerCase() === name.toLowerCase());
  }

  addressOfGuest(name: string): string | undefined {
    return this.guestAddresses.get(name.toLowerCase());
  }

  async remove(player: Account): Promise<void> {
    const visits = this.visitsOf(player.id);
    this.beingRemoved.add(player.id);
    try {
      for (const visit of visits) visit.end("the host's owner has removed this player");
      await Promise.all(visits.flatMap((visit) => this.visits.get(visit) ?? []));
      await this.services.ratings.removePlayer(player.id);
    } finally {
      this.beingRemoved.delete(player.id);
    }
    this.services.log(`removed ${player.name} (${player.fingerprint})`);
  }

  /** Resolves once every game is saved and every terminal has been sent what restores it. */
  async close(why: string): Promise<void> {
    this.closingFor = why;
    for (const visit of this.visits.keys()) visit.end(why);
    await Promise.all(this.running);
  }

  private visitsOf(playerId: string): Visit[] {
    return this.visitors.filter((visit) => visit.playerId === playerId);
  }

  private refuse(request: Request, why: string, exitCode: number): void {
    this.services.log(`refused ${request.address}: ${why}`);
    request.finish(exitCode, '', why);
  }

  private fail(request: Request, error: unknown): void {
    this.services.log(`error ${request.address}: ${describeError(error)}`);
    request.finish(FAILURE, '', 'something went wrong on the host');
  }

  private dispatch(request: Request, action: VisitorAction): void {
    const { identity } = request;
    const { lobby, players, log } = this.services;
    if ('refusal' in action) return this.refuse(request, action.refusal, action.exitCode);
    if ('output' in action) {
      log(`printed ${quote(request.command)} for ${request.address}`);
      return request.finish(0, action.output);
    }
    const playerId = identity && players.withKey(identity.fingerprint)?.id;
    this.admit({
      request,
      action,
      hasSeat: lobby.awaits({ playerId, owner: ownerOf(request, playerId) }),
      deadVisits: playerId ? this.visitsOf(playerId).filter(({ lostForMs }) => lostForMs > 0) : [],
      refuse: (why, exitCode) => this.refuse(request, why, exitCode),
    });
  }

  private startVisit(request: Request, terminal: ChannelTerminal, action: PhoneAction): void {
    const running: Promise<void> = this.runVisit(request, terminal, action)
      .catch((error) => this.fail(request, error))
      .finally(() => this.running.delete(running));
    this.running.add(running);
  }

  /** Someone whose name cannot be kept plays as a guest, and is told why. */
  private async identify({ identity, user }: Request): Promise<Welcome & { playerId?: string }> {
    const { players, hostFile } = this.services;
    if (!identity) return guestWelcome();
    const isNew = !players.withKey(identity.fingerprint) && players.find(identity.id)?.keys.length !== 0;
    try {
      const { id, name } = await players.admit(identity, user);
      const isTaken = (other: string): boolean => players.isTaken(other, id);
      return {
        playerId: id,
        ...(isNew ? firstWelcome(name, user, isTaken, hostFile.ssh() ?? 'ssh HOST') : { notices: [] }),
      };
    } catch (error) {
      return guestWelcome(reasonOf(error));
    }
  }

  /** No two guests ever have the same, so a name in the owner's command means one person. */
  private async nameGuest({ address }: Request): Promise<string> {
    const { guestAddresses } = this;
    const name = guestName(await this.services.hostFile.nextGuestNumber());
    if (guestAddresses.set(name, address).size > GUESTS_REMEMBERED)
      guestAddresses.delete([...guestAddresses.keys()][0]);
    return name;
  }

  private async runVisit(request: Request, terminal: ChannelTerminal, action: PhoneAction): Promise<void> {
    const { log, hostFile, players } = this.services;
    const { playerId, notices, advice } = await this.identify(request);
    const who = playerId ? { playerId } : { guestName: await this.nameGuest(request) };
    const greetings = [hostFile.welcome ?? [], notices].flat();
    if (this.closingFor) return this.refuse(request, this.closingFor, FAILURE);
    if (playerId && (this.beingRemoved.has(playerId) || !players.find(playerId)))
      return this.refuse(request, "the host's owner has removed this player", FAILURE);
    const siblings = (): Visit[] => (playerId ? this.visitsOf(playerId).filter((other) => other !== visit) : []);
    const visit: Visit = new Visit(this.services, request, terminal, who, siblings);
    log(`arrived ${visit.name} from ${request.address}${playerId ? ` (${request.identity?.fingerprint})` : ''}`);
    void request.inputEnded.then((why) => visit.end(why));
    const result = visit.run(action, greetings);
    this.visits.set(visit, result);
    const { why, error, isSaved, lines } = await result;
    this.visits.delete(visit);
    const cause = error === undefined ? why : `error: ${describeError(error)}`;
    log(`left ${visit.name} after ${formatDuration(monotonicMs() - visit.arrivedAt)}${cause ? `: ${cause}` : ''}`);
    const complaint = error === undefined ? why : 'something went wrong on the host';
    const output = [advice ?? [], lines].flat().map((line) => `${line}\n`);
    request.finish(complaint === undefined && isSaved ? 0 : FAILURE, output.join(''), complaint);
  }
}
