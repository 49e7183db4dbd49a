// Arcade's rules: ever faster, with streaks and power-ups.
import { Grid } from '../../core/grid';
import type { RoundContext } from '../game';
import { type WalledLayout, WalledRound } from '../walled-round';

const GRID = new Grid(20, 20);
const START: WalledLayout = { grid: GRID, snake: [GRID.cell(10, 10)], heading: 'right', food: GRID.cell(5, 5) };

export const STEPS_TO_REACH_FOOD = 40;
const FOOD_POINTS = 10;
const POWER_UP_ODDS = 10;
const BOOST = 1.25;

export class ArcadeRound extends WalledRound {
  foodIsPowerUp = false;
  boosted = false;
  /** Until the food counts as missed. */
  stepsLeft = STEPS_TO_REACH_FOOD;

  private readonly pace: number;
  /** Kept unrounded, so that rounding never adds up to a drift. */
  private exactDueAt: number;

  constructor(context: RoundContext, layout = START) {
    super(context, layout);
    this.pace = context.choices.pace === 'half' ? 0.5 : 1;
    this.exactDueAt = this.stepMs;
  }

  get dueAt(): number {
    return Math.round(this.exactDueAt);
  }

  protected get foodPoints(): number {
    return (FOOD_POINTS + this.tally.streak) * (this.foodIsPowerUp ? 2 : 1);
  }

  private get stepMs(): number {
    const cellsPerSecond = (10 + 0.5 * this.body.length) * (this.boosted ? BOOST : 1) * this.pace;
    return 1000 / cellsPerSecond;
  }

  step(): void {
    const move = this.crawl();
    if (move === 'ate') this.digest();
    else if (move === 'moved' && this.stepsLeft > 0 && --this.stepsLeft === 0) this.missFood();
    this.exactDueAt += this.stepMs;
  }

  private digest(): void {
    this.boosted = this.foodIsPowerUp;
    if (this.boosted) this.tally.powerUps++;
    this.tally.streak++;
    this.stepsLeft = STEPS_TO_REACH_FOOD;
    this.foodIsPowerUp = this.context.random.below(POWER_UP_ODDS) === 0;
    this.context.emit({ type: this.boosted ? 'power-up' : 'food' });
  }

  private missFood(): void {
    this.tally.streak = 0;
    this.context.emit({ type: 'miss' });
  }
}
