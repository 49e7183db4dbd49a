// The Level screen: a row of rising bars.
import type { Fit } from '../../lcd/fit';
import { BOLD } from '../../lcd/fonts/bold';
import { drawLevelBars, drawSoftKey, PAGE_FIT } from '../../lcd/widgets';
import type { Handset } from '../handset/handset';
import { isScrollKey } from '../handset/keys';
import { MENU_HINTS, type MenuScreen } from '../handset/screen';
import type { Exits } from './list';

const BAR_MOVE_MS = 48;
const FIT: Fit = { ...PAGE_FIT, spareRows: [10, 37] };

interface Bars extends Pick<Exits, 'leave'> {
  readonly label: string;
  readonly count: number;
  note(index: number): string;
  choose(index: number): void;
}

export function barsScreen(handset: Handset, bars: Bars, index: number): MenuScreen {
  const move = (step: number): void =>
    handset.answer(barsScreen(handset, bars, Math.min(bars.count - 1, Math.max(0, index + step))), BAR_MOVE_MS);
  return {
    isAtRest: true,
    hints: ['Arrows change', ...MENU_HINTS],
    fit: FIT,
    status: () => `${bars.label} ${index + 1}: ${bars.note(index)}`,
    draw(lcd) {
      BOLD.draw(lcd, `${bars.label}:`, 5, 0);
      drawLevelBars(lcd, index + 1, bars.count);
      drawSoftKey(lcd, 'OK');
    },
    pressSideways: move,
    press(key) {
      if (isScrollKey(key)) move(key === 'up' ? 1 : -1);
      else if (key === 'menu') bars.choose(index);
      else if (key === 'c') handset.back();
      else bars.leave?.();
    },
  };
}
