// Gets scenes onto the terminal: it picks the layout, and sends each frame as one write or not at all.
import type { Preferences } from '../phone/preferences';
import type { Bindings } from '../settings/bindings';
import { Canvas } from './canvas';
import type { Capabilities } from './capabilities';
import { monotonicMs } from './clock';
import { canShowNotice, compose, composeTooSmall, type Scene } from './compose';
import { Display } from './display';
import { chooseLayout, type Layout, neededSize, type RendererChoice } from './layout';
import { Notices } from './notices';
import { Pacer } from './pacer';
import { lcdColours } from './themes';
import { BLOCK_WIDTH_REQUEST, CLEAR, setTitle, type Tty } from './tty';

export interface Look extends Pick<Preferences, 'renderer' | 'theme'> {
  /** Whether the renderer was asked for by a flag. A saved one gives way where it does not fit, or Settings could not be reached to change it. */
  readonly rendererIsFirm: boolean;
}

export class Painter {
  readonly notices = new Notices();
  readonly pacer = new Pacer();
  helpShown = false;

  private readonly display = new Display();
  private canvas = new Canvas(1, 1);
  private layout: Layout | undefined;
  /** Goes out with the next frame. */
  private preamble = '';
  private bell = '';
  private title: string | undefined;
  private blockWidth: 'unknown' | 'asked' | 'settled' = 'unknown';
  private skippedUntil = Infinity;

  constructor(
    private readonly tty: Tty,
    private capabilities: Capabilities,
    private readonly bindings: Bindings,
    private look: Look,
    /** Called when a frame that was skipped can be drawn after all. */
    private readonly repaint: () => void,
  ) {}

  get fits(): boolean {
    return this.layout !== undefined;
  }

  /** When, on the monotonic clock, the picture needs drawing again even if the scene stays the same. */
  get dueAt(): number {
    return this.skippedUntil === Infinity && !this.tty.isBackedUp ? this.notices.dueAt : this.skippedUntil;
  }

  /** It rings with the next frame, so a slow link gets no pile of bells. */
  ringBell(): void {
    this.bell = '\x07';
  }

  setLook(look: Look): void {
    this.look = look;
    this.startAfresh();
  }

  /** For a new size, or a screen that something else has drawn on. */
  startAfresh(): void {
    const { size } = this.tty;
    const { renderer, rendererIsFirm } = this.look;
    const layoutFor = (choice: RendererChoice): Layout | undefined =>
      chooseLayout(choice, this.capabilities.glyphs, size);
    this.layout = layoutFor(renderer);
    if (!this.layout && !rendererIsFirm) {
      this.layout = layoutFor('auto');
      const { columns, rows } = neededSize(renderer, this.capabilities.glyphs);
      if (this.layout)
        this.notices.add(`The ${renderer} renderer needs ${columns}x${rows}, so this is ${this.layout.renderer}.`);
    }
    this.canvas = new Canvas(size.columns, size.rows);
    this.display.reset(size);
    this.preamble = CLEAR;
    this.title = undefined;
  }

  /** The terminal's answer comes before its first status report, after which the same bytes can only be a key. */
  blocksAreWide(): void {
    if (this.blockWidth !== 'asked') return;
    this.capabilities = { ...this.capabilities, glyphs: 'braille' };
    this.startAfresh();
  }

  statusAnswered(): void {
    if (this.blockWidth === 'asked') this.blockWidth = 'settled';
    this.pacer.answered(monotonicMs());
    if (this.skippedUntil !== Infinity) this.repaint();
  }

  paint(sceneNow: () => Scene): void {
    const now = monotonicMs();
    const allowedAt = this.pacer.nextFrameAt(now);
    this.skippedUntil = allowedAt > now ? allowedAt : Infinity;
    if (allowedAt > now || this.tty.isBackedUp) return;

    const scene = sceneNow();
    this.compose(scene, now);
    const text =
      this.widthRequest() +
      this.preamble +
      this.titleChange(scene.title) +
      this.display.render(this.canvas) +
      this.bell;
    this.preamble = this.bell = '';
    if (text === '') return;
    let waited = false;
    this.tty.write(text + this.pacer.sending(now), () => {
      if (waited) this.repaint();
    });
    waited = this.tty.isBackedUp;
  }

  private compose(scene: Scene, now: number): void {
    const { canvas, layout, look, capabilities } = this;
    const notice = this.notices.current(
      now,
      (text) => layout !== undefined && canShowNotice(text, scene.kind, layout, canvas),
    );
    if (!layout) {
      const renderer = look.rendererIsFirm ? look.renderer : 'auto';
      return composeTooSmall(
        canvas,
        neededSize(renderer, capabilities.glyphs),
        renderer === 'auto' ? undefined : `The ${renderer} renderer`,
      );
    }
    const colours = lcdColours(look.theme, capabilities.colours, scene.backlight);
    compose(canvas, layout, scene, { colours, bindings: this.bindings, notice, help: this.helpShown });
  }

  private widthRequest(): string {
    const usesBlocks = this.layout?.renderer === 'half' || this.layout?.renderer === 'narrow';
    if (this.blockWidth !== 'unknown' || !usesBlocks || this.look.renderer !== 'auto' || this.preamble === '')
      return '';
    this.blockWidth = 'asked';
    return BLOCK_WIDTH_REQUEST;
  }

  private titleChange(title: string): string {
    if (!this.capabilities.hasWindowTitle || title === this.title) return '';
    this.title = title;
    return setTitle(`snake3310 - ${title}`);
  }
}
