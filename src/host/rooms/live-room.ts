// What every room has: seats and watchers round a match that runs on the host's own clock. No visitor can hold it up.
import { Match } from '../../match/match';
import type { Input } from '../../match/recording';
import { type Setup, withLatestRules } from '../../match/recording';
import { type Move, Runner } from '../../match/runner';
import type { Seat } from '../../match/seats';
import type { RoomActivity, Seating, SeatView } from '../../phone/network';
import { MAX_LAG_MS } from '../../settings/settings';
import { Clock, monotonicMs } from '../../terminal/clock';
import { freshSeed } from '../seeds';
import { type Member, moveTo, type Returning } from './member';

/** Short enough for the clock to notice a stall between rounds too. */
const LONGEST_SLEEP_MS = 800;

/** Each match in the room has a seed of its own. */
export type RoomSetup = Pick<Setup, 'game' | 'choices' | 'against'>;

export interface LiveRoomOptions {
  /** How long a seat waits for a player whose link has dropped. */
  readonly returnMs: number;
  /** Whether another match may begin. If not, the one who asks is told why. */
  mayStart(asker?: Member): boolean;
  onError(error: unknown): void;
  onClose(): void;
}

export interface LiveSeat extends Seat {
  member?: Member;
  readonly owner?: string;
  readonly playerId?: string;
  /** The setting that this match has been sent. */
  turnQueue?: boolean;
  /** While a dropped player may still return. */
  awayUntil?: number;
}

export const seatOf = (member: Member): LiveSeat => ({
  name: member.name,
  owner: member.owner,
  playerId: member.playerId,
  member,
});

export const isBot = ({ ask }: Seat): boolean => ask !== undefined;

export abstract class LiveRoom<S extends LiveSeat = LiveSeat> {
  protected readonly watchers = new Set<Member>();
  protected readonly clock = new Clock();
  protected runner: Runner;
  protected nextRoundAt = Infinity;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    readonly code: string,
    private readonly seating: Seating,
    private readonly setup: RoomSetup,
    protected readonly seats: S[],
    private readonly common: LiveRoomOptions,
  ) {
    this.runner = this.newRunner();
  }

  get isUnderWay(): boolean {
    return !this.runner.match.isOver;
  }

  /** Whether there is a seat for this owner to come back to. */
  abstract awaits(member: Returning): boolean;
  /** Takes a seat if there is one for them, or else watches. */
  abstract join(member: Member): void;
  abstract remove(member: Member, hasDropped: boolean): void;

  addWatcher(member: Member): void {
    this.watchers.add(member);
    this.place(member, undefined);
  }

  /** A match that is under way is called off, and has no result. */
  close(): void {
    clearTimeout(this.timer);
    for (const member of this.members) moveTo(member, undefined);
    this.common.onClose();
  }

  /** Acts on where the match has got to. Returns the most that the room may sleep, or nothing to close it. */
  protected abstract update(): number | undefined;
  protected abstract viewOf(seat: S): SeatView;
  protected abstract activityOf(isSeated: boolean): RoomActivity;

  protected abstract askRematch(seat: number): void;

  protected get players(): Member[] {
    return this.seats.flatMap(({ member }) => member ?? []);
  }

  protected get members(): Member[] {
    return [...this.players, ...this.watchers];
  }

  protected newRunner(): Runner {
    const setup = withLatestRules({ ...this.setup, seed: freshSeed(), turnQueue: false });
    const runner = new Runner(Match.start(setup), this.seats);
    for (const seat of this.seats) seat.turnQueue = setup.turnQueue;
    runner.runFrom(this.clock.read().now);
    return runner;
  }

  protected place(member: Member, seat: number | undefined): void {
    const ifSeated = (act: (seat: number) => void): void => {
      if (seat !== undefined && this.seats[seat].member === member) act(seat);
    };
    moveTo(member, {
      kind: 'room',
      seating: this.seating,
      code: this.code,
      seat,
      match: () => this.runner.match,
      runner: () => this.runner,
      seats: () => this.seats.map((each) => this.viewOf(each)),
      activity: () => this.activityOf(seat !== undefined),
      steer: (move, lagMs = 0) => ifSeated((own) => this.steer(own, move, lagMs)),
      nextRoundInMs: () => (this.common.mayStart() ? Math.max(0, this.nextRoundAt - monotonicMs()) : Infinity),
      rematch: () => ifSeated((own) => this.askRematch(own)),
    });
  }

  protected wakeAll(): void {
    for (const member of this.members) member.wake();
  }

  protected readClock(): number {
    return this.clock.read().now;
  }

  /** The inputs act now, and not at the time that is settled, so that nothing that has been shown changes. */
  protected send(seat: number, ...inputs: Input[]): void {
    const at = this.runner.timeAt(this.readClock());
    for (const input of inputs) this.runner.send(seat, input, at);
  }

  protected tick(): void {
    clearTimeout(this.timer);
    try {
      const now = this.readClock();
      this.runner.advance(now, this.lagMs);
      const mostMs = this.update();
      if (mostMs === undefined) return this.close();
      if (this.isUnderWay) this.sendSettings();
      this.wakeAll();
      const untilStep = this.isUnderWay
        ? this.clock.sleepUntil(Math.min(this.runner.nextChangeAt, now + LONGEST_SLEEP_MS))
        : Infinity;
      const ms = Math.min(untilStep, mostMs);
      if (ms !== Infinity) this.timer = setTimeout(() => this.tick(), Math.ceil(ms));
    } catch (error) {
      this.common.onError(error);
      this.close();
    }
  }

  /** A step is settled once every player has seen it, or the allowance has run out. */
  private get lagMs(): number {
    return Math.min(MAX_LAG_MS, Math.max(...this.seats.map(({ member }) => member?.lagMs ?? 0)));
  }

  private sendSettings(): void {
    for (const [index, seat] of this.seats.entries()) {
      if (!seat.member || seat.turnQueue === seat.member.turnQueue) continue;
      seat.turnQueue = seat.member.turnQueue;
      this.send(index, seat.turnQueue ? 'queue-on' : 'queue-off');
    }
  }

  private steer(seat: number, move: Move, lagMs: number): void {
    const { runner } = this;
    if (!this.isUnderWay) return;
    const at = runner.timeAt(this.readClock() - Math.min(MAX_LAG_MS, lagMs));
    const { shown } = runner;
    runner.send(seat, move, at);
    // Everyone needs a new picture if the key changes a step that was shown, or frees one that was held back.
    if (runner.shown.steppedAt > Math.min(at, shown.steppedAt)) this.tick();
  }
}
