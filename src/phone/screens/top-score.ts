// The Top score screen, where a wave of coins leaves a cup behind.
import { type Fit, PICTURE_FIT } from '../../lcd/fit';
import { type Lcd, LCD_HEIGHT, LCD_WIDTH } from '../../lcd/lcd';
import { sprite, spriteStrip } from '../../lcd/sprite';
import { drawMessage } from '../../lcd/widgets';
import type { Handset } from '../handset/handset';
import { isKeypadKey } from '../handset/keys';
import { MENU_HINTS, type MenuScreen, type Screen, stageAt } from '../handset/screen';

const WAVE_STAGES = 9;
const CHANGES = [...Array.from({ length: WAVE_STAGES }, (_, i) => 190 + 200 * i), 2200, 2600, 3000, 3400, 3600];
const SHOWN_MS = 6035;
const CUP_LEFT = 64;
/** Each line has gaps of its own. Both give up as many columns, so the cup stays whole. */
const FIT: Fit = {
  ...PICTURE_FIT,
  bands: [
    { top: 0, bottom: 17 },
    { top: 17, bottom: LCD_HEIGHT },
  ].map((rows) => ({ ...rows, fixedFrom: CUP_LEFT, width: LCD_WIDTH - 1 })),
};

const [FULL_COIN, OPEN_COIN] = spriteStrip(`
  .##.  .##.
  ####  #..#
  .##.  .##.
`);

/** A coin to each "#". */
const CUP = sprite(`
  ..#.
  .##.
  ###.
  .##.
  .##.
  ####
`);

function drawCup(lcd: Lcd, stage: number): void {
  const flashing = stage > WAVE_STAGES && (stage - WAVE_STAGES) % 2 === 1;
  for (let row = 0; row < CUP.height; row++) {
    for (let column = 0; column < CUP.width; column++) {
      // The wave runs from the top right corner: a full diagonal, then an open one.
      const behindWave = stage - (row + CUP.width - 1 - column);
      const inCup = CUP.rows[row][column] === '#';
      if (behindWave < 0 || (behindWave > 1 && !inCup)) continue;
      lcd.stamp(behindWave === 0 || flashing ? FULL_COIN : OPEN_COIN, CUP_LEFT + 5 * column, 4 * row);
    }
  }
}

export function topScoreScreen(
  handset: Handset,
  lines: readonly string[],
  menu: () => Screen,
  leave: (() => void) | undefined,
): MenuScreen {
  return {
    isAtRest: true,
    hints: MENU_HINTS,
    status: () => lines.join(' '),
    fit: FIT,
    changes: CHANGES,
    draw(lcd, age) {
      drawMessage(lcd, lines, CUP_LEFT - 1);
      drawCup(lcd, stageAt(CHANGES, age));
    },
    enter: (showsAt) => handset.setAlarm(showsAt + SHOWN_MS, () => handset.show(menu())),
    press: (key) => (isKeypadKey(key) ? leave?.() : handset.answer(menu())),
  };
}
