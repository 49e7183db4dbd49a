// A duel on the host's own clock, with two seats and any number of watchers. No visitor can hold it up.
import { randomInt } from 'node:crypto';
import { createBot } from '../bots/create-bot';
import type { Direction } from '../core/direction';
import { capitalise } from '../core/format';
import { toSeed } from '../core/random';
import type { Choices } from '../games/choice';
import type { BotName } from '../games/duel/opponents';
import { BotSeat } from '../match/bot-seat';
import { Match } from '../match/match';
import { type Recording, withLatestRules } from '../match/recording';
import type { TableState, TableView, Waiting } from '../phone/network';
import { Clock, monotonicMs } from '../terminal/clock';
import type { RatingChange } from './boards';

/** A visitor, as the lobby knows them. */
export interface Member {
  readonly name: string;
  /** Nothing for a guest. */
  readonly playerId: string | undefined;
  readonly turnQueue: boolean;
  /** How long ago a link that has died without closing was last heard, or else 0. */
  readonly lostForMs: number;
  /** Away from the lobby. */
  readonly doing: string;
  place: Waiting | TableView | undefined;
  wake(): void;
}

export interface TableRules {
  readonly returnMs: number;
  rate(ids: readonly string[], recording: Recording): Promise<RatingChange | undefined>[];
  fail(error: unknown): void;
  onClose(): void;
}

interface Seat {
  readonly name: string;
  readonly playerId?: string;
  readonly bot?: BotName;
  member?: Member;
  /** While a dropped player may still return. */
  awayUntil?: number;
  wantsRematch?: boolean;
  rating?: string;
}

export class Table {
  private readonly seats: Seat[];
  private readonly watchers = new Set<Member>();
  private readonly clock = new Clock();
  private match: Match;
  private botSeat: BotSeat | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isSettled = false;
  /** Whether a player's link was dead before the match began. */
  private isVoid = false;

  constructor(
    readonly code: string,
    private readonly choices: Choices,
    players: readonly [Member, Member | BotName],
    private readonly rules: TableRules,
  ) {
    this.seats = players.map((player) =>
      typeof player === 'string'
        ? { name: capitalise(player), bot: player }
        : { name: player.name, playerId: player.playerId, member: player },
    );
    this.match = this.newMatch();
    this.seats.forEach(({ member }, seat) => member && this.show(member, seat));
    this.tick();
  }

  get isUnderWay(): boolean {
    return !this.match.isOver;
  }

  get hasBot(): boolean {
    return this.botSeat !== undefined;
  }

  has(member: Member): boolean {
    return this.watchers.has(member) || this.seatOf(member) !== undefined;
  }

  /** Nothing for one who has no seat here. */
  rivalOf(member: Member): string | undefined {
    const seat = this.seatOf(member);
    return seat && this.other(seat).name;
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
    this.show(member, this.seats.indexOf(seat));
    this.tick();
  }

  addWatcher(member: Member): void {
    this.watchers.add(member);
    this.show(member, undefined);
  }

  /** One who has dropped may return for a while. One who leaves gives the duel up. */
  remove(member: Member, hasDropped: boolean): void {
    const seat = this.seatOf(member);
    this.watchers.delete(member);
    this.dismiss(member);
    if (!seat) return;
    Object.assign(seat, {
      member: undefined,
      awayUntil: hasDropped && this.isUnderWay ? (seat.awayUntil ?? monotonicMs() + this.rules.returnMs) : 0,
    });
    this.tick();
  }

  /** A match that is under way is called off, and not rated. */
  close(): void {
    clearTimeout(this.timer);
    for (const member of this.members) this.dismiss(member);
    this.rules.onClose();
  }

  private get members(): Member[] {
    return [...this.seats.flatMap(({ member }) => member ?? []), ...this.watchers];
  }

  private seatOf(member: Member): Seat | undefined {
    return this.seats.find((seat) => seat.member === member);
  }

  private other(seat: Seat): Seat {
    return this.seats[1 - this.seats.indexOf(seat)];
  }

  private seatAwaiting(playerId: string | undefined): Seat | undefined {
    if (!this.isUnderWay) return undefined;
    const own = this.seats.filter((seat) => !seat.bot && seat.playerId === playerId);
    const empty = own.find(({ member }) => !member || member.lostForMs > 0);
    // A dead link takes seconds to show, so against another player a key gets its seat back at once.
    return empty ?? (playerId && own.length === 1 && !this.hasBot ? own[0] : undefined);
  }

  private newMatch(): Match {
    const { bot } = this.seats[1];
    const choices = bot ? { ...this.choices, against: bot } : this.choices;
    const match = Match.start(
      withLatestRules({ game: 'duel', choices, seed: toSeed(randomInt(2 ** 31)), turnQueue: false }),
    );
    this.seats.forEach((seat, i) => {
      if (seat.member?.turnQueue) match.input('queue-on', i);
      Object.assign(seat, { wantsRematch: Boolean(seat.bot), rating: undefined });
    });
    this.botSeat = bot && new BotSeat(match, createBot(bot));
    this.isSettled = this.isVoid = false;
    match.runFrom(this.clock.read().now);
    return match;
  }

  private show(member: Member, index: number | undefined): void {
    const seat = index === undefined ? undefined : this.seats[index];
    const isSeated = (): boolean => seat?.member === member;
    const state = (): TableState => ({
      match: this.match,
      news: this.news,
      note: this.noteFor(seat),
      canRematch: seat !== undefined && !seat.wantsRematch && this.isPresent(this.other(seat)),
    });
    member.place = {
      kind: 'table',
      names: this.seats.map(({ name }) => name),
      seat: index,
      state,
      steer: (direction) => void (isSeated() && this.steer(direction, Number(index))),
      rematch: () => void (seat && isSeated() && this.askRematch(seat)),
    };
    member.wake();
  }

  private dismiss(member: Member): void {
    member.place = undefined;
    member.wake();
  }

  private isPresent({ member, bot }: Seat): boolean {
    return Boolean(member ?? bot);
  }

  private get news(): string | undefined {
    const away = this.seats.find(({ awayUntil }) => awayUntil !== undefined);
    if (!away) return undefined;
    const seconds = Math.ceil(((away.awayUntil ?? 0) - monotonicMs()) / 1000);
    return this.isUnderWay ? `${away.name} dropped: ${Math.max(1, seconds)} s to return` : `${away.name} has left`;
  }

  private noteFor(seat: Seat | undefined): string {
    if (!seat) return this.seats.every((each) => this.isPresent(each)) ? 'They may play on' : 'A player has left';
    const rival = this.other(seat);
    if (!this.isPresent(rival)) return seat.rating ?? 'They have left';
    if (seat.wantsRematch) return 'Waiting for them...';
    return rival.wantsRematch && !rival.bot ? 'They want a rematch' : (seat.rating ?? '');
  }

  private steer(direction: Direction, seat: number): void {
    // A key that comes after a step's time is too late for it, even if the timer has not yet fired.
    if (this.match.nextChangeAt <= this.clock.read().now) this.tick();
    this.match.steer(direction, seat);
  }

  private askRematch(seat: Seat): void {
    if (this.isUnderWay) return;
    seat.wantsRematch = true;
    if (this.seats.every((each) => each.wantsRematch && this.isPresent(each))) this.match = this.newMatch();
    this.tick();
  }

  private tick(): void {
    clearTimeout(this.timer);
    try {
      const { match } = this;
      const { now } = this.clock.read();
      while (match.nextChangeAt <= now) {
        this.botSeat?.move();
        match.advance(match.dueAt);
      }
      this.noteLostLinks();
      const overdue = this.seats.filter(({ awayUntil = Infinity }) => awayUntil <= monotonicMs());
      if (overdue.length > 0) match.input('resign', this.seats.indexOf(overdue[0]));
      if (match.isOver && !this.isSettled) this.settle();
      if (match.isOver && this.seats.every(({ member }) => !member)) return this.close();
      for (const member of this.members) member.wake();
      if (match.isOver) return;
      const returnsDue = this.seats.map(({ awayUntil = Infinity }) => awayUntil - monotonicMs());
      this.timer = setTimeout(
        () => this.tick(),
        Math.ceil(Math.min(this.clock.sleepUntil(match.nextChangeAt), ...returnsDue)),
      );
    } catch (error) {
      this.rules.fail(error);
      this.close();
    }
  }

  private noteLostLinks(): void {
    for (const seat of this.seats) {
      const lostForMs = seat.member?.lostForMs;
      if (lostForMs === undefined) continue;
      seat.awayUntil = lostForMs > 0 ? monotonicMs() - lostForMs + this.rules.returnMs : undefined;
      this.isVoid ||= lostForMs > this.match.time;
    }
  }

  private settle(): void {
    const { seats, match } = this;
    const ids = seats.flatMap(({ playerId }) => playerId ?? []);
    this.isSettled = true;
    if (new Set(ids).size < 2 || this.isVoid) {
      for (const seat of seats) seat.rating = 'Not rated';
      return;
    }
    this.rules.rate(ids, match.recording).forEach((rated, i) => {
      void rated
        .then((kept) => kept && `Rating ${kept.rating} (${kept.change < 0 ? '' : '+'}${kept.change})`)
        .catch((error) => void this.rules.fail(error))
        .then((text = 'Rating not saved') => {
          if (this.match === match) seats[i].rating = text;
          seats[i].member?.wake();
        });
    });
  }
}
