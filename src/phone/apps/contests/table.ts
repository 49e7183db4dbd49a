// The table of names that ends a game for more than two. With more than four, it has two columns.
import { BOLD } from '../../../lcd/fonts/bold';
import { PLAIN } from '../../../lcd/fonts/plain';
import { TINY } from '../../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH, PAPER, TINTS } from '../../../lcd/lcd';
import { drawSoftKey, fontToFit, PAGE_FIT } from '../../../lcd/widgets';
import type { Match } from '../../../match/match';
import type { MenuScreen } from '../../handset/screen';

const ROWS = 4;
const [TOP, ROW_HEIGHT] = [10, 7];
const [LEFT, WIDTH] = [2, LCD_WIDTH - 4];

export interface Table {
  readonly match: Match;
  readonly names: readonly string[];
  /** Their rows are dark. */
  readonly ownSeats: readonly number[];
  readonly softKey: string;
  readonly status?: () => string | undefined;
  select(): void;
  back(): void;
}

function headline({ match, names, ownSeats }: Table): string {
  const { winner } = match;
  const [own] = ownSeats;
  if (ownSeats.length === 1 && winner !== own) return match.describePlace(own) ?? '';
  if (typeof winner !== 'number') return 'A draw';
  return `${TINY.cut(names[winner], WIDTH - 4 - TINY.measure(' won!'))} won!`;
}

function drawRows(lcd: Lcd, { match, names, ownSeats }: Table): void {
  const standings = match.game.standings?.(match.world) ?? [];
  const width = standings.length > ROWS ? WIDTH / 2 : WIDTH;
  standings.forEach(({ seat, score, place }, i) => {
    const [x, y] = [LEFT + width * Math.floor(i / ROWS), TOP + ROW_HEIGHT * (i % ROWS)];
    const isOwn = ownSeats.includes(seat);
    const shade = isOwn ? PAPER : TINTS[seat];
    const name = width === WIDTH ? `${place}. ${names[seat]}` : names[seat];
    if (isOwn) lcd.fill(x, y, width - 1, ROW_HEIGHT);
    TINY.draw(lcd, TINY.cut(name, width - 3 - TINY.measure(String(score))), x + 1, y + 1, shade);
    TINY.drawRight(lcd, String(score), x + width - 1, y + 1, shade);
  });
}

export function tableScreen(table: Table): MenuScreen {
  const text = headline(table);
  return {
    kind: 'page',
    fit: PAGE_FIT,
    status: table.status,
    draw(lcd) {
      fontToFit(text, WIDTH - 4, [BOLD, PLAIN, TINY]).drawCentred(lcd, text, LCD_WIDTH / 2 + 1, 1);
      drawRows(lcd, table);
      drawSoftKey(lcd, table.softKey);
    },
    press(key) {
      if (key === 'menu') table.select();
      else if (key === 'c') table.back();
    },
  };
}
