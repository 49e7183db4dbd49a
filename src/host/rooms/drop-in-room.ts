// A room that visitors drop into and out of, where rounds follow each other. Bots make up the numbers, and it closes when the last person leaves.
import { type GameId, initialChoices, seatsOf } from '../../games/catalogue';
import { type BotName, COLOUR_NAMES } from '../../games/opponents';
import type { Match } from '../../match/match';
import { botSeat } from '../../match/seats';
import type { RoomActivity, SeatView } from '../../phone/network';
import { monotonicMs } from '../../terminal/clock';
import { isBot, LiveRoom, type LiveRoomOptions, type LiveSeat, seatOf } from './live-room';
import { type Member, moveTo, type Returning, seemsGone } from './member';

const LEAST_SNAKES = 4;
/** The seats take these bots in turn, so that a newcomer has some to beat and some to chase. */
const BOTS: readonly BotName[] = ['normal', 'easy', 'hard'];
/** How long the table of a round shows. */
const REST_MS = 7000;
/** With fewer steps left than this, a newcomer watches until the next round. */
const LAST_STEPS = 20;
const EMPTY: LiveSeat = { name: '' };

export interface DropInRoomOptions extends LiveRoomOptions {
  /** The seats are as they were at the whistle, with those whose players are away. */
  onRound(match: Match, seats: readonly LiveSeat[]): void;
}

export class DropInRoom extends LiveRoom {
  /** Those who have come to play, in order. They watch until a seat is free or, at the end of a round, until the next. */
  private readonly waiting = new Set<Member>();

  constructor(
    code: string,
    private readonly game: GameId,
    first: Member,
    private readonly options: DropInRoomOptions,
  ) {
    const seats = seatsOf(game);
    const choices = { ...initialChoices(game), seats };
    super(code, 'drop-in', { game, choices }, Array<LiveSeat>(seats).fill(EMPTY), options);
    this.waiting.add(first);
    this.seatEveryone();
    this.tick();
  }

  /** Visitors who wait for a seat are counted as if they had one. */
  hasSeatFor(member: Member): boolean {
    return this.fitsBeside(this.people, member);
  }

  awaits(member: Returning): boolean {
    return this.seatAwaiting(member) !== -1;
  }

  join(member: Member): void {
    const seat = this.seatAwaiting(member);
    if (seat === -1) {
      this.waiting.add(member);
      this.addWatcher(member);
      this.seatNewcomers();
    } else {
      const before = this.seats[seat].member;
      if (before) moveTo(before, undefined);
      this.give(seat, member);
    }
    this.tick();
  }

  /** The snake of one who has dropped goes straight on, and keeps its score, while they may still return. */
  remove(member: Member, hasDropped: boolean): void {
    const seat = this.seats.findIndex((each) => each.member === member);
    this.watchers.delete(member);
    this.waiting.delete(member);
    moveTo(member, undefined);
    if (seat !== -1 && hasDropped && this.isUnderWay)
      this.seats[seat] = { ...this.seats[seat], member: undefined, awayUntil: monotonicMs() + this.options.returnMs };
    else if (seat !== -1) this.vacate(seat);
    this.seatNewcomers();
    this.tick();
  }

  protected viewOf({ name, member }: LiveSeat): SeatView {
    return {
      name,
      isPresent: name !== '',
      wantsRematch: false,
      returnsWithinMs: undefined,
      roundTripMs: member?.roundTripMs,
    };
  }

  protected activityOf(isSeated: boolean): RoomActivity {
    return isSeated ? 'arena' : 'watching-arena';
  }

  /** The next round starts by itself. */
  protected askRematch(): void {}

  protected update(): number | undefined {
    if (!this.isUnderWay && this.nextRoundAt === Infinity) {
      this.nextRoundAt = monotonicMs() + REST_MS;
      this.options.onRound(this.runner.match, this.seats);
    }
    const overdue = [...this.seats.keys()].filter((seat) => (this.seats[seat].awayUntil ?? Infinity) <= monotonicMs());
    for (const seat of overdue) this.vacate(seat);
    if (overdue.length > 0) this.seatNewcomers();
    if (this.people.length + this.awayCount === 0) return undefined;
    if (this.isUnderWay) return Infinity;
    // Everyone is woken each second, to count down.
    if (monotonicMs() < this.nextRoundAt) return (this.nextRoundAt - monotonicMs()) % 1000 || 1000;
    if (!this.options.mayStart()) return undefined;
    this.nextRoundAt = Infinity;
    this.runner = this.newRunner();
    this.seatEveryone();
    return Infinity;
  }

  private get people(): Member[] {
    return [...this.players, ...this.waiting];
  }

  private get awayCount(): number {
    return this.seats.filter(({ awayUntil }) => awayUntil !== undefined).length;
  }

  private seatAwaiting({ owner }: Returning): number {
    return this.seats.findIndex((seat) => seat.owner === owner && seemsGone(seat.member));
  }

  private vacate(seat: number): void {
    const { seats } = this;
    // After a round, the name stays on the table.
    if (!this.isUnderWay) return void (seats[seat] = { name: seats[seat].name });
    seats[seat] = this.taken > LEAST_SNAKES ? EMPTY : this.botFor(seat);
    this.send(seat, 'leave', ...(isBot(seats[seat]) ? (['join'] as const) : []));
  }

  /** A player with a key has at most one seat in a room. Guests cannot be told apart. */
  private fitsBeside(others: readonly Member[], { playerId }: Member): boolean {
    return (
      others.length + this.awayCount < this.seats.length &&
      (!playerId || others.every((other) => other.playerId !== playerId))
    );
  }

  private get taken(): number {
    return this.seats.filter((seat) => seat !== EMPTY).length;
  }

  private botFor(seat: number): LiveSeat {
    return botSeat(this.game, BOTS[seat % BOTS.length], COLOUR_NAMES[seat]);
  }

  /** The seat of the bot with the lowest score, or else an empty one. */
  private freeSeat(): number {
    const { snakes } = this.runner.match.world;
    const bots = [...this.seats.keys()].filter((seat) => isBot(this.seats[seat]));
    return bots.sort((a, b) => snakes[a].tally.score - snakes[b].tally.score).at(0) ?? this.seats.indexOf(EMPTY);
  }

  private give(seat: number, member: Member): void {
    this.seats[seat] = seatOf(member);
    this.waiting.delete(member);
    this.watchers.delete(member);
    this.place(member, seat);
  }

  /** Gives seats to those who wait, in the middle of a round. */
  private seatNewcomers(): void {
    const { game, world } = this.runner.match;
    if ((game.scenery(world).round?.stepsLeft ?? 0) < LAST_STEPS) return;
    for (const member of this.waiting) {
      if (!this.fitsBeside(this.players, member)) continue;
      const seat = this.freeSeat();
      this.send(seat, 'leave', 'join');
      this.give(seat, member);
    }
  }

  /** Fills the seats at the start of a round. A person keeps their seat, and with it their colour. */
  private seatEveryone(): void {
    const { seats, runner } = this;
    seats.forEach(
      (each, seat) => (seats[seat] = each.owner ? { ...each, name: each.member?.name ?? each.name } : EMPTY),
    );
    for (const member of this.waiting)
      if (this.fitsBeside(this.players, member)) this.give(seats.indexOf(EMPTY), member);
    while (this.taken < LEAST_SNAKES) seats[seats.indexOf(EMPTY)] = this.botFor(seats.indexOf(EMPTY));
    seats.forEach((each, seat) => each === EMPTY && runner.send(seat, 'leave'));
  }
}
