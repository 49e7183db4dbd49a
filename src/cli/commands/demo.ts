// snake3310 demo [--game GAME] [--level N] [--maze N | --maze-file FILE] [--speed N]
import { createPhoneAt } from '../../api/create-phone';
import { openSession } from '../../app/app-session';
import { Autopilot } from '../../app/autopilot';
import { toSeed } from '../../core/random';
import { type GameId, GAMES } from '../../games/catalogue';
import type { ToneEvent } from '../../phone/handset/buzzer';
import type { Session } from '../../terminal/session';
import type { Scene, Show } from '../../terminal/show';
import { choicesFrom } from '../choice-flags';
import { runInTerminal, type ScreenFlags } from '../screen';
import { DuelDemo } from './demo-duel';
import { mazeFrom } from './play';
import { botDuelSetup } from './versus';

interface DemoFlags extends ScreenFlags {
  readonly game?: GameId;
  readonly seed?: number;
  readonly speed?: number;
  readonly mazeFile?: string;
}

/** Plays in its own time, which the demo may speed up. */
interface Demo {
  readonly nextChangeAt: number;
  advance(to: number): void;
  picture(): Pick<Scene, 'frame' | 'title'>;
}

interface DemoPlan {
  readonly game: GameId;
  begin(play: (tone: Pick<ToneEvent, 'hz' | 'ms'>) => void): Demo;
}

/** It has a phone of its own, which is never saved. */
function soloDemo(flags: DemoFlags, seed: number): DemoPlan {
  const own = flags.mazeFile === undefined ? undefined : mazeFrom(flags.mazeFile, flags, flags.game);
  const game = own?.game ?? 'snake2';
  const phone = createPhoneAt(
    { game, level: 9, ...choicesFrom(game, flags), seed },
    own && { at: 'maze', maze: own.maze },
  );
  const autopilot = new Autopilot(phone);
  let topScore = 0;
  return {
    game,
    begin: (play) => ({
      get nextChangeAt() {
        return autopilot.nextChangeAt;
      },
      advance(to) {
        for (const event of autopilot.advance(to)) {
          if (event.type === 'tone') play(event);
          if (event.type === 'over') topScore = Math.max(topScore, event.result.score);
        }
      },
      picture: () => ({ frame: phone.frame(), title: `Demo, top score ${topScore}` }),
    }),
  };
}

function duelDemo(flags: DemoFlags, seed: number): DemoPlan {
  const setup = { ...botDuelSetup({ level: '8', ...flags }), seed };
  return {
    game: 'duel',
    begin: (play) => new DuelDemo(setup, (melody) => melody?.forEach(([, hz, ms]) => play({ hz, ms }))),
  };
}

function demoShow(plan: DemoPlan, speed: number, session: () => Session): Show {
  const running = plan.begin((tone) => session().play(tone));
  const { spareRows, headerRows } = GAMES[plan.game];
  return {
    get nextChangeAt() {
      return Math.ceil(running.nextChangeAt / speed);
    },
    advance: (to) => running.advance(Math.floor(to * speed)),
    press(key) {
      if (key === 'go-back' || key === 'backspace') session().end();
    },
    // A screensaver plays on without the focus, and has nothing to save.
    interrupt: () => undefined,
    save: () => Promise.resolve(),
    scene: () => ({ kind: 'demo', ...running.picture(), spareRows, headerRows, backlight: true }),
  };
}

export function demo(flags: DemoFlags): Promise<void> {
  const { seed = toSeed(Date.now()), speed = 1, sound = 'off' } = flags;
  const plan = (flags.game === 'duel' ? duelDemo : soloDemo)(flags, seed);
  return runInTerminal({ ...flags, sound }, (options) =>
    openSession(options, true, (saves, session) => {
      // It is silent unless sound is asked for, and then it should be heard.
      saves.setMuted(false);
      return demoShow(plan, speed, session);
    }),
  );
}
