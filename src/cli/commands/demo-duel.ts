// What "snake3310 demo --game duel" shows: two bots, match after match.
import { createBot } from '../../bots/create-bot';
import { capitalise } from '../../core/format';
import { toSeed } from '../../core/random';
import type { Melody } from '../../games/game';
import { Lcd } from '../../lcd/lcd';
import { BotSeat } from '../../match/bot-seat';
import { Match } from '../../match/match';
import type { Setup } from '../../match/recording';
import type { Scene } from '../../terminal/show';

const BOTS = ['hard', 'normal'] as const;
const NAMES = BOTS.map(capitalise);
/** How long a finished match stays on the screen. */
const REST_MS = 3000;

export class DuelDemo {
  private table;
  private readonly matchesWon = [0, 0];

  constructor(
    setup: Setup,
    private readonly sound: (melody: Melody | undefined) => void,
  ) {
    this.table = this.begin(setup, 0);
  }

  get nextChangeAt(): number {
    const { match, startedAt } = this.table;
    return startedAt + (match.isOver ? match.time + REST_MS : match.dueAt);
  }

  advance(to: number): void {
    for (let due = this.nextChangeAt; due <= to; due = this.nextChangeAt) {
      const { match, seats } = this.table;
      if (match.isOver) {
        this.table = this.begin({ ...match.setup, seed: toSeed(match.setup.seed + 1) }, due);
        continue;
      }
      for (const seat of seats) seat.move();
      match.advance(match.dueAt);
      if (typeof match.winner === 'number') this.matchesWon[match.winner]++;
    }
  }

  picture(): Pick<Scene, 'frame' | 'title'> {
    const lcd = new Lcd();
    this.table.match.draw(lcd, true, NAMES);
    return { frame: lcd.pixels, title: `Demo, ${NAMES[0]} ${this.matchesWon.join('-')} ${NAMES[1]}` };
  }

  private begin(setup: Setup, startedAt: number): { match: Match; seats: BotSeat[]; startedAt: number } {
    const match = Match.start(setup);
    match.watch(({ type }) => this.sound(match.game.sounds[type]));
    return { match, seats: BOTS.map((name, seat) => new BotSeat(match, createBot(name), seat)), startedAt };
  }
}
