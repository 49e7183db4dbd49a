// The last screen of a duel, which stays until it is answered.
import { matchTitle } from '../../../games/opponents';
import { BOLD } from '../../../lcd/fonts/bold';
import { LARGE } from '../../../lcd/fonts/large';
import { PLAIN } from '../../../lcd/fonts/plain';
import { TINY } from '../../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH, TINTS, TEXT_MARGIN } from '../../../lcd/lcd';
import { drawSoftKey, fontToFit, PAGE_FIT } from '../../../lcd/widgets';
import type { Match } from '../../../match/match';
import type { MenuScreen } from '../../handset/screen';

const MIDDLE = LCD_WIDTH / 2;
const WIDTH = LCD_WIDTH - 2 * TEXT_MARGIN;
/** Between the two names. */
const GAP = 8;

export interface Verdict {
  readonly match: Match;
  readonly names: readonly string[];
  /** Small print under the score. */
  note(): string;
  softKey(): string;
  select(): void;
  back(): void;
}

function drawFitted(lcd: Lcd, text: string, y: number, fonts = [BOLD, PLAIN, TINY]): void {
  fontToFit(text, WIDTH, fonts).drawCentred(lcd, text, MIDDLE + 1, y);
}

/** A short name leaves its room to a long one. */
function drawNames(lcd: Lcd, names: readonly string[], y: number): void {
  const half = (WIDTH - GAP) / 2;
  const [left, right] = names.map((name, seat) =>
    TINY.cut(name, 2 * half - Math.min(half, TINY.measure(names[1 - seat]))),
  );
  const shift = Math.max(0, TINY.measure(left) - half) - Math.max(0, TINY.measure(right) - half);
  TINY.drawRight(lcd, left, MIDDLE + shift + 1 - GAP / 2, y, TINTS[0]);
  TINY.draw(lcd, right, MIDDLE + shift + GAP / 2, y, TINTS[1]);
}

function drawRounds(lcd: Lcd, { world }: Match, names: readonly string[]): void {
  const rounds = world.snakes.map(({ tally }) => String(tally.score));
  lcd.fill(MIDDLE - 2, 16, 4, 2);
  LARGE.drawRight(lcd, rounds[0], MIDDLE - 3, 11, TINTS[0]);
  LARGE.draw(lcd, rounds[1], MIDDLE + 4, 11, TINTS[1]);
  drawNames(lcd, names, 24);
}

export function verdictScreen(verdict: Verdict): MenuScreen {
  const { match, names } = verdict;
  const { winner, resignedSeat } = match;
  const headline =
    typeof winner === 'number' ? `${TINY.cut(names[winner], WIDTH - TINY.measure(' won!'))} won!` : 'A draw';
  return {
    kind: 'page',
    title: matchTitle(match.game.name, names),
    fit: PAGE_FIT,
    draw(lcd) {
      drawFitted(lcd, headline, 1);
      if (resignedSeat !== undefined)
        drawFitted(lcd, `${TINY.cut(names[resignedSeat], WIDTH - TINY.measure(' left'))} left`, 16, [PLAIN, TINY]);
      else drawRounds(lcd, match, names);
      TINY.drawCentred(lcd, verdict.note(), MIDDLE + 1, 32);
      drawSoftKey(lcd, verdict.softKey());
    },
    press(key) {
      if (key === 'menu') verdict.select();
      else if (key === 'c') verdict.back();
    },
  };
}
