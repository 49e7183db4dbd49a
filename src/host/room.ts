// A room: seats and watchers round a match that runs on the host's own clock. No visitor can hold it up.
import { randomInt } from 'node:crypto';
import { createBot } from '../bots/create-bot';
import { capitalise } from '../core/format';
import { toSeed } from '../core/random';
import type { BotName } from '../games/opponents';
import { Match } from '../match/match';
import { type Setup, withLatestRules } from '../match/recording';
import { type Move, Runner } from '../match/runner';
import { botSeat, type Seat } from '../match/seats';
import type { SeatView } from '../phone/network';
import { MAX_LAG_MS } from '../settings/settings';
import { Clock, monotonicMs } from '../terminal/clock';
import { type Member, moveTo, seemsGone } from './member';

/** Short enough for the clock to notice a stall between rounds too. */
const LONGEST_SLEEP_MS = 800;

export interface RoomResult {
  readonly match: Match;
  readonly seats: readonly { readonly playerId?: string }[];
  /** Whether the host stalled during it, or every player had dropped when it ended. */
  readonly wasInterrupted: boolean;
}

export interface RoomOptions {
  /** How long a seat waits for a player whose link has dropped. */
  readonly returnMs: number;
  /** Everyone in the room is woken once this resolves. */
  onResult(result: RoomResult): Promise<void>;
  /** Whether another match may begin. */
  mayStart(): boolean;
  onError(error: unknown): void;
  onClose(): void;
}

interface RoomSeat extends Seat {
  readonly playerId?: string;
  readonly owner?: string;
  member?: Member;
  /** While a dropped player may still return. */
  awayUntil?: number;
  wantsRematch?: boolean;
  /** Whether they have gone for good, which gives a match up. */
  hasLeft?: boolean;
}

const isBot = ({ ask }: RoomSeat): boolean => ask !== undefined;

const viewOf = (seat: RoomSeat): SeatView => ({
  name: seat.name,
  isPresent: isBot(seat) || seat.member !== undefined,
  wantsRematch: Boolean(seat.wantsRematch),
  returnsWithinMs: seat.hasLeft ? 0 : seat.awayUntil && seat.awayUntil - monotonicMs(),
  roundTripMs: seat.member?.roundTripMs,
});

export class Room {
  private readonly seats: RoomSeat[];
  private readonly watchers = new Set<Member>();
  private readonly clock = new Clock();
  private runner: Runner;
  private timer: NodeJS.Timeout | undefined;
  private isReported = false;
  /** When the host last came out of a stall during this match. */
  private stalledAt: number | undefined;
  /** Guests who have come for a seat of their own that still seemed taken. They watch until it proves empty. */
  private readonly claimants = new Set<Member>();

  constructor(
    readonly code: string,
    private readonly setup: Pick<Setup, 'game' | 'choices'>,
    players: readonly (Member | BotName)[],
    private readonly options: RoomOptions,
  ) {
    this.seats = players.map((player) =>
      typeof player === 'string'
        ? botSeat(capitalise(player), createBot(player))
        : { name: player.name, playerId: player.playerId, owner: player.owner, member: player },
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

  /** Whether there is a seat for this owner to come back to. */
  awaits({ owner, playerId }: Pick<Member, 'owner' | 'playerId'>): boolean {
    return this.seatAwaiting(owner, playerId) !== undefined;
  }

  /** Takes their own seat back, or else watches. */
  join(member: Member): void {
    this.addWatcher(member);
    if (!member.playerId) this.claimants.add(member);
    if (this.reseat(member)) this.tick();
  }

  addWatcher(member: Member): void {
    this.watchers.add(member);
    this.place(member, undefined);
  }

  /** A player who has dropped may return for a while. One who leaves gives the match up. */
  remove(member: Member, hasDropped: boolean): void {
    const seat = this.seats.find((each) => each.member === member);
    this.watchers.delete(member);
    this.claimants.delete(member);
    moveTo(member, undefined);
    if (!seat) return;
    seat.member = undefined;
    seat.hasLeft = !hasDropped || !this.isUnderWay;
    seat.awayUntil = seat.hasLeft ? undefined : (seat.awayUntil ?? monotonicMs() + this.options.returnMs);
    this.tick();
  }

  /** A match that is under way is called off, and has no result. */
  close(): void {
    clearTimeout(this.timer);
    for (const member of this.members) moveTo(member, undefined);
    this.options.onClose();
  }

  private get members(): Member[] {
    return [...this.seats.flatMap(({ member }) => member ?? []), ...this.watchers];
  }

  /** A step is settled once every player has seen it, or the allowance has run out. */
  private get lagMs(): number {
    return Math.min(MAX_LAG_MS, Math.max(...this.seats.map(({ member }) => member?.lagMs ?? 0)));
  }

  private seatAwaiting(owner: string, playerId: string | undefined): RoomSeat | undefined {
    if (!this.isUnderWay) return undefined;
    const own = this.seats.filter((seat) => seat.owner === owner);
    // A dead link takes a while to show, so against another player a key gets its seat back at once.
    return (
      own.find(({ member }) => seemsGone(member)) ?? (playerId && own.length === 1 && !this.hasBot ? own[0] : undefined)
    );
  }

  private reseat(member: Member): boolean {
    const seat = this.seatAwaiting(member.owner, member.playerId);
    if (!seat) return false;
    this.watchers.delete(member);
    this.claimants.delete(member);
    if (seat.member) moveTo(seat.member, undefined);
    Object.assign(seat, { member, awayUntil: undefined });
    this.place(member, this.seats.indexOf(seat));
    return true;
  }

  private startMatch(): Runner {
    const setup = withLatestRules({ ...this.setup, seed: toSeed(randomInt(2 ** 31)), turnQueue: false });
    const runner = new Runner(Match.start(setup), this.seats);
    this.seats.forEach((seat, i) => {
      if (seat.member?.turnQueue) runner.send(i, 'queue-on');
      seat.wantsRematch = false;
    });
    this.isReported = false;
    this.stalledAt = undefined;
    runner.runFrom(this.clock.read().now);
    return runner;
  }

  private place(member: Member, seat: number | undefined): void {
    const ifSeated = (act: (seat: number) => void): void => {
      if (seat !== undefined && this.seats[seat].member === member) act(seat);
    };
    moveTo(member, {
      kind: 'room',
      code: this.code,
      seat,
      match: () => this.runner.match,
      runner: () => this.runner,
      seats: () => this.seats.map(viewOf),
      steer: (move, lagMs = 0) => ifSeated((own) => this.steer(own, move, lagMs)),
      rematch: () => ifSeated((own) => this.askRematch(own)),
    });
  }

  private wakeAll(): void {
    for (const member of this.members) member.wake();
  }

  private steer(seat: number, move: Move, lagMs: number): void {
    const { runner } = this;
    if (!this.isUnderWay) return;
    const at = runner.timeAt(this.readClock() - Math.min(MAX_LAG_MS, lagMs));
    const { shown } = runner;
    runner.send(seat, move, at);
    // It rewinds a step that was shown, or frees one that was held back.
    if (runner.shown.steppedAt > Math.min(at, shown.steppedAt)) this.tick();
  }

  private askRematch(seat: number): void {
    if (this.isUnderWay || !this.options.mayStart()) return;
    this.seats[seat].wantsRematch = true;
    if (this.seats.every((each) => isBot(each) || (each.wantsRematch && each.member))) this.runner = this.startMatch();
    this.tick();
  }

  /** The match stands still through a stall. Nobody could be heard in it, so everyone's time to return starts again. */
  private readClock(): number {
    const { now, stalled } = this.clock.read();
    if (stalled && this.isUnderWay) {
      this.stalledAt = monotonicMs();
      for (const seat of this.seats) seat.awayUntil &&= this.stalledAt + this.options.returnMs;
    }
    return now;
  }

  private tick(): void {
    const { runner, seats, clock, options } = this;
    clearTimeout(this.timer);
    try {
      const now = this.readClock();
      runner.advance(now, this.lagMs);
      for (const claimant of this.claimants) this.reseat(claimant);
      this.noteLostLinks();
      const timesLeft = seats.map(({ awayUntil = Infinity }) => awayUntil - monotonicMs());
      // While everyone is away, nobody has outstayed the others.
      const isDeserted = timesLeft.every((ms) => ms !== Infinity);
      if (this.isUnderWay && timesLeft.every((ms) => ms <= 0)) return this.close();
      const leaver = seats.findIndex(({ hasLeft }) => hasLeft);
      if (leaver !== -1) runner.send(leaver, 'resign');
      if (!isDeserted) timesLeft.forEach((ms, seat) => ms <= 0 && runner.send(seat, 'resign'));
      if (!this.isUnderWay) this.report(isDeserted || this.stalledAt !== undefined);
      if (!this.isUnderWay && seats.every(({ member }) => !member)) return this.close();
      this.wakeAll();
      if (!this.isUnderWay) return;
      const untilStep = clock.sleepUntil(Math.min(runner.nextChangeAt, now + LONGEST_SLEEP_MS));
      this.timer = setTimeout(() => this.tick(), Math.ceil(Math.min(untilStep, ...timesLeft.filter((ms) => ms > 0))));
    } catch (error) {
      options.onError(error);
      this.close();
    }
  }

  private noteLostLinks(): void {
    for (const seat of this.seats) {
      if (!seat.member) continue;
      const { lostForMs } = seat.member;
      const lostAt = Math.max(monotonicMs() - lostForMs, this.stalledAt ?? -Infinity);
      seat.awayUntil = lostForMs > 0 ? lostAt + this.options.returnMs : undefined;
    }
  }

  private report(wasInterrupted: boolean): void {
    if (this.isReported) return;
    this.isReported = true;
    void this.options
      .onResult({ match: this.runner.match, seats: this.seats, wasInterrupted })
      .then(() => this.wakeAll());
  }
}
