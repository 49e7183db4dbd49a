// Watching a recording on the LCD: pause, speed, single steps, seeking and a progress line.
import { formatClock, joinPhrases, padded } from '../../core/format';
import type { Fit } from '../../lcd/fit';
import { type Lcd, LCD_HEIGHT, LCD_WIDTH, PAPER } from '../../lcd/lcd';
import { Playback } from '../../match/playback';
import type { Recording } from '../../match/recording';
import type { Context } from '../context';
import { describeScore } from '../game-mode';
import type { Handset } from '../handset/handset';
import type { AnyKey } from '../handset/keys';
import type { BoardScreen, More } from '../handset/screen';
import { takeOver } from './take-over';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const SEEK_MS = 5000;
const BEFORE_END_MS = 2000;
const STRETCH_MS = 8 * 60_000;
const STRETCH_EVERY_MS = 16;
const OWN_KEYS = [
  'Watching',
  '{halt} {pause}\tpause, play',
  'Left Right\tseek 5 s, or one step',
  '{scrollUp} {scrollDown}\tseek 5 s',
  'Up Down\tfaster, slower',
  '0-9\tjump by tenths',
  '{restart}\tfrom the start',
  '{more}\ttake over, and play on',
  '{back} {escape}\tback',
];

export class ReplayScreen implements BoardScreen {
  readonly title = 'Replay';
  readonly hints = ['{halt} pause/play', '{help} keys', 'Left/Right seek', 'Up/Down speed', '{escape} back'];
  readonly ownKeys = OWN_KEYS;
  readonly fit: Fit;
  readonly more: More = { label: 'take over', open: () => this.takeOver() };

  private readonly handset: Handset;
  private readonly playback: Playback;
  private speed = 1;
  private paused = false;
  /** Where a seek is on its way to. */
  private target: number | undefined;
  /** A moment on the phone's clock and the position then, from which later positions follow without drift. */
  private anchor = { at: 0, position: 0 };

  constructor(
    private readonly context: Context,
    recording: Recording,
  ) {
    this.playback = new Playback(recording);
    this.handset = context.handset;
    this.fit = this.playback.match.game.fit;
  }

  /** A border is the progress line: solid so far, dotted beyond. It is the top one where words stand in the foot. */
  draw(lcd: Lcd): void {
    const { places, spareRows } = this.fit;
    const y = places[0].y > 0 ? spareRows[0] : LCD_HEIGHT - 1;
    const { match, finished, position, recording } = this.playback;
    const played = finished ? LCD_WIDTH : Math.round((LCD_WIDTH * position) / recording.result.ms);
    match.draw(lcd, true, this.playback.view);
    lcd.fill(0, y, LCD_WIDTH, 1);
    for (let x = played; x < LCD_WIDTH; x++) if (x % 3 !== 0) lcd.dot(x, y, PAPER);
  }

  status(): string | undefined {
    const { recording, finished, match } = this.playback;
    const position = Math.min(this.positionNow, recording.result.ms);
    const state = finished ? 'end' : this.paused ? 'paused' : `x${this.speed}`;
    const score = describeScore(match);
    return joinPhrases(score, `${formatClock(position)}/${formatClock(recording.result.ms)} ${padded(state, 6)}`);
  }

  enter(showsAt: number): void {
    this.playFrom(showsAt);
  }

  interrupt(): void {
    this.paused = true;
    this.playFrom(this.handset.now);
  }

  pressOnBoard(key: AnyKey): void {
    const { handset } = this;
    handset.light();
    if (key === 'c' || key === 'escape') return handset.back();
    this.catchUp();
    this.control(key);
    this.playFrom(handset.now);
  }

  /** At the end of a game, it is taken over from a little before. */
  private takeOver(): void {
    const { playback, handset } = this;
    this.catchUp();
    if (playback.match.isOver) playback.seek(playback.match.time - BEFORE_END_MS);
    this.paused = true;
    this.target = undefined;
    if (playback.match.isOver) return;
    handset.stack.push(() => this);
    takeOver(this.context, playback.match.clone(), playback.recording.seat ?? 0);
  }

  /** The playback itself moves only at steps and keys. */
  private get positionNow(): number {
    const { anchor, playback, handset } = this;
    if (this.paused || playback.finished) return playback.position;
    return anchor.position + Math.floor(Math.max(0, handset.now - anchor.at) * this.speed);
  }

  private control(key: AnyKey): void {
    const { playback } = this;
    const stopped = this.paused || playback.finished;
    const seekBy = (ms: number): void => void (this.target = Math.max(0, (this.target ?? playback.position) + ms));
    switch (key) {
      case 'menu':
      case 'action':
      case 'pause':
        if (playback.finished) this.target = 0;
        this.paused = !stopped;
        return;
      case 'restart':
        this.paused = false;
        this.target = 0;
        return;
      case 'steer-up':
      case 'steer-down':
        this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + (key === 'steer-up' ? 1 : -1)] ?? this.speed;
        return;
      case 'steer-right':
        return stopped ? playback.stepOn() : seekBy(SEEK_MS);
      case 'steer-left':
        return this.paused ? playback.stepBack() : seekBy(-SEEK_MS);
      case 'down':
      case 'corner-down-right':
        return seekBy(SEEK_MS);
      case 'up':
      case 'corner-up-right':
        return seekBy(-SEEK_MS);
      default:
        if (/^\d$/.test(key)) this.target = Math.round((playback.recording.result.ms * Number(key)) / 10);
    }
  }

  /** A part that has not been played yet is crossed a stretch at a time, so that no key costs much work at once. */
  private playFrom(at: number): void {
    const { handset, playback, target } = this;
    handset.clearAlarms();
    if (target !== undefined) playback.seek(Math.min(target, playback.knownUntil + STRETCH_MS));
    if (playback.position === target || playback.finished) this.target = undefined;
    this.anchor = { at, position: playback.position };
    if (this.target === undefined) this.schedule();
    else handset.setAlarm(handset.now + STRETCH_EVERY_MS, () => this.playFrom(handset.now));
  }

  private schedule(): void {
    const { anchor, playback, handset } = this;
    if (this.paused) return;
    handset.setAlarm(anchor.at + Math.ceil((playback.nextAt - anchor.position) / this.speed), () => {
      handset.light();
      this.catchUp();
      this.schedule();
    });
  }

  /** Sounds only here, so that seeking is silent. */
  private catchUp(): void {
    const { playback, handset } = this;
    if (this.paused || playback.finished) return;
    const { match } = playback;
    const stopWatching = match.watch((event) => handset.sound(match.soundOf(event, playback.view.ownSeats)));
    playback.seek(this.positionNow);
    stopWatching();
    handset.sound(match.game.sounds[match.outcome]);
  }
}
