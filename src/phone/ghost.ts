// A recorded snake, drawn on the board of a game that races it. It is only a picture, and touches nothing.
import { OFFSETS } from '../core/direction';
import { padded } from '../core/format';
import { FAINT, INK, type Lcd, LCD_WIDTH } from '../lcd/lcd';
import type { Match } from '../match/match';
import { Playback, playThrough } from '../match/playback';
import type { Attempt, Recording } from '../match/recording';
import { attemptOf } from '../progress/records';

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => dy * LCD_WIDTH + dx));

/** A dotted line, which is fainter even with no colour, and which keeps a pixel clear of all that is drawn already. */
function drawDotted(lcd: Lcd, { game, world }: Match): void {
  const {
    grid,
    cells: { left, top, pitch },
  } = game;
  const dot = (x: number, y: number): void => {
    if (AROUND.every((offset) => lcd.pixels[y * LCD_WIDTH + x + offset] !== INK)) lcd.dot(x, y, FAINT);
  };
  const [{ body, steering }] = world.snakes;
  body.forEach((cell, i) => {
    const [x, y] = [left + pitch * grid.x(cell), top + pitch * grid.y(cell)];
    dot(x, y);
    if (i === 0) {
      // An arrowhead, which no food looks like.
      const [dx, dy] = OFFSETS[steering.heading];
      dot(x + dx, y + dy);
      dot(x + dy, y + dx);
      dot(x - dy, y - dx);
    } else if (pitch > 2 && cell !== body[i - 1]) {
      const [dx, dy] = OFFSETS[grid.directionTo(cell, body[i - 1])];
      dot(x + 2 * dx, y + 2 * dy);
    }
  });
}

/** A host gives out one copy of a recording, so a long one is played through once, however often it is raced. */
const targets = new WeakMap<Recording, Attempt>();

export function targetOf(rival: Recording): Attempt {
  const target = targets.get(rival) ?? attemptOf(playThrough(rival));
  targets.set(rival, target);
  return target;
}

export class Ghost {
  private readonly playback: Playback;

  constructor(recording: Recording) {
    this.playback = new Playback(recording);
  }

  draw(lcd: Lcd, shown: Match): void {
    const beside = this.beside(shown);
    if (!this.playback.finished) drawDotted(lcd, beside);
  }

  describeLead(shown: Match): string {
    const lead = attemptOf(shown).progress - attemptOf(this.beside(shown)).progress;
    return padded(lead === 0 ? 'Even' : lead > 0 ? `Ahead by ${lead}` : `Behind by ${-lead}`, 12);
  }

  private beside({ time }: Match): Match {
    this.playback.seek(time);
    return this.playback.match;
  }
}
