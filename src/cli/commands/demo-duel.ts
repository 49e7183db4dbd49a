// What "snake3310 demo --game duel" shows: two bots, match after match.
import { createBot } from '../../bots/create-bot';
import { capitalise } from '../../core/format';
import { toSeed } from '../../core/random';
import type { Melody } from '../../games/game';
import { Lcd } from '../../lcd/lcd';
import { Match } from '../../match/match';
import type { Setup } from '../../match/recording';
import { Runner } from '../../match/runner';
import { botSeat } from '../../match/seats';
import type { Scene } from '../../terminal/show';

const SEATS = (['hard', 'normal'] as const).map((bot) => botSeat(capitalise(bot), createBot(bot)));
const NAMES = SEATS.map(({ name }) => name);
/** How long a finished match stays on the screen. */
const REST_MS = 3000;

export class DuelDemo {
  private runner: Runner;
  private restsUntil = Infinity;
  private readonly matchesWon = [0, 0];

  constructor(
    setup: Setup,
    private readonly sound: (melody: Melody | undefined) => void,
  ) {
    this.runner = this.begin(setup, 0);
  }

  get nextChangeAt(): number {
    return Math.min(this.runner.nextChangeAt, this.restsUntil);
  }

  advance(to: number): void {
    for (let due = this.nextChangeAt; due <= to; due = this.nextChangeAt) {
      const { match } = this.runner;
      if (match.isOver) this.runner = this.begin({ ...match.setup, seed: toSeed(match.setup.seed + 1) }, due);
      this.runner.advance(due);
      const { isOver, winner } = this.runner.match;
      this.restsUntil = isOver ? due + REST_MS : Infinity;
      if (typeof winner === 'number') this.matchesWon[winner]++;
    }
  }

  picture(): Pick<Scene, 'frame' | 'title'> {
    const lcd = new Lcd();
    this.runner.match.draw(lcd, true, NAMES);
    return { frame: lcd.pixels, title: `Demo, ${NAMES[0]} ${this.matchesWon.join('-')} ${NAMES[1]}` };
  }

  private begin(setup: Setup, now: number): Runner {
    const match = Match.start(setup);
    const runner = new Runner(match, SEATS);
    match.watch(({ type }) => this.sound(match.game.sounds[type]));
    runner.runFrom(now);
    return runner;
  }
}
