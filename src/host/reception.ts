// What is done for each call: a phone, some print, or a refusal. It logs each arrival and departure.
import { formatDuration, quote } from '../core/format';
import { reasonOf } from '../storage/errors';
import { monotonicMs } from '../terminal/clock';
import type { ChannelTerminal } from './channel-terminal';
import type { Call } from './connection';
import { guestName, isFitName } from './names';
import type { Player } from './player-file';
import { type House, type PhoneRequest, Visit } from './visit';

const [FAILURE, BAD_USAGE] = [1, 2];
const WAY_TO_ONLINE = 'To meet others: Backspace, then Online.';
const GUEST = 'nothing is kept or ranked';

export type Errand =
  PhoneRequest | { readonly output: string } | { readonly refusal: string; readonly exitCode: number };

/** Says what a visitor's command line asks for. */
export type ReadCommand = (line: string, house: House) => Errand;

const describeError = (error: unknown): string =>
  error instanceof Error ? (error.stack ?? error.message).split(/\n\s*/).slice(0, 5).join(' ') : String(error);

export class Reception {
  private readonly visits = new Map<Visit, Promise<unknown>>();
  /** Calls for a phone, with those that are still being let in. */
  private readonly seated = new Set<Promise<void>>();
  private readonly leaving = new Set<string>();
  private closingFor: string | undefined;

  constructor(
    private readonly house: House,
    private readonly readCommand: ReadCommand,
  ) {}

  answer(call: Call): void {
    try {
      this.dispatch(call);
    } catch (error) {
      this.fail(call, error);
    }
  }

  isHere(playerId: string): boolean {
    return this.visitsOf(playerId).length > 0;
  }

  async remove(player: Player): Promise<void> {
    const visits = this.visitsOf(player.id);
    this.leaving.add(player.id);
    try {
      for (const visit of visits) visit.end("the host's owner has removed this player");
      await Promise.all(visits.flatMap((visit) => this.visits.get(visit) ?? []));
      await this.house.players.remove(player);
    } finally {
      this.leaving.delete(player.id);
    }
    this.house.log(`removed ${player.name} (${player.fingerprint})`);
  }

  /** Resolves once every game is saved and every terminal has been sent what restores it. */
  async close(why: string): Promise<void> {
    this.closingFor = why;
    for (const visit of this.visits.keys()) visit.end(why);
    await Promise.all(this.seated);
  }

  private visitsOf(playerId: string): Visit[] {
    return [...this.visits.keys()].filter((visit) => visit.playerId === playerId);
  }

  private refuse(call: Call, why: string, exitCode: number): void {
    this.house.log(`refused ${call.address}: ${why}`);
    call.finish(exitCode, '', why);
  }

  private fail(call: Call, error: unknown): void {
    this.house.log(`error ${call.address}: ${describeError(error)}`);
    call.finish(FAILURE, '', 'something went wrong on the host');
  }

  private dispatch(call: Call): void {
    const { terminal, identity } = call;
    const { limits, lobby, log } = this.house;
    const errand = this.readCommand(call.command, this.house);
    if ('refusal' in errand) return this.refuse(call, errand.refusal, errand.exitCode);
    if ('output' in errand) {
      log(`printed ${quote(call.command)} for ${call.address}`);
      return call.finish(0, errand.output);
    }
    if (!terminal)
      return this.refuse(call, 'playing needs a terminal: use "ssh -t". "help" lists the commands', BAD_USAGE);
    if (terminal.env.TERM === 'dumb')
      return this.refuse(call, 'TERM is "dumb", a terminal that cannot move its cursor', BAD_USAGE);
    const dead = identity ? this.visitsOf(identity.id).filter(({ lostForMs }) => lostForMs > 0) : [];
    const hasSeat = dead.length > 0 || (identity && lobby.awaits(identity.id));
    for (const visit of dead) visit.end();
    if (this.seated.size >= limits.maxPlayers + (hasSeat ? limits.maxPerAddress : 0))
      return this.refuse(
        call,
        `the host is full: the limit is ${limits.maxPlayers} player${limits.maxPlayers === 1 ? '' : 's'}. Try again soon`,
        FAILURE,
      );
    const seated: Promise<void> = this.seat(call, terminal, errand)
      .catch((error) => this.fail(call, error))
      .finally(() => this.seated.delete(seated));
    this.seated.add(seated);
  }

  /** Someone whose name cannot be kept plays as a guest, and is told why. */
  private async identify({ identity, user }: Call): Promise<{ name: string; playerId?: string; welcome?: string }> {
    const { players } = this.house;
    let welcome = `You are a guest: with no SSH key, ${GUEST}.`;
    if (identity) {
      const isNew = !players.find(identity.id);
      try {
        const { id, name } = await players.admit(identity, user);
        // An earlier visit may be on a link that has died unnoticed, and its game should be here to continue.
        await Promise.all(this.visitsOf(id).map((visit) => visit.pause()));
        const renamed =
          isNew && name !== user
            ? `That name ${isFitName(user) ? 'is taken' : 'cannot be used here'}, so you are ${name}.`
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

  private async seat(call: Call, terminal: ChannelTerminal, request: PhoneRequest): Promise<void> {
    const { log, players } = this.house;
    const { playerId, welcome, ...who } = await this.identify(call);
    if (this.closingFor) return this.refuse(call, this.closingFor, FAILURE);
    if (playerId && (this.leaving.has(playerId) || !players.find(playerId)))
      return this.refuse(call, "the host's owner has removed this player", FAILURE);
    const name = who.name || this.freeGuestName();
    const visit = new Visit(this.house, terminal, name, playerId);
    const arrivedAt = monotonicMs();
    const hint = welcome && request.start.opening.at === 'splash' ? WAY_TO_ONLINE : undefined;
    log(`arrived ${name} from ${call.address}${playerId ? ` (${call.identity?.fingerprint})` : ''}`);
    void call.hungUp.then((why) => visit.end(why));
    const parting = visit.run(
      request,
      [welcome, hint].filter((text) => text !== undefined),
    );
    this.visits.set(visit, parting);
    const { why, error, lines } = await parting;
    this.visits.delete(visit);
    const cause = error === undefined ? why : `error: ${describeError(error)}`;
    log(`left ${name} after ${formatDuration(monotonicMs() - arrivedAt)}${cause ? `: ${cause}` : ''}`);
    const complaint = error === undefined ? why : 'something went wrong on the host';
    call.finish(complaint === undefined ? 0 : FAILURE, lines.map((line) => `${line}\n`).join(''), complaint);
  }
}
