// Our board as the state that a Battlesnake server expects. docs/bots.md says what does not carry over.
import type { Point } from '../../core/grid';
import type { Board } from '../../games/board';

const FULL_HEALTH = 100;
/** Nobody starves here, but a bot that eats only when it is hungry must get hungry. */
const LEAST_HEALTH = 20;

/** One of their games, which is one of our rounds. */
export class BattlesnakeGame {
  /** How long the server's last answer took. */
  latencyMs = 0;
  private turn = 0;
  /** By seat. */
  private readonly meals: { size: number; turn: number }[] = [];

  constructor(
    private readonly id: string,
    readonly round: number | undefined,
    private readonly timeoutMs: number,
  ) {}

  nextTurn(): void {
    this.turn++;
  }

  stateOf(board: Board, seat: number, isLeft: (seat: number) => boolean = () => true): object {
    const { width, height, foods, walls, snakes = [] } = board;
    // Their y runs upwards.
    const flip = ({ x, y }: Point): Point => ({ x, y: height - 1 - y });
    const all = snakes.map(({ cells, growth }, each) => {
      const body = [...cells, ...cells.slice(-1).flatMap((tail) => Array<Point>(growth).fill(tail))].map(flip);
      return {
        id: `seat-${each}`,
        name: `Seat ${each}`,
        health: this.healthOf(each, body.length),
        body,
        head: body.at(0) ?? { x: 0, y: 0 },
        length: body.length,
        latency: String(each === seat ? Math.round(this.latencyMs) : 0),
        shout: '',
        squad: '',
        customizations: { color: '#888888', head: 'default', tail: 'default' },
      };
    });
    const settings = {
      foodSpawnChance: 0,
      minimumFood: 1,
      hazardDamagePerTurn: FULL_HEALTH,
      royale: { shrinkEveryNTurns: 0 },
      squad: { allowBodyCollisions: false, sharedElimination: false, sharedHealth: false, sharedLength: false },
    };
    const ruleset = { name: board.wraps ? 'wrapped' : 'standard', version: 'snake3310', settings };
    return {
      game: { id: this.id, ruleset, map: 'standard', timeout: this.timeoutMs, source: 'custom' },
      turn: this.turn,
      board: {
        width,
        height,
        food: foods.map(flip),
        hazards: walls.map(flip),
        snakes: all.filter(({ length }, each) => length > 0 && isLeft(each)),
      },
      you: all[seat],
    };
  }

  private healthOf(seat: number, size: number): number {
    if (this.meals.at(seat)?.size !== size) this.meals[seat] = { size, turn: this.turn };
    return Math.max(LEAST_HEALTH, FULL_HEALTH - (this.turn - this.meals[seat].turn));
  }
}
