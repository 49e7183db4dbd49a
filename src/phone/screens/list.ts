// A list of three rows under a path, as every menu on the phone is.
import { drawList, drawListHeader, drawSoftKey, LIST_ROWS, type ListRow, ROWS_ABOVE_SOFT_KEY } from '../../lcd/widgets';
import type { Handset } from '../handset/handset';
import { isScrollKey } from '../handset/keys';
import type { MenuScreen, ScreenKind } from '../handset/screen';

export interface ListPlace {
  readonly selected: number;
  /** The item on the first row. */
  readonly top: number;
}

export const placeAt = (selected: number): ListPlace => ({ selected, top: selected });

/** The ways out of a screen. Without `leave`, the keypad does nothing there. */
export interface Exits {
  readonly back: () => void;
  readonly leave?: () => void;
}

export interface ListItem extends ListRow {
  /** Small print above the list while the item is selected. */
  readonly caption?: string;
  choose(place: ListPlace): void;
}

export interface List extends Exits {
  readonly kind?: ScreenKind;
  /** Such as "8-1". The selected item's number is added. */
  readonly path?: string;
  /** Small print above the list, for items that have none of their own. */
  readonly caption?: string;
  readonly softKey: string;
  readonly items: readonly ListItem[];
}

/** Selects an item, moving the rows only if it is out of view. It then comes in on the row `row`. */
export function reveal({ top }: ListPlace, selected: number, count: number, row: number): ListPlace {
  const inView = (selected - top + count) % count < LIST_ROWS;
  return { selected, top: inView ? top : (selected - row + count) % count };
}

export function listScreen(handset: Handset, list: List, from: ListPlace = placeAt(0)): MenuScreen {
  const { items } = list;
  const count = items.length;
  const place = { selected: from.selected % count, top: count > LIST_ROWS ? from.top % count : 0 };
  const item = items[place.selected];
  return {
    kind: list.kind ?? 'list',
    spareRows: ROWS_ABOVE_SOFT_KEY,
    draw(lcd) {
      drawListHeader(lcd, item.caption ?? list.caption ?? '', list.path ? `${list.path}-${place.selected + 1}` : '');
      drawList(lcd, items, place.selected, place.top);
      drawSoftKey(lcd, list.softKey);
    },
    press(key) {
      if (isScrollKey(key)) {
        const selected = (place.selected + (key === 'down' ? 1 : count - 1)) % count;
        handset.answer(listScreen(handset, list, reveal(place, selected, count, key === 'down' ? LIST_ROWS - 1 : 0)));
      } else if (key === 'menu') item.choose(place);
      else if (key === 'c') list.back();
      else list.leave?.();
    },
  };
}
