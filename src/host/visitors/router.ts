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
import { BAD_USAGE, CLOSING, FAILURE, refusalOf } from './checks';
import { nameQuestion } from './name-question';
import type { VisitResult } from './visit';
import { ownerOf, type PhoneAction, Visit } from './visit';

export type VisitorAction =
  PhoneAction | { readonly output: string } | { readonly refusal: string; readonly exitCode: number };

/** Runs a visitor's command line, if it only prints, or else says what phone it asks for. */
export type ReadCommand = (line: string, services: Services, identity: Identity | undefined) => Promise<VisitorAction>;

const describeError = (error: unknown): string =>
  error instanceof Error ? (error.stack ?? error.message).split(/\n\s*/).slice(0, 5).join(' ') : String(error);

/** Only the owner sees it. */
const UNNAMED = '(new key)';
/** The latest guests' addresses are kept, so that one can be banned after leaving. */
const GUESTS_REMEMBERED = 1000;

export class Router {
  private readonly visits = new Map<Visit, Promise<unknown>>();
  /** Requests for a phone, including those that are still being identified. */
  private readonly running = new Set<Promise<void>>();
  private readonly beingRemoved = new Set<string>();
  private readonly guestAddresses = new Map<string, string>();
  private closingFor: string | undefined;

  constructor(
    private readonly services: Services,
    private readonly readCommand: ReadCommand,
  ) {}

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

  visitsOf(playerId: string): Visit[] {
    return this.visitors.filter((visit) => visit.playerId === playerId);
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

  private refuse(request: Request, why: string, exitCode: number): void {
    this.services.log(`refused ${request.address}: ${why}`);
    request.finish(exitCode, '', why);
  }

  private fail(request: Request, error: unknown): void {
    this.services.log(`error ${request.address}: ${describeError(error)}`);
    request.finish(FAILURE, '', 'something went wrong on the host');
  }

  private dispatch(request: Request, action: VisitorAction): void {
    const { identity, terminal } = request;
    const { lobby, players, log } = this.services;
    if ('refusal' in action) return this.refuse(request, action.refusal, action.exitCode);
    if ('output' in action) {
      log(`printed ${quote(request.command)} for ${request.address}`);
      return request.finish(0, action.output);
    }
    if (!terminal)
      return this.refuse(request, 'playing needs a terminal: use "ssh -t". "help" lists the commands', BAD_USAGE);
    const playerId = identity && players.withKey(identity.fingerprint)?.id;
    const hasSeat = lobby.awaits({ playerId, owner: ownerOf(request, playerId) });
    const dead = playerId ? this.visitsOf(playerId).filter(({ lostForMs }) => lostForMs > 0) : [];
    const refusal = refusalOf({ terminal, hasSeat, hasDeadVisit: dead.length > 0 }, this.services, this.running.size);
    if (refusal) return this.refuse(request, ...refusal);
    for (const visit of dead) visit.end();
    const running: Promise<void> = this.runVisit(request, terminal, action)
      .catch((error) => this.fail(request, error))
      .finally(() => this.running.delete(running));
    this.running.add(running);
  }

  /** Someone whose name cannot be kept plays as a guest, and is told why. */
  private async identify({ identity }: Request, chosen = ''): Promise<{ playerId?: string; notices: string[] }> {
    if (!identity) return { notices: ['You are a guest: with no SSH key, nothing is kept or ranked.'] };
    try {
      const { id, name } = await this.services.players.admit(identity, chosen);
      return { playerId: id, notices: chosen ? [`Welcome, ${name}. This host will know you by your SSH key.`] : [] };
    } catch (error) {
      return { notices: [`You are a guest, since ${reasonOf(error)}: nothing is kept or ranked.`] };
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
    const { log, lobby, hostFile, players } = this.services;
    const { identity } = request;
    const question =
      identity && players.isNew(identity) ? nameQuestion(request.user, identity, this.services) : undefined;
    const advice = question?.advice ?? '';
    if (question) {
      // On a phone of its own, which keeps nothing and which no other visitor sees.
      const asking = new Visit(this.services, request, terminal, { guestName: UNNAMED }, () => []);
      const { why, error } = await this.see(asking, { ...action, start: question }, question.notices);
      if (error) return this.fail(request, error);
      if (why) return request.finish(FAILURE, advice, why);
      if (lobby.isClosing) return this.refuse(request, CLOSING, FAILURE);
      if (!question.answer) return request.finish(0, `${advice}You chose no name, so the host has kept nothing.\n`);
    }
    const { playerId, notices } = await this.identify(request, question?.answer);
    const who = playerId ? { playerId } : { guestName: await this.nameGuest(request) };
    const greetings = [hostFile.welcome ?? [], notices].flat();
    if (this.closingFor) return this.refuse(request, this.closingFor, FAILURE);
    if (playerId && (this.beingRemoved.has(playerId) || !players.find(playerId)))
      return this.refuse(request, "the host's owner has removed this player", FAILURE);
    const siblings = (): Visit[] => (playerId ? this.visitsOf(playerId).filter((other) => other !== visit) : []);
    const visit: Visit = new Visit(this.services, request, terminal, who, siblings);
    log(`arrived ${visit.name} from ${request.address}${playerId ? ` (${request.identity?.fingerprint})` : ''}`);
    const { why, error, isSaved, lines } = await this.see(visit, action, greetings);
    const cause = error === undefined ? why : `error: ${describeError(error)}`;
    log(`left ${visit.name} after ${formatDuration(monotonicMs() - visit.arrivedAt)}${cause ? `: ${cause}` : ''}`);
    const complaint = error === undefined ? why : 'something went wrong on the host';
    const output = advice + lines.map((line) => `${line}\n`).join('');
    request.finish(complaint === undefined && isSaved ? 0 : FAILURE, output, complaint);
  }

  private see(visit: Visit, action: PhoneAction, notices: readonly string[]): Promise<VisitResult> {
    void visit.request.inputEnded.then((why) => visit.end(why));
    const result = visit.run(action, notices).finally(() => this.visits.delete(visit));
    this.visits.set(visit, result);
    return result;
  }
}
