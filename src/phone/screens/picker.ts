// A list of values, such as Mazes, and the note with a tick that confirms the choice.
import { sprite } from '../../lcd/sprite';
import { drawMessage, messageFit, type Page } from '../../lcd/widgets';
import type { Handset } from '../handset/handset';
import { isKeypadKey, isScrollKey, type PhoneKey } from '../handset/keys';
import { MENU_HINTS, type MenuScreen, type Screen, stageAt } from '../handset/screen';
import { type List, type ListItem, listScreen, placeAt } from './list';
import { lockedScreen, pageScreen } from './pages';

const TICK_GROWS_AT = [712, 952];
const NOTE_MS = 1508;
const TICK_LEFT = 63;
const NOTE_FIT = messageFit(TICK_LEFT);

const BOX = sprite(`
  #.#.#.#.#.#.#
  .............
  #...........#
  .............
  #...........#
  .............
  #...........#
  .............
  #...........#
  .............
  #.#.#.#.#.#.#
`);

const DOWN_STROKE = sprite(`
  ##......
  ###o....
  .###....
  .o###...
  ..####..
  ...###..
  ...####.
  ....####
  ....####
  .....###
`);

const UP_STROKE = sprite(`
  ..............###
  ............###..
  ..........####...
  ........####.....
  .......####......
  ......####.......
  .....####........
  ....####.........
  ...####..........
  ...####o.........
  ..####...........
  ..####...........
  #####............
  #####............
  #####............
  ####.............
`);

export interface Picker extends Pick<List, 'title' | 'path' | 'note'> {
  readonly names: readonly string[];
  readonly current: number;
  /** For each value, what must be won before it can be chosen. */
  readonly locks?: readonly (string | undefined)[];
  /** What shows while a value is selected. */
  look?(index: number): Pick<ListItem, 'note' | 'preview' | 'drawInset' | 'drawPicture'>;
  /** Why a value will not do, where that is known only once it is chosen. */
  refusal?(index: number): Page | undefined;
  choose(index: number): void;
  leave?: () => void;
}

export function pickerScreen(handset: Handset, picker: Picker): MenuScreen {
  const { title, path, note, leave } = picker;
  const items = picker.names.map((label, index) => ({
    label,
    aside: picker.locks?.[index] && 'Locked',
    ...picker.look?.(index),
    choose(): Screen | void {
      const lock = picker.locks?.[index];
      const refusal = picker.refusal?.(index);
      if (lock) return lockedScreen(lock, handset.back);
      if (refusal) return pageScreen(refusal, handset.back);
      picker.choose(index);
      handset.answer(noteScreen(handset, label, picker));
    },
  }));
  return listScreen(handset, () => ({ title, path, note, softKey: 'OK', items, leave }), placeAt(picker.current));
}

function noteScreen(handset: Handset, name: string, picker: Picker): MenuScreen {
  const scrolls: PhoneKey[] = [];
  const passOnScrolls = (): void => scrolls.forEach((key) => handset.deliver({ key, isRepeat: false }));
  return {
    isAtRest: true,
    hints: MENU_HINTS,
    status: () => `${name} selected`,
    fit: NOTE_FIT,
    changes: TICK_GROWS_AT,
    draw(lcd, age) {
      const stage = stageAt(TICK_GROWS_AT, age);
      drawMessage(lcd, [name, 'selected'], TICK_LEFT - 5);
      lcd.stamp(BOX, 64, 12);
      if (stage >= 1) lcd.stamp(DOWN_STROKE, TICK_LEFT, 11);
      if (stage >= 2) lcd.stamp(UP_STROKE, 67, 3);
    },
    enter(showsAt) {
      handset.setAlarm(showsAt + NOTE_MS, () => {
        handset.show(handset.stack.pop());
        passOnScrolls();
      });
    },
    press(key) {
      if (isScrollKey(key)) {
        scrolls.push(key);
      } else if (isKeypadKey(key)) {
        picker.leave?.();
      } else {
        handset.back();
        passOnScrolls();
      }
    },
  };
}
