// Routes each SSH request to a phone, to printed output or to a refusal. It logs each arrival and departure.
import { formatDuration, quote } from '../core/format';
import { reasonOf } from '../storage/errors';
import { monotonicMs } from '../terminal/clock';
import { guestName, isValidName } from './names';
import type { Player } from './player-file';
import type { ChannelTerminal } from './ssh/channel-terminal';
import type { Request } from './ssh/connection';
import { type PhoneAction, type Services, Visit } from './visit';

const [FAILURE, BAD_USAGE] = [1, 2];
const WAY_TO_ONLINE = 'To meet others: Backspace, then Online.';
const GUEST = 'nothing is kept or ranked';

export type Action =
  PhoneAction | { readonly output: string } | { readonly refusal: string; readonly exitCode: number };

/** Says what a visitor's command line asks for. */
export type ReadCommand = (line: string, services: Services) => Action;

const describeError = (error: unknown): string =>
  error instanceof Error ? (error.stack ?? error.message).split(/\n\s*/).slice(0, 5).join(' ') : String(error);

export class Router {
  private readonly visits = new Map<Visit, Promise<unknown>>();
  /** Requests for a phone, including those that are still being identified. */
  private readonly running = new Set<Promise<void>>();
  private readonly beingRemoved = new Set<string>();
  private closingFor: string | undefined;

  constructor(
    private readonly services: Services,
    private readonly readCommand: ReadCommand,
  ) {}

  handle(request: Request): void {
    try {
      this.dispatch(request);
    } catch (error) {
      this.fail(request, error);
    }
  }

  isHere(playerId: string): boolean {
    return this.visitsOf(playerId).length > 0;
  }

  async remove(player: Player): Promise<void> {
    const visits = this.visitsOf(player.id);
    this.beingRemoved.add(player.id);
    try {
      for (const visit of visits) visit.end("the host's owner has removed this player");
      await Promise.all(visits.flatMap((visit) => this.visits.get(visit) ?? []));
      await this.services.players.remove(player);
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
    return [...this.visits.keys()].filter((visit) => visit.playerId === playerId);
  }

  private refuse(request: Request, why: string, exitCode: number): void {
    this.services.log(`refused ${request.address}: ${why}`);
    request.finish(exitCode, '', why);
  }

  private fail(request: Request, error: unknown): void {
    this.services.log(`error ${request.address}: ${describeError(error)}`);
    request.finish(FAILURE, '', 'something went wrong on the host');
  }

  private dispatch(request: Request): void {
    const { terminal, identity } = request;
    const { limits, lobby, log } = this.services;
    const action = this.readCommand(request.command, this.services);
    if ('refusal' in action) return this.refuse(request, action.refusal, action.exitCode);
    if ('output' in action) {
      log(`printed ${quote(request.command)} for ${request.address}`);
      return request.finish(0, action.output);
    }
    if (!terminal)
      return this.refuse(request, 'playing needs a terminal: use "ssh -t". "help" lists the commands', BAD_USAGE);
    if (terminal.env.TERM === 'dumb')
      return this.refuse(request, 'TERM is "dumb", a terminal that cannot move its cursor', BAD_USAGE);
    const dead = identity ? this.visitsOf(identity.id).filter(({ lostForMs }) => lostForMs > 0) : [];
    const hasSeat = dead.length > 0 || (identity && lobby.awaits(identity.id));
    for (const visit of dead) visit.end();
    if (this.running.size >= limits.maxPlayers + (hasSeat ? limits.maxPerAddress : 0))
      return this.refuse(
        request,
        `the host is full: the limit is ${limits.maxPlayers} player${limits.maxPlayers === 1 ? '' : 's'}. Try again soon`,
        FAILURE,
      );
    const running: Promise<void> = this.runVisit(request, terminal, action)
      .catch((error) => this.fail(request, error))
      .finally(() => this.running.delete(running));
    this.running.add(running);
  }

  /** Someone whose name cannot be kept plays as a guest, and is told why. */
  private async identify({ identity, user }: Request): Promise<{ name: string; playerId?: string; welcome?: string }> {
    const { players } = this.services;
    let welcome = `You are a guest: with no SSH key, ${GUEST}.`;
    if (identity) {
      const isNew = !players.find(identity.id);
      try {
        const { id, name } = await players.admit(identity, user);
        // An earlier visit may be on a link that has died unnoticed, and its game should be here to continue.
        await Promise.all(this.visitsOf(id).map((visit) => visit.pause()));
        const renamed =
          isNew && name !== user
            ? `That name ${isValidName(user) ? 'is taken' : 'cannot be used here'}, so you are ${name}.`
            : undefined;
        return {
          name,
          playerId: id,
          welcome: renamed ?? (isNew ? `Welcome, ${name}. This host will know you by your SSH key.` : undefined),
        };
      } catch (error) {
        welcome = `You are a guest, since ${reasonOf(error)}: ${GUEST}.`;
      }
    }
    return { name: '', welcome };
  }

  private freeGuestName(): string {
    const taken = new Set([...this.visits.keys()].map(({ name }) => name));
    let number = 1;
    while (taken.has(guestName(number))) number++;
    return guestName(number);
  }

  private async runVisit(request: Request, terminal: ChannelTerminal, action: PhoneAction): Promise<void> {
    const { log, players } = this.services;
    const { playerId, welcome, ...who } = await this.identify(request);
    if (this.closingFor) return this.refuse(request, this.closingFor, FAILURE);
    if (playerId && (this.beingRemoved.has(playerId) || !players.find(playerId)))
      return this.refuse(request, "the host's owner has removed this player", FAILURE);
    const name = who.name || this.freeGuestName();
    const visit = new Visit(this.services, terminal, name, playerId);
    const arrivedAt = monotonicMs();
    const hint = welcome && action.start.opening.at === 'splash' ? WAY_TO_ONLINE : undefined;
    log(`arrived ${name} from ${request.address}${playerId ? ` (${request.identity?.fingerprint})` : ''}`);
    void request.inputEnded.then((why) => visit.end(why));
    const result = visit.run(
      action,
      [welcome, hint].filter((text) => text !== undefined),
    );
    this.visits.set(visit, result);
    const { why, error, lines } = await result;
    this.visits.delete(visit);
    const cause = error === undefined ? why : `error: ${describeError(error)}`;
    log(`left ${name} after ${formatDuration(monotonicMs() - arrivedAt)}${cause ? `: ${cause}` : ''}`);
    const complaint = error === undefined ? why : 'something went wrong on the host';
    request.finish(complaint === undefined ? 0 : FAILURE, lines.map((line) => `${line}\n`).join(''), complaint);
  }
}
