// Lays received messages over any show, whose time stands still until they have been read.
import { counted } from '../core/format';
import { toAscii } from '../core/text';
import type { Melody } from '../games/game';
import { PLAIN } from '../lcd/fonts/plain';
import { TINY } from '../lcd/fonts/tiny';
import { Lcd, TEXT_MARGIN } from '../lcd/lcd';
import { sprite } from '../lcd/sprite';
import { drawSoftKey, PAGE_FIT, pageLines } from '../lcd/widgets';
import { Buzzer } from '../phone/handset/buzzer';
import { type AnyKey, handsetKey, type KeysFor } from '../phone/handset/keys';
import type { Motion } from '../phone/handset/screen';
import type { Session } from '../terminal/session';
import type { Scene, Show } from '../terminal/show';

/** Beyond this, the oldest that is waiting is dropped. */
const MAX_MESSAGES = 99;
/** A key that comes sooner was meant for the game. */
const REACTION_MS = 400;
const LINES = 2;
const ENVELOPE = sprite(`
  #################
  ##.............##
  #.##.........##.#
  #...##.....##...#
  #.....##.##.....#
  #....#..#..#....#
  #...#.......#...#
  #..#.........#..#
  #.#...........#.#
  ##.............##
  #################
`);
const [DOT_MS, DASH_MS, TONE_HZ] = [70, 210, 1760];
/** "SMS" in Morse code. */
const TONE: Melody = [0, 2, 4, 8, 12, 18, 20, 22].map((dots, i) => [
  dots * DOT_MS,
  TONE_HZ,
  i === 3 || i === 4 ? DASH_MS : DOT_MS,
]);

interface Message {
  readonly text: string;
  /** The lines that have yet to be read. */
  readonly lines: string[];
}

export class Inbox implements Show {
  readonly rememberMuted: Show['rememberMuted'];
  private readonly messages: Message[] = [];
  private readonly buzzer = new Buzzer();
  private now = 0;
  private openedAt = 0;
  /** For how long the show has stood still. */
  private heldMs = 0;

  constructor(
    private readonly show: Show,
    private readonly session: () => Session,
  ) {
    this.rememberMuted = show.rememberMuted?.bind(show);
  }

  get nextChangeAt(): number {
    return Math.min(this.buzzer.dueAt, this.isOpen ? Infinity : this.show.nextChangeAt + this.heldMs);
  }

  get keysFor(): KeysFor | undefined {
    return this.isOpen ? 'one' : this.show.keysFor;
  }

  get motion(): Motion | undefined {
    return this.isOpen ? undefined : this.show.motion;
  }

  private get isOpen(): boolean {
    return this.messages.length > 0;
  }

  receive(text: string): void {
    const session = this.session();
    void session.pause();
    if (!this.isOpen) this.openedAt = this.now;
    if (this.messages.length === MAX_MESSAGES) this.messages.splice(1, 1);
    this.messages.push({ text, lines: pageLines(toAscii(text)) });
    if (this.buzzer.dueAt === Infinity) this.buzzer.play(TONE, this.now);
    session.sound.ring();
    session.wake();
  }

  advance(to: number, lagMs: number): void {
    if (this.isOpen) this.heldMs += to - this.now;
    else this.show.advance(to - this.heldMs, lagMs);
    this.now = to;
    const note = this.buzzer.dueAt <= to && this.buzzer.take();
    if (note) this.session().sound.playOnSpeaker(note);
  }

  press(key: AnyKey, lagMs: number): void {
    if (!this.isOpen) return this.show.press(key, lagMs);
    if (this.now - lagMs < this.openedAt + REACTION_MS) return;
    const [{ lines }] = this.messages;
    // Pause would be C, and whoever presses it wants the game to wait.
    const pressed = key === 'pause' ? undefined : handsetKey(key, false);
    if (pressed === 'menu') lines.splice(0, LINES);
    if (pressed === 'c' || (pressed === 'menu' && lines.length === 0)) this.messages.shift();
  }

  interrupt(): void {
    this.show.interrupt();
  }

  save(): Promise<void> {
    return this.show.save();
  }

  scene(): Scene {
    if (!this.isOpen) return this.show.scene();
    const [lcd, [{ text, lines }], { length }] = [new Lcd(), this.messages, this.messages];
    const softKey = lines.length > LINES ? 'More' : length > 1 ? 'Next' : 'OK';
    const heading = [counted(length, 'message'), 'received'];
    lcd.stamp(ENVELOPE, TEXT_MARGIN, 1);
    heading.forEach((line, i) => TINY.draw(lcd, line, TEXT_MARGIN + ENVELOPE.width + 4, 1 + 6 * i));
    lines.slice(0, LINES).forEach((line, i) => PLAIN.draw(lcd, line, TEXT_MARGIN, 16 + 10 * i));
    drawSoftKey(lcd, softKey);
    const title = `${heading.join(' ')}: ${text}`;
    return { frame: lcd.pixels, fit: PAGE_FIT, backlight: true, title, status: title, hints: ['{escape} back'] };
  }
}
