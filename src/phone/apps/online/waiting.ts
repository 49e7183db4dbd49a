// Waiting on a host: for anyone, or for a friend with the room's code.
import { BOLD } from '../../../lcd/fonts/bold';
import { TINY } from '../../../lcd/fonts/tiny';
import { LCD_WIDTH } from '../../../lcd/lcd';
import { drawSoftKey, PAGE_FIT } from '../../../lcd/widgets';
import { MENU_HINTS, type MenuScreen } from '../../handset/screen';
import { pageScreen } from '../../screens/pages';

const MIDDLE = LCD_WIDTH / 2 + 1;
const LETTER_PITCH = 10;

export function seekingScreen(playBot: () => void, back: () => void): MenuScreen {
  const page = { title: 'Waiting...', text: 'Play a bot till a player comes?' };
  return { ...pageScreen(page, back, { label: 'Play', run: playBot }), title: 'Quick match' };
}

export function roomScreen(code: string, back: () => void): MenuScreen {
  return {
    isAtRest: true,
    hints: MENU_HINTS,
    title: `Room ${code}`,
    fit: PAGE_FIT,
    // As text too, to be copied.
    status: () => `join ${code}`,
    draw(lcd) {
      TINY.drawCentred(lcd, 'Give a friend this', MIDDLE, 3);
      lcd.outline(8, 10, LCD_WIDTH - 16, 15);
      [...code].forEach((letter, i) =>
        BOLD.drawCentred(lcd, letter, MIDDLE + LETTER_PITCH * (i - (code.length - 1) / 2), 14),
      );
      TINY.drawCentred(lcd, 'Waiting for them...', MIDDLE, 29);
      drawSoftKey(lcd, 'Close');
    },
    press: (key) => (key === 'menu' || key === 'c' ? back() : undefined),
  };
}
