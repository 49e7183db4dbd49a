// snake3310 demo [--game GAME] [--level N] [--maze N | --maze-file FILE] [--speed N]
import { createPhoneAt } from '../../api/create-phone';
import { openSession } from '../../app/app-session';
import { Autopilot } from '../../app/autopilot';
import { createBot } from '../../bots/create-bot';
import { capitalise } from '../../core/format';
import { toSeed } from '../../core/random';
import { type GameId, GAMES, seatsOf } from '../../games/catalogue';
import { Lcd } from '../../lcd/lcd';
import { Match } from '../../match/match';
import { Runner } from '../../match/runner';
import { botSeat } from '../../match/seats';
import type { Tone } from '../../terminal/output/sound';
import type { Session } from '../../terminal/session';
import type { Scene, Show } from '../../terminal/show';
import { choicesFrom } from '../choice-flags';
import { runInTerminal, type ScreenFlags } from '../screen';
import { mazeFrom } from './play';
import { botSetup } from './versus';

/** How long a finished match stays on the screen. */
const REST_MS = 3000;
const USUAL_BOTS = ['hard', 'normal', 'easy'] as const;

interface DemoFlags extends ScreenFlags {
  readonly game?: GameId;
  readonly seed?: number;
  readonly speed?: number;
  readonly mazeFile?: string;
}

/** Its times are game time, which --speed makes pass faster. */
interface Demo {
  readonly game: GameId;
  nextChangeAt(): number;
  /** Returns the tones that sounded on the way. */
  advance(to: number): Tone[];
  picture(): Pick<Scene, 'frame' | 'title'>;
}

/** The autopilot, on a phone that is never saved. */
function soloDemo(flags: DemoFlags, seed: number): Demo {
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
    nextChangeAt: () => autopilot.nextChangeAt,
    advance(to) {
      const events = autopilot.advance(to);
      for (const event of events) if (event.type === 'over') topScore = Math.max(topScore, event.result.score);
      return events.filter((event) => event.type === 'tone');
    },
    picture: () => ({ frame: phone.frame(), title: `Demo, top score ${topScore}` }),
  };
}

/** Bots, match after match. */
function botsDemo(game: GameId, flags: DemoFlags, seed: number): Demo {
  const setup = botSetup(game, { level: '8', ...flags });
  const seats = Array.from({ length: seatsOf(game, setup.choices) }, (_, seat) => {
    const bot = USUAL_BOTS[seat % USUAL_BOTS.length];
    return botSeat(capitalise(bot), createBot(bot));
  });
  const names = seats.map(({ name }) => name);
  const matchesWon = seats.map(() => 0);
  const tones: Tone[] = [];
  const start = (matchSeed: number, now: number): Runner => {
    const started = new Runner(Match.start({ ...setup, seed: matchSeed }), seats);
    started.match.watch((event) => started.match.soundOf(event)?.forEach(([, hz, ms]) => tones.push({ hz, ms })));
    started.runFrom(now);
    return started;
  };
  let runner = start(seed, 0);
  let restsUntil = Infinity;
  const nextChangeAt = (): number => Math.min(runner.nextChangeAt, restsUntil);
  return {
    game,
    nextChangeAt,
    advance(to) {
      for (let due = nextChangeAt(); due <= to; due = nextChangeAt()) {
        if (runner.match.isOver) runner = start(toSeed(runner.match.setup.seed + 1), due);
        runner.advance(due);
        const { isOver, winner } = runner.match;
        restsUntil = isOver ? due + REST_MS : Infinity;
        if (typeof winner === 'number') matchesWon[winner]++;
      }
      return tones.splice(0);
    },
    picture() {
      const lcd = new Lcd();
      runner.match.draw(lcd, true, { names, ownSeats: [] });
      return {
        frame: lcd.pixels,
        title: seats.length === 2 ? `Demo, ${names[0]} ${matchesWon.join('-')} ${names[1]}` : 'Demo',
      };
    },
  };
}

function demoShow(running: Demo, speed: number, session: () => Session): Show {
  const { fit } = GAMES[running.game];
  return {
    get nextChangeAt() {
      return Math.ceil(running.nextChangeAt() / speed);
    },
    advance(to) {
      for (const tone of running.advance(Math.floor(to * speed))) session().play(tone);
    },
    press(key) {
      if (key === 'go-back' || key === 'backspace') session().end();
    },
    // A screensaver plays on without the focus, and has nothing to save.
    interrupt: () => undefined,
    save: () => Promise.resolve(),
    scene: () => ({ kind: 'demo', ...running.picture(), fit, backlight: true }),
  };
}

export function demo(flags: DemoFlags): Promise<void> {
  const { seed = toSeed(Date.now()), speed = 1, sound = 'off' } = flags;
  const running = flags.game && seatsOf(flags.game) > 1 ? botsDemo(flags.game, flags, seed) : soloDemo(flags, seed);
  return runInTerminal({ ...flags, sound }, (options) =>
    openSession(options, true, (saves, session) => {
      // Only --sound turns the demo's sound on, so the saved mute setting is ignored.
      saves.setMuted(false);
      return demoShow(running, speed, session);
    }),
  );
}
