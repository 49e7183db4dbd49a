// snake3310 demo [--level N] [--maze N] [--speed N]
import { Autopilot } from '../../autopilot/autopilot';
import { toSeed } from '../../core/random';
import { GAMES } from '../../games/catalogue';
import { createPhone } from '../../index';
import type { Show } from '../../terminal/session';
import { Stage, type StageFlags } from '../stage';

interface DemoFlags extends StageFlags {
  readonly level?: number;
  readonly maze?: number;
  readonly seed?: number;
  readonly speed?: number;
}

/** The demo has a phone of its own, which is never saved. */
export async function demo(flags: DemoFlags): Promise<void> {
  const { level = 9, maze = 0, seed = toSeed(Date.now()), speed = 1, sound = 'off' } = flags;
  const stage = new Stage({ ...flags, sound });
  const phone = createPhone({ game: 'snake2', level, maze, seed });
  const autopilot = new Autopilot(phone);
  let topScore = 0;

  const show: Show = {
    get nextChangeAt() {
      return Math.ceil(autopilot.nextChangeAt / speed);
    },
    advance(to) {
      for (const event of autopilot.advance(Math.floor(to * speed))) {
        if (event.type === 'tone') stage.session?.play({ ...event, at: event.at / speed });
        if (event.type === 'over') topScore = Math.max(topScore, event.result.score);
      }
    },
    press(key) {
      if (key === 'escape' || key === 'c') stage.session?.end();
    },
    // A screensaver plays on without the focus, and has nothing to save.
    interrupt: () => undefined,
    save: () => undefined,
    scene: () => ({
      kind: 'demo',
      frame: phone.frame(),
      spareRows: GAMES.snake2.spareRows,
      backlight: true,
      title: `Demo, top score ${topScore}`,
    }),
  };
  await stage.run(show, false);
}
