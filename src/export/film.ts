// A recording as a series of pictures, which every export format is made from.
import { formatDuration } from '../core/format';
import { FormatError } from '../core/schema';
import { emptiestBox } from '../lcd/boxes';
import { TINY } from '../lcd/fonts/tiny';
import { Lcd, LCD_HEIGHT, LCD_WIDTH, PAPER } from '../lcd/lcd';
import { Playback } from '../match/playback';
import type { Recording } from '../match/recording';
import { BLINKS } from '../phone/screens/ending';
import { endCard } from './end-card';

/** How long the last picture stays. */
export const finalHoldMs = ({ hasEndCard }: Cut = {}): number => (hasEndCard ? 3000 : 1500);
const BEFORE_CARD_MS = 600;
/** An hour is a few megabytes. */
const MAX_HOURS = 3;

export interface Shot {
  readonly at: number;
  readonly frame: Uint8Array;
  readonly hasSound: boolean;
}

/** The bytes of a file, with how far through the recording they have got. */
export interface Chunk {
  readonly bytes: Uint8Array | string;
  readonly at: number;
}

/** What to leave out of a film, and what to add. */
export interface Cut {
  /** Only so much of the end of the game. */
  readonly lastMs?: number;
  readonly hasEndCard?: boolean;
}

/** Drawn in the emptiest corner. */
function drawScoreTag(lcd: Lcd, score: number): void {
  const text = String(score).padStart(4, '0');
  const [width, height] = [TINY.measure(text) + 3, TINY.capHeight + 4];
  const corners = [0, LCD_HEIGHT - height].flatMap((y) => [0, LCD_WIDTH - width].map((x) => ({ x, y, width, height })));
  const { x, y } = emptiestBox(lcd, corners);
  lcd.fill(x, y, width, height, PAPER);
  lcd.outline(x, y, width, height);
  TINY.draw(lcd, text, x + 2, y + 2);
}

/** An export has no title row, so it shows a score that the game's own picture has no room for. */
export function frameOf({ match, view }: Playback, snakeShown = true): Uint8Array {
  const lcd = new Lcd();
  match.draw(lcd, snakeShown, view);
  if (match.game.scoreOutside) drawScoreTag(lcd, match.result.score);
  return lcd.pixels;
}

/**
 * Only pictures that differ from the one before, or that come with a sound. Times count from the first.
 * Throws a FormatError before the first if the film would be too long.
 */
export function* film(recording: Recording, { lastMs = Infinity, hasEndCard }: Cut = {}): Generator<Shot> {
  const ms = Math.min(recording.result.ms, lastMs);
  if (ms > MAX_HOURS * 3_600_000) {
    throw new FormatError(
      `it would last ${formatDuration(ms)}, and the limit is ${MAX_HOURS} hours; "export --last SECONDS" keeps only the end`,
    );
  }
  const playback = new Playback(recording);
  playback.seek(recording.result.ms - lastMs);
  const { match, position: from } = playback;
  const heard: unknown[] = [];
  match.watch((event) => heard.push(match.soundOf(event, playback.view.ownSeats)));
  let previous = frameOf(playback);
  yield { at: 0, frame: previous, hasSound: false };
  while (!playback.finished) {
    playback.seek(playback.nextAt);
    const frame = frameOf(playback);
    const hasSound = [...heard.splice(0), match.game.sounds[match.outcome]].some(Boolean);
    if (hasSound || Buffer.compare(frame, previous) !== 0) yield { at: playback.position - from, frame, hasSound };
    previous = frame;
  }
  const endsAt = Math.max(0, match.time - from);
  // The phone's blink, without its last change, so that the final picture shows the snake.
  const blinks = match.isOver && !(match.setup.goal && match.outcome === 'won') ? BLINKS.slice(0, -1) : [];
  for (const [i, after] of blinks.entries())
    yield { at: endsAt + after, frame: frameOf(playback, i % 2 === 1), hasSound: false };
  if (hasEndCard)
    yield {
      at: endsAt + (blinks.at(-1) ?? 0) + BEFORE_CARD_MS,
      frame: endCard(match, recording.seat ?? 0),
      hasSound: false,
    };
}
