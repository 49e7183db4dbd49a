// The medal for a goal that has been met.
import { BOLD } from '../../lcd/fonts/bold';
import { type Lcd, TINTS } from '../../lcd/lcd';
import { sprite } from '../../lcd/sprite';

const DISC = sprite(`
  .....#####.....
  ...##.....##...
  ..#.........#..
  .#...........#.
  .#...........#.
  #.............#
  #.............#
  #.............#
  #.............#
  #.............#
  .#...........#.
  .#...........#.
  ..#.........#..
  ...##.....##...
  .....#####.....
`);

const STAR = sprite(`
  ....#....
  ...###...
  #########
  .#######.
  ..#####..
  ..#####..
  .###.###.
  .#.....#.
`);

export const MEDAL_WIDTH = DISC.width;

export function drawMedal(lcd: Lcd, x: number, y: number, mark: number | 'star'): void {
  lcd.stamp(DISC, x, y, TINTS[1]);
  if (mark === 'star') lcd.stamp(STAR, x + 3, y + 3);
  else BOLD.drawCentred(lcd, String(mark), x + 8, y + 4);
}
