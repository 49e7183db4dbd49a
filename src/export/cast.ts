// An asciinema recording, version 2, drawn as the game itself draws an 84 × 24 window.
import { GAMES } from '../games/catalogue';
import type { Recording } from '../replay/recording';
import { Canvas } from '../terminal/canvas';
import { Display } from '../terminal/display';
import { paintLcd } from '../terminal/glyphs';
import { fullSize } from '../terminal/layout';
import { lcdColours, type ThemeName } from '../terminal/themes';
import { CLEAR } from '../terminal/tty';
import { type Chunk, film, FINAL_HOLD_MS } from './film';

const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';

export function* castChunks(recording: Recording, theme: ThemeName): Generator<Chunk> {
  const { name, spareRows } = GAMES[recording.setup.game];
  const layout = { ...fullSize('half', 1), left: 0, top: 0 };
  const canvas = new Canvas(layout.columns, layout.rows);
  const display = new Display();
  display.reset(layout);
  const line = (at: number, value: unknown): Chunk => ({ at, bytes: `${JSON.stringify(value)}\n` });
  const output = (at: number, text: string): Chunk => line(at, [at / 1000, 'o', text]);

  const timestamp = recording.date === undefined ? undefined : Math.floor(Date.parse(recording.date) / 1000);
  yield line(0, {
    version: 2,
    width: layout.columns,
    height: layout.rows,
    timestamp,
    title: `snake3310: ${name}`,
    env: { TERM: 'xterm-256color' },
  });
  let endsAt = 0;
  let preamble = HIDE_CURSOR + CLEAR;
  for (const { at, frame, sounds } of film(recording)) {
    paintLcd(canvas, layout, frame, spareRows, lcdColours(theme, 256, true));
    yield output(at, preamble + display.render(canvas) + (sounds ? '\x07' : ''));
    preamble = '';
    endsAt = at + FINAL_HOLD_MS;
  }
  yield output(endsAt, SHOW_CURSOR);
  display.close();
}
