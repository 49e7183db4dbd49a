// The last picture of a film: what was played, how it went, and the command that plays it.
import { COMMAND } from '../core/command';
import { formatClock } from '../core/format';
import { BOLD } from '../lcd/fonts/bold';
import { LARGE } from '../lcd/fonts/large';
import { PLAIN } from '../lcd/fonts/plain';
import { TINY } from '../lcd/fonts/tiny';
import { Lcd, LCD_HEIGHT, LCD_WIDTH, PAPER } from '../lcd/lcd';
import type { Match } from '../match/match';
import { figureOf } from '../progress/comparison';
import { attemptOf } from '../progress/records';

const MIDDLE = LCD_WIDTH / 2 + 1;
const FOOT = 11;

/** In a duel, it is the seat's score and the best of theirs. */
function headlineOf(match: Match, seat: number): string {
  const scores = match.world.snakes.map(({ tally }) => tally.score);
  if (scores.length === 1 || match.setup.goal || match.game.standings)
    return figureOf(match.setup, attemptOf(match, seat));
  return `${scores[seat]}-${Math.max(...scores.toSpliced(seat, 1))}`;
}

export function endCard(match: Match, seat: number): Uint8Array {
  const lcd = new Lcd();
  const { length, ms } = match.resultOf(seat);
  BOLD.drawCentred(lcd, match.game.name, MIDDLE, 3);
  LARGE.drawCentred(lcd, headlineOf(match, seat), MIDDLE, 14);
  TINY.drawCentred(lcd, match.describePlace(seat) ?? `Length ${length} in ${formatClock(ms)}`, MIDDLE, 29);
  lcd.fill(0, LCD_HEIGHT - FOOT, LCD_WIDTH, FOOT);
  PLAIN.drawCentred(lcd, COMMAND, MIDDLE, LCD_HEIGHT - FOOT + 2, PAPER);
  return lcd.pixels;
}
