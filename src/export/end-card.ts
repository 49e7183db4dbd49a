// The last picture of a film: what was played, how it went, and the command that plays it.
import { COMMAND } from '../core/command';
import { BOLD } from '../lcd/fonts/bold';
import { LARGE } from '../lcd/fonts/large';
import { PLAIN } from '../lcd/fonts/plain';
import { TINY } from '../lcd/fonts/tiny';
import { Lcd, LCD_HEIGHT, LCD_WIDTH, PAPER } from '../lcd/lcd';
import type { Match } from '../match/match';
import { wordingFor } from '../progress/verdict';

const MIDDLE = LCD_WIDTH / 2 + 1;
const FOOT = 11;

export function endCard(match: Match, seat: number): Uint8Array {
  const lcd = new Lcd();
  const { headline, figure } = wordingFor(match, seat);
  BOLD.drawCentred(lcd, match.game.name, MIDDLE, 3);
  LARGE.drawCentred(lcd, figure, MIDDLE, 14);
  TINY.drawCentred(lcd, headline, MIDDLE, 29);
  lcd.fill(0, LCD_HEIGHT - FOOT, LCD_WIDTH, FOOT);
  PLAIN.drawCentred(lcd, COMMAND, MIDDLE, LCD_HEIGHT - FOOT + 2, PAPER);
  return lcd.pixels;
}
