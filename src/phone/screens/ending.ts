// The screens after a game: the blink, the fireworks and the result. Times count from the game's end.
import type { Melody } from '../../games/game';
import type { Match } from '../../match/match';
import { BOTTOM_ROWS } from '../../lcd/lcd';
import { drawMessage } from '../../lcd/widgets';
import type { GameApp } from '../apps/game-app';
import { isMenuOrC, type PhoneKey } from '../keys';
import { drawFireworks, FIREWORK_PICTURES } from '../pictures/fireworks';
import { type BoardScreen, type MenuScreen, type Screen, stageAt } from '../screen';
import { isHaltKey, isPauseKey } from './play';

export const BLINKS = Array.from({ length: 9 }, (_, i) => 14 + 248 * i);
const LIGHT_AT = 2112;
const RESULT_AT = 2138;
const FIREWORKS_AT = 2194;
const FIREWORK_CHANGES = Array.from({ length: FIREWORK_PICTURES - 1 }, (_, i) => 232 * (i + 1));
const SECOND_JINGLE_AT = 5118;
const CELEBRATED_RESULT_AT = 5142;
const RESULT_MS = 3036;
const RESULT_AFTER_KEY_MS = 52;

const JINGLE: Melody = [
  [0, 587, 140],
  [286, 587, 120],
  [430, 587, 120],
  [574, 880, 416],
  [1014, 587, 120],
  [1158, 880, 448],
];

export function blinkScreen(app: GameApp, match: Match, isBest: boolean): BoardScreen {
  const { handset } = app;
  const celebrates = app.celebrates(match, isBest);
  let jingling = false;
  return {
    kind: 'crash',
    spareRows: match.game.spareRows,
    headerRows: match.game.headerRows,
    changes: BLINKS,
    draw: (lcd, age) => app.draw(lcd, match, stageAt(BLINKS, age) % 2 === 0),
    status: () => app.status(match),
    enter(endedAt) {
      const result = app.result(match, isBest);
      handset.setAlarm(endedAt + LIGHT_AT, () => {
        handset.light();
        jingling = celebrates;
        if (celebrates) handset.sound(JINGLE);
      });
      if (celebrates)
        handset.setAlarm(endedAt + FIREWORKS_AT, () => handset.show(fireworksScreen(app, result, endedAt)));
      else handset.setAlarm(endedAt + RESULT_AT, () => handset.show(result));
    },
    pressOnBoard(key) {
      if (key === 'restart') return app.restart();
      if (!isPauseKey(key, match)) return;
      if (jingling) handset.buzzer.silence();
      app.pause(true);
    },
  };
}

/** What Continue shows of a game that was paused during the blink. It has scored already. */
export function endedStillScreen(app: GameApp, match: Match): BoardScreen {
  const { handset } = app;
  return {
    kind: 'still',
    dark: true,
    spareRows: match.game.spareRows,
    headerRows: match.game.headerRows,
    draw: (lcd) => app.draw(lcd, match),
    goBack: () => app.pause(true),
    pressOnBoard(key) {
      if (key === 'restart') return app.restart();
      if (key === 'escape') return handset.emit({ type: 'exit' });
      if (isHaltKey(key, match)) return;
      handset.light();
      handset.answer(app.result(match, false), RESULT_AFTER_KEY_MS);
    },
  };
}

function cutShort(app: GameApp, key: PhoneKey): void {
  if (!isMenuOrC(key)) return;
  app.handset.buzzer.silence();
  app.handset.answer(app.menu());
}

function fireworksScreen(app: GameApp, result: Screen, endedAt: number): MenuScreen {
  const { handset } = app;
  return {
    kind: 'result',
    spareRows: BOTTOM_ROWS,
    changes: FIREWORK_CHANGES,
    draw: (lcd, age) => drawFireworks(lcd, stageAt(FIREWORK_CHANGES, age)),
    enter() {
      app.finish();
      handset.setAlarm(endedAt + SECOND_JINGLE_AT, () => {
        handset.light();
        handset.sound(JINGLE);
      });
      handset.setAlarm(endedAt + CELEBRATED_RESULT_AT, () => handset.show(result));
    },
    press: (key) => cutShort(app, key),
  };
}

export function resultScreen(app: GameApp, lines: readonly string[]): MenuScreen {
  const { handset } = app;
  return {
    kind: 'result',
    spareRows: BOTTOM_ROWS,
    draw: (lcd) => drawMessage(lcd, lines),
    enter(showsAt) {
      app.finish();
      handset.setAlarm(showsAt + RESULT_MS, () => handset.show(app.menu()));
    },
    press: (key) => cutShort(app, key),
  };
}
