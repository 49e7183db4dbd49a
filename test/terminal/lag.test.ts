// A session at the far end of a link, on a fake clock.
import { openPhoneSession } from '../../src/app/phone-session';
import { STATUS_REQUEST } from '../../src/terminal/output/pacer';
import { FakeTerminal } from '../support/fake-terminal';
import { kindOf } from '../support/phone';

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] }));
afterEach(() => jest.useRealTimers());

const pass = (ms) => jest.advanceTimersByTimeAsync(ms);
const STEP_MS = 88;

/** One way of a link. It keeps things in order, and a hiccup holds all of them up. */
class Wire {
  private queue = [];
  private freeAt = 0;

  constructor(
    private readonly delay: () => number,
    private readonly deliver: (text: string) => void,
  ) {}

  hiccup(ms) {
    this.freeAt = performance.now() + ms;
  }

  send(text) {
    const at = (this.freeAt = Math.max(this.freeAt, performance.now() + this.delay()));
    if (this.queue.at(-1)?.at === at) return void (this.queue.at(-1).text += text);
    this.queue.push({ at, text });
    setTimeout(() => this.deliver(this.queue.shift().text), at - performance.now());
  }
}

class FarTerminal extends FakeTerminal {
  readonly up: Wire;
  readonly down: Wire;
  /** The steps that the snake had made in the last frame to arrive. */
  stepsSeen = 0;
  stepsNow = () => 0;

  constructor(roundTrip, jitter = 0) {
    super(100, 30);
    let count = 0;
    const delay = () => Math.round((roundTrip / 2) * (1 + jitter * Math.sin((count++) ** 2)));
    this.up = new Wire(delay, (text) => super.type(text));
    this.down = new Wire(delay, (text) => {
      for (const frame of text.split('\0').slice(1)) {
        this.stepsSeen = parseInt(frame);
        super.write(frame.slice(frame.indexOf(' ') + 1));
      }
    });
  }

  write(text) {
    this.down.send(`\0${this.stepsNow()} ${text}`);
  }

  type(text) {
    this.up.send(text);
  }
}

async function playing(terminal, overrides = {}, choices = {}) {
  let phone;
  const events = [];
  const host = { attach: (made) => (phone = made), listen: (event) => events.push(event) };
  const session = openPhoneSession(
    { terminal, home: undefined, overrides, host },
    {
      opening: { at: 'menu', game: 'snake2' },
      seed: 13,
      chosen: { game: 'snake2', picks: { level: 9, ...choices } },
    },
  );
  terminal.stepsNow = () => phone.game.current?.play.runner.shown.world.snakes[0].tally.steps ?? 0;
  session.start();
  await pass(1000);
  terminal.type('\r');
  await pass(600);
  const untilSeen = async (steps) => {
    while (terminal.stepsSeen < steps) await pass(1);
  };
  return {
    session,
    events,
    untilSeen,
    match: phone.game.match,
    screen: () => kindOf(phone.handset.shown.screen),
    /** After how many steps each turn was made. */
    turns: () => phone.game.match.recording.keys.map(([ms]) => Math.floor(ms / STEP_MS)),
  };
}

/** Turns in the middle of these steps, as they show. */
async function weave(terminal, game, steps) {
  for (const [i, step] of steps.entries()) {
    await game.untilSeen(step);
    await pass(STEP_MS / 2);
    terminal.type('sd'[i % 2]);
  }
  await pass(1000);
}

const STEPS = [10, 11, 12, 20, 23, 30];

test.each([0, 50, 100, 200, 250])('with a round trip of %i ms, each turn lands where the player saw it', async (ms) => {
  const terminal = new FarTerminal(ms, 0.1);
  const game = await playing(terminal);
  await weave(terminal, game, STEPS);
  expect([game.turns(), game.screen()]).toEqual([STEPS, 'play']);
  const shown = Number([...terminal.output.matchAll(/Lag\D+(\d+)/g)].at(0)?.[1] ?? 0);
  expect(Math.abs(shown - ms)).toBeLessThanOrEqual(ms / 10);
});

test.each([
  ['lag is off', { lag: 'off' }, true, 2],
  ['the terminal never answers', {}, false, 2],
  ['the terminal never answers, and lag is 200', { lag: 200 }, false, 0],
])('where %s, the turns of a link of 200 ms', async (_, overrides, answers, cellsLate) => {
  const terminal = new FarTerminal(200);
  if (!answers) terminal.answers = [];
  const game = await playing(terminal, overrides);
  await weave(terminal, game, [10, 20]);
  expect(game.turns()).toEqual([10 + cellsLate, 20 + cellsLate]);
});

test('no key is rewound by more than the allowance, and a link that is always slower is not paused', async () => {
  const terminal = new FarTerminal(300 + 2 * STEP_MS);
  const game = await playing(terminal);
  await weave(terminal, game, [10, 20]);
  expect([game.turns(), game.screen()]).toEqual([[12, 22], 'play']);
});

test.each(['up', 'down'])('a short hiccup on the way %s costs no cell', async (way) => {
  const terminal = new FarTerminal(60);
  const game = await playing(terminal);
  await game.untilSeen(10);
  terminal[way].hiccup(200);
  await pass(way === 'up' ? 40 : 150);
  expect(terminal.stepsSeen).toBe(10);
  terminal.type('s');
  await pass(1000);
  expect([game.turns(), game.screen()]).toEqual([[10], 'play']);
});

test('a long hiccup stops the game where it was last seen, and keys pressed meanwhile do not go on', async () => {
  const terminal = new FarTerminal(60);
  const game = await playing(terminal, {}, { maze: 1 });
  await game.untilSeen(7);
  terminal.down.hiccup(2000);
  await pass(1000);
  terminal.type('p');
  await pass(2000);
  expect([game.screen(), game.match.world.snakes[0].tally.steps, game.match.isOver]).toEqual(['menu', 7, false]);
  expect(terminal.output).toContain('The link stalled');
  terminal.type('p');
  await pass(200);
  expect(game.screen()).toBe('play');
});

test('a key that is held up on its way still avoids the crash, and no game over is shown or heard', async () => {
  const terminal = new FarTerminal(60);
  const game = await playing(terminal, {}, { maze: 1 });
  // The head is now at the wall, and the picture does not change again before the crash.
  await game.untilSeen(7);
  await pass(140);
  terminal.up.hiccup(200);
  terminal.type('s');
  await pass(300);
  expect([game.screen(), game.match.world.facing]).toEqual(['play', 'down']);
  expect(game.events.filter(({ type, hz }) => type === 'over' || hz === 440)).toEqual([]);
});

test('on a link with no delay, a long hiccup stops the game within a quarter of a second of play', async () => {
  const terminal = new FarTerminal(0);
  const game = await playing(terminal);
  await game.untilSeen(10);
  terminal.down.hiccup(2000);
  await pass(3000);
  expect(game.screen()).toBe('menu');
  expect([10, 11, 12]).toContain(game.match.world.snakes[0].tally.steps);
});

test('with no delay the bytes are those of lag off, with no more requests than four a second', async () => {
  const outputs = [];
  for (const lag of ['auto', 'off']) {
    const terminal = new FarTerminal(0);
    const game = await playing(terminal, { lag });
    await weave(terminal, game, STEPS);
    outputs.push(terminal.output);
    game.session.end({ by: 'closing' });
  }
  expect(outputs[0]).toBe(outputs[1]);
  expect(outputs[0].split(STATUS_REQUEST).length).toBeLessThan(4 * 5);
});
