// The page on which a game ends: its summary, over the things to do with it. It stays until it is answered.
import type { Summary } from '../../games/game';
import type { Fit } from '../../lcd/fit';
import { BOLD } from '../../lcd/fonts/bold';
import { TINY } from '../../lcd/fonts/tiny';
import { INK, type Lcd, PAPER, TEXT_MARGIN, TEXT_RIGHT } from '../../lcd/lcd';
import { drawToFit } from '../../lcd/widgets';
import type { Handset } from '../handset/handset';
import { isScrollKey } from '../handset/keys';
import type { MenuScreen, Screen } from '../handset/screen';
import { drawMedal, MEDAL_WIDTH } from '../pictures/medal';
import { drawTable, type Table } from '../pictures/table';

const FIT: Fit = { spareRows: [17, 45], body: { top: 0, bottom: 46 } };
export const TABLE_FIT: Fit = { ...FIT, spareRows: [31, 45] };
const ACTIONS = { left: 2, top: 32, width: 29, height: 7, rows: 2, most: 6 };

export interface Action {
  readonly label: string;
  /** Stands outside the frame while it is selected. */
  readonly note?: string;
  /** A screen that it returns is opened over this page. */
  choose(): Screen | void;
}

export interface Verdict extends Summary {
  readonly rank?: string;
  /** How it compares with the best, or with a rival. */
  readonly distance?: string;
  /** A medal's place, or its star. */
  readonly medal?: number | 'star';
  /** Takes the place of all but the headline. */
  readonly table?: Table;
  /** Stands outside the frame, in place of the action's note. */
  readonly status?: string;
}

export interface Results {
  /** Stands above the LCD. */
  readonly title?: string;
  /** Asked at each frame, since a host's news may change it. */
  verdict(): Verdict;
  /** The first six are offered. */
  actions(): readonly Action[];
  back(): void;
}

export function drawVerdict(lcd: Lcd, verdict: Verdict): void {
  const { headline, figure, unit = '', rank = '', distance, note, medal, table } = verdict;
  const left = TEXT_MARGIN + (medal ? MEDAL_WIDTH + 3 : 0);
  if (medal) drawMedal(lcd, TEXT_MARGIN, 1, medal);
  drawToFit(lcd, headline, left, BOLD.capHeight, TEXT_RIGHT - left);
  if (table) return drawTable(lcd, table);
  BOLD.draw(lcd, figure, left, 9);
  const unitX = left + BOLD.measure(figure) + 2;
  const fits = (text: string): boolean => unitX + TINY.measure(text) <= TEXT_RIGHT;
  if (fits(`${unit} ${rank}`)) TINY.draw(lcd, unit, unitX, 11);
  if (fits(rank)) TINY.drawRight(lcd, rank, TEXT_RIGHT, 11);
  [distance, note].filter(Boolean).forEach((line = '', i) => TINY.draw(lcd, line, TEXT_MARGIN, 18 + 6 * i));
  for (let x = 2; x < TEXT_RIGHT; x += 2) lcd.dot(x, 30);
}

function drawActions(lcd: Lcd, actions: readonly Action[], selected: number): void {
  const { left, top, width, height, rows } = ACTIONS;
  actions.forEach(({ label }, i) => {
    const [x, y] = [left + width * Math.floor(i / rows), top + height * (i % rows)];
    if (i === selected) lcd.fill(x, y, TINY.measure(label) + 3, height);
    TINY.draw(lcd, label, x + 2, y + 1, i === selected ? PAPER : INK);
  });
}

export function resultsScreen(handset: Handset, results: Results, selected = 0): MenuScreen {
  const actions = results.actions().slice(0, ACTIONS.most);
  const move = (step: number): void =>
    handset.answer(resultsScreen(handset, results, (selected + step + 2 * actions.length) % actions.length));
  return {
    kind: 'results',
    title: results.title,
    fit: results.verdict().table ? TABLE_FIT : FIT,
    status: () => results.verdict().status ?? actions[selected].note,
    draw(lcd) {
      drawVerdict(lcd, results.verdict());
      drawActions(lcd, actions, selected);
    },
    pressSideways: (step) => move(step * ACTIONS.rows),
    press(key) {
      if (isScrollKey(key)) move(key === 'down' ? 1 : -1);
      else if (key === 'c') results.back();
      else if (key === 'menu') {
        const next = actions[selected].choose();
        if (next) handset.open(next, () => resultsScreen(handset, results, selected));
      }
    },
  };
}
