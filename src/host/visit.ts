// One visitor at one phone: the session, joined to the host's lobby and boards.
import { openPhoneSession, type PhoneStart } from '../app/phone-session';
import type { GameId } from '../games/catalogue';
import type { PhoneEvent } from '../phone/events';
import type { Network } from '../phone/network';
import type { Phone } from '../phone/phone';
import type { Settings } from '../settings/settings';
import { reasonOf } from '../storage/errors';
import type { Session } from '../terminal/session';
import type { Boards } from './boards';
import type { Limits } from './limits';
import type { Lobby } from './lobby';
import type { Players } from './players';
import { RateLimiter } from './rate-limiter';
import type { Ratings } from './ratings';
import type { Member } from './room';
import type { ChannelTerminal } from './ssh/channel-terminal';

/** What all visits share. */
export interface Services {
  readonly players: Players;
  readonly boards: Boards;
  readonly ratings: Ratings;
  readonly lobby: Lobby;
  readonly limits: Limits;
  readonly log: (line: string) => void;
}

export interface PhoneAction {
  readonly start: PhoneStart;
  readonly overrides: Partial<Settings>;
}

export interface VisitResult {
  /** Why the host ended it, if it did. */
  readonly why?: string;
  readonly error?: unknown;
  /** To print once the terminal is restored. */
  readonly lines: readonly string[];
}

export class Visit implements Member {
  place: Member['place'];
  private session: Session | undefined;
  private phone: Phone | undefined;
  private why: string | undefined;
  private isOver = false;
  private readonly lines = new Map<string, string>();
  private offers = Promise.resolve();

  constructor(
    private readonly services: Services,
    private readonly terminal: ChannelTerminal,
    readonly name: string,
    readonly playerId: string | undefined,
  ) {}

  get turnQueue(): boolean {
    return this.phone?.player.settings.turnQueue ?? true;
  }

  get lostForMs(): number {
    return this.terminal.lostForMs;
  }

  /** The link's, or that of a key that is still on its way through the phone. */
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
    this.session?.wake();
  }

  pause(): Promise<void> {
    return this.session?.pause() ?? Promise.resolve();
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
    try {
      const { opening } = action.start;
      lobby.arrive(this, opening.at === 'online' && opening.start?.to === 'watch');
      const ending = this.isOver ? undefined : await this.open(action, notices).ended;
      if (ending?.by === 'error') error = ending.error;
    } catch (thrown) {
      error = thrown;
    }
    lobby.depart(this);
    this.phone?.online?.flow.detach();
    await this.offers;
    return { why: this.why, error, lines: [...this.lines.values()] };
  }

  private open({ start, overrides }: PhoneAction, notices: readonly string[]): Session {
    const { terminal, playerId, lines } = this;
    const { players, limits, log } = this.services;
    const work = new RateLimiter(limits.workMsPerSecond, limits.workBurstMs);
    const session = openPhoneSession(
      {
        terminal,
        overrides,
        home: playerId && players.homeOf(playerId),
        quota: playerId === undefined ? undefined : players.quotaOf(playerId),
        silenceMs: limits.silenceMs,
        onWork: (ms) =>
          work.spend(Math.min(ms, limits.workBurstMs / 4)) || this.end("it took too much of the host's time"),
        share: (text) => lines.set('share', text),
        warn: (message) => {
          lines.set(message, message);
          log(`trouble ${this.name}: ${message}`);
        },
        host: {
          network: this.network(),
          attach: (phone) => (this.phone = phone),
          listen: (event) => this.offer(event),
        },
      },
      start,
    );
    this.session = session;
    terminal.limitHandler = { disconnect: (why) => this.end(why), warn: (text) => session.notify(text) };
    for (const notice of notices) session.notify(notice);
    session.start();
    return session;
  }

  private network(): Network {
    const { lobby, boards, ratings, players } = this.services;
    const place = (): Member['place'] => this.place;
    return {
      name: this.name,
      game: lobby.game,
      get place() {
        return place();
      },
      rating() {
        const room = place();
        return room?.kind === 'room' && room.seat !== undefined ? ratings.after(room.match(), room.seat) : undefined;
      },
      board: (board) => boards.rows(board, this.name),
      findRecording: (id) => players.findRecording(id),
      visitors: () => lobby.presences(),
      quickMatch: () => lobby.quickMatch(this),
      playBot: (bot) => lobby.playBot(this, bot),
      openRoom: (choices) => lobby.openRoom(this, choices),
      join: (code) => lobby.join(this, code),
      watch: (code) => lobby.watch(this, code),
      leave: () => lobby.leave(this),
    };
  }

  /** A score is called saved only once it is. */
  private offer(event: PhoneEvent): void {
    if (event.type !== 'recorded' || this.playerId === undefined) return;
    const told = this.services.boards.offer(this.playerId, event).then(
      (rank) => rank && this.session?.notify(`Saved: number ${rank} on the host's board.`),
      (error) => {
        const message = `Cannot put your score on the board: ${reasonOf(error)}.`;
        this.lines.set(message, message);
        this.session?.notify(message);
      },
    );
    this.offers = this.offers.then(async () => void (await told));
  }
}
