// Copies of the program that share a config directory, without a terminal.
import { storedPaused } from '../../src/phone/paused-game';
import { newRecordingId } from '../../src/storage/recordings';
import { Saves } from '../../src/storage/saves';
import { playOut } from './bots';
import { runToEnd, steps, tap, wait, wholePhone } from './phone';

/** One copy of the program, at Snake II's menu. */
export function copy(home, opening = { at: 'menu', game: 'snake2' }, options = {}) {
  const warnings = [];
  const saves = new Saves(
    home,
    (message) => warnings.push(message),
    (message) => warnings.splice(0, Infinity, ...warnings.filter((other) => other !== message)),
  );
  const phone = wholePhone(opening, { saves, recordingId: newRecordingId, ...options });
  const press = (...keys) => (tap(phone, ...keys), saves.flush());
  return { phone, saves, warnings, press, exit: () => (saves.save(), saves.flush()) };
}

export function loseAGame({ phone, saves }, foods = 1) {
  phone.inner.player.choose('snake2', { level: 9, maze: 1 });
  phone.press(phone.inner.game.match?.isOver ? 'restart' : 'menu');
  wait(phone, 50);
  playOut(phone, undefined, (board) => board.score >= 9 * foods);
  runToEnd(phone);
  return saves.flush();
}

/** Starts a game or continues the paused one. */
export function pauseAGame({ phone, press }, count) {
  tap(phone, 'menu', '5');
  steps(phone, count);
  return press('pause');
}

/** The paused games that a copy has read, in the form of phone.json. */
export function pausedIn(saves) {
  return Object.fromEntries(
    Object.entries(saves.memory.snapshot().paused).map(([slot, game]) => [slot, storedPaused(game)]),
  );
}
