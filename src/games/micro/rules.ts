// Micro's rules: the whole LCD as one field.
import type { Direction } from '../../core/direction';
import { Grid } from '../../core/grid';
import { LCD_HEIGHT, LCD_WIDTH } from '../../lcd/lcd';
import type { RoundContext } from '../game';
import { stepMsAt } from '../levels';
import { CELL_PIXELS, type WalledLayout, WalledRound } from '../walled-round';

/** The enclosure and the gap inside it, a pixel each. */
export const MARGIN = 2;
const START_LENGTH = 4;

const cellsAcross = (pixels: number): number => Math.floor((pixels - 2 * MARGIN) / CELL_PIXELS);
const GRID = new Grid(cellsAcross(LCD_WIDTH), cellsAcross(LCD_HEIGHT));
const CENTRE = GRID.cell(GRID.width / 2, GRID.height / 2);
const START: WalledLayout = { grid: GRID, snake: Array<number>(START_LENGTH).fill(CENTRE), heading: 'right' };

export class MicroRound extends WalledRound {
  dueAt: number;
  protected readonly foodPoints: number;
  private readonly stepMs: number;
  private steered = false;

  constructor(context: RoundContext, layout = START) {
    super(context, layout);
    const level = Number(context.choices.level);
    this.foodPoints = level;
    this.dueAt = this.stepMs = stepMsAt(level);
  }

  override steer(direction: Direction): boolean {
    if (this.steered) return super.steer(direction);
    // A coil has no back, so it can set off any way.
    this.steering.face(direction);
    this.steered = true;
    return true;
  }

  resume(time: number): boolean {
    this.dueAt = time + this.stepMs;
    return true;
  }

  step(): void {
    if (this.crawl() === 'ate') this.context.emit({ type: 'food' });
    this.dueAt += this.stepMs;
  }
}
