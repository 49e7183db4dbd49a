// The last screen of a duel, which stays until it is answered.
import { matchTitle } from '../../../games/opponents';
import { BOLD } from '../../../lcd/fonts/bold';
import { LARGE } from '../../../lcd/fonts/large';
import { PLAIN } from '../../../lcd/fonts/plain';
import { TINY } from '../../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH, SEAT_SHADES, TEXT_MARGIN } from '../../../lcd/lcd';
import { drawSoftKey, fontToFit, ROWS_ABOVE_SOFT_KEY } from '../../../lcd/widgets';
import type { Match } from '../../../match/match';
import type { MenuScreen } from '../../handset/screen';

const MIDDLE = LCD_WIDTH / 2;
const NAME_WIDTH = 26;

export interface Verdict {
  readonly match: Match;
  readonly names: readonly string[];
  /** Small print under the score. */
  note(): string;
  softKey(): string;
  select(): void;
  back(): void;
}

function drawRounds(lcd: Lcd, { world }: Match, names: readonly string[]): void {
  const rounds = world.snakes.map(({ tally }) => String(tally.score));
  lcd.fill(MIDDLE - 2, 20, 4, 2);
  LARGE.drawRight(lcd, rounds[0], MIDDLE - 3, 14, SEAT_SHADES[0]);
  LARGE.draw(lcd, rounds[1], MIDDLE + 4, 14, SEAT_SHADES[1]);
  TINY.drawRight(lcd, TINY.cut(names[0], NAME_WIDTH), MIDDLE - 13, 18, SEAT_SHADES[0]);
  TINY.draw(lcd, TINY.cut(names[1], NAME_WIDTH), MIDDLE + 14, 18, SEAT_SHADES[1]);
}

export function verdictScreen(verdict: Verdict): MenuScreen {
  const { match, names } = verdict;
  const { winner, resignedSeat } = match;
  const headline = typeof winner === 'number' ? `${names[winner]} won!` : 'A draw';
  return {
    kind: 'page',
    title: matchTitle(match.game.name, names),
    spareRows: ROWS_ABOVE_SOFT_KEY,
    draw(lcd) {
      fontToFit(headline, LCD_WIDTH - 2 * TEXT_MARGIN, [BOLD, PLAIN, TINY]).drawCentred(lcd, headline, MIDDLE + 1, 2);
      if (resignedSeat !== undefined)
        PLAIN.drawCentred(lcd, `${PLAIN.cut(names[resignedSeat], 2 * NAME_WIDTH)} left`, MIDDLE + 1, 16);
      else drawRounds(lcd, match, names);
      TINY.drawCentred(lcd, verdict.note(), MIDDLE + 1, 31);
      drawSoftKey(lcd, verdict.softKey());
    },
    press(key) {
      if (key === 'menu') verdict.select();
      else if (key === 'c') verdict.back();
    },
  };
}
