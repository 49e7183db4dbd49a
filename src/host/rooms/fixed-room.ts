// A room for one match between fixed seats, and for its rematches. A seat waits for a player whose link drops.
import { seatsFor } from '../../match/line-up';
import type { Match } from '../../match/match';
import type { RoomActivity, SeatView } from '../../phone/network';
import { monotonicMs } from '../../terminal/clock';
import { isBot, LiveRoom, type LiveRoomOptions, type LiveSeat, type RoomSetup, seatOf } from './live-room';
import { type Member, moveTo, type Returning, seemsGone } from './member';

export interface RoomResult {
  readonly match: Match;
  readonly seats: readonly LiveSeat[];
  /** Whether the host stalled during it, or every player had dropped when it ended. */
  readonly wasInterrupted: boolean;
}

export interface FixedRoomOptions extends LiveRoomOptions {
  /** Everyone in the room is woken once this resolves. */
  onResult(result: RoomResult): Promise<void>;
}

interface FixedSeat extends LiveSeat {
  wantsRematch?: boolean;
  /** Whether they have gone for good, which gives a match up. */
  hasLeft?: boolean;
}

/** The seats that the players leave go to the set-up's bot. */
const seatsWith = (players: readonly Member[], setup: RoomSetup): FixedSeat[] => [
  ...players.map(seatOf),
  ...seatsFor(setup).slice(players.length),
];

export class FixedRoom extends LiveRoom<FixedSeat> {
  private isReported = false;
  /** When the host last came out of a stall during this match. */
  private stalledAt: number | undefined;
  /** Guests who have come for a seat of their own that still seemed taken. They watch until it proves empty. */
  private readonly claimants = new Set<Member>();

  constructor(
    code: string,
    setup: RoomSetup,
    players: readonly Member[],
    private readonly options: FixedRoomOptions,
  ) {
    super(code, 'fixed', setup, seatsWith(players, setup), options);
    this.seats.forEach(({ member }, seat) => member && this.place(member, seat));
    this.tick();
  }

  get hasBot(): boolean {
    return this.seats.some(isBot);
  }

  awaits({ owner, playerId }: Returning): boolean {
    return this.seatAwaiting(owner, playerId) !== undefined;
  }

  /** Takes their own seat back, or else watches. */
  join(member: Member): void {
    this.addWatcher(member);
    if (!member.playerId) this.claimants.add(member);
    if (this.reseat(member)) this.tick();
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

  protected viewOf(seat: FixedSeat): SeatView {
    return {
      name: seat.name,
      isPresent: isBot(seat) || seat.member !== undefined,
      wantsRematch: Boolean(seat.wantsRematch),
      returnsWithinMs: seat.hasLeft ? 0 : seat.awayUntil && seat.awayUntil - monotonicMs(),
      roundTripMs: seat.member?.roundTripMs,
    };
  }

  protected activityOf(isSeated: boolean): RoomActivity {
    return !this.isUnderWay ? 'after-duel' : isSeated ? 'duel' : 'watching-duel';
  }

  protected askRematch(seat: number): void {
    if (this.isUnderWay || !this.options.mayStart(this.seats[seat].member)) return;
    this.seats[seat].wantsRematch = true;
    if (this.seats.every((each) => isBot(each) || (each.wantsRematch && each.member))) {
      for (const each of this.seats) each.wantsRematch = false;
      this.isReported = false;
      this.stalledAt = undefined;
      this.runner = this.newRunner();
    }
    this.tick();
  }

  /** The match stands still through a stall. Nobody could be heard in it, so everyone's time to return starts again. */
  protected override readClock(): number {
    const { now, stalled } = this.clock.read();
    if (stalled && this.isUnderWay) {
      this.stalledAt = monotonicMs();
      for (const seat of this.seats) seat.awayUntil &&= this.stalledAt + this.options.returnMs;
    }
    return now;
  }

  protected update(): number | undefined {
    const { runner, seats } = this;
    for (const claimant of this.claimants) this.reseat(claimant);
    this.noteLostLinks();
    const timesLeft = seats.map(({ awayUntil = Infinity }) => awayUntil - monotonicMs());
    // While everyone is away, nobody has outstayed the others.
    const isDeserted = timesLeft.every((ms) => ms !== Infinity);
    if (this.isUnderWay && timesLeft.every((ms) => ms <= 0)) return undefined;
    const leaver = seats.findIndex(({ hasLeft }) => hasLeft);
    if (leaver !== -1) runner.send(leaver, 'resign');
    if (!isDeserted) timesLeft.forEach((ms, seat) => ms <= 0 && runner.send(seat, 'resign'));
    if (this.isUnderWay) return Math.min(...timesLeft.filter((ms) => ms > 0));
    this.report(isDeserted || this.stalledAt !== undefined);
    return seats.some(({ member }) => member) ? Infinity : undefined;
  }

  private seatAwaiting(owner: string, playerId: string | undefined): FixedSeat | undefined {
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
