// One visitor at one phone: the session, joined to the host's lobby and boards.
import { openPhoneSession, type PhoneStart } from '../../app/phone-session';
import type { GameId } from '../../games/catalogue';
import type { PhoneEvent } from '../../phone/events';
import { UNRANKED_BECAUSE } from '../../phone/fair-play';
import type { Phone } from '../../phone/phone';
import { bindingsOf, keyLabel } from '../../settings/bindings';
import type { Settings } from '../../settings/settings';
import { reasonOf } from '../../storage/errors';
import { monotonicMs } from '../../terminal/clock';
import type { Session } from '../../terminal/session';
import { describeBoard } from '../boards/board-keys';
import type { Placed } from '../boards/boards';
import type { Member } from '../rooms/member';
import { freshSeed } from '../seeds';
import type { Services } from '../services';
import type { ChannelTerminal } from '../ssh/channel-terminal';
import type { Request } from '../ssh/request';
import { networkOf } from './allowance';
import { IdleTimer } from './idle-timer';
import { networkFor } from './network';

const WARNING_MS = 8000;
/** The least time between two notices that someone waits, so that nobody can pester with them. */
const INVITATION_GAP_MS = 120_000;

type Continued = Extract<PhoneEvent, { type: 'continued' }>;

export interface PhoneAction {
  readonly start: PhoneStart;
  readonly overrides: Partial<Settings>;
}

export interface VisitResult {
  /** Why the host ended it, if it did. */
  readonly why?: string;
  readonly error?: unknown;
  readonly isSaved: boolean;
  /** To print once the terminal is restored. */
  readonly lines: readonly string[];
}

/** A guest's own name, or a player's id. */
export type Who = { readonly guestName: string } | { readonly playerId: string };

export const ownerOf = ({ address, user }: Request, playerId: string | undefined): string =>
  playerId ?? `${networkOf(address)} ${user}`;

const TMUX_ADVICE = 'To pause when you leave the pane, run: tmux set -g focus-events on';

export class Visit implements Member {
  readonly arrivedAt = monotonicMs();
  readonly playerId: string | undefined;
  readonly owner: string;
  place: Member['place'];
  private idle: IdleTimer | undefined;
  private session: Session | undefined;
  private phone: Phone | undefined;
  private why: string | undefined;
  private isOver = false;
  private isSaved = true;
  private invitedAt = -Infinity;
  private warning: string | undefined;
  /** The games that other windows have continued while this one's phone was being made. */
  private readonly takenEarly: Continued[] = [];
  private readonly lines = new Map<string, string>();
  private announced = Promise.resolve();

  constructor(
    private readonly services: Services,
    readonly request: Request,
    private readonly terminal: ChannelTerminal,
    private readonly who: Who,
    /** The same player's other visits. */
    private readonly siblings: () => readonly Visit[],
  ) {
    this.playerId = 'playerId' in who ? who.playerId : undefined;
    this.owner = ownerOf(request, this.playerId);
  }

  get name(): string {
    const { who } = this;
    return 'guestName' in who ? who.guestName : (this.services.players.find(who.playerId)?.name ?? '');
  }

  get turnQueue(): boolean {
    return this.phone?.player.settings.turnQueue ?? true;
  }

  get lostForMs(): number {
    return this.terminal.lostForMs;
  }

  /** The lag of the link, or that of a key that is still on its way through the phone if that is longer. */
  get lagMs(): number {
    return Math.max(this.session?.lagMs ?? 0, this.phone?.handset.keysLagMs ?? 0);
  }

  get roundTripMs(): number | undefined {
    return this.session?.roundTripMs;
  }

  get game(): GameId | undefined {
    return this.phone?.game?.mode.game;
  }

  wake(): void {
    if (this.isWaiting) this.idle?.reset();
    this.session?.wake();
  }

  notify(text: string, isTrue?: () => boolean): void {
    this.session?.notify(text, isTrue);
  }

  /** The headline shows at once, even during play. */
  warn(headline: string, details: string): void {
    this.session?.alert(headline, WARNING_MS);
    this.warning = headline;
    this.notify(`${headline}. ${details}`, () => this.warning === headline);
  }

  /** Never during play. */
  hearOfSeeker(): void {
    const { phone } = this;
    const { lobby } = this.services;
    const seeker = lobby.liveSeeker;
    // An offer that is on show may no longer hold.
    if (!seeker && monotonicMs() - this.invitedAt < INVITATION_GAP_MS) this.session?.wake();
    if (!this.session || !seeker || seeker.owner === this.owner || this.place || !phone?.handset.active.isAtRest)
      return;
    const key = bindingsOf(phone.player.settings).accept.at(0);
    if (!key || monotonicMs() - this.invitedAt < INVITATION_GAP_MS) return;
    this.invitedAt = monotonicMs();
    this.notify(
      `${seeker.name} waits for a duel. Press ${keyLabel(key)} to play.`,
      () => lobby.liveSeeker === seeker && !this.place,
    );
  }

  /** For another window of the same player's, which is about to read the saves. */
  async pause(): Promise<void> {
    const saved = this.session?.pause();
    this.phone?.backToMenu();
    this.wake();
    await saved;
  }

  letGo(continued: Continued): void {
    const { phone } = this;
    if (!phone) return void this.takenEarly.push(continued);
    if (!phone.player.memory.letGo(continued.slot, continued.recording)) return;
    phone.backToMenu();
    this.notify('Your paused game goes on in another window.');
  }

  /** Saves, and restores the terminal. */
  end(why?: string): void {
    if (!this.isOver) this.why = why;
    this.isOver = true;
    this.session?.end({ by: why === undefined ? 'closing' : 'outside' });
  }

  /** Resolves when the visit is over and all of it is on the disk. It never rejects. */
  async run(action: PhoneAction, notices: readonly string[]): Promise<VisitResult> {
    const { lobby } = this.services;
    let error: unknown;
    let hasQuit = false;
    try {
      const { opening } = action.start;
      // An earlier visit may be on a link that has died unnoticed, and its game should be here to continue.
      await Promise.all(this.siblings().map((visit) => visit.pause()));
      if (opening.at !== 'name') lobby.arrive(this, opening.at === 'online' && opening.start?.to === 'watch');
      const ending = await this.request.allowance.run(() =>
        this.isOver ? undefined : this.open(action, notices).ended,
      );
      if (ending?.by === 'error') error = ending.error;
      hasQuit = ending?.by === 'player';
    } catch (thrown) {
      error = thrown;
    }
    this.idle?.stop();
    this.idle = undefined;
    lobby.depart(this, hasQuit);
    this.phone?.online?.detach();
    await this.announced;
    return { why: this.why, error, isSaved: this.isSaved, lines: [...this.lines.values()] };
  }

  /** Whether they have a reason to press no key, such as waiting for a rival or watching a match. */
  private get isWaiting(): boolean {
    const { place } = this;
    // The arena never ends, and would keep a player who has walked away for ever.
    return place?.kind === 'room' ? !['arena', 'after-duel'].includes(place.activity()) : place !== undefined;
  }

  private open({ start, overrides }: PhoneAction, notices: readonly string[]): Session {
    const { terminal, playerId, lines } = this;
    const { players, limits, hostFile, log } = this.services;
    const session = openPhoneSession(
      {
        terminal,
        overrides,
        home: playerId && players.homeOf(playerId),
        quota: playerId === undefined ? undefined : players.quotaOf(playerId),
        silenceMs: limits.silenceMs,
        focusAdvice: /^(tmux|screen)/.test(terminal.env.TERM ?? '') ? TMUX_ADVICE : undefined,
        throttle: this.request.allowance.throttle(),
        share: (text) => lines.set('share', text),
        saved: (isSaved) => (this.isSaved = isSaved),
        warn: (message) => {
          lines.set(message, message);
          log(`trouble ${this.name}: ${message}`);
        },
        withdraw: (message) => lines.delete(message),
        host: {
          network: networkFor(this, this.services),
          ssh: () => hostFile.ssh('-t'),
          freshSeed,
          attach: (phone) => {
            this.phone = phone;
            for (const { slot, recording } of this.takenEarly) phone.player.memory.letGo(slot, recording);
          },
          listen: (event) => this.follow(event),
        },
      },
      start,
    );
    this.session = session;
    const disconnect = (why: string): void => this.end(why);
    this.idle = new IdleTimer(limits.idleMs, {
      isWaiting: () => this.isWaiting,
      warn: (text) => session.alert(text),
      disconnect,
    });
    terminal.limitHandler = { disconnect, warn: (text) => session.notify(text), keyPressed: () => this.idle?.reset() };
    for (const notice of notices) session.notify(notice);
    this.hearOfSeeker();
    session.start();
    return session;
  }

  private follow(event: PhoneEvent): void {
    if (event.type === 'continued') for (const visit of this.siblings()) visit.letGo(event);
    if (event.type === 'recorded') this.offer(event);
    // A pause is remembered, and is a moment at which they can be told.
    if (event.type === 'remember') this.hearOfSeeker();
  }

  private offer(event: Extract<PhoneEvent, { type: 'recorded' }>): void {
    const { playerId } = this;
    if (playerId === undefined) return;
    if (event.entry && event.unranked)
      this.notify(`Not on the host's board: ${UNRANKED_BECAUSE[event.unranked].inFull}.`);
    this.announce(this.services.boards.offer(playerId, event));
  }

  /** A score is called saved only once it is. */
  announce(placing: Promise<Placed | undefined>): void {
    const told = placing.then(
      (placed) =>
        placed && this.notify(`Saved: number ${placed.rank} on the host's board${describeBoard(placed.entry)}.`),
      (error) => {
        const message = `Cannot put your score on the board: ${reasonOf(error)}.`;
        this.lines.set(message, message);
        this.notify(message);
      },
    );
    this.announced = this.announced.then(() => told);
  }
}
