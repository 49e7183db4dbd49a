// A room: seats and watchers round a match that runs on the host's own clock. No visitor can hold it up.
import { randomInt } from 'node:crypto';
import { createBot } from '../bots/create-bot';
import { capitalise } from '../core/format';
import { toSeed } from '../core/random';
import type { GameId } from '../games/catalogue';
import type { BotName } from '../games/opponents';
import { Match } from '../match/match';
import { type Setup, withLatestRules } from '../match/recording';
import { type Move, Runner } from '../match/runner';
import { botSeat, type Seat } from '../match/seats';
import type { RoomView, SeatView, Waiting } from '../phone/network';
import { MAX_LAG_MS } from '../settings/settings';
import { Clock, monotonicMs } from '../terminal/clock';

/** A visitor, as the lobby knows them. */
export interface Member {
  readonly name: string;
  /** Nothing for a guest. */
  readonly playerId: string | undefined;
  readonly turnQueue: boolean;
  /** How long ago a link that has died without closing was last heard, or else 0. */
  readonly lostForMs: number;
  /** For how much of the past a key of theirs may still come. */
  readonly lagMs: number;
  readonly roundTripMs: number | undefined;
  /** The game that they have open on their own phone. */
  readonly game: GameId | undefined;
  place: Waiting | RoomView | undefined;
  wake(): void;
}

export interface RoomResult {
  readonly match: Match;
  /** By seat. `missedStart` is for a link that was already dead when the match began. */
  readonly seats: readonly { readonly playerId?: string; readonly missedStart?: boolean }[];
}

export interface RoomOptions {
  /** How long a seat waits for a player whose link has dropped. */
  readonly returnMs: number;
  /** Everyone in the room is woken once this resolves. */
  onResult(result: RoomResult): Promise<void>;
  onError(error: unknown): void;
  onClose(): void;
}

interface RoomSeat extends Seat {
  readonly playerId?: string;
  member?: Member;
  /** While a dropped player may still return. */
  awayUntil?: number;
  wantsRematch?: boolean;
  missedStart?: boolean;
}

const isBot = ({ ask }: RoomSeat): boolean => ask !== undefined;

const viewOf = (seat: RoomSeat): SeatView => ({
  name: seat.name,
  isPresent: isBot(seat) || seat.member !== undefined,
  wantsRematch: Boolean(seat.wantsRematch),
  returnsWithinMs: seat.awayUntil === undefined ? undefined : seat.awayUntil - monotonicMs(),
  roundTripMs: seat.member?.roundTripMs,
});

export class Room {
  private readonly seats: RoomSeat[];
  private readonly watchers = new Set<Member>();
  private readonly clock = new Clock();
  private runner: Runner;
  private timer: NodeJS.Timeout | undefined;
  private isReported = false;

  constructor(
    readonly code: string,
    private readonly setup: Pick<Setup, 'game' | 'choices'>,
    players: readonly (Member | BotName)[],
    private readonly options: RoomOptions,
  ) {
    this.seats = players.map((player) =>
      typeof player === 'string'
        ? botSeat(capitalise(player), createBot(player))
        : { name: player.name, playerId: player.playerId, member: player },
    );
    this.runner = this.startMatch();
    this.seats.forEach(({ member }, seat) => member && this.place(member, seat));
    this.tick();
  }

  get isUnderWay(): boolean {
    return !this.runner.match.isOver;
  }

  get hasBot(): boolean {
    return this.seats.some(isBot);
  }

  has(member: Member): boolean {
    return this.members.includes(member);
  }

  /** Whether there is a seat for this player to come back to. With no id, whether there is one for a guest. */
  awaits(playerId: string | undefined): boolean {
    return this.seatAwaiting(playerId) !== undefined;
  }

  reseat(member: Member): void {
    const seat = this.seatAwaiting(member.playerId);
    if (!seat) return;
    if (seat.member) this.dismiss(seat.member);
    Object.assign(seat, { member, awayUntil: undefined });
    this.place(member, this.seats.indexOf(seat));
    this.tick();
  }

  addWatcher(member: Member): void {
    this.watchers.add(member);
    this.place(member, undefined);
  }

  /** A player who has dropped may return for a while. One who leaves gives the match up. */
  remove(member: Member, hasDropped: boolean): void {
    const seat = this.seats.find((each) => each.member === member);
    this.watchers.delete(member);
    this.dismiss(member);
    if (!seat) return;
    seat.member = undefined;
    seat.awayUntil = hasDropped && this.isUnderWay ? (seat.awayUntil ?? monotonicMs() + this.options.returnMs) : 0;
    this.tick();
  }

  /** A match that is under way is called off, and has no result. */
  close(): void {
    clearTimeout(this.timer);
    for (const member of this.members) this.dismiss(member);
    this.options.onClose();
  }

  private get members(): Member[] {
    return [...this.seats.flatMap(({ member }) => member ?? []), ...this.watchers];
  }

  /** A step is settled once every player has seen it, or the allowance has run out. */
  private get lagMs(): number {
    return Math.min(MAX_LAG_MS, Math.max(...this.seats.map(({ member }) => member?.lagMs ?? 0)));
  }

  private seatAwaiting(playerId: string | undefined): RoomSeat | undefined {
    if (!this.isUnderWay) return undefined;
    const own = this.seats.filter((seat) => !isBot(seat) && seat.playerId === playerId);
    const empty = own.find(({ member }) => !member || member.lostForMs > 0);
    // A dead link takes seconds to show, so against another player a key gets its seat back at once.
    return empty ?? (playerId && own.length === 1 && !this.hasBot ? own[0] : undefined);
  }

  private startMatch(): Runner {
    const setup = withLatestRules({ ...this.setup, seed: toSeed(randomInt(2 ** 31)), turnQueue: false });
    const runner = new Runner(Match.start(setup), this.seats);
    this.seats.forEach((seat, i) => {
      if (seat.member?.turnQueue) runner.send(i, 'queue-on');
      seat.wantsRematch = seat.missedStart = false;
    });
    this.isReported = false;
    runner.runFrom(this.clock.read().now);
    return runner;
  }

  private place(member: Member, seat: number | undefined): void {
    const ifSeated = (act: (seat: number) => void): void => {
      if (seat !== undefined && this.seats[seat].member === member) act(seat);
    };
    member.place = {
      kind: 'room',
      seat,
      match: () => this.runner.match,
      runner: () => this.runner,
      seats: () => this.seats.map(viewOf),
      steer: (move, lagMs = 0) => ifSeated((own) => this.steer(own, move, lagMs)),
      rematch: () => ifSeated((own) => this.askRematch(own)),
    };
    member.wake();
  }

  private dismiss(member: Member): void {
    member.place = undefined;
    member.wake();
  }

  private wakeAll(): void {
    for (const member of this.members) member.wake();
  }

  private steer(seat: number, move: Move, lagMs: number): void {
    const { runner } = this;
    if (!this.isUnderWay) return;
    const at = runner.timeAt(this.clock.read().now - Math.min(MAX_LAG_MS, lagMs));
    const { shown } = runner;
    runner.send(seat, move, at);
    // It rewinds a step that was shown, or frees one that was held back.
    if (runner.shown.steppedAt > Math.min(at, shown.steppedAt)) this.tick();
  }

  private askRematch(seat: number): void {
    if (this.isUnderWay) return;
    this.seats[seat].wantsRematch = true;
    if (this.seats.every((each) => isBot(each) || (each.wantsRematch && each.member))) this.runner = this.startMatch();
    this.tick();
  }

  private tick(): void {
    const { runner, seats, clock, options } = this;
    clearTimeout(this.timer);
    try {
      runner.advance(clock.read().now, this.lagMs);
      this.noteLostLinks();
      const timesLeft = seats.map(({ awayUntil = Infinity }) => awayUntil - monotonicMs());
      timesLeft.forEach((ms, seat) => ms <= 0 && runner.send(seat, 'resign'));
      if (!this.isUnderWay) this.report();
      if (!this.isUnderWay && seats.every(({ member }) => !member)) return this.close();
      this.wakeAll();
      if (!this.isUnderWay) return;
      const delay = Math.min(clock.sleepUntil(runner.nextChangeAt), ...timesLeft.filter((ms) => ms > 0));
      this.timer = setTimeout(() => this.tick(), Math.ceil(delay));
    } catch (error) {
      options.onError(error);
      this.close();
    }
  }

  private noteLostLinks(): void {
    for (const seat of this.seats) {
      const lostForMs = seat.member?.lostForMs;
      if (lostForMs === undefined) continue;
      seat.awayUntil = lostForMs > 0 ? monotonicMs() - lostForMs + this.options.returnMs : undefined;
      seat.missedStart ||= lostForMs > this.runner.match.time;
    }
  }

  private report(): void {
    if (this.isReported) return;
    this.isReported = true;
    void this.options.onResult({ match: this.runner.match, seats: this.seats }).then(() => this.wakeAll());
  }
}
