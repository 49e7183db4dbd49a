// An asciinema recording, version 2, drawn as the game itself draws an 84 × 24 window.
import { GAMES } from '../games/catalogue';
import type { Recording } from '../match/recording';
import { bindingsOf } from '../settings/bindings';
import { defaultSettings } from '../settings/settings';
import { CLEAR, CSI, moveTo, NO_CURSOR } from '../terminal/output/modes';
import { TextRenderer } from '../terminal/output/text-renderer';
import { chooseLayout, type Layout } from '../terminal/picture/layout';
import type { ThemeName } from '../terminal/picture/themes';
import { type Chunk, type Cut, film, finalHoldMs } from './film';

const WINDOW = { columns: 84, rows: 24 };
const [HIDE_CURSOR, SHOW_CURSOR] = NO_CURSOR;

export function* castChunks(recording: Recording, theme: ThemeName, cut?: Cut): Generator<Chunk> {
  const { name, fit } = GAMES[recording.setup.game];
  const layout = chooseLayout('half', { glyphs: 'unicode', hasOctants: false }, WINDOW) as Layout;
  const renderer = new TextRenderer(WINDOW, layout, {
    theme,
    cover: 'none',
    depth: 256,
    bindings: bindingsOf(defaultSettings()),
  });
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
  for (const { at, frame, hasSound } of film(recording, cut)) {
    const drawn = renderer.draw({ hints: [], frame, fit, backlight: true, title: name });
    yield output(at, preamble + drawn + (hasSound ? '\x07' : ''));
    preamble = '';
    endsAt = at + finalHoldMs(cut);
  }
  // A taller terminal prints what follows under the picture. A new line would scroll one that is only as tall.
  yield output(endsAt, `${CSI}m${moveTo(0, layout.rows)}${SHOW_CURSOR}`);
}
