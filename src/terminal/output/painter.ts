// Gets pictures onto the terminal: each frame as one write, or not at all while the link is behind.
import type { Preview } from '../../phone/handset/screen';
import type { Settings } from '../../settings/settings';
import { type Capabilities, detectCapabilities } from '../capabilities';
import { monotonicMs } from '../clock';
import { Lag } from '../lag';
import { Notices } from '../picture/notices';
import { isLive } from '../show';
import type { Terminal } from '../terminal';
import { chooseRenderer, type Chosen, isPixels, isWorthAsking } from './choose-renderer';
import { Inquiry } from './inquiry';
import { CLEAR, giveBack, MOUSE_REPORTS, setClipboard, setTitle, takeOver } from './modes';
import { Pacer, STATUS_OK, WHOLE_PICTURE_BYTES } from './pacer';
import type { Picture, Renderer } from './renderer';
import { textPage } from './text-page';

export class Painter {
  readonly notices = new Notices();
  readonly pacer = new Pacer();
  readonly lag: Lag;
  /** Whether the terminal has yet to take all of a whole picture. */
  isSending = false;

  private readonly capabilities: Capabilities;
  private readonly inquiry = new Inquiry(() => this.terminal.wholeSize ?? this.terminal.size);
  /** A renderer is chosen at every resize, and what there is to say of it is said once. */
  private readonly told = new Set<string>();
  private chosen: Chosen;
  /** Made for the first frame after each choice. */
  private renderer: Renderer | undefined;
  /** Removes what the last renderer left on the screen. */
  private erasure = '';
  private hasTerminal = false;
  private last: Pick<Picture, 'motion' | 'backlight'> = { backlight: false };
  private reportsMouse = false;
  private isAsking = false;
  private isLinkSlow = false;
  private showsHelp = false;
  private texts: Picture['texts'];
  private preview: Preview | undefined;
  private title: string | undefined;
  private skippedUntil = Infinity;

  constructor(
    private readonly terminal: Terminal,
    private readonly settings: Settings,
    /** The renderer that a flag asked for. */
    private readonly forcedRenderer?: Settings['renderer'],
  ) {
    // A lag that is only claimed would be at the other players' cost.
    const lag = (): Settings['lag'] => (isLive(this.last) && settings.lag !== 'off' ? 'auto' : settings.lag);
    this.lag = new Lag(lag, () => this.pacer.waitingSince);
    this.capabilities = detectCapabilities(terminal.env);
    this.chosen = this.choose();
  }

  get fits(): boolean {
    return this.chosen.name !== 'none';
  }

  /** Without one, the next frame is a whole picture, which costs far more than a step. */
  get hasRenderer(): boolean {
    return this.renderer !== undefined;
  }

  get showsKeys(): boolean {
    return this.renderer?.showsKeys ?? false;
  }

  /** When the picture needs drawing again even if the scene stays the same. */
  get dueAt(): number {
    if (this.skippedUntil !== Infinity || this.terminal.isBackedUp) return this.skippedUntil;
    return this.renderer?.isUnfinished ? 0 : this.notices.dueAt;
  }

  /** Whether there is something to send that no change in the scene has asked for. */
  get needsFrame(): boolean {
    return this.skippedUntil !== Infinity || !this.renderer || this.inquiry.hasQuestions || this.notices.isUnseen;
  }

  /** Safe to call again, as after a stop during which the shell had the terminal. */
  takeTerminal(): void {
    this.terminal.write(takeOver(this.capabilities, this.hasTerminal));
    this.hasTerminal = true;
    this.reportsMouse = false;
    this.resized();
  }

  releaseTerminal(): void {
    if (this.hasTerminal)
      this.terminal.write(this.takeErasure() + this.mouseChange(false) + giveBack(this.capabilities));
    this.hasTerminal = false;
  }

  /** GNU screen has no clipboard, and prints the end of a long request for one. Unlike tmux, it does not tell its name. */
  copy(text: string): void {
    const { family, mayBeScreen } = this.capabilities;
    const isSafe = this.hasTerminal && family === 'xterm' && (!mayBeScreen || this.inquiry.answers.name !== undefined);
    if (isSafe) this.terminal.write(setClipboard(text));
  }

  resized(): void {
    this.inquiry.askCellSize();
    this.resetRenderer();
  }

  /** Makes the next frame start from a cleared screen, as after a change of settings or of size. */
  resetRenderer(chosen = this.choose()): void {
    this.erasure = this.takeErasure();
    this.chosen = chosen;
  }

  /** The window may have moved to another display. And xterm cannot put back images that another window has covered. */
  uncovered(): void {
    if (isPixels(this.chosen.name)) this.inquiry.askCellSize();
    if (this.chosen.name === 'sixel') this.resetRenderer();
  }

  handleReply(reply: string, now: number): void {
    const { inquiry, pacer, chosen } = this;
    const [{ answers }, wasAsking] = [inquiry, this.isAsking];
    if (reply === STATUS_OK) this.lag.answered(pacer.answered(now), now);
    else inquiry.handleReply(reply);
    if (reply === STATUS_OK && pacer.answersDueBy === -Infinity && !inquiry.hasQuestions) {
      inquiry.settle();
      this.isAsking = false;
    }
    const isNowSlow = pacer.isSlow && isPixels(chosen.name) && this.settings.renderer === 'auto';
    if (isNowSlow) {
      this.isLinkSlow = true;
      this.notices.add('The link is too slow for pixels, so this is text.');
    }
    if (answers === inquiry.answers && wasAsking === this.isAsking && !isNowSlow) return;
    const next = this.choose();
    const changesLook =
      answers.blocksAreWide !== inquiry.answers.blocksAreWide || (isPixels(next.name) && answers !== inquiry.answers);
    if (next.name !== chosen.name || changesLook) this.resetRenderer(next);
  }

  /** Returns whether it made a whole picture, or a game's first board. */
  paint(now: number, pictureNow: () => Picture, takeBell: () => string): boolean {
    this.isSending &&= this.terminal.isBackedUp;
    const allowedAt = this.pacer.nextFrameAt(now);
    this.skippedUntil = allowedAt > now ? allowedAt : Infinity;
    if (allowedAt > now || this.terminal.isBackedUp) return false;

    const [picture, { last }] = [pictureNow(), this];
    this.last = picture;
    this.followHelp(Boolean(picture.help));
    this.followPreview(picture.preview);
    if (this.inquiry.questionsDraw || picture.texts !== this.texts) this.resetRenderer(this.chosen);
    this.texts = picture.texts;
    const questions = this.inquiry.takeQuestions();
    const preamble = this.renderer ? '' : this.takeErasure() + CLEAR;
    const renderer = (this.renderer ??= this.texts ? textPage(this.texts, this.terminal.size) : this.chosen.create());
    picture.notice = this.notices.current(now, (notice) => renderer.hasRoomFor(notice, picture));
    // A page of text is there to be selected, which mouse reports would prevent.
    const modes = this.titleChange(picture.title) + this.mouseChange(this.hasWheelKeys && !this.texts);
    const text = questions + preamble + modes + renderer.draw(picture) + takeBell();
    const isTimed = Boolean(picture.motion?.isSteered) && this.lag.isMeasured(now);
    if (text !== '' || (isTimed && picture.isHolding))
      this.terminal.write(text + this.pacer.sending(now, text.length, isTimed || questions !== ''));

    const isStep = picture.motion && preamble === '' && picture.backlight === last.backlight;
    const isWhole = Boolean(picture.motion && !last.motion) || (!isStep && text.length >= WHOLE_PICTURE_BYTES);
    if (isWhole) this.pacer.wasBusy(monotonicMs());
    this.isSending = isWhole && this.terminal.isBackedUp;
    return isWhole;
  }

  /** Older versions of VS Code do not tell their name. */
  private get hasWheelKeys(): boolean {
    const { name, quirks } = this.inquiry.answers;
    return quirks?.hasWheelKeys ?? (name === undefined && this.capabilities.hasWheelKeys);
  }

  private mouseChange(isWanted: boolean): string {
    if (isWanted === this.reportsMouse) return '';
    this.reportsMouse = isWanted;
    return MOUSE_REPORTS[isWanted ? 0 : 1];
  }

  private takeErasure(): string {
    const erasure = this.erasure + (this.renderer?.erase?.() ?? '');
    this.erasure = '';
    this.renderer = this.title = undefined;
    return erasure;
  }

  /** The help is a page of text, whatever draws the phone. */
  private followHelp(showsHelp: boolean): void {
    if (showsHelp === this.showsHelp) return;
    this.showsHelp = showsHelp;
    const next = this.choose();
    if (next.name !== this.chosen.name) this.resetRenderer(next);
  }

  private followPreview(preview: Preview | undefined): void {
    if (preview?.theme === this.preview?.theme && preview?.cover === this.preview?.cover) return;
    this.preview = preview;
    this.resetRenderer();
  }

  private choose(): Chosen {
    const { capabilities, inquiry, isLinkSlow } = this;
    const settings = { ...this.settings, ...this.preview };
    if (isWorthAsking(capabilities, settings)) inquiry.askWhatItIs();
    this.isAsking ||= inquiry.hasQuestions;
    const chosen = chooseRenderer({
      window: this.terminal.size,
      capabilities,
      answers: inquiry.answers,
      settings,
      isForced: settings.renderer === this.forcedRenderer,
      isAsking: this.isAsking,
      isLinkSlow,
      wantsText: this.showsHelp,
    });
    if (settings.renderer === 'auto' && chosen.name !== 'none' && capabilities.glyphs === 'unicode')
      inquiry.askBlockWidth();
    if (chosen.notice && !this.told.has(chosen.notice)) {
      this.told.add(chosen.notice);
      this.notices.add(chosen.notice);
    }
    return chosen;
  }

  private titleChange(title: string): string {
    if (this.capabilities.family !== 'xterm' || title === this.title) return '';
    this.title = title;
    return setTitle(`snake3310 - ${title}`);
  }
}
