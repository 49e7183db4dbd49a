// Snake II's splash: when its picture changes, and how it ends.
import { PICTURE_FIT } from '../../lcd/fit';
import type { Handset } from '../handset/handset';
import { KEY_TRAVEL_MS } from '../handset/keypad';
import { type MenuScreen, type Screen, stageAt } from '../handset/screen';
import { drawSplash } from '../pictures/splash';

const CHANGES = [265, 520, 770, 1015, 1240];
const SHOWN_MS = 2665;
const SKIP_MS = 144;

export function splashScreen(handset: Handset, menu: () => Screen): MenuScreen {
  let endsAt = Infinity;
  return {
    isAtRest: true,
    hints: ['{select} select', '{help} keys', '{escape} more games', '{quit} quit', 'Arrows move'],
    fit: PICTURE_FIT,
    changes: CHANGES,
    runsOn: true,
    goBack: handset.back,
    draw: (lcd, age) => drawSplash(lcd, stageAt(CHANGES, age)),
    enter(showsAt) {
      endsAt = showsAt + SHOWN_MS;
      handset.light();
      handset.setAlarm(endsAt, () => {
        handset.light();
        handset.show(menu());
      });
    },
    press: () => handset.answer(menu(), Math.min(SKIP_MS, endsAt - handset.now + KEY_TRAVEL_MS)),
  };
}
