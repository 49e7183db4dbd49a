// The Level screen: a row of rising bars.
import { BOLD } from '../../lcd/fonts/bold';
import { drawLevelBars, drawSoftKey, ROWS_ABOVE_SOFT_KEY } from '../../lcd/widgets';
import type { Handset } from '../handset/handset';
import { isScrollKey } from '../handset/keys';
import type { MenuScreen } from '../handset/screen';
import type { Exits } from './list';

const BAR_MOVE_MS = 48;

interface Bars extends Exits {
  readonly label: string;
  readonly count: number;
  warning(index: number): string | undefined;
  choose(index: number): void;
}

export function barsScreen(handset: Handset, bars: Bars, index: number): MenuScreen {
  return {
    kind: 'list',
    spareRows: ROWS_ABOVE_SOFT_KEY,
    status: () => bars.warning(index),
    draw(lcd) {
      BOLD.draw(lcd, `${bars.label}:`, 5, 0);
      drawLevelBars(lcd, index + 1, bars.count);
      drawSoftKey(lcd, 'OK');
    },
    press(key) {
      if (isScrollKey(key)) {
        const next = Math.min(bars.count - 1, Math.max(0, index + (key === 'up' ? 1 : -1)));
        handset.answer(barsScreen(handset, bars, next), BAR_MOVE_MS);
      } else if (key === 'menu') bars.choose(index);
      else if (key === 'c') bars.back();
      else bars.leave?.();
    },
  };
}
