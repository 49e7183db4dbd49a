// Runs a show in the terminal, on one timer that is set for the next thing due, until any of the ways out.
import type { ToneEvent } from '../phone/buzzer';
import type { Key } from '../phone/keys';
import type { Preferences } from '../phone/preferences';
import type { Bindings } from '../settings/bindings';
import { detectCapabilities } from './capabilities';
import { Clock, monotonicMs } from './clock';
import type { Scene } from './compose';
import { FOCUS_LOST, STATUS_OK } from './key-decoder';
import type { Command } from './key-map';
import { Keyboard, type Report } from './keyboard';
import { type Look, Painter } from './painter';
import { exitInBackground, refreshWindowSize, stopJob, watchSignals } from './signals';
import { Sound } from './sound';
import { Tty } from './tty';

const FLASH_MS = 1200;
/** The longest that leaving waits for the terminal to catch up. */
const SETTLE_MS = 1500;
const PENDING_SIGNALS_MS = 30;

/** What runs in a session: the phone, a replay or the demo. */
export interface Show {
  readonly nextChangeAt: number;
  advance(to: number): void;
  press(key: Key): void;
  /** Pauses at once, if anything is under way. */
  interrupt(): void;
  scene(): Scene;
  /** Called on every way out, and when the sound is muted or unmuted. */
  save(muted: boolean): void;
}

export interface SessionOptions {
  readonly look: Look;
  readonly bindings: Bindings;
  readonly sound: Preferences['sound'];
  readonly muted: boolean;
}

export type Ending = { readonly exitCode: number } | { readonly error: unknown };

export class Session {
  private readonly tty: Tty;
  private readonly painter: Painter;
  private readonly sound: Sound;
  private readonly keyboard: Keyboard;
  private readonly clock: Clock;
  private state: 'running' | 'suspending' | 'suspended' | 'ending' = 'running';
  private timer: NodeJS.Timeout | undefined;
  /** A word that stands in for the live figure for a moment. */
  private flash: { text: string; until: number } | undefined;
  private finish: (ending: Ending) => void = () => undefined;

  constructor(
    private readonly show: Show,
    { look, bindings, sound, muted }: SessionOptions,
  ) {
    const capabilities = detectCapabilities(process.env);
    this.tty = new Tty(capabilities.hasWindowTitle);
    this.painter = new Painter(this.tty, capabilities, bindings, look, () => this.tick());
    this.sound = new Sound(sound, muted, () => {
      this.painter.ringBell();
      // A note that the speaker failed to play is rung outside any tick.
      setImmediate(() => this.tick());
    });
    this.keyboard = new Keyboard(bindings, {
      commands: (commands) => this.tick(() => commands.forEach((command) => this.obey(command))),
      report: (report) => this.heed(report),
    });
    // Last, so that loading the screen takes nothing from the splash.
    this.clock = new Clock();
  }

  /** Resolves once the show is saved and the terminal restored. */
  run(): Promise<Ending> {
    watchSignals({
      end: (exitCode) => this.end({ exitCode }),
      fail: (error) => this.end({ error }),
      suspend: () => this.suspend(),
      continued: () => {
        this.show.interrupt();
        this.takeTerminal();
        refreshWindowSize();
      },
    });
    process.on('exit', () => this.tty.leave());
    process.stdout.on('resize', () => this.tick(() => this.painter.startAfresh()));
    return new Promise((resolve) => {
      this.finish = resolve;
      try {
        this.takeTerminal();
        process.stdin.on('data', (bytes: Buffer) => this.keyboard.feed(bytes));
      } catch (error) {
        this.end({ error });
      }
    });
  }

  play(tone: ToneEvent): void {
    this.sound.play(tone);
  }

  notify(text: string): void {
    this.painter.notices.add(text);
  }

  restyle(look: Look, sound: Preferences['sound']): void {
    this.sound.mode = sound;
    this.painter.setLook(look);
  }

  end(ending: Ending = { exitCode: 0 }): void {
    if (this.state === 'ending') return;
    // A suspended game has been saved, and has given the terminal back.
    if (this.state === 'suspended' && 'exitCode' in ending) exitInBackground(ending.exitCode);
    this.state = 'ending';
    clearTimeout(this.timer);
    // The phone may be in the middle of the very step that asked to exit.
    setImmediate(() => {
      const failure = this.stopAndSave();
      void this.leaveTerminal().then(() => this.finish('error' in ending ? ending : (failure ?? ending)));
    });
  }

  /** Saves even if the show is too broken to pause. */
  private stopAndSave(): Ending | undefined {
    let failure: Ending | undefined;
    for (const step of [(): void => this.show.interrupt(), (): void => this.show.save(this.sound.muted)]) {
      try {
        step();
      } catch (error) {
        failure ??= { error };
      }
    }
    return failure;
  }

  /** Brings the show up to the present, acts, draws, and sets the timer. */
  private tick(act?: () => void): void {
    if (this.state !== 'running') return;
    const { now, stalled } = this.clock.read();
    if (stalled) this.show.interrupt();
    this.show.advance(now);
    act?.();
    if (!this.painter.fits || this.painter.helpShown) this.show.interrupt();
    this.drawAndSleep();
  }

  private drawAndSleep(): void {
    clearTimeout(this.timer);
    if (this.state !== 'running') return;
    if (this.flash && monotonicMs() >= this.flash.until) this.flash = undefined;
    const { flash } = this;
    this.painter.paint(() => ({ ...this.show.scene(), ...(flash && { status: flash.text }) }));
    const pictureDelay = Math.min(this.painter.dueAt, flash?.until ?? Infinity) - monotonicMs();
    const delay = Math.min(this.clock.sleepUntil(this.show.nextChangeAt), pictureDelay);
    if (delay !== Infinity) this.timer = setTimeout(() => this.tick(), Math.ceil(Math.max(0, delay)));
  }

  private obey(command: Command): void {
    const { painter, show, sound } = this;
    if (command === 'quit' || (command === 'escape' && !painter.fits)) return this.end();
    if (command === 'suspend') return this.suspend();
    if (this.state !== 'running' || !painter.fits) return;
    if (command === 'mute') {
      sound.muted = !sound.muted;
      this.flash = { text: sound.muted ? 'Muted' : 'Sound on', until: monotonicMs() + FLASH_MS };
      show.save(sound.muted);
    } else if (command === 'help' || painter.helpShown) {
      painter.helpShown = !painter.helpShown;
      if (command === 'pause') show.press(command);
    } else {
      show.press(command);
    }
  }

  private heed(report: Report): void {
    if (report === STATUS_OK) this.painter.statusAnswered();
    else this.tick(() => (report === FOCUS_LOST ? this.show.interrupt() : this.painter.blocksAreWide()));
  }

  private takeTerminal(): void {
    if (this.state !== 'running') return;
    this.tty.enter();
    this.painter.startAfresh();
    this.tick();
  }

  private suspend(): void {
    if (this.state !== 'running') return;
    this.state = 'suspending';
    const failure = this.stopAndSave();
    if (failure) return this.end(failure);
    void this.leaveTerminal().then(() => {
      if (this.state !== 'suspending') return;
      this.state = 'suspended';
      stopJob();
      // "kill %1" continues the job to deliver its signal, and taking the terminal first would stop it again.
      setTimeout(() => this.wake(), PENDING_SIGNALS_MS);
    });
  }

  private wake(): void {
    if (this.state !== 'suspended') return;
    this.state = 'running';
    this.painter.pacer.forgetProbe();
    this.takeTerminal();
  }

  private async leaveTerminal(): Promise<void> {
    const { tty, painter } = this;
    await waitWhile(() => tty.isBackedUp || painter.pacer.expectsAnswer(monotonicMs()));
    tty.leave();
    await waitWhile(() => tty.isBackedUp);
  }
}

async function waitWhile(condition: () => boolean): Promise<void> {
  const deadline = monotonicMs() + SETTLE_MS;
  while (condition() && monotonicMs() < deadline) await new Promise((resolve) => setTimeout(resolve, 5));
}
