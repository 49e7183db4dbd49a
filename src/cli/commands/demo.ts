// snake3310 demo [--level N] [--maze N | --maze-file FILE] [--speed N]
import { createPhoneAt } from '../../api/create-phone';
import { Autopilot } from '../../bots/autopilot';
import { toSeed } from '../../core/random';
import { type GameId, GAMES } from '../../games/catalogue';
import type { Phone } from '../../index';
import { fieldOf } from '../../mazes/plan';
import { openSession } from '../../terminal/phone-session';
import type { Session } from '../../terminal/session';
import type { Show } from '../../terminal/show';
import { choicesFrom } from '../choice-flags';
import { onStage, type StageFlags } from '../stage';
import { mazeFrom } from './play';

interface DemoFlags extends StageFlags {
  readonly seed?: number;
  readonly speed?: number;
  readonly mazeFile?: string;
}

function demoShow(phone: Phone, game: GameId, speed: number, session: () => Session): Show {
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
      spareRows: GAMES[game].spareRows,
      headerRows: GAMES[game].headerRows,
      backlight: true,
      title: `Demo, top score ${topScore}`,
    }),
  };
}

/** The demo has a phone of its own, which is never saved. */
export function demo(flags: DemoFlags): Promise<void> {
  const { seed = toSeed(Date.now()), speed = 1, sound = 'off' } = flags;
  const own = flags.mazeFile === undefined ? undefined : mazeFrom(flags.mazeFile, flags);
  const game = own ? fieldOf(own.maze.plan).game : 'snake2';
  const phone = createPhoneAt(
    { game, level: 9, ...choicesFrom(game, flags), seed },
    own && { at: 'maze', maze: own.maze },
  );
  return onStage({ ...flags, sound }, (venue) =>
    openSession(venue, true, (saves, session) => {
      // It is silent unless sound is asked for, and then it should be heard.
      saves.setMuted(false);
      return demoShow(phone, game, speed, session);
    }),
  );
}
