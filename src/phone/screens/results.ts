// The page on which a game ends: its summary, over the things to do with it. It stays until it is answered.
import { joinPhrases } from '../../core/format';
import type { Summary, Viewers } from '../../games/game';
import type { Skin } from '../../games/skins';
import { type Fit, FOOT } from '../../lcd/fit';
import { BOLD } from '../../lcd/fonts/bold';
import { TINY } from '../../lcd/fonts/tiny';
import { INK, type Lcd, PAPER, TEXT_MARGIN, TEXT_RIGHT } from '../../lcd/lcd';
import { drawToFit } from '../../lcd/widgets';
import type { Match } from '../../match/match';
import { wordingOf } from '../../progress/verdict';
import type { Handset } from '../handset/handset';
import { isScrollKey } from '../handset/keys';
import type { MenuScreen, Preview, Screen } from '../handset/screen';
import { drawMedal, MEDAL_WIDTH } from '../pictures/medal';
import { drawSkin } from '../pictures/skin';
import { drawTable, type Table } from '../pictures/table';

export const RESULTS_FIT: Fit = { spareRows: [31, 45], places: [FOOT] };
const ACTIONS = { left: 2, top: 32, width: 29, height: 7, rows: 2, most: 6 };

export interface ResultButton {
  readonly label: string;
  /** Explains it, in the line of small text. */
  readonly note: string;
  /** A screen that it returns is opened over this page. */
  choose(): Screen | void;
}

export interface Verdict extends Summary {
  readonly rank?: string;
  /** On a host's board. It stands in place of the rank, and in the line of small text too. */
  readonly place?: string;
  /** How it compares with the best, or with a rival. */
  readonly distance?: string;
  /** A medal's place, or its star. */
  readonly medal?: number | 'star';
  /** What has just been won. The skin is drawn in place of the rank. */
  readonly skin?: Skin;
  readonly preview?: Preview;
  /** Takes the place of all but the headline. */
  readonly table?: Table;
  /** Stands in the line of small text, in place of the headline and the figure. */
  readonly status?: string;
}

export interface Results {
  /** Stands above the LCD. */
  readonly title?: string;
  /** Asked at each frame, since a host's news may change it. */
  verdict(): Verdict;
  /** The first six are offered. */
  actions(): readonly ResultButton[];
  back(): void;
}

export function verdictOf(match: Match, viewers: Viewers, isBest = false): Verdict {
  const standings = match.game.standings?.(match.world);
  const medal = match.setup.goal && match.outcome === 'won' ? 'star' : undefined;
  return { ...wordingOf(match, viewers, isBest), medal, table: standings && { standings, ...viewers } };
}

export function drawVerdict(lcd: Lcd, verdict: Verdict): void {
  const { headline, figure, unit = '', distance, note, medal, skin, table } = verdict;
  const rank = verdict.place ?? verdict.rank ?? '';
  if (table) return drawTable(lcd, headline, table);
  const left = TEXT_MARGIN + (medal ? MEDAL_WIDTH + 3 : 0);
  if (medal) drawMedal(lcd, TEXT_MARGIN, 1, medal);
  drawToFit(lcd, headline, left, 1 + BOLD.capHeight, TEXT_RIGHT - left);
  BOLD.draw(lcd, figure, left, 10);
  const unitX = left + BOLD.measure(figure) + 2;
  const fits = (text: string): boolean => unitX + TINY.measure(text) <= TEXT_RIGHT;
  if (skin) drawSkin(lcd, skin, TEXT_RIGHT - 4, 11, Math.floor((TEXT_RIGHT - unitX) / 4));
  if (!skin && fits(`${unit} ${rank}`)) TINY.draw(lcd, unit, unitX, 12);
  if (!skin && fits(rank)) TINY.drawRight(lcd, rank, TEXT_RIGHT, 12);
  [distance, note].filter(Boolean).forEach((line = '', i) => TINY.draw(lcd, line, TEXT_MARGIN, 18 + 6 * i));
  for (let x = 2; x < TEXT_RIGHT; x += 2) lcd.dot(x, 30);
}

function drawActions(lcd: Lcd, actions: readonly ResultButton[], selected: number): void {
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
    isAtRest: true,
    hints: ['{help} keys', '{escape} back'],
    title: results.title,
    fit: RESULTS_FIT,
    preview: results.verdict().preview,
    status() {
      const [{ label, note }, { headline, figure, unit = '', place, status }] = [actions[selected], results.verdict()];
      return joinPhrases(
        `${label}: ${note}`,
        status ?? `${headline}${headline.endsWith('!') ? '' : ','} ${figure} ${unit}`.trim(),
        place,
      );
    },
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
