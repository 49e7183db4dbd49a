// A recording as a series of pictures, which every export format is made from.
import { clearest } from '../lcd/boxes';
import { TINY } from '../lcd/fonts/tiny';
import { Lcd, LCD_HEIGHT, LCD_WIDTH, PAPER } from '../lcd/lcd';
import type { Match } from '../match/match';
import { Playback } from '../match/playback';
import type { Recording } from '../match/recording';
import { BLINKS } from '../phone/screens/ending';

/** How long the last picture stays. */
export const FINAL_HOLD_MS = 1500;

export interface Shot {
  readonly at: number;
  readonly frame: Uint8Array;
  /** Whether the buzzer sounds. */
  readonly sounds: boolean;
}

/** The bytes of a file, with how far through the recording they have got. */
export interface Chunk {
  readonly bytes: Uint8Array | string;
  readonly at: number;
}

/** A tag in the first corner with nothing in it, or else the emptiest. */
function drawScoreTag(lcd: Lcd, score: number): void {
  const text = String(score).padStart(4, '0');
  const [width, height] = [TINY.measure(text) + 3, TINY.capHeight + 4];
  const corners = [0, LCD_HEIGHT - height].flatMap((y) => [0, LCD_WIDTH - width].map((x) => ({ x, y, width, height })));
  const { x, y } = clearest(lcd, corners);
  lcd.fill(x, y, width, height, PAPER);
  lcd.outline(x, y, width, height);
  TINY.draw(lcd, text, x + 2, y + 2);
}

/** An export has no title row, so it shows a score that the game's own picture has no room for. */
export function frameOf(match: Match, snakeShown = true): Uint8Array {
  const lcd = new Lcd();
  match.draw(lcd, snakeShown);
  if (match.game.scoreOutside) drawScoreTag(lcd, match.result.score);
  return lcd.pixels;
}

/** A crash ends in the phone's blink, less its last change, so that the snake is there in the final picture. */
function* ending(match: Match): Generator<Shot> {
  if (!match.isOver) return;
  for (const [i, after] of BLINKS.slice(0, -1).entries()) {
    yield { at: match.time + after, frame: frameOf(match, i % 2 === 1), sounds: false };
  }
}

/** Only pictures that differ from the one before, or that come with a sound. */
export function* film(recording: Recording): Generator<Shot> {
  const playback = new Playback(recording);
  const { match } = playback;
  const heard: unknown[] = [];
  match.watch(({ type }) => heard.push(match.game.sounds[type]));
  let previous = frameOf(match);
  yield { at: 0, frame: previous, sounds: false };
  while (!playback.finished) {
    playback.seek(playback.nextAt);
    const frame = frameOf(match);
    const sounds = [...heard.splice(0), match.game.sounds[match.outcome]].some(Boolean);
    if (sounds || Buffer.compare(frame, previous) !== 0) yield { at: playback.position, frame, sounds };
    previous = frame;
  }
  yield* ending(match);
}
