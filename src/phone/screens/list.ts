// A list of three rows, as every menu on the phone is. A list of pictures shows one at a time.
import type { Fit } from '../../lcd/fit';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH } from '../../lcd/lcd';
import { spriteStrip } from '../../lcd/sprite';
import {
  ABOVE_KEY,
  CORNERS,
  drawList,
  drawPath,
  drawSoftKey,
  drawTitle,
  drawToFit,
  LIST_FIT,
  LIST_ROWS,
  type ListRow,
} from '../../lcd/widgets';
import type { Handset } from '../handset/handset';
import { isScrollKey } from '../handset/keys';
import { MENU_HINTS, type MenuScreen, type More, type Preview, type Screen } from '../handset/screen';

export const PICTURE_LIST_FIT: Fit = { spareRows: [38, 39], bands: [{ top: 0, bottom: 7 }], places: CORNERS };
/** An inset has the left corner. */
const INSET_FIT: Fit = { ...LIST_FIT, places: [{ ...ABOVE_KEY, x: 28, width: LCD_WIDTH - 28 }, CORNERS[1]] };

const [UP, DOWN] = spriteStrip(`
  ..#..  #####
  .###.  .###.
  #####  ..#..
`);

export interface ListPlace {
  readonly selected: number;
  /** The item on the first row. */
  readonly top: number;
}

export const placeAt = (selected: number): ListPlace => ({ selected, top: selected });

/** With the rows above the item in view. */
export const placeBelow = (selected: number, rows: number): ListPlace => ({
  selected,
  top: Math.max(0, selected - rows),
});

/** The ways out of a screen. Without `leave`, the keypad does nothing there. */
export interface Exits {
  readonly back: () => void;
  readonly leave?: () => void;
}

export interface ListItem extends ListRow {
  /** These show while the item is selected. The note explains it, in the line of small text. */
  readonly note?: string;
  readonly preview?: Preview;
  readonly drawInset?: (lcd: Lcd) => void;
  /** It has the rows from 15 to 38. Either all of a list's items have one, or none has. */
  readonly drawPicture?: (lcd: Lcd) => void;
  /** A screen that it returns is opened over the list. */
  choose(place: ListPlace): Screen | void;
}

/** Without `back`, C leads to the screen under the list. */
export interface List extends Partial<Exits> {
  readonly hints?: readonly string[];
  readonly title: string;
  /** Small print at the right of the title. */
  readonly aside?: string;
  /** For a menu that the real phone has, which shows this in place of a title. The selected item's number is added. */
  readonly path?: string;
  /** For items that have none of their own. */
  readonly note?: string;
  readonly more?: More;
  /** What a terminal's keys for going back do, where that is not what C does. */
  readonly goBack?: () => void;
  /** "Select" unless given. */
  readonly softKey?: string;
  /** How long until it is built again, if it changes by itself. */
  readonly lastsMs?: number;
  readonly items: readonly ListItem[];
}

/** Selects an item, moving the rows only if it is out of view. It then comes in on the row `row`. */
export function reveal({ top }: ListPlace, selected: number, count: number, row: number): ListPlace {
  const inView = (selected - top + count) % count < LIST_ROWS;
  return { selected, top: inView ? top : (selected - row + count) % count };
}

function drawPictured(lcd: Lcd, { label, aside = '', drawPicture }: ListItem): void {
  drawToFit(lcd, label, 4, 14, LCD_WIDTH - 6 - TINY.measure(aside));
  TINY.drawRight(lcd, aside, LCD_WIDTH - 2, 9);
  lcd.stamp(UP, 75, 21);
  lcd.stamp(DOWN, 75, 30);
  drawPicture?.(lcd);
}

/** `build` is called again whenever an item leads back here. */
export function listScreen(handset: Handset, build: () => List, from = placeAt(0), list = build()): MenuScreen {
  const { items } = list;
  const count = items.length;
  const place = { selected: from.selected % count, top: count > LIST_ROWS ? from.top % count : 0 };
  const item = items[place.selected];
  const { back = handset.back } = list;
  return {
    isAtRest: true,
    hints: list.hints ?? MENU_HINTS,
    goBack: list.goBack,
    fit: item.drawPicture ? PICTURE_LIST_FIT : item.drawInset ? INSET_FIT : LIST_FIT,
    more: list.more,
    preview: item.preview,
    status: () => `${item.label}${item.aside ? ` (${item.aside})` : ''}: ${item.note ?? list.note}`,
    drawInset: item.drawInset,
    enter: (showsAt) =>
      list.lastsMs && handset.setAlarm(showsAt + list.lastsMs, () => handset.show(listScreen(handset, build, place))),
    draw(lcd) {
      if (list.path) drawPath(lcd, `${list.path}-${place.selected + 1}`);
      else drawTitle(lcd, list.title, item.drawPicture ? `${place.selected + 1}/${count}` : list.aside);
      if (item.drawPicture) drawPictured(lcd, item);
      // The real phone's rows show no values.
      else drawList(lcd, list.path ? items.map(({ label }) => ({ label })) : items, place.selected, place.top);
      drawSoftKey(lcd, list.softKey ?? 'Select');
    },
    press(key) {
      if (isScrollKey(key)) {
        const selected = (place.selected + (key === 'down' ? 1 : count - 1)) % count;
        handset.answer(
          listScreen(handset, build, reveal(place, selected, count, key === 'down' ? LIST_ROWS - 1 : 0), list),
        );
      } else if (key === 'menu') {
        const next = item.choose(place);
        if (next) handset.open(next, () => listScreen(handset, build, place));
      } else if (key === 'c') back();
      else list.leave?.();
    },
  };
}
