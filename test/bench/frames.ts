// What a frame of play costs us, from the step to the bytes. There is no terminal to wait for.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mazesInMemory } from '../../src/mazes/own-mazes';
import { Phone } from '../../src/phone/phone';
import { Memory } from '../../src/phone/memory';
import { emptyProfile } from '../../src/progress/profile';
import { defaultSettings } from '../../src/settings/settings';
import { Painter } from '../../src/terminal/output/painter';
import { sceneOf } from '../../src/app/phone-session';
import { ROOT } from '../support/pty';
import { check, median, report } from './measure';

/** Plays the keys of a game that fills the board, and measures each step's frame. */
function measure(columns, rows, env = {}, renderer = 'auto') {
  const { setup, keys } = JSON.parse(readFileSync(join(ROOT, 'recordings/snake2-full-board.json'), 'utf8'));
  const settings = { ...defaultSettings(), turnQueue: setup.turnQueue, renderer };
  const memory = new Memory({ seed: setup.seed, choices: { snake2: setup.choices } });
  const phone = new Phone(
    { memory, profile: emptyProfile(), settings, mazes: mazesInMemory() },
    { date: () => new Date().toISOString(), localDay: () => '2026-12-25', recordingId: () => '', listen() {} },
  );
  phone.open({ at: 'menu', game: 'snake2' });
  const { handset } = phone;
  handset.press('menu');
  handset.advance(50);

  const [times, sizes] = [[], []];
  const write = (text) => sizes.push(Buffer.byteLength(text));
  const painter = new Painter({ size: { columns, rows }, env: { TERM: 'xterm-256color', ...env }, write }, settings);
  // What a terminal with cells of 9 × 18 pixels answers.
  if (renderer !== 'auto')
    for (const reply of ['\x1b[?62;4c', '\x1b[6;18;9t', '\x1b_Gi=3310;OK\x1b\\']) painter.handleReply(reply, 0);
  const { match } = phone.game;
  while (!match.isOver) {
    while (keys[0]?.[0] < match.dueAt) match.input(keys.shift()[1]);
    const start = performance.now();
    for (const { steppedAt } = match; match.steppedAt === steppedAt;) handset.advance(handset.nextChangeAt);
    painter.paint(
      handset.now,
      () => sceneOf(phone),
      () => '',
    );
    times.push(performance.now() - start);
  }
  if (match.outcome !== 'won') throw new Error('the game went astray, so the figure would be false');
  return { mean: times.reduce((sum, ms) => sum + ms) / times.length, bytes: median(sizes) };
}

export function frames() {
  for (const [columns, rows] of [
    [100, 30],
    [80, 24],
    [200, 60],
  ]) {
    const { mean } = measure(columns, rows);
    report(`a frame at ${columns}×${rows}, mean`, `${mean.toFixed(3)} ms`);
  }
}

const PANES = [
  [80, 47],
  [79, 47],
  [79, 23],
  [66, 30],
  [53, 24],
  [60, 16],
];

export function frameBytes() {
  for (const [name, limit, ...setting] of [
    ['256 colours at 100×30', 147, 100, 30],
    ['true colour at 100×30', 147, 100, 30, { COLORTERM: 'truecolor' }],
    ...PANES.map(([columns, rows]) => [`a pane of ${columns}×${rows}`, 147, columns, rows]),
    ['sixel at 80×24', 2500, 80, 24, {}, 'sixel'],
    ['kitty at 80×24', 2500, 80, 24, {}, 'kitty'],
  ] as const) {
    const { bytes, mean } = measure(...(setting as [number, number]));
    check(`bytes a step, ${name}`, `${bytes}, in ${mean.toFixed(2)} ms`, `at most ${limit}`, bytes <= limit);
  }
}
