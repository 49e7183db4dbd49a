// The screens after a game: the blink, the fireworks and the result. Times count from the game's end.
import type { Melody } from '../../games/game';
import type { Result } from '../../games/ranking';
import { type Fit, PICTURE_FIT } from '../../lcd/fit';
import { drawMessage, messageFit } from '../../lcd/widgets';
import type { Handset } from '../handset/handset';
import { isMenuOrC, type PhoneKey } from '../handset/keys';
import { type BoardScreen, HELP_AND_QUIT, type MenuScreen, type More, type Screen, stageAt } from '../handset/screen';
import { drawFireworks, FIREWORK_PICTURES } from '../pictures/fireworks';
import { boardView, isHaltKey, isPauseKey, type Play } from './play';

export const BLINKS = Array.from({ length: 9 }, (_, i) => 14 + 248 * i);
const LIGHT_AT = 2112;
const RESULT_AT = 2138;
const FIREWORKS_AT = 2194;
const FIREWORK_CHANGES = Array.from({ length: FIREWORK_PICTURES - 1 }, (_, i) => 232 * (i + 1));
const SECOND_JINGLE_AT = 5118;
const CELEBRATED_RESULT_AT = 5142;
const RESULT_MS = 3036;
const RESULT_AFTER_KEY_MS = 52;

const RESULT_FIT = messageFit();
const FIREWORKS_FIT: Fit = { ...PICTURE_FIT, places: [] };
const RESULT_HINTS = ['{restart} play again', '{select} menu', ...HELP_AND_QUIT];

export const JINGLE: Melody = [
  [0, 587, 140],
  [286, 587, 120],
  [430, 587, 120],
  [574, 880, 416],
  [1014, 587, 120],
  [1158, 880, 448],
];

/** What follows a game. */
export interface Ending {
  readonly celebrates: boolean;
  readonly more?: More;
  result(): Screen;
  readonly menu: () => Screen;
  /** After this, nothing is left to continue. */
  close(): void;
}

/** In place of the blink: the last board stands still, and then the result shows. */
export function showAfter(handset: Handset, stillMs: number, result: () => Screen): void {
  handset.setAlarm(handset.now + stillMs, () => {
    handset.light();
    handset.show(result());
  });
}

export function blinkScreen(play: Play, ending: Ending): BoardScreen {
  const { handset, match } = play;
  const { celebrates } = ending;
  let jingling = false;
  return {
    ...boardView(play),
    hints: ['{restart} play again', ...HELP_AND_QUIT],
    dark: false,
    more: ending.more,
    changes: BLINKS,
    draw: (lcd, age) => play.draw(lcd, stageAt(BLINKS, age) % 2 === 0),
    enter(endedAt) {
      const next = celebrates ? fireworksScreen(handset, ending, endedAt) : ending.result();
      handset.setAlarm(endedAt + LIGHT_AT, () => {
        handset.light();
        jingling = celebrates;
        if (celebrates) handset.sound(JINGLE);
      });
      handset.setAlarm(endedAt + (celebrates ? FIREWORKS_AT : RESULT_AT), () => handset.show(next));
    },
    pressOnBoard(key) {
      if (key === 'restart') return play.restart();
      if (!isPauseKey(key, match)) return;
      if (jingling) handset.buzzer.silence();
      play.pause(true);
    },
  };
}

/** What Continue shows of a game that was paused during the blink. It has scored already. */
export function endedStillScreen(play: Play, ending: Ending): BoardScreen {
  const { handset } = play;
  return {
    ...boardView(play),
    hints: ['{select} result', ...HELP_AND_QUIT],
    status: undefined,
    more: ending.more,
    goBack: () => play.pause(true),
    pressOnBoard(key) {
      if (key === 'restart') return play.restart();
      if (key === 'escape') return handset.emit({ type: 'exit' });
      if (isHaltKey(key, play.match)) return;
      handset.light();
      handset.answer(ending.result(), RESULT_AFTER_KEY_MS);
    },
  };
}

function cutShort(handset: Handset, menu: () => Screen, key: PhoneKey): void {
  if (!isMenuOrC(key)) return;
  handset.buzzer.silence();
  handset.answer(menu());
}

function fireworksScreen(handset: Handset, ending: Ending, endedAt: number): MenuScreen {
  const result = ending.result();
  return {
    hints: RESULT_HINTS,
    fit: FIREWORKS_FIT,
    more: ending.more,
    changes: FIREWORK_CHANGES,
    draw: (lcd, age) => drawFireworks(lcd, stageAt(FIREWORK_CHANGES, age)),
    enter() {
      ending.close();
      handset.setAlarm(endedAt + SECOND_JINGLE_AT, () => {
        handset.light();
        handset.sound(JINGLE);
      });
      handset.setAlarm(endedAt + CELEBRATED_RESULT_AT, () => handset.show(result));
    },
    press: (key) => cutShort(handset, ending.menu, key),
  };
}

/** Snake II's, as the real phone has it. */
export function resultScreen(
  handset: Handset,
  { outcome, score }: Result,
  isBest: boolean,
  menu: () => Screen,
): MenuScreen {
  const lines = [outcome === 'won' ? 'You won!' : 'Game over!', isBest ? 'TOP SCORE:' : 'Your score:', String(score)];
  return {
    hints: RESULT_HINTS,
    status: () => lines.join(' '),
    fit: RESULT_FIT,
    draw: (lcd) => drawMessage(lcd, lines),
    enter: (showsAt) => handset.setAlarm(showsAt + RESULT_MS, () => handset.show(menu())),
    press: (key) => cutShort(handset, menu, key),
  };
}
