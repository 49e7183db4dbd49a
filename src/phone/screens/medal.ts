// The page for a goal that has been met. It stays until it is answered.
import { BOLD } from '../../lcd/fonts/bold';
import { PLAIN } from '../../lcd/fonts/plain';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, TEXT_MARGIN, TINTS } from '../../lcd/lcd';
import { sprite } from '../../lcd/sprite';
import { drawSoftKey, PAGE_FIT, pageLines } from '../../lcd/widgets';
import type { MenuScreen } from '../handset/screen';

const TEXT_LEFT = 25;

const RIBBON = sprite(`
  ####.......####
  .####.....####.
  ..####...####..
  ...####.####...
  ....#######....
  .....#####.....
`);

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

export interface Medal {
  readonly headline: string;
  /** Stamped on the medal, in place of a star. */
  readonly place?: number;
  readonly time: string;
  /** Up to two lines of small print. */
  readonly note: string;
  readonly softKey: string;
  /** Stands outside the frame. */
  readonly status?: string;
  select(): void;
  back(): void;
}

function draw(lcd: Lcd, { headline, place, time, note, softKey }: Medal): void {
  lcd.stamp(RIBBON, TEXT_MARGIN + 1, 1, TINTS[1]);
  lcd.stamp(DISC, TEXT_MARGIN + 1, 7);
  if (place === undefined) lcd.stamp(STAR, TEXT_MARGIN + 4, 10);
  else BOLD.drawCentred(lcd, String(place), TEXT_MARGIN + 9, 11);
  BOLD.draw(lcd, headline, TEXT_LEFT, 3);
  PLAIN.draw(lcd, time, TEXT_LEFT, 14);
  pageLines(note, TINY).forEach((line, i) => TINY.draw(lcd, line, TEXT_MARGIN, 25 + 6 * i));
  drawSoftKey(lcd, softKey);
}

export function medalScreen(medal: Medal): MenuScreen {
  return {
    kind: 'page',
    fit: PAGE_FIT,
    status: () => medal.status,
    draw: (lcd) => draw(lcd, medal),
    press(key) {
      if (key === 'menu') medal.select();
      else if (key === 'c') medal.back();
    },
  };
}
