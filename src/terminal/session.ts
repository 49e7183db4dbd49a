// Runs a show on a terminal that it is given, until it ends. One timer is set for whatever is due next.
import { type AnyKey, handsetKey, type KeysFor } from '../phone/handset/keys';
import { MAX_LAG_MS, NOTICEABLE_LAG_MS } from '../settings/settings';
import { Clock, monotonicMs } from './clock';
import { Handover } from './handover';
import { type Command, type KeyMap, keyMapsFor } from './input/key-map';
import { Keyboard } from './input/keyboard';
import { KeyQueue, type TimedKey } from './key-queue';
import { Painter } from './output/painter';
import type { Picture } from './output/renderer';
import { Sound, type Tone } from './output/sound';
import type { SessionOptions } from './session-options';
import { isSteered, type SceneKind, type Show } from './show';
import type { Terminal } from './terminal';

const FOCUS_LOST = '\x1b[O';
const FOCUS_GAINED = '\x1b[I';
const FLASH_MS = 1200;
const KEY_LIGHT_MS = 160;
/** How long a suspend or a forced exit waits for the terminal to take its output. */
const LEAVE_TIMEOUT_MS = 1500;

export type Ending =
  { readonly by: 'player' | 'outside' | 'closing' } | { readonly by: 'error'; readonly error: unknown };

export class Session {
  /** Resolves once the show is saved, the terminal is restored, and nothing of the session is left running. */
  readonly ended: Promise<Ending>;

  private readonly painter: Painter;
  private readonly sound: Sound;
  private readonly keyboard: Keyboard;
  private readonly keyQueue = new KeyQueue();
  private readonly clock: Clock;
  private keyMaps: Readonly<Record<KeysFor, KeyMap>>;
  private state: 'new' | 'running' | 'suspended' | 'ending' = 'new';
  private timer: NodeJS.Timeout | undefined;
  private helpShown = false;
  /** Replaces the status for a moment. */
  private flash: { text: string; until: number } | undefined;
  private pressed: { key: AnyKey; until: number } | undefined;
  private hasFocus = true;
  private shownKind: SceneKind = 'splash';
  /** When a hiccup last paused the game. */
  private stoppedAt = -Infinity;
  private finish: (ending: Ending) => void = () => undefined;
  private stopListening: (() => void) | undefined;
  private readonly handover = new Handover(() =>
    this.terminal.isBackedUp ? Infinity : this.painter.pacer.answersDueBy,
  );
  private leaving: Promise<unknown> | undefined;

  constructor(
    private readonly terminal: Terminal,
    private readonly show: Show,
    private readonly options: SessionOptions,
  ) {
    const { settings, forcedRenderer, muted, speaker } = options;
    this.ended = new Promise((resolve) => (this.finish = resolve));
    this.painter = new Painter(terminal, settings, forcedRenderer);
    this.sound = new Sound(settings.sound, muted, speaker, () => this.wake());
    this.keyMaps = keyMapsFor(settings);
    this.keyboard = new Keyboard(
      (token) => this.keyMaps[this.helpShown ? 'one' : (show.keysFor ?? 'one')](token),
      () => show.keysFor === 'two',
    );
    // Last, so that loading the screen takes nothing from the splash.
    this.clock = new Clock();
  }

  /** Takes the terminal: at the start, after `suspend`, or after something else has used it. */
  start(): void {
    if (this.isEnding) return;
    const isFirst = this.state === 'new';
    this.state = 'running';
    this.stopListening ??= this.terminal.listen({
      data: (bytes) => this.guarded(() => this.read(bytes)),
      resize: () => this.tick(() => this.painter.resized()),
      drain: () => this.drained(),
      close: () => this.end({ by: 'closing' }),
    });
    this.tick(() => {
      if (!isFirst) this.show.interrupt();
      this.painter.pacer.forgetProbes();
      this.painter.takeTerminal();
    });
  }

  /** Pauses, saves and gives the terminal back. Resolves to whether the session is still there to `start` again. */
  async suspend(): Promise<boolean> {
    if (this.state !== 'running') return false;
    this.state = 'suspended';
    this.handover.deadline = monotonicMs() + LEAVE_TIMEOUT_MS;
    const failure = await (this.leaving = this.leave());
    if (failure) this.end(failure);
    if (!this.isEnding) this.handover.deadline = Infinity;
    return this.state === 'suspended';
  }

  /** If the player quit, it waits for a stalled terminal until they quit again. Any other ending has a timeout. */
  end(ending: Ending = { by: 'player' }): void {
    if (ending.by !== 'player' || this.isEnding) {
      this.handover.deadline = Math.min(
        this.handover.deadline,
        monotonicMs() + (ending.by === 'closing' ? 0 : LEAVE_TIMEOUT_MS),
      );
      this.handover.lookAgain();
    }
    if (this.isEnding) return;
    this.state = 'ending';
    // Not at once, since the phone may be in the middle of the very step that asked to exit.
    void Promise.resolve(this.leaving).then(async () => {
      const failure = await this.leave();
      this.stopListening?.();
      this.finish(ending.by === 'error' ? ending : (failure ?? ending));
    });
  }

  play(tone: Tone): void {
    this.sound.play(tone);
  }

  /** Returns whether the terminal could be asked to. */
  copy(text: string): boolean {
    return this.painter.copy(text);
  }

  notify(text: string): void {
    this.painter.notices.add(text);
    this.wake();
  }

  /** A notice that does not wait its turn. */
  answer(text: string): void {
    this.painter.notices.answer(text);
    this.wake();
  }

  /** Replaces the status for a while. Unlike a notice, it shows during play in any window. */
  alert(text: string | undefined, ms = Infinity): void {
    this.flash = text === undefined ? undefined : { text, until: monotonicMs() + ms };
    this.wake();
  }

  /** Schedules the next tick. Call it after something outside has changed what the show would draw. */
  wake(delay = 0): void {
    if (this.state !== 'running') return;
    clearTimeout(this.timer);
    if (delay !== Infinity) this.timer = setTimeout(() => this.tick(), Math.ceil(Math.max(0, delay)));
  }

  /** Pauses and saves, and goes on running. */
  async pause(): Promise<void> {
    this.tick(() => this.show.interrupt());
    await this.show.save();
  }

  /** How old the picture is that the player is known to have seen. */
  get lagMs(): number {
    return this.painter.lag.at(monotonicMs());
  }

  get roundTripMs(): number | undefined {
    return this.painter.lag.roundTripMs;
  }

  private get isSilent(): boolean {
    return this.painter.pacer.silentFor(monotonicMs()) > (this.options.silenceMs ?? Infinity);
  }

  /** After a change in the settings. */
  restyle(): void {
    const { settings } = this.options;
    this.sound.mode = settings.sound;
    this.keyMaps = keyMapsFor(settings);
    this.painter.resetRenderer();
  }

  private get isEnding(): boolean {
    return this.state === 'ending';
  }

  /** Every event handler runs through here, so that an error ends this session and no other. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.end({ by: 'error', error });
    }
  }

  /** Brings the show up to the present, acts, draws, and sets the timer. */
  private tick(act?: () => void): void {
    if (this.state !== 'running') return;
    const { painter, show, keyQueue, shownKind } = this;
    const { throttle } = this.options;
    const isMoving = (isSteered(shownKind) || shownKind === 'watching') && painter.hasRenderer;
    const waitMs = throttle?.waitMs(isMoving) ?? 0;
    const startedAt = monotonicMs();
    this.guarded(() => {
      if (waitMs > 0) {
        // Or a game that was just starting would run on unseen.
        this.clock.hold();
        act?.();
        return this.wake(waitMs);
      }
      const keys = throttle && !isMoving ? keyQueue.takeFew(startedAt) : keyQueue.takeAll();
      const { now, stalled } = this.clock.read();
      if (stalled || this.isSilent) show.interrupt();
      if (isSteered(shownKind) && shownKind !== 'live' && painter.lag.isStalled(startedAt))
        this.stopForHiccup(now, startedAt);
      show.advance(now, Math.min(MAX_LAG_MS, Math.max(this.lagMs, keys.at(0)?.lagMs ?? 0)));
      for (const command of this.keyboard.poll(monotonicMs())) this.runCommand(command, this.lagMs);
      for (const { command, lagMs } of keys) this.runCommand(command, lagMs);
      act?.();
      if (!painter.fits || this.helpShown) show.interrupt();
      // A whole picture is no ordinary step, so it must ask for its own turn.
      if (throttle && isMoving && !painter.hasRenderer) this.wake();
      else if (this.state === 'running') this.drawAndSleep();
    });
    throttle?.charge(monotonicMs() - startedAt, isMoving);
  }

  /** Pauses where the player last saw the game, however long ago that was. */
  private stopForHiccup(showTime: number, now: number): void {
    this.show.advance(showTime, this.painter.lag.at(now));
    this.show.interrupt();
    this.shownKind = 'menu';
    this.stoppedAt = now;
    this.painter.notices.add('The link stalled, so the game is paused.');
  }

  private drawAndSleep(): void {
    const { painter, keyboard } = this;
    const now = monotonicMs();
    if (this.flash && now >= this.flash.until) this.flash = undefined;
    if (this.pressed && now >= this.pressed.until) this.pressed = undefined;
    painter.paint(
      now,
      () => this.picture(),
      () => this.sound.takeBell(now),
    );
    const ownDelay =
      Math.min(
        painter.dueAt,
        keyboard.dueAt,
        this.keyQueue.dueAt,
        this.flash?.until ?? Infinity,
        this.pressed?.until ?? Infinity,
      ) - monotonicMs();
    this.wake(Math.min(this.clock.sleepUntil(this.show.nextChangeAt), ownDelay));
  }

  private picture(): Picture {
    const { kind, frame, fit, backlight, title, status, more, isFirstGame, preview, isHolding } = this.show.scene();
    const litKey = this.pressed && handsetKey(this.pressed.key, isSteered(kind));
    const { roundTripMs = 0 } = this;
    this.shownKind = kind;
    // Field by field, since a spread of the scene costs a twentieth of a frame.
    return {
      kind,
      frame,
      fit,
      backlight,
      title,
      status: this.flash?.text ?? status,
      // A live match's status has everyone's.
      roundTrip: roundTripMs > NOTICEABLE_LAG_MS && kind !== 'live' ? `Lag ${roundTripMs} ms` : undefined,
      more,
      isFirstGame,
      preview,
      isHolding,
      litKey,
      help: this.helpShown,
      canSuspend: this.options.suspend !== undefined,
      notice: undefined,
    };
  }

  private read(bytes: Buffer): void {
    const now = monotonicMs();
    const keys: TimedKey[] = [];
    const replies: string[] = [];
    for (const decoded of this.keyboard.feed(bytes, now)) {
      if ('command' in decoded) {
        keys.push({ command: decoded.command, lagMs: this.painter.lag.at(now) });
      } else {
        this.painter.handleReply(decoded.reply, now);
        replies.push(decoded.reply);
      }
    }
    this.handover.lookAgain();
    const isHeldUp = this.isEnding || this.keyQueue.dueAt !== Infinity;
    if (isHeldUp && keys.some(({ command }) => command === 'quit')) this.end();
    const lostFocus = replies.includes(FOCUS_LOST);
    if (lostFocus) this.hasFocus = false;
    if (!this.hasFocus && replies.includes(FOCUS_GAINED)) {
      this.hasFocus = true;
      this.painter.uncovered();
    }
    // Most reads during play are answers to the pacer, and call for no frame.
    if (keys.length === 0 && !lostFocus && !this.painter.needsFrame && this.keyboard.dueAt === Infinity) return;
    if (this.state === 'running') this.keyQueue.add(keys);
    this.tick(() => lostFocus && this.show.interrupt());
  }

  private drained(): void {
    this.painter.pacer.drained(monotonicMs());
    this.handover.lookAgain();
    this.tick();
  }

  private runCommand(command: Command, lagMs: number): void {
    const { painter, show, sound } = this;
    if (this.state !== 'running') return;
    if (command === 'quit' || (command === 'go-back' && !painter.fits)) return this.end();
    if (command === 'suspend') return this.options.suspend?.();
    if (command === 'repaint') return painter.takeTerminal();
    if (!painter.fits) return;
    if (command === 'mute') {
      sound.muted = !sound.muted;
      this.flash = { text: sound.muted ? 'Muted' : 'Sound on', until: monotonicMs() + FLASH_MS };
      show.rememberMuted?.(sound.muted);
    } else if (command === 'help' || this.helpShown) {
      this.helpShown = !this.helpShown;
      if (command === 'pause') show.press(command, 0);
    } else {
      // A key that was meant for a game that has been stopped since must not act on its menu.
      if (monotonicMs() - lagMs <= this.stoppedAt) return;
      if (painter.showsKeys) this.pressed = { key: command, until: monotonicMs() + KEY_LIGHT_MS };
      show.press(command, Math.min(MAX_LAG_MS, lagMs));
    }
  }

  /** Takes every step even if an earlier one fails, so that a show too broken to pause is still saved. */
  private async leave(): Promise<Ending | undefined> {
    clearTimeout(this.timer);
    const steps = [
      () => this.show.interrupt(),
      () => this.show.save(),
      () => this.painter.releaseTerminal(),
      () => this.handover.wait(),
    ];
    const results = await Promise.allSettled(steps.map((step) => new Promise((resolve) => resolve(step()))));
    const failed = results.find((result) => result.status === 'rejected');
    return failed && { by: 'error', error: failed.reason };
  }
}
