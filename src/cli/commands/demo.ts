// snake3310 demo [--level N] [--maze N] [--speed N]
import { Autopilot } from '../../bots/autopilot';
import { toSeed } from '../../core/random';
import { GAMES } from '../../games/catalogue';
import { createPhone, type Phone } from '../../index';
import { openSession } from '../../terminal/phone-session';
import type { Session } from '../../terminal/session';
import type { Show } from '../../terminal/show';
import { choicesFrom } from '../choice-flags';
import { onStage, type StageFlags } from '../stage';

interface DemoFlags extends StageFlags {
  readonly seed?: number;
  readonly speed?: number;
}

function demoShow(phone: Phone, speed: number, session: () => Session): Show {
  const autopilot = new Autopilot(phone);
  let topScore = 0;
  return {
    get nextChangeAt() {
      return Math.ceil(autopilot.nextChangeAt / speed);
    },
    advance(to) {
      for (const event of autopilot.advance(Math.floor(to * speed))) {
        if (event.type === 'tone') session().play(event);
        if (event.type === 'over') topScore = Math.max(topScore, event.result.score);
      }
    },
    press(key) {
      if (key === 'go-back' || key === 'backspace') session().end();
    },
    // A screensaver plays on without the focus, and has nothing to save.
    interrupt: () => undefined,
    save: () => Promise.resolve(),
    scene: () => ({
      kind: 'demo',
      frame: phone.frame(),
      spareRows: GAMES.snake2.spareRows,
      headerRows: GAMES.snake2.headerRows,
      backlight: true,
      title: `Demo, top score ${topScore}`,
    }),
  };
}

/** The demo has a phone of its own, which is never saved. */
export function demo(flags: DemoFlags): Promise<void> {
  const { seed = toSeed(Date.now()), speed = 1, sound = 'off' } = flags;
  const phone = createPhone({ game: 'snake2', level: 9, ...choicesFrom('snake2', flags), seed });
  return onStage({ ...flags, sound }, (venue) =>
    openSession(venue, true, (saves, session) => {
      // It is silent unless sound is asked for, and then it should be heard.
      saves.setMuted(false);
      return demoShow(phone, speed, session);
    }),
  );
}
