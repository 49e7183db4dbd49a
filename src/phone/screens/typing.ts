// A line of text being typed.
import { joinPhrases } from '../../core/format';
import { graphemes, MAX_GRAPHEME_UNITS, printable, toAscii } from '../../core/text';
import { BOLD } from '../../lcd/fonts/bold';
import { PLAIN } from '../../lcd/fonts/plain';
import { TINY } from '../../lcd/fonts/tiny';
import { INK, LCD_WIDTH, PAPER, TEXT_MARGIN } from '../../lcd/lcd';
import { drawSoftKey, PAGE_FIT } from '../../lcd/widgets';
import type { Handset } from '../handset/handset';
import { isKeypadKey, typedText } from '../handset/keys';
import type { BoardScreen } from '../handset/screen';

const BOX = { top: 13, height: 15 };
const MOST_READ = 2000;
const ROOM = LCD_WIDTH - 2 * TEXT_MARGIN - 6;

export interface TextField {
  readonly label: string;
  readonly maxLength: number;
  /** Stands under the field until the first key. */
  readonly note?: string;
  /** Returns why the text will not do, or else takes it. */
  accept(text: string): string | undefined;
}

/** The text starts selected, so that typing replaces it. After any key, `complaint` is given, if only as an empty text. */
export function typingScreen(handset: Handset, field: TextField, text: string, complaint?: string): BoardScreen {
  const isSelected = complaint === undefined;
  const show = (next: string, why = ''): void => handset.show(typingScreen(handset, field, next, why));
  const add = (more: string): void => {
    const { maxLength } = field;
    // A paste may be long, and finding its characters is slow.
    const typed = ((isSelected ? '' : text) + more).slice(0, MOST_READ);
    const characters = graphemes(typed).filter(({ length }) => length <= MAX_GRAPHEME_UNITS);
    show(characters.slice(0, maxLength).join(''), characters.length > maxLength ? `${maxLength} at most` : '');
  };
  return {
    keysFor: 'text',
    hints: ['Type, then Enter', 'Esc cancel'],
    status: () => joinPhrases(`${field.label}: ${text}`, complaint ?? field.note),
    fit: PAGE_FIT,
    goBack: handset.back,
    draw(lcd) {
      let visible = toAscii(printable(text)).slice(-ROOM);
      while (PLAIN.measure(visible) > ROOM) visible = visible.slice(1);
      BOLD.draw(lcd, `${field.label}:`, TEXT_MARGIN, 2);
      lcd.outline(TEXT_MARGIN, BOX.top, LCD_WIDTH - 2 * TEXT_MARGIN, BOX.height);
      if (isSelected && text) lcd.fill(TEXT_MARGIN + 2, BOX.top + 2, PLAIN.measure(visible) + 1, BOX.height - 4);
      PLAIN.draw(lcd, visible, TEXT_MARGIN + 3, BOX.top + 4, isSelected ? PAPER : INK);
      lcd.fill(TEXT_MARGIN + 3 + PLAIN.measure(visible), BOX.top + 2, 1, BOX.height - 4);
      TINY.draw(lcd, complaint ?? field.note ?? '', TEXT_MARGIN, BOX.top + BOX.height + 3);
      drawSoftKey(lcd, 'OK');
    },
    pressOnBoard(key) {
      handset.light();
      const typed = isKeypadKey(key) ? key : typedText(key);
      if (typed) add(typed);
      else if (key === 'erase' || (key === 'c' && text)) show(graphemes(text).slice(0, -1).join(''));
      else if (key === 'c' || key === 'escape') handset.back();
      else if (key === 'menu') {
        const why = field.accept(text.trim());
        if (why) show(text, why);
      }
    },
  };
}
