// Driving a phone in tests, and reading its LCD.
import { GAME_IDS } from '../../src/games/catalogue';
import { createPhone, type Key, type Phone, type PhoneOptions } from '../../src/index';
import { Lcd } from '../../src/lcd/lcd';
import { boardOf } from '../../src/match/board';
import { mazesInMemory } from '../../src/mazes/own-mazes';
import type { PhoneEvent } from '../../src/phone/events';
import { FairPlay } from '../../src/phone/fair-play';
import { Memory } from '../../src/phone/memory';
import { type Opening, Phone as WholePhone } from '../../src/phone/phone';
import { RESULTS_FIT } from '../../src/phone/screens/results';
import { emptyProfile } from '../../src/progress/profile';
import { defaultSettings } from '../../src/settings/settings';

/** A name for a screen, from what it says of itself. */
export function kindOf(screen): string {
  const [first] = screen.hints;
  const { motion, keysFor } = screen;
  if (motion) return !motion.isSteered ? 'watching' : !motion.canPause ? 'live' : keysFor === 'two' ? 'shared' : 'play';
  if (keysFor === 'text') return 'typing';
  if (screen.ownKeys) return screen.title === 'Replay' ? 'replay' : 'editor';
  if (first === '{restart} play again') return screen.pressOnBoard ? 'crash' : 'result';
  if (screen.pressOnBoard) return screen.hints.includes('{pause} pause') ? 'ready' : 'still';
  if (first === '{select} quit') return 'leaving';
  if (screen.fit === RESULTS_FIT) return 'results';
  if (screen.runsOn) return 'splash';
  if (screen.goBack && first === '{help} keys') return 'games';
  if (screen.hints.some((hint) => hint.endsWith('games'))) return 'menu';
  return 'drawInset' in screen ? 'list' : 'page';
}

/** Without the room that is kept for its figures to grow. */
export const statusOf = ({ screen }) => screen.status()?.replaceAll('\u00a0', '');

export const wait = (phone, ms: number) => phone.advance(phone.now + ms);

/** Presses each key and leaves time for its screen to show. */
export function tap(phone, ...keys: Key[]) {
  return keys.flatMap((key) => {
    phone.press(key);
    return wait(phone, 150);
  });
}

/** A game at the moment when its board has shown, before any step. */
export function newGame(options: PhoneOptions = {}): Phone {
  const phone = createPhone({ game: 'snake2', ...options });
  phone.press('menu');
  wait(phone, 50);
  return phone;
}

/** Starts a game that opens on the still screen, with a key that does not steer. Throws for any other that stands still. */
export function setOff(phone) {
  if (phone.nextChangeAt === Infinity && phone.board.ms === 0) {
    phone.press('0');
    phone.advance(phone.nextChangeAt);
  }
  if (phone.nextChangeAt === Infinity) throw new Error('the game is not running');
}

/** Runs until the snake has moved `count` more cells or the game has ended. */
export function steps(phone, count = 1) {
  const events = [];
  const target = phone.board.steps + count;
  while (phone.board.steps < target && phone.board.outcome === 'unfinished') {
    setOff(phone);
    events.push(...phone.advance(phone.nextChangeAt));
  }
  return events;
}

export const runToEnd = (phone) => steps(phone, 10_000);

/** Whether the text stands anywhere on the frame in this font, dark on light or light on dark. */
export function showsText(frame: Uint8Array, font, text: string): boolean {
  const lcd = new Lcd();
  font.draw(lcd, text, 0, 0);
  const width = font.measure(text) - 1;
  const matchesAt = (left, top, invert) => {
    for (let y = 0; y < font.capHeight; y++) {
      for (let x = 0; x < width; x++)
        if ((frame[(top + y) * 84 + left + x] ^ invert) !== lcd.pixels[y * 84 + x]) return false;
    }
    return true;
  };
  for (let top = 0; top + font.capHeight <= 48; top++) {
    for (let left = 0; left + width <= 84; left++) if (matchesAt(left, top, 0) || matchesAt(left, top, 1)) return true;
  }
  return false;
}

/** The phone behind the API, as `inner`, with the members that the helpers above need, and the events that it has sent. */
export function wholePhone(opening: Opening = { at: 'splash' }, options = {}) {
  const { memory, saves, profile = emptyProfile(), date = '2026-03-14T12:00:00.000Z', recordingId, network } = options;
  const events: PhoneEvent[] = [];
  const recordings = new Map();
  const data = saves ?? { memory: new Memory(memory), profile, settings: defaultSettings(), mazes: mazesInMemory() };
  const inner = new WholePhone(data, {
    date: () => new Date(Date.parse(date) + inner.handset.now).toISOString(),
    loginName: 'kim',
    network,
    fairPlay: network && new FairPlay(data.settings),
    localDay: options.localDay ?? ((day) => day.slice(0, 10)),
    recordingId: recordingId ?? (() => `id${recordings.size}`),
    findRecording: (id) => recordings.get(id),
    listen(event) {
      events.push(event);
      saves?.note(event);
      if (event.type === 'recorded') recordings.set(event.id, event.recording);
    },
  });
  inner.open(opening);
  const { handset } = inner;
  return {
    inner,
    events,
    recordings,
    get now() {
      return handset.now;
    },
    get nextChangeAt() {
      return handset.nextChangeAt;
    },
    get board() {
      return boardOf(inner.game.match);
    },
    get screen() {
      return handset.shown.screen;
    },
    advance(to) {
      handset.advance(to);
      return [];
    },
    press: (key) => handset.press(key),
    frame: () => handset.frame(),
  };
}

/** From a game's menu, opens an item of the Games list, counted back from its end. */
export function openApp(phone, name: string) {
  const records = ['High scores', 'Bests', 'Trophies', 'Statistics'].indexOf(name);
  const fromEnd =
    ['Daily', 'Settings', 'Records', 'Challenges', 'My mazes'].indexOf(records === -1 ? name : 'Records') + 1;
  const above = GAME_IDS.indexOf(phone.inner.game.mode.game) + Number(Boolean(phone.inner.online) && fromEnd > 1);
  tap(phone, 'c', ...Array(fromEnd + above).fill('up'), 'menu');
  if (records !== -1) tap(phone, ...Array(records).fill('down'), 'menu');
}
