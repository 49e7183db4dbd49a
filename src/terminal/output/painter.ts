// Gets pictures onto the terminal: each frame as one write, or not at all while the link is behind.
import type { Settings } from '../../settings/settings';
import { type Capabilities, detectCapabilities } from '../capabilities';
import { Notices } from '../picture/notices';
import type { Terminal } from '../terminal';
import { chooseRenderer, type Chosen } from './choose-renderer';
import { CLEAR, CSI, giveBack, setTitle, takeOver } from './modes';
import { Pacer, STATUS_OK } from './pacer';
import type { Picture } from './renderer';

/** Asks where one block leaves the cursor. Some East Asian set-ups draw it two cells wide. */
const BLOCK_WIDTH_REQUEST = `${CSI}H▀${CSI}6n`;
const BLOCKS_ARE_WIDE = `${CSI}1;3R`;

export class Painter {
  readonly notices = new Notices();
  readonly pacer = new Pacer();

  private capabilities: Capabilities;
  private chosen: Chosen;
  private hasTerminal = false;
  /** Goes out with the next frame. */
  private preamble = '';
  private title: string | undefined;
  private blockWidth: 'unknown' | 'asked' | 'settled' = 'unknown';
  private skippedUntil = Infinity;

  constructor(
    private readonly terminal: Terminal,
    private readonly settings: Settings,
    /** The renderer that a flag asked for. */
    private readonly firmRenderer?: Settings['renderer'],
  ) {
    this.capabilities = detectCapabilities(terminal.env);
    this.chosen = this.choose();
  }

  get fits(): boolean {
    return this.chosen.fits;
  }

  /** When the picture needs drawing again even if the scene stays the same. */
  get dueAt(): number {
    return this.skippedUntil === Infinity && !this.terminal.isBackedUp ? this.notices.dueAt : this.skippedUntil;
  }

  /** Safe to call again, as after a stop during which the shell had the terminal. */
  takeTerminal(): void {
    this.terminal.write(takeOver(this.capabilities, this.hasTerminal));
    this.hasTerminal = true;
    if (this.preamble === '') this.startAfresh();
  }

  releaseTerminal(): void {
    if (this.hasTerminal) this.terminal.write(giveBack(this.capabilities));
    this.hasTerminal = false;
  }

  /** For a new size or look, or a screen that something else has drawn on. */
  startAfresh(): void {
    this.chosen = this.choose();
  }

  hear(reply: string, now: number): void {
    if (reply === STATUS_OK) {
      // The width comes before the first status report, after which the same bytes can only be a key.
      if (this.blockWidth === 'asked') this.blockWidth = 'settled';
      this.pacer.answered(now);
    } else if (reply === BLOCKS_ARE_WIDE && this.blockWidth === 'asked') {
      this.capabilities = { ...this.capabilities, glyphs: 'braille' };
      this.startAfresh();
    }
  }

  /** Whether a frame was left out, and has still to be drawn. */
  get owesFrame(): boolean {
    return this.skippedUntil !== Infinity || this.preamble !== '';
  }

  paint(now: number, pictureNow: () => Picture, takeBell: () => string): void {
    const allowedAt = this.pacer.nextFrameAt(now);
    this.skippedUntil = allowedAt > now ? allowedAt : Infinity;
    if (allowedAt > now || this.terminal.isBackedUp) return;

    const { renderer } = this.chosen;
    const picture = pictureNow();
    const notice = this.notices.current(now, (text) => renderer.hasRoomFor(text, picture.kind));
    const text =
      this.widthRequest() +
      this.preamble +
      this.titleChange(picture.title) +
      renderer.draw({ ...picture, notice }) +
      takeBell();
    this.preamble = '';
    if (text !== '') this.terminal.write(text + this.pacer.sending(now));
  }

  private choose(): Chosen {
    const { terminal, capabilities, settings } = this;
    const chosen = chooseRenderer(terminal.size, capabilities, settings, settings.renderer === this.firmRenderer);
    if (chosen.notice) this.notices.add(chosen.notice);
    this.preamble = CLEAR;
    this.title = undefined;
    return chosen;
  }

  private widthRequest(): string {
    if (
      this.blockWidth !== 'unknown' ||
      !this.chosen.usesBlocks ||
      this.settings.renderer !== 'auto' ||
      this.preamble === ''
    )
      return '';
    this.blockWidth = 'asked';
    return BLOCK_WIDTH_REQUEST;
  }

  private titleChange(title: string): string {
    if (this.capabilities.family !== 'xterm' || title === this.title) return '';
    this.title = title;
    return setTitle(`snake3310 - ${title}`);
  }
}
