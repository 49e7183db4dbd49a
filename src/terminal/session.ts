// Runs a show on a terminal that it is given, until it ends. One timer is set for whatever is due next.
import type { KeysFor } from '../phone/handset/keys';
import { MAX_LAG_MS } from '../settings/settings';
import { Clock, monotonicMs } from './clock';
import { Handover } from './handover';
import { type Command, type KeyMap, keyMapsFor } from './input/key-map';
import { Keyboard } from './input/keyboard';
import { LinkGuard } from './link-guard';
import { Painter } from './output/painter';
import { Sound } from './output/sound';
import { Overlays } from './overlays';
import { Scheduler, type TimedKey } from './scheduler';
import type { SessionOptions } from './session-options';
import type { Show } from './show';
import type { Terminal } from './terminal';

const FOCUS_LOST = '\x1b[O';
const FOCUS_GAINED = '\x1b[I';
const FLASH_MS = 1200;
/** How long a suspend or a forced exit waits for the terminal to take its output. */
const LEAVE_TIMEOUT_MS = 1500;

export type Ending =
  { readonly by: 'player' | 'outside' | 'closing' } | { readonly by: 'error'; readonly error: unknown };

export class Session {
  /** Resolves once the show is saved, the terminal is restored, and nothing of the session is left running. */
  readonly ended: Promise<Ending>;
  readonly sound: Sound;

  private readonly painter: Painter;
  private readonly keyboard: Keyboard;
  private readonly scheduler: Scheduler;
  private readonly linkGuard: LinkGuard;
  private readonly overlays: Overlays;
  private readonly clock: Clock;
  private keyMaps: Readonly<Record<KeysFor, KeyMap>>;
  private state: 'new' | 'running' | 'suspended' | 'ending' = 'new';
  private timer: NodeJS.Timeout | undefined;
  private hasFocus = true;
  private focusAdvice: string | undefined;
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
    this.scheduler = new Scheduler(options.throttle);
    this.linkGuard = new LinkGuard(show, this.painter, options.silenceMs);
    this.overlays = new Overlays(options.suspend !== undefined);
    this.focusAdvice = options.focusAdvice;
    this.keyMaps = keyMapsFor(settings);
    this.keyboard = new Keyboard({
      commandOf: (token) => this.keyMaps[this.overlays.isHelpShown ? 'one' : (show.keysFor ?? 'one')](token),
      isShared: () => show.keysFor === 'two',
      isSteering: () => Boolean(show.motion?.isSteered),
    });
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

  copy(text: string): void {
    this.painter.copy(text);
  }

  notify(text: string, isTrue?: () => boolean): void {
    this.painter.notices.add(text, isTrue);
    this.wake();
  }

  /** Fills the window with plain text until the next key. It shows the first that fits. */
  showText(...texts: string[]): void {
    this.overlays.texts = texts;
    this.wake();
  }

  /** Replaces the status for a while. Unlike a notice, it shows during play in any window. */
  alert(text: string | undefined, ms = Infinity): void {
    this.overlays.showFlash(text, ms);
    this.wake();
  }

  /** Call it after something outside has changed what the show would draw. */
  wake(): void {
    this.sleep(0);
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

  private sleep(ms: number): void {
    if (this.state !== 'running') return;
    clearTimeout(this.timer);
    if (ms !== Infinity) this.timer = setTimeout(() => this.tick(), Math.ceil(Math.max(0, ms)));
  }

  /** Runs `act` in the session's turn of work, or by itself if that must wait. */
  private tick(act?: () => void): void {
    if (this.state !== 'running') return;
    const isMoving = this.show.motion !== undefined && this.painter.hasRenderer;
    this.guarded(() => {
      const waitMs = this.scheduler.take(isMoving, (keys, now) => {
        this.catchUp(keys, now);
        act?.();
        this.drawAndSleep(isMoving);
      });
      if (waitMs === 0) return;
      // Without this, a game that was just starting would run on unseen.
      this.clock.hold();
      act?.();
      this.sleep(waitMs);
    });
  }

  /** Brings the show up to the present, and gives it the keys that have come. */
  private catchUp(keys: readonly TimedKey[], now: number): void {
    const { isSending, pacer } = this.painter;
    if (isSending) pacer.wasBusy(now);
    const { now: showTime, stalled } = this.clock.read(isSending);
    if (stalled) this.show.interrupt();
    this.linkGuard.advance(showTime, now, keys.at(0)?.lagMs ?? 0);
    for (const command of this.keyboard.poll(now)) this.runCommand(command, this.lagMs);
    for (const { command, lagMs } of keys) this.runCommand(command, lagMs);
  }

  private drawAndSleep(wasMoving: boolean): void {
    const { painter, overlays, show } = this;
    if (!painter.fits || overlays.isHelpShown) show.interrupt();
    if (this.state !== 'running') return;
    // A whole picture is no ordinary step, so it must ask for its own turn.
    if (this.scheduler.isThrottled && wasMoving && !painter.hasRenderer) return this.wake();
    const now = monotonicMs();
    overlays.expire(now);
    const isWhole = painter.paint(
      now,
      () => overlays.layOver(show.scene(), painter.lag.description),
      () => this.sound.takeBell(now),
    );
    if (isWhole) this.clock.read(true);
    // Asked just after a frame, where it cannot make a step late.
    if (show.motion?.canPause) this.options.checkIfLeft?.(() => this.tick(() => show.interrupt()));
    const ownDelay = Math.min(painter.dueAt, this.keyboard.dueAt, this.scheduler.dueAt, overlays.dueAt) - monotonicMs();
    const showDelay = this.clock.sleepUntil(show.nextChangeAt);
    this.sleep(painter.isSending ? ownDelay : Math.min(showDelay, ownDelay));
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
    const isHeldUp = this.isEnding || this.scheduler.dueAt !== Infinity;
    if (isHeldUp && keys.some(({ command }) => command === 'quit')) this.end();
    const lostFocus = replies.includes(FOCUS_LOST);
    if (lostFocus || replies.includes(FOCUS_GAINED)) this.focusAdvice = undefined;
    // It would hide what a text field or a live game says to that key.
    const isBusy = this.show.keysFor === 'text' || this.show.motion?.canPause === false;
    if (keys.length > 0 && this.focusAdvice && !isBusy) {
      this.painter.notices.add(this.focusAdvice);
      this.focusAdvice = undefined;
    }
    if (lostFocus) this.hasFocus = false;
    if (!this.hasFocus && replies.includes(FOCUS_GAINED)) {
      this.hasFocus = true;
      this.painter.uncovered();
    }
    // Most reads during play are answers to the pacer, and call for no frame.
    if (keys.length === 0 && !lostFocus && !this.painter.needsFrame && this.keyboard.dueAt === Infinity) return;
    if (this.state === 'running') this.scheduler.add(keys);
    this.tick(() => lostFocus && this.show.interrupt());
  }

  private drained(): void {
    this.painter.pacer.drained(monotonicMs());
    this.handover.lookAgain();
    this.tick();
  }

  private runCommand(command: Command, lagMs: number): void {
    const { painter, show, sound, overlays } = this;
    if (this.state !== 'running') return;
    if (command === 'quit') return this.end();
    if (command === 'suspend') return this.options.suspend?.();
    if (command === 'repaint') return painter.takeTerminal();
    if (!painter.fits) return;
    if (overlays.texts) {
      overlays.texts = undefined;
    } else if (command === 'mute') {
      sound.muted = !sound.muted;
      overlays.showFlash(sound.muted ? 'Muted' : 'Sound on', FLASH_MS);
      show.rememberMuted?.(sound.muted);
    } else if (command === 'help' || overlays.isHelpShown) {
      overlays.isHelpShown = !overlays.isHelpShown;
      if (command === 'pause') show.press(command, 0);
    } else if (!this.linkGuard.isOutdated(lagMs)) {
      if (painter.showsKeys) overlays.lightKey(command);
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
