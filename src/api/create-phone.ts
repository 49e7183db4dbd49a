// The public face of the phone: it checks what callers pass, and shows nothing that is not promised.
import { latestVersion, migrate } from '../core/versions';
import { boardOf } from '../match/board';
import type { PhoneEvent } from '../phone/events';
import { KEYS } from '../phone/handset/keys';
import { Memory } from '../phone/memory';
import { MEMORY_MIGRATIONS, readSnapshot } from '../phone/memory-format';
import { storedPaused } from '../phone/paused-game';
import { type Opening, Phone } from '../phone/phone';
import { memoryStore } from '../phone/store';
import { matchEvent } from './events';
import { readPhoneOptions, refuse } from './options';
import type { PhoneOptions, PublicEvent, PublicPhone } from './types';

const SPLASH: Opening = { at: 'splash' };
/** A phone whose clock has not been set. */
const UNSET_DATE = new Date('2000-01-01T00:00:00Z');
/** The furthest from 1970 that a Date reaches. */
const LAST_DATE_MS = 8.64e15;

function publicEvent(event: PhoneEvent, at: number): PublicEvent | undefined {
  if (event.type === 'tone') return event;
  if (event.type === 'exit') return { type: 'exit', at };
  return 'match' in event ? matchEvent(event, event.match, at) : undefined;
}

function readMemory(stored: unknown): Memory {
  if (stored === undefined) return new Memory();
  return new Memory(
    readSnapshot(migrate(structuredClone(stored), MEMORY_MIGRATIONS), (error) => {
      throw error;
    }),
  );
}

function assemble(options: PhoneOptions, events: PublicEvent[], opening?: Opening): Phone {
  const { game, seed, turnQueue, rules, picks } = readPhoneOptions(options);
  const { date = UNSET_DATE } = options;
  const switchedOnAt = Number(date);
  if (!(Math.abs(switchedOnAt) <= LAST_DATE_MS)) refuse('date', 'a valid Date', String(date));
  const store = memoryStore(readMemory(options.memory));
  if (seed !== undefined) store.memory.generator.set(seed);
  store.settings.turnQueue = turnQueue;
  let recorded = 0;
  const phone: Phone = new Phone(store, {
    date: () => new Date(Math.min(switchedOnAt + phone.handset.now, LAST_DATE_MS)).toISOString(),
    rules,
    localDay: (date) => date.slice(0, 10),
    recordingId: () => String(++recorded),
    findRecording: (id) => store.findRecording(id),
    listen(event) {
      store.note(event);
      const shown = publicEvent(event, phone.handset.now);
      if (shown) events.push(shown);
    },
  });
  phone.player.choose(game, picks);
  phone.open(opening ?? (options.game ? { at: 'menu', game } : SPLASH));
  return phone;
}

/** With no options, a phone just switched on: Snake II's splash, level 1, no maze, generator state 1. */
export function createPhone(options: PhoneOptions = {}): PublicPhone {
  return createPhoneAt(options);
}

/** Not exported from the package. The demo uses it to open a maze. */
export function createPhoneAt(options: PhoneOptions, opening?: Opening): PublicPhone {
  const events: PublicEvent[] = [];
  const phone = assemble(options, events, opening);
  const { handset } = phone;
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
      return !phone.shows('snake2');
    },
    get board() {
      const match = phone.game?.match;
      return match && boardOf(match);
    },
    advance(to) {
      if (!Number.isSafeInteger(to) || to < handset.now) refuse('the time', `whole ms from ${handset.now} on`, to);
      handset.advance(to);
      return events.splice(0);
    },
    press(key, heldMs = 0) {
      if (!KEYS.includes(key)) refuse('key', `one of ${KEYS.join(', ')}`, key);
      if (typeof heldMs === 'string' || !(heldMs >= 0)) refuse('heldMs', 'a number from 0', heldMs);
      handset.press(key, heldMs);
    },
    frame: () => handset.frame().map(Math.sign),
    reopen: () => phone.open(SPLASH),
    memory() {
      const { paused, ...rest } = phone.player.memory.snapshot();
      const stored = Object.entries(paused).map(([slot, game]) => [slot, storedPaused(game)] as const);
      return structuredClone({
        version: latestVersion(MEMORY_MIGRATIONS),
        ...rest,
        paused: Object.fromEntries(stored),
      });
    },
  };
}
