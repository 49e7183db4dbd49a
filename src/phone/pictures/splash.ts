// The splash picture: the title over a snake that slithers up to an apple.
import { INK, type Lcd, LCD_WIDTH, PAPER, type Shade } from '../../lcd/lcd';
import { sprite, spriteStrip } from '../../lcd/sprite';

const BANNER_HEIGHT = 16;
const GROUND_Y = 43;
const LAST_STAGE = 5;

const TITLE = spriteStrip(`
  ..#######.  ###....###  ...####...  ###....###  #########  ..  ###############
  .#########  ####...###  ..######..  ###...####  #########  ..  ###############
  ####...###  #####..###  .########.  ###..####.  ###......  ..  ...###...###...
  ###.......  #####..###  ####..####  ###.####..  ###......  ..  ...###...###...
  #####.....  ######.###  ###....###  #######...  ###......  ..  ...###...###...
  .#######..  ###.##.###  ###....###  ######....  #######..  ..  ...###...###...
  ..#######.  ###.######  ##########  ######....  #######..  ..  ...###...###...
  .....#####  ###..#####  ##########  #######...  ###......  ..  ...###...###...
  .......###  ###..#####  ###....###  ###.####..  ###......  ..  ...###...###...
  ###...####  ###...####  ###....###  ###..####.  ###......  ..  ...###...###...
  #########.  ###....###  ###....###  ###...####  #########  ..  ###############
  .#######..  ###....###  ###....###  ###....###  #########  ..  ###############
`);

const HEAD = sprite(`
  ....#######.......
  ..###########.....
  .######oooo####...
  #######oo#o######.
  #######oo#o####o##
  ########oo########
  ##################
  ######o#########..
  #######oooooooo...
  ###############...
  ############......
`);

const [SHORT_TONGUE, LONG_TONGUE] = spriteStrip(`
  ........  .......#
  ....#...  ...##.#.
  ####....  ###..#..
  ....#...  ......##
`);

const APPLE = sprite(`
  .....#.##
  ....#.##.
  .##.#....
  ########.
  #oo######
  #o#######
  #########
  #########
  .#######.
  ..##.##..
`);

const TUFT = sprite(`
  #.#.#
  .###.
`);

function drawDisc(lcd: Lcd, x: number, y: number, radius: number, shade: Shade): void {
  for (let row = Math.ceil(y - radius); row <= y + radius; row++) {
    const reach = Math.sqrt(radius ** 2 - (row - y) ** 2);
    const left = Math.ceil(x - reach);
    lcd.fill(left, row, Math.floor(x + reach) - left + 1, 1, shade);
  }
}

/** The body follows one fixed wave, as a real snake follows its own track. */
function drawSnake(lcd: Lcd, neckX: number): void {
  const length = 56;
  const trackY = (x: number): number => 31 - 7 * Math.cos(((x - 57) * 2 * Math.PI) / 27);
  for (let along = 0; along <= length; along += 0.5) {
    const x = neckX - along;
    drawDisc(lcd, x, trackY(x), Math.min(3.7, 0.6 + (length - along) / 7), INK);
  }
  let sinceSpot = 0;
  for (let along = 0; along <= length - 13; along += 0.5) {
    const x = neckX - along;
    sinceSpot += Math.hypot(0.5, trackY(x) - trackY(x + 0.5));
    if (sinceSpot < 5) continue;
    sinceSpot = 0;
    drawDisc(lcd, Math.round(x), Math.round(trackY(x)), 1, PAPER);
  }
}

export function drawSplash(lcd: Lcd, stage: number): void {
  lcd.fill(0, 0, LCD_WIDTH, BANNER_HEIGHT);
  let x = 3;
  for (const letter of TITLE) {
    lcd.stamp(letter, x, 2, PAPER);
    x += letter.width + 2;
  }

  const neckX = 56 - 2 * (LAST_STAGE - stage);
  const headY = 19 + Math.max(0, 4 - stage) * 2;
  drawSnake(lcd, neckX);
  lcd.stamp(HEAD, neckX - 1, headY);
  if (stage >= 3) lcd.stamp(stage === 4 ? SHORT_TONGUE : LONG_TONGUE, neckX + 14, headY + 6);

  lcd.stamp(APPLE, 72, GROUND_Y - APPLE.height);
  lcd.fill(0, GROUND_Y, LCD_WIDTH, 1);
  for (const tuftX of [27, 54, 63]) lcd.stamp(TUFT, tuftX, GROUND_Y - TUFT.height);
}
