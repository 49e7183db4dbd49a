// Pages of running text: a game's instructions, or a single page with one thing to do.
import { drawPage, drawSoftKey, type Page, pageFit } from '../../lcd/widgets';
import type { Handset } from '../handset/handset';
import { isKeypadKey, type PhoneKey } from '../handset/keys';
import { MENU_HINTS, type MenuScreen } from '../handset/screen';
import type { Exits } from './list';

export const PAGE_TURN_MS = 120;

/** A line that is no sentence, such as one of a table, gets a comma. */
export function summaryOf({ title, text, summary = text }: Page): string {
  const line = summary.replace(/(?<![.!])\n/g, ', ').replace(/\s/g, ' ');
  return title ? `${title}: ${line}` : line;
}

function textScreen(page: Page, softKey: string, exits: Exits, press: (key: PhoneKey) => void): MenuScreen {
  return {
    isAtRest: true,
    hints: MENU_HINTS,
    status: () => summaryOf(page),
    fit: pageFit(page),
    draw(lcd) {
      drawPage(lcd, page);
      drawSoftKey(lcd, softKey);
    },
    press(key) {
      if (key === 'c') exits.back();
      else if (isKeypadKey(key)) exits.leave?.();
      else press(key);
    },
  };
}

export function pagesScreen(handset: Handset, pages: readonly Page[], exits: Exits, index = 0): MenuScreen {
  return textScreen(pages[index], 'More', exits, (key) => {
    const next = (index + (key === 'up' ? pages.length - 1 : 1)) % pages.length;
    handset.answer(pagesScreen(handset, pages, exits, next), PAGE_TURN_MS);
  });
}

/** With no action, the soft key goes back. */
export function pageScreen(page: Page, back: () => void, action = { label: 'Back', run: back }): MenuScreen {
  return textScreen(page, action.label, { back }, (key) => {
    if (key === 'menu') action.run();
  });
}

/** `lock` is what must be won first. */
export const lockedScreen = (lock: string, back: () => void): MenuScreen =>
  pageScreen({ title: 'Locked', text: `Win ${lock}.` }, back);
