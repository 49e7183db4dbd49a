// snake3310 demo [BOT...] [--game GAME] [--level N] [--maze N | --maze-file FILE] [--speed N]
import { createPhoneAt } from '../../api/create-phone';
import { openSession } from '../../app/app-session';
import { Autopilot } from '../../app/autopilot';
import { joinPhrases } from '../../core/format';
import { toSeed } from '../../core/random';
import {
  CONTEST_IDS,
  findChoice,
  type GameId,
  GAMES,
  isForTwo,
  listNames,
  seatsOf,
  USUAL_FOR_MANY,
  USUAL_FOR_TWO,
} from '../../games/catalogue';
import { COLOUR_NAMES } from '../../games/opponents';
import { Lcd } from '../../lcd/lcd';
import { Match } from '../../match/match';
import type { Setup } from '../../match/recording';
import { Runner } from '../../match/runner';
import type { Seat } from '../../match/seats';
import { drawVerdict, RESULTS_FIT, verdictOf } from '../../phone/screens/results';
import type { Tone } from '../../terminal/output/sound';
import type { Session } from '../../terminal/session';
import type { Scene, Show } from '../../terminal/show';
import { withLastingSeats } from '../bots/seats';
import { botSetup } from '../bots/setup';
import { UserError } from '../errors';
import { picksFrom } from '../pick-flags';
import { runInTerminal, type ScreenFlags } from '../screen';
import { mazeFrom } from './play';

/** How long a finished match stays on the screen. */
const REST_MS = 4000;
const USUAL_BOTS = ['hard', 'normal', 'easy'] as const;

const DEMO = {
  backlight: true,
  motion: { isSteered: false, canPause: false },
  hints: ['Any key quits'],
  ownKeys: ['Demo', 'Other keys\tleave'],
};

interface DemoFlags extends ScreenFlags {
  readonly game?: GameId;
  readonly seed?: number;
  readonly speed?: number;
  readonly mazeFile?: string;
  readonly against?: string;
}

/** Its times are game time, which --speed makes pass faster. */
interface Demo {
  nextChangeAt(): number;
  /** Returns the tones that sounded on the way. */
  advance(to: number): Tone[];
  picture(): Pick<Scene, 'frame' | 'fit' | 'title' | 'status'>;
}

/** The autopilot, on a phone that is never saved. */
async function soloDemo(flags: DemoFlags, seed: number): Promise<Demo> {
  const own = flags.mazeFile === undefined ? undefined : await mazeFrom(flags.mazeFile, flags, flags.game);
  const game = own?.game ?? 'snake2';
  const phone = createPhoneAt(
    { game, level: 9, ...picksFrom(game, flags), seed },
    own && { at: 'maze', maze: own.maze },
  );
  const autopilot = new Autopilot(phone);
  let topScore = 0;
  return {
    nextChangeAt: () => autopilot.nextChangeAt,
    advance(to) {
      const events = autopilot.advance(to);
      for (const event of events) if (event.type === 'over') topScore = Math.max(topScore, event.result.score);
      return events.filter((event) => event.type === 'tone');
    },
    picture: () => ({ frame: phone.frame(), fit: GAMES[game].fit, title: `Demo, top score ${topScore}` }),
  };
}

/** Bots, match after match. */
function botsDemo(setup: Omit<Setup, 'seed'>, seats: readonly Seat[], seed: number): Demo {
  const names = seats.map(({ name }) => name);
  const viewers = { names, ownSeats: [] };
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
      const [lcd, { match }] = [new Lcd(), runner];
      const verdict = match.isOver ? verdictOf(match, viewers) : undefined;
      if (verdict?.table) drawVerdict(lcd, verdict);
      else match.draw(lcd, true, viewers);
      const news = verdict?.table ? 'The next round is about to start' : match.game.news?.(match.world, viewers);
      return {
        frame: lcd.pixels,
        fit: verdict?.table ? RESULTS_FIT : match.game.fit,
        status: joinPhrases(news, ...seats.map(({ status }) => status?.())),
        title: seats.length === 2 ? `Demo, ${names[0]} ${matchesWon.join('-')} ${names[1]}` : 'Demo',
      };
    },
  };
}

function demoShow(running: Demo, speed: number, session: () => Session): Show {
  return {
    keysFor: 'any',
    get nextChangeAt() {
      return Math.ceil(running.nextChangeAt() / speed);
    },
    advance(to) {
      for (const tone of running.advance(Math.floor(to * speed))) session().sound.play(tone);
    },
    press(key) {
      if (!key.startsWith('wheel-')) session().end();
    },
    // A screensaver plays on without the focus, and has nothing to save.
    interrupt: () => undefined,
    save: () => Promise.resolve(),
    scene: () => ({ ...DEMO, ...running.picture() }),
  };
}

function show(running: Demo, flags: DemoFlags): Promise<void> {
  const { speed = 1, sound = 'off' } = flags;
  return runInTerminal({ ...flags, sound }, (options) =>
    openSession(options, (_, session) => demoShow(running, speed, session)),
  );
}

/** Our own bots take the seats that are left. */
export async function demo(named: readonly string[], { against, ...flags }: DemoFlags): Promise<void> {
  const bots = against === undefined ? named : [...(named.length > 0 ? named : [USUAL_BOTS[0]]), against];
  const { seed = toSeed(Date.now()) } = flags;
  const game = flags.game ?? (bots.length > 2 ? USUAL_FOR_MANY : bots.length > 0 ? USUAL_FOR_TWO : undefined);
  if (!game || !GAMES[game].contest) {
    if (bots.length > 0) throw new UserError(`bots play ${listNames(CONTEST_IDS)}, not Snake II`);
    return show(await soloDemo(flags, seed), flags);
  }
  const setup = await botSetup(game, { ...(findChoice(game, 'level') && { level: '8' }), ...flags }, bots.length);
  const sources = Array.from(
    { length: seatsOf(game, setup.choices) },
    (_, seat) => bots.at(seat) ?? USUAL_BOTS[seat % USUAL_BOTS.length],
  );
  const withColourName = (own: Seat, seat: number): Seat =>
    seat < bots.length || isForTwo(game) ? own : { ...own, name: COLOUR_NAMES[seat] };
  return withLastingSeats(game, sources, (seats) => show(botsDemo(setup, seats.map(withColourName), seed), flags));
}
