// The public face of the device: it checks what callers pass, and shows nothing that is not promised.
import { listAlternatives, quote } from '../core/format';
import { isSeed, SEED_RULE } from '../core/random';
import { Device, type DeviceEvent, type Opening } from '../device/device';
import { boardOf } from '../games/board';
import { GAME_IDS, readChosen } from '../games/catalogue';
import type { Run } from '../games/run';
import { KEYS } from '../phone/keys';
import { EMPTY_MEMORY, readMemory } from '../phone/memory';
import { DEFAULT_PREFERENCES } from '../phone/preferences';
import { emptyProfile } from '../progress/profile';
import type { Phone, PhoneEvent, PhoneOptions } from './types';

/** A phone whose clock has not been set. */
const UNSET_DATE = new Date('2000-01-01T00:00:00Z');

function demand(holds: boolean, name: string, rule: string, value: unknown): void {
  if (!holds) throw new RangeError(`${name} must be ${rule}, not ${quote(value)}`);
}

function publicEvent(event: DeviceEvent, at: number): PhoneEvent | undefined {
  if (event.type === 'tone') return event;
  if (event.type === 'exit') return { type: 'exit', at };
  if (!('match' in event)) return undefined;
  const { game } = event.match.setup;
  if (event.type === 'over') return { type: 'over', at, game, result: event.match.result };
  if (event.type === 'creature') return { type: 'creature', at, game, kind: event.kind, countdown: event.countdown };
  return { type: event.type, at, game };
}

function assemble(options: PhoneOptions, events: PhoneEvent[]): Device {
  const { game = 'snake2', level, maze, pace, turnQueue = false, date = UNSET_DATE } = options;
  const memory = options.memory === undefined ? EMPTY_MEMORY : readMemory(structuredClone(options.memory));
  const { seed = memory.seed } = options;
  const switchedOnAt = Number(date);
  demand(isSeed(seed), 'seed', SEED_RULE, seed);
  demand(typeof turnQueue === 'boolean', 'turnQueue', 'true or false', turnQueue);
  demand(GAME_IDS.includes(game), 'game', listAlternatives(GAME_IDS), game);
  demand(Number.isFinite(switchedOnAt), 'date', 'a valid Date', String(date));

  // Only recordings in a score table can be opened, so only those are kept.
  const recordings = new Map<string, Run>();
  let recorded = 0;
  const device: Device = new Device(
    { memory: { ...memory, seed }, profile: emptyProfile(), preferences: { ...DEFAULT_PREFERENCES, turnQueue } },
    {
      date: () => new Date(switchedOnAt + device.handset.now).toISOString(),
      recordingId: () => String(++recorded),
      findRecording: (id) => recordings.get(id),
      listen(event) {
        if (event.type === 'recorded') {
          const listed = new Set(Object.values(device.profile.scores).flatMap((table) => table.map(({ id }) => id)));
          recordings.set(event.id, event.recording);
          for (const id of recordings.keys()) if (!listed.has(id)) recordings.delete(id);
        }
        const shown = publicEvent(event, device.handset.now);
        if (shown) events.push(shown);
      },
    },
  );
  device.choose(game, readChosen(game, { level, maze, pace }));
  device.open(options.game ? { at: 'menu', game } : SPLASH);
  return device;
}

const SPLASH: Opening = { at: 'splash' };

/** With no options, a phone just switched on: Snake II's splash, level 1, no maze, generator state 1. */
export function createPhone(options: PhoneOptions = {}): Phone {
  const events: PhoneEvent[] = [];
  const device = assemble(options, events);
  const { handset } = device;
  return {
    get now() {
      return handset.now;
    },
    get nextChangeAt() {
      return handset.nextChangeAt;
    },
    get backlight() {
      return handset.backlight.isOn;
    },
    get closed() {
      return handset.shown.app?.slot !== 'snake2';
    },
    get board() {
      const match = handset.app?.match;
      return match && boardOf(match);
    },
    advance(to) {
      demand(Number.isSafeInteger(to) && to >= handset.now, 'the time', `whole ms from ${handset.now} on`, to);
      handset.advance(to);
      return events.splice(0);
    },
    press(key, heldMs = 0) {
      demand(KEYS.includes(key), 'key', `one of ${KEYS.join(', ')}`, key);
      demand(heldMs >= 0, 'heldMs', '0 or more', heldMs);
      handset.press(key, heldMs);
    },
    frame: () => handset.frame(),
    reopen: () => device.open(SPLASH),
    memory: () => structuredClone(device.memory.snapshot()),
  };
}
