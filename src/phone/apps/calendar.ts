// Past Dailies, four weeks at a time, from Monday to Sunday. A day that was won has a tick, and one that was missed a cross.
import { addDays, DAY_MS, weekOf } from '../../core/days';
import type { Fit } from '../../lcd/fit';
import { TINY } from '../../lcd/fonts/tiny';
import { FAINT, INK, type Lcd, PAPER, type Shade, TEXT_MARGIN, TEXT_RIGHT, TINTS } from '../../lcd/lcd';
import { spriteStrip } from '../../lcd/sprite';
import { drawSoftKey, PAGE_FIT } from '../../lcd/widgets';
import { setupKey } from '../../match/recording';
import { describeAttempt } from '../../progress/comparison';
import { dailyChallenge } from '../../progress/daily';
import type { Profile } from '../../progress/profile';
import type { Context } from '../context';
import { todayIn } from '../environment';
import { isScrollKey } from '../handset/keys';
import { MENU_HINTS, type MenuScreen, type Screen } from '../handset/screen';
import type { Player } from '../player';

const WEEKS = 4;
const CELL = { width: 11, height: 6 };
const TOP = 13;
const FIT: Fit = { ...PAGE_FIT, spareRows: [38, 39] };
const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];

const [TICK, CROSS] = spriteStrip(`
  .....##  .#...#.
  ....##.  ..#.#..
  ##.##..  ...#...
  .###...  ..#.#..
  ..#....  .#...#.
`);

function describeResult({ profile: { records, challenges }, memory }: Player, day: string): string {
  const { setup } = dailyChallenge(day);
  const standing = records.standings[day];
  if (standing) return describeAttempt(standing.best, setup.goal);
  if (day in challenges) return 'Won';
  return [...memory.unfinished.values()].map(setupKey).includes(setupKey(setup)) ? 'Paused' : 'Unplayed';
}

function drawDay(
  lcd: Lcd,
  { records, challenges }: Profile,
  day: string,
  x: number,
  y: number,
  isSelected: boolean,
): void {
  const shade = (own: Shade): Shade => (isSelected ? PAPER : own);
  if (isSelected) lcd.fill(x, y, CELL.width - 2, CELL.height + 1, INK);
  if (day in challenges) lcd.stamp(TICK, x + 1, y + 1, shade(TINTS[0]));
  else if (day in records.standings) lcd.stamp(CROSS, x + 1, y + 1, shade(TINTS[1]));
  else TINY.drawCentred(lcd, String(Number(day.slice(-2))), x + 5, y + 1, shade(FAINT));
}

export function calendarScreen(context: Context, dayScreen: (day: string) => Screen, selected: string): MenuScreen {
  const { handset, player, environment } = context;
  const today = todayIn(environment);
  const weeksAgo = Math.round((Date.parse(weekOf(today)) - Date.parse(weekOf(selected))) / DAY_MS / 7);
  const first = addDays(weekOf(today), -7 * (WEEKS * Math.floor(weeksAgo / WEEKS) + WEEKS - 1));
  const move = (days: number): void => {
    const day = addDays(selected, days);
    handset.answer(calendarScreen(context, dayScreen, day > today ? today : day));
  };
  return {
    isAtRest: true,
    hints: MENU_HINTS,
    title: 'Past Dailies',
    fit: FIT,
    status: () => `${selected}: ${dailyChallenge(selected).description}`,
    draw(lcd) {
      // Such as "Sun 20 Dec".
      TINY.draw(lcd, new Date(selected).toUTCString().slice(0, 11).replace(',', ''), TEXT_MARGIN, 1);
      TINY.drawRight(lcd, describeResult(player, selected), TEXT_RIGHT, 1);
      WEEKDAYS.forEach((name, i) => TINY.drawCentred(lcd, name, TEXT_MARGIN + CELL.width * i + 5, 7));
      for (let i = 0; i < 7 * WEEKS && addDays(first, i) <= today; i++) {
        const [day, x, y] = [
          addDays(first, i),
          TEXT_MARGIN + CELL.width * (i % 7),
          TOP + CELL.height * Math.floor(i / 7),
        ];
        drawDay(lcd, player.profile, day, x, y, day === selected);
      }
      drawSoftKey(lcd, 'Open');
    },
    pressSideways: move,
    press(key) {
      if (isScrollKey(key)) move(key === 'up' ? -7 : 7);
      else if (key === 'menu') handset.open(dayScreen(selected), () => calendarScreen(context, dayScreen, selected));
      else if (key === 'c') handset.back();
    },
  };
}
