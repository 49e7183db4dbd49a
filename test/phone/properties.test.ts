import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { GAME_IDS } from '../../src/games/catalogue';
import { createPhone } from '../../src/index';
import { KEYS } from '../../src/phone/handset/keys';
import { botFor, playOut } from '../support/bots';
import { newGame, tap, wait } from '../support/phone';

const RUNS = { seed: 3310, numRuns: 60 };
const STEERING = ['steer-up', 'steer-right', 'steer-down', 'steer-left'] as const;

const seeds = fc.integer({ min: 0, max: 45987 });
const setups = fc.record({ game: fc.constantFrom(...GAME_IDS), seed: seeds, turnQueue: fc.boolean() });
const scripts = (keys, maxLength) =>
  fc.array(fc.tuple(keys, fc.integer({ min: 0, max: 900 })), { maxLength, size: 'max' });
const anyKey = fc.oneof(fc.constantFrom(...KEYS), fc.constantFrom('menu', ...STEERING));

const hash = (frame) => createHash('sha1').update(frame).digest('hex');

test('food and creatures are never on the snake or a wall', () => {
  const setup = fc.record({ seed: seeds, maze: fc.integer({ min: 0, max: 5 }) });
  const property = fc.property(setup, (options) => {
    const phone = newGame({ ...options, level: 9 });
    const clashes = [];
    playOut(phone, botFor(phone.board), ({ snake, walls, foods, creature }) => {
      const taken = [...snake, ...walls];
      clashes.push(
        ...[...foods, ...(creature?.cells ?? [])].filter(({ x, y }) =>
          taken.some((cell) => cell.x === x && cell.y === y),
        ),
      );
      return false;
    });
    expect(phone.board.snake.length).toBeGreaterThan(20);
    expect(clashes).toEqual([]);
  });
  fc.assert(property, { ...RUNS, numRuns: 12 });
});

test('the same keys give the same frames and events, however advance is sliced', () => {
  const trace = (setup, script, slice) => {
    const phone = createPhone(setup);
    return script.map(([key, ms]) => {
      const events = [];
      phone.press(key);
      for (const end = phone.now + ms; phone.now < end;) events.push(...phone.advance(Math.min(end, slice(phone))));
      return [hash(phone.frame()), phone.backlight, events];
    });
  };
  const property = fc.property(setups, scripts(anyKey, 80), fc.integer({ min: 1, max: 70 }), (setup, script, step) => {
    const whole = trace(setup, script, () => Infinity);
    expect(trace(setup, script, (phone) => phone.now + step)).toEqual(whole);
    expect(trace(setup, script, (phone) => phone.nextChangeAt)).toEqual(whole);
  });
  fc.assert(property, RUNS);
});

test('nothing changes before nextChangeAt', () => {
  const property = fc.property(setups, scripts(anyKey, 40), (setup, script) => {
    const phone = createPhone(setup);
    for (const [key, ms] of script) {
      phone.press(key);
      wait(phone, ms);
      const before = [hash(phone.frame()), phone.backlight];
      expect(phone.advance(Math.min(phone.nextChangeAt - 1, phone.now + 60_000))).toEqual([]);
      expect([hash(phone.frame()), phone.backlight]).toEqual(before);
    }
  });
  fc.assert(property, RUNS);
});

test('a saved and restored game goes on identically', () => {
  const steering = fc.constantFrom(...STEERING);
  const property = fc.property(setups, scripts(steering, 6), scripts(steering, 30), (setup, before, after) => {
    const run = (phone, script) =>
      script.map(([key, ms]) => {
        phone.press(key);
        wait(phone, ms);
        return hash(phone.frame());
      });
    const original = newGame(setup);
    run(original, before);
    tap(original, 'pause');
    fc.pre(original.board.outcome === 'unfinished');
    const restored = createPhone({
      game: setup.game,
      turnQueue: setup.turnQueue,
      memory: JSON.parse(JSON.stringify(original.memory())),
    });
    for (const phone of [original, restored]) tap(phone, 'menu');
    expect(run(restored, after)).toEqual(run(original, after));
    expect(restored.memory()).toEqual(original.memory());
  });
  fc.assert(property, RUNS);
});
