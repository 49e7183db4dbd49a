// snake3310 demo [--game GAME] [--level N] [--maze N | --maze-file FILE] [--speed N]
import { createPhoneAt } from '../../api/create-phone';
import { Autopilot } from '../../bots/autopilot';
import { toSeed } from '../../core/random';
import { type GameId, GAMES } from '../../games/catalogue';
import type { ToneEvent } from '../../phone/buzzer';
import { openSession } from '../../terminal/phone-session';
import type { Session } from '../../terminal/session';
import type { Scene, Show } from '../../terminal/show';
import { choicesFrom } from '../choice-flags';
import { onStage, type StageFlags } from '../stage';
import { DuelDemo } from './demo-duel';
import { mazeFrom } from './play';
import { botDuelSetup } from './versus';

interface DemoFlags extends StageFlags {
  readonly game?: GameId;
  readonly seed?: number;
  readonly speed?: number;
  readonly mazeFile?: string;
}

/** Plays in its own time, which the demo may speed up. */
interface Performer {
  readonly nextChangeAt: number;
  advance(to: number): void;
  picture(): Pick<Scene, 'frame' | 'title'>;
}

interface Act {
  readonly game: GameId;
  begin(play: (tone: Pick<ToneEvent, 'hz' | 'ms'>) => void): Performer;
}

/** It has a phone of its own, which is never saved. */
function soloAct(flags: DemoFlags, seed: number): Act {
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

function duelAct(flags: DemoFlags, seed: number): Act {
  const setup = { ...botDuelSetup({ level: '8', ...flags }), seed };
  return {
    game: 'duel',
    begin: (play) => new DuelDemo(setup, (melody) => melody?.forEach(([, hz, ms]) => play({ hz, ms }))),
  };
}

function demoShow(act: Act, speed: number, session: () => Session): Show {
  const performer = act.begin((tone) => session().play(tone));
  const { spareRows, headerRows } = GAMES[act.game];
  return {
    get nextChangeAt() {
      return Math.ceil(performer.nextChangeAt / speed);
    },
    advance: (to) => performer.advance(Math.floor(to * speed)),
    press(key) {
      if (key === 'go-back' || key === 'backspace') session().end();
    },
    // A screensaver plays on without the focus, and has nothing to save.
    interrupt: () => undefined,
    save: () => Promise.resolve(),
    scene: () => ({ kind: 'demo', ...performer.picture(), spareRows, headerRows, backlight: true }),
  };
}

export function demo(flags: DemoFlags): Promise<void> {
  const { seed = toSeed(Date.now()), speed = 1, sound = 'off' } = flags;
  const act = (flags.game === 'duel' ? duelAct : soloAct)(flags, seed);
  return onStage({ ...flags, sound }, (venue) =>
    openSession(venue, true, (saves, session) => {
      // It is silent unless sound is asked for, and then it should be heard.
      saves.setMuted(false);
      return demoShow(act, speed, session);
    }),
  );
}
