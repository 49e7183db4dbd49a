// Drawing a maze on the LCD. Every change goes to a draft at once, so no way of leaving loses it.
import { type Direction, DIRECTIONS } from '../../core/direction';
import { type Cell, Grid } from '../../core/grid';
import { GAMES } from '../../games/catalogue';
import { pixelOf } from '../../games/walled-draw';
import { END_OF_BAR, type Fit } from '../../lcd/fit';
import { TINY } from '../../lcd/fonts/tiny';
import { INK, type Lcd, LCD_HEIGHT, LCD_WIDTH, type Shade, TINTS } from '../../lcd/lcd';
import { draftName, freeName, MAX_MAZE_NAME, mazeSlot, toMazeName, withoutDraft } from '../../mazes/own-mazes';
import { fieldOf, FIELDS, FLOOR, HEAD_MARKS, isSamePlan, type Plan, WALL, wallsOf, withMark } from '../../mazes/plan';
import { isShipped } from '../../mazes/shipped';
import { findStart } from '../../mazes/start';
import type { Context } from '../context';
import { GameFlow } from '../game-flow';
import { type AnyKey, steeringOf } from '../handset/keys';
import type { BoardScreen, Screen, ScreenOwner } from '../handset/screen';
import { confirmScreen } from '../screens/confirm';
import { type ListItem, listScreen } from '../screens/list';
import { pageScreen } from '../screens/pages';
import { typingScreen } from '../screens/typing';
import { type Briefing, fixedMode } from './fixed-game';
import { newGameIn, planOf } from './maze-game';

const TRIAL_SLOT = 'maze/trial';
const CURSOR_SIZE = 6;
/** The rest of the bar is for hints. */
const NAME_WIDTH = 50;
const UNDER_NAME: Fit = { spareRows: [7, 9], places: [END_OF_BAR] };
const OWN_KEYS = [
  'Drawing',
  'Arrows\tmove',
  '{halt} 5\twall on, off',
  '#\tpen down, up',
  '*\tstart here, turn',
  '0 {restart}\tundo',
  '{select}\ttry it, save',
  '{back} {escape}\tleave as a draft',
];
const MOST_UNDOS = 1000;
const MOVING_KEYS = /^(steer-|[2468]$)/;

export class MazeEditor implements ScreenOwner {
  private readonly grid: Grid;
  private readonly earlier: Plan[] = [];
  private cursor: Cell;
  /** What moving leaves behind, while the pen is down. */
  private pen: string | undefined;
  private draft: string | undefined;
  /** The drawing as it was opened. */
  private readonly original: Plan;

  /** `name` is the maze that it was opened from, or a free one. `close` is given the name that holds the drawing. */
  constructor(
    private readonly context: Context,
    private readonly name: string,
    private plan: Plan,
    private readonly close: (name: string) => void,
  ) {
    const { width, height } = fieldOf(plan).grid;
    this.grid = new Grid(width, height, true);
    this.cursor = this.grid.cell(width / 2, Math.floor(height / 4));
    this.original = plan;
    if (name === draftName(name)) this.draft = name;
  }

  get title(): string {
    return `Maze editor: ${withoutDraft(this.name)}`;
  }

  screen(): BoardScreen {
    const { game } = fieldOf(this.plan);
    return {
      hints: ['{halt} wall', '{select} options', '{help} keys', '# pen', '* start', '0 undo'],
      ownKeys: OWN_KEYS,
      owner: this,
      fit: game === FIELDS[0].game ? UNDER_NAME : GAMES[game].fit,
      draw: (lcd) => this.draw(lcd),
      status: () => this.pen && (this.pen === WALL ? 'Drawing' : 'Erasing'),
      pressOnBoard: (key) => this.press(key),
    };
  }

  private get markAtCursor(): string {
    return this.plan.join('')[this.cursor];
  }

  private press(key: AnyKey): void {
    const { handset } = this.context;
    handset.light();
    const direction = MOVING_KEYS.test(key) ? steeringOf(key, 'up') : undefined;
    if (direction) this.move(direction);
    else if (key === 'action' || key === '5') this.toggle();
    else if (key === '#') this.togglePen();
    else if (key === '*') this.placeStart();
    else if (key === '0' || key === 'restart') this.undo();
    else if (key === 'menu') handset.open(this.options(), () => this.screen());
    else if (key === 'c' || key === 'escape') this.close(this.draft ?? this.name);
  }

  private move(direction: Direction): void {
    this.cursor = this.grid.neighbour(this.cursor, direction);
    if (this.pen) this.mark(this.pen);
  }

  private toggle(): void {
    this.pen = undefined;
    this.mark(this.markAtCursor === WALL ? FLOOR : WALL);
  }

  /** It carries on from a change just made here. Otherwise it draws from floor, and erases from a wall. */
  private togglePen(): void {
    const wasDown = this.pen;
    this.pen = undefined;
    if (wasDown) return;
    const wasWall = (this.earlier.at(-1) ?? this.plan).join('')[this.cursor] === WALL;
    if (wasWall === (this.markAtCursor === WALL)) this.toggle();
    this.pen = this.markAtCursor === WALL ? WALL : FLOOR;
  }

  /** Again on the same cell, it turns the snake. */
  private placeStart(): void {
    const turn = HEAD_MARKS.indexOf(this.markAtCursor);
    this.pen = undefined;
    this.mark(turn === -1 ? '>' : HEAD_MARKS[(turn + 1) % DIRECTIONS.length]);
  }

  private mark(mark: string): void {
    if (mark === this.markAtCursor) return;
    if (this.earlier.push(this.plan) > MOST_UNDOS) this.earlier.shift();
    this.change(withMark(this.plan, this.cursor, mark));
  }

  private undo(): void {
    const plan = this.earlier.pop();
    this.pen = undefined;
    if (plan) this.change(plan);
  }

  private change(plan: Plan): void {
    const { mazes } = this.context.player;
    const drafted = this.draft === undefined ? undefined : this.plan;
    this.plan = plan;
    // An earlier draft of the same maze is a drawing too.
    this.draft ??= draftName(
      freeName(this.name, (name) =>
        mazes.names().some((other) => other === draftName(name) || (other === name && name !== this.name)),
      ),
    );
    mazes.put(this.draft, plan, drafted);
  }

  private options(): Screen {
    const { handset } = this.context;
    const action = (label: string, aside: string, note: string, act: () => void): ListItem => ({
      label,
      aside,
      note,
      choose() {
        act();
        handset.back();
      },
    });
    const items = [
      { label: 'Try it', note: 'Play it, with no score', choose: () => this.tryIt() },
      { label: 'Save', note: 'Name it, and keep it', choose: () => handset.answer(this.nameScreen()) },
      action('Start here', '*', 'Put the snake here', () => this.placeStart()),
      action(this.pen ? 'Pen up' : 'Pen down', '#', 'Draw as you move', () => this.togglePen()),
      action('Undo', '0', 'Take back a change', () => this.undo()),
    ];
    return listScreen(handset, () => ({ title: withoutDraft(this.name), items }));
  }

  private tryIt(): void {
    const { context, plan } = this;
    const { back } = context.handset;
    if (!findStart(plan))
      return context.handset.answer(pageScreen({ title: 'No room', text: 'The snake needs more floor.' }, back));
    const briefing = (): Briefing => ({ title: 'Trial', text: 'No score. Back leads to the drawing.' });
    const leave = (): void => {
      if (context.player.memory.games.delete(TRIAL_SLOT)) context.player.remember();
      back();
    };
    const { setup } = newGameIn(context, plan);
    new GameFlow(context, (flow) => fixedMode(flow, TRIAL_SLOT, setup, briefing, leave)).newGame();
  }

  private nameScreen(): Screen {
    const { handset } = this.context;
    const { mazes } = this.context.player;
    const own = withoutDraft(this.name);
    const accept = (text: string): string | undefined => {
      const name = withoutDraft(toMazeName(text));
      if (name === '') return 'Use a-z or 0-9';
      const exists = mazes.names().includes(name);
      if (isShipped(name) || (exists && name !== own)) return 'That name is taken';
      const stored = exists ? planOf(mazes, name) : undefined;
      if (stored instanceof Error) return 'That name is taken';
      const save = (): void => {
        mazes.put(name, this.plan, stored);
        if (this.draft) this.removeDraft(this.draft, name);
        this.close(name);
      };
      // The name may hold a maze that this drawing did not start from, such as one that another copy has just saved.
      if (!stored || [this.original, this.plan].some((known) => isSamePlan(stored, known))) save();
      else handset.open(confirmScreen(handset, 'Replace', `Another ${name} is saved`, save), () => this.nameScreen());
      return undefined;
    };
    return typingScreen(handset, { label: 'Save as', maxLength: MAX_MAZE_NAME, accept }, own);
  }

  /** A game that is paused in the draft goes with the drawing. It is offered after any that the maze has. */
  private removeDraft(draft: string, savedAs: string): void {
    const { player } = this.context;
    const { games } = player.memory;
    const paused = games.get(mazeSlot(draft));
    player.mazes.put(draft, undefined, this.plan);
    if (!paused) return;
    const freeSlot = [mazeSlot(savedAs), mazeSlot(savedAs, draft)].find((slot) => !games.has(slot));
    if (!freeSlot) return player.endPausedGame(mazeSlot(draft));
    games.delete(mazeSlot(draft));
    games.set(freeSlot, paused);
    player.remember();
  }

  /** The walls, and the snake where it will start. */
  private draw(lcd: Lcd): void {
    const { plan, grid, cursor } = this;
    const field = { grid, ...GAMES[fieldOf(plan).game].cells };
    const { top, pitch } = field;
    const drawJoined = (cells: readonly Cell[], shade: Shade): void => {
      const all = new Set(cells);
      for (const cell of cells) {
        lcd.fill(...pixelOf(field, cell), grid.x(cell) < grid.width - 1 && all.has(cell + 1) ? pitch : 2, 2, shade);
        lcd.fill(...pixelOf(field, cell), 2, all.has(cell + grid.width) ? pitch : 2, shade);
      }
    };
    const border = Math.max(0, top - 3);
    const body = findStart(plan)?.body ?? [];
    if (border > 0) TINY.draw(lcd, TINY.cut(withoutDraft(this.name), NAME_WIDTH), 3, 1);
    lcd.outline(0, border, LCD_WIDTH, LCD_HEIGHT - border);
    drawJoined(wallsOf(plan), INK);
    drawJoined(body, TINTS[0]);
    for (const [x, y] of body.slice(0, 1).map((head) => pixelOf(field, head))) lcd.fill(x - 1, y - 1, 4, 4, TINTS[0]);
    const [x, y] = pixelOf(field, cursor);
    lcd.outline(x - 2, y - 2, CURSOR_SIZE, CURSOR_SIZE);
  }
}
