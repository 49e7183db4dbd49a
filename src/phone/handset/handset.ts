// The phone's hardware. It keeps the time, and carries keys to screens and screens to the LCD.
import type { Melody } from '../../games/game';
import { Lcd } from '../../lcd/lcd';
import { Backlight } from './backlight';
import { Buzzer, type ToneEvent } from './buzzer';
import { type Arrival, KEY_TRAVEL_MS, Keypad } from './keypad';
import { type AnyKey, asMenuKey, typedText } from './keys';
import type { Screen, ScreenOwner } from './screen';
import { ScreenStack } from './screen-stack';

/** From a key going down to its screen showing, unless the screen has a figure of its own. */
const ANSWER_MS = 72;

export type HandsetEvent = ToneEvent | { readonly type: 'exit' };

interface Showing {
  readonly screen: Screen;
  readonly owner: ScreenOwner | undefined;
  readonly from: number;
  readonly lights: boolean;
  /** When its picture stopped changing, because another screen was asked for. */
  stoppedAt: number;
}

export class Handset {
  now = 0;
  readonly backlight = new Backlight();
  readonly buzzer = new Buzzer();
  readonly stack = new ScreenStack();

  /** Takes text that is pasted into a menu or a page. */
  onPaste: ((text: string) => void) | undefined;

  /** Takes the key that accepts a duel. */
  onAccept: (() => void) | undefined;

  private readonly keypad = new Keypad();
  private linkLagMs = 0;
  /** The first is on the LCD and the last takes the keys. They differ while a key's screen is on its way. */
  private readonly screens: Showing[] = [];
  private alarms: { at: number; ring: () => void }[] = [];

  constructor(readonly emit: (event: HandsetEvent) => void) {
    this.backlight.light(0);
  }

  /** What is on the LCD. */
  get shown(): Pick<Showing, 'screen' | 'owner'> {
    return this.screens[0];
  }

  /** The screen that takes the keys. */
  get active(): Screen {
    return this.screens[this.screens.length - 1].screen;
  }

  get nextChangeAt(): number {
    const { screen, from, stoppedAt } = this.screens[0];
    const pictureAt = from + (screen.changes?.find((age) => from + age > this.now) ?? Infinity);
    return Math.min(this.dueAt, pictureAt <= stoppedAt ? pictureAt : Infinity);
  }

  /** The most lag of any key that has been pressed and has not reached a screen yet. */
  get keysLagMs(): number {
    return this.keypad.lagMs;
  }

  /** For how much of the past a key may still reach a screen. */
  get lagMs(): number {
    return Math.max(this.linkLagMs, this.keysLagMs);
  }

  /** `lagMs` is the most lag that a key can have which has not been pressed here yet. */
  advance(to: number, lagMs = 0): void {
    this.linkLagMs = lagMs;
    for (let due = this.dueAt; due <= to; due = this.dueAt) {
      this.now = due;
      this.runOneDueThing();
    }
    this.now = to;
  }

  press(key: AnyKey, heldMs = 0, lagMs = 0): void {
    this.keypad.press(key, this.now, heldMs, lagMs);
  }

  /** Pauses this very instant, without the step that a key's travel time might let through. Never resumes. */
  interrupt(): void {
    for (const arrival of this.keypad.flush()) this.deliver(arrival);
    this.screens.at(-1)?.screen.interrupt?.();
  }

  /** Drawn on `lcd`, which must be blank. */
  frame(lcd = new Lcd()): Uint8Array {
    const { screen, from, stoppedAt } = this.screens[0];
    screen.draw(lcd, Math.max(0, Math.min(this.now, stoppedAt) - from));
    return lcd.pixels;
  }

  /** Shows a screen now, or as soon as those before it have shown. */
  show(screen: Screen): void {
    this.queue(screen, this.now, false);
  }

  /** Shows a screen in answer to the key that has just arrived. */
  answer(screen: Screen, msAfterKey = ANSWER_MS): void {
    this.queue(screen, this.now + msAfterKey - KEY_TRAVEL_MS, true);
  }

  /** Answers with a screen that covers the present one, which `reopen` makes again. */
  open(screen: Screen, reopen: () => Screen): void {
    this.stack.push(reopen);
    this.answer(screen);
  }

  /** Answers with the screen under the present one. With none, it asks to exit. */
  readonly back = (msAfterKey = ANSWER_MS): void => {
    if (this.stack.isEmpty) this.emit({ type: 'exit' });
    else this.answer(this.stack.pop(), msAfterKey);
  };

  /** Alarms belong to the newest screen, and are forgotten when another is asked for. */
  setAlarm(at: number, ring: () => void): void {
    this.alarms.push({ at: Math.max(at, this.now), ring });
    if (this.alarms.length > 1) this.alarms.sort((a, b) => a.at - b.at);
  }

  clearAlarms(): void {
    this.alarms = [];
  }

  light(): void {
    this.backlight.light(this.now);
  }

  sound(melody: Melody | undefined): void {
    this.buzzer.play(melody, this.now);
  }

  /** Hands a key to the newest screen as if it had just arrived. */
  deliver({ key, isRepeat, lagMs = 0 }: Omit<Arrival, 'at'>): void {
    const screen = this.active;
    if (key === 'backspace' || key === 'go-back') {
      if (!screen.goBack) return this.deliver({ key: 'c', isRepeat, lagMs });
      this.light();
      return screen.goBack();
    }
    if (key === 'accept') return screen.isAtRest ? this.onAccept?.() : undefined;
    if (key === 'more') return screen.more?.open();
    const pasted = screen.keysFor === 'text' ? undefined : typedText(key);
    if (pasted !== undefined) return screen.isAtRest ? this.onPaste?.(pasted) : undefined;
    if ('pressOnBoard' in screen) {
      if (!isRepeat && !key.startsWith('wheel-')) screen.pressOnBoard(key, lagMs);
      return;
    }
    const menuKey = asMenuKey(key);
    if (menuKey) {
      this.light();
      screen.press(menuKey);
    } else if (key === 'steer-left' || key === 'steer-right') screen.pressSideways?.(key === 'steer-left' ? -1 : 1);
    else if (key === 'escape') this.emit({ type: 'exit' });
    else this.stack.owner?.pressOnMenu?.(key);
  }

  private get dueAt(): number {
    const screenAt = this.screens.at(1)?.from ?? Infinity;
    const alarmAt = this.alarms.at(0)?.at ?? Infinity;
    return Math.min(screenAt, alarmAt, this.buzzer.dueAt, this.keypad.dueAt, this.backlight.dueAt);
  }

  /** The order settles ties: a step comes before a key that arrives in the same millisecond. */
  private runOneDueThing(): void {
    const { now } = this;
    if (this.screens.at(1)?.from === now) {
      this.showNext();
    } else if (this.alarms.at(0)?.at === now) {
      this.alarms.shift()?.ring();
    } else if (this.buzzer.dueAt === now) {
      const tone = this.buzzer.take();
      if (tone) this.emit(tone);
    } else if (this.keypad.dueAt === now) {
      const arrival = this.keypad.take();
      if (arrival) this.deliver(arrival);
    } else {
      this.backlight.switchOff();
    }
  }

  private queue(screen: Screen, at: number, lights: boolean): void {
    const previous = this.screens.at(-1);
    if (previous && !previous.screen.runsOn) previous.stoppedAt = this.now;
    const from = Math.max(at, this.now, previous?.from ?? 0);
    if (screen.owner) this.stack.enter(screen.owner);
    this.screens.push({ screen, owner: this.stack.owner, from, lights, stoppedAt: Infinity });
    this.clearAlarms();
    while (this.screens.at(1)?.from === this.now) this.showNext();
    screen.enter?.(from);
  }

  private showNext(): void {
    this.screens.shift();
    const { screen, lights } = this.screens[0];
    if (screen.dark) this.backlight.switchOff();
    else if (lights) this.light();
  }
}
