// The page that a finished game leads to: how it ranks, over two columns of things to do with it.
import type { Fit } from '../../lcd/fit';
import { BOLD } from '../../lcd/fonts/bold';
import { PLAIN } from '../../lcd/fonts/plain';
import { TINY } from '../../lcd/fonts/tiny';
import { INK, type Lcd, PAPER, TEXT_MARGIN, TEXT_RIGHT } from '../../lcd/lcd';
import type { Handset } from '../handset/handset';
import { isScrollKey } from '../handset/keys';
import type { MenuScreen, Screen } from '../handset/screen';

const FIT: Fit = { spareRows: [0, 45], body: { top: 0, bottom: 46 } };
const COLUMNS = [
  { x: 2, width: 36 },
  { x: 38, width: 44 },
];
const [FIRST_ROW, ROW_HEIGHT] = [18, 9];

export interface Action {
  readonly label: string;
  /** A screen that it returns is opened over this page. */
  choose(): Screen | void;
}

export interface Results {
  readonly figure: string;
  /** Follows the figure, if there is room. */
  readonly unit?: string;
  readonly rank: string;
  readonly distance: string;
  /** Up to three in each. */
  readonly columns: readonly [readonly Action[], readonly Action[]];
}

function draw(lcd: Lcd, { figure, unit = '', rank, distance, columns }: Results, selected: Action): void {
  BOLD.draw(lcd, figure, TEXT_MARGIN, 1);
  const unitX = TEXT_MARGIN + BOLD.measure(figure) + 1;
  if (unitX + TINY.measure(`${unit}  ${rank}`) <= TEXT_RIGHT) TINY.draw(lcd, unit, unitX, 3);
  TINY.drawRight(lcd, rank, TEXT_RIGHT, 3);
  TINY.draw(lcd, distance, TEXT_MARGIN, 10);
  for (let x = 2; x < TEXT_RIGHT; x += 2) lcd.dot(x, 16);
  columns.forEach((actions, column) =>
    actions.forEach((action, row) => {
      const [{ x, width }, y] = [COLUMNS[column], FIRST_ROW + row * ROW_HEIGHT];
      if (action === selected) lcd.fill(x, y, width, ROW_HEIGHT);
      PLAIN.draw(lcd, action.label, x + 2, y + 1, action === selected ? PAPER : INK);
    }),
  );
}

export function resultsScreen(handset: Handset, results: Results, selected = results.columns[0][0]): MenuScreen {
  const { columns } = results;
  const all = columns.flat();
  const select = (action: Action): void => handset.answer(resultsScreen(handset, results, action));
  return {
    kind: 'results',
    fit: FIT,
    draw: (lcd) => draw(lcd, results, selected),
    pressSideways() {
      const [own, other] = columns[0].includes(selected) ? columns : columns.toReversed();
      select(other[Math.min(other.length - 1, own.indexOf(selected))]);
    },
    press(key) {
      if (isScrollKey(key)) select(all[(all.indexOf(selected) + (key === 'down' ? 1 : all.length - 1)) % all.length]);
      else if (key === 'c') handset.back();
      else if (key === 'menu') {
        const next = selected.choose();
        if (next) handset.open(next, () => resultsScreen(handset, results, selected));
      }
    },
  };
}
