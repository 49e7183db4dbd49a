// A list of three rows under a path, as every menu on the phone is.
import { drawList, drawListHeader, drawSoftKey, LIST_ROWS, type ListRow, ROWS_ABOVE_SOFT_KEY } from '../../lcd/widgets';
import type { Handset } from '../handset/handset';
import { isScrollKey } from '../handset/keys';
import type { MenuScreen, Screen, ScreenKind } from '../handset/screen';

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
  /** Small print above the list while the item is selected. */
  readonly caption?: string;
  /** Stands outside the LCD while the item is selected. */
  readonly warning?: string;
  /** It may return the screen that answers. `back` shows the list again as it then is, at this item. */
  choose(back: () => void, place: ListPlace): Screen | void;
}

export interface List extends Exits {
  readonly kind?: ScreenKind;
  /** Such as "8-1". The selected item's number is added. */
  readonly path?: string;
  /** Small print above the list, for items that have none of their own. */
  readonly caption?: string;
  /** "Select" unless given. */
  readonly softKey?: string;
  readonly items: readonly ListItem[];
}

/** Selects an item, moving the rows only if it is out of view. It then comes in on the row `row`. */
export function reveal({ top }: ListPlace, selected: number, count: number, row: number): ListPlace {
  const inView = (selected - top + count) % count < LIST_ROWS;
  return { selected, top: inView ? top : (selected - row + count) % count };
}

/** `build` is called again whenever an item leads back here. */
export function listScreen(handset: Handset, build: () => List, from = placeAt(0), list = build()): MenuScreen {
  const { owner } = handset;
  const { items } = list;
  const count = items.length;
  const place = { selected: from.selected % count, top: count > LIST_ROWS ? from.top % count : 0 };
  const item = items[place.selected];
  const back = (): void => {
    handset.owner = owner;
    handset.answer(listScreen(handset, build, place));
  };
  return {
    kind: list.kind ?? 'list',
    spareRows: ROWS_ABOVE_SOFT_KEY,
    status: () => item.warning,
    draw(lcd) {
      drawListHeader(lcd, item.caption ?? list.caption ?? '', list.path ? `${list.path}-${place.selected + 1}` : '');
      drawList(lcd, items, place.selected, place.top);
      drawSoftKey(lcd, list.softKey ?? 'Select');
    },
    press(key) {
      if (isScrollKey(key)) {
        const selected = (place.selected + (key === 'down' ? 1 : count - 1)) % count;
        handset.answer(
          listScreen(handset, build, reveal(place, selected, count, key === 'down' ? LIST_ROWS - 1 : 0), list),
        );
      } else if (key === 'menu') {
        const next = item.choose(back, place);
        if (next) handset.answer(next);
      } else if (key === 'c') list.back();
      else list.leave?.();
    },
  };
}
