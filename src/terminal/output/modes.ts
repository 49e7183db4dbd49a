// Taking over a terminal and giving it back, with only the sequences that its family has.
import type { Point } from '../../core/grid';
import { printable } from '../../core/text';
import type { Capabilities } from '../capabilities';

export const CSI = '\x1b[';
export const CLEAR = `${CSI}m${CSI}H${CSI}2J`;

type Mode = readonly [on: string, off: string];

export const moveTo = (column: number, row: number): string => `${CSI}${row + 1};${column + 1}H`;

function moveAlongRow(columns: number): string {
  if (columns > 0) return `${CSI}${columns > 1 ? columns : ''}C`;
  return columns > -4 ? '\b'.repeat(-columns) : `${CSI}${-columns}D`;
}

/** The shortest way from one cell to another. A new line would also go to the row's start, so one row down is IND. */
export function moveBetween(from: Point, to: Point): string {
  const direct = moveTo(to.x, to.y);
  const down = to.y - from.y;
  if (Math.abs(down) > 1) return direct;
  const relative = [`${CSI}A`, '', '\x1bD'][down + 1] + moveAlongRow(to.x - from.x);
  return relative.length < direct.length ? relative : direct;
}

export const setTitle = (title: string): string => `\x1b]2;${printable(title)}\x1b\\`;
export const setClipboard = (text: string): string => `\x1b]52;c;${Buffer.from(text).toString('base64')}\x1b\\`;

const NO_WRAPPING: Mode = [`${CSI}?7l`, `${CSI}?7h`];
export const withWrapping = (text: string): string => NO_WRAPPING[1] + text + NO_WRAPPING[0];
export const NO_CURSOR: Mode = [`${CSI}?25l`, `${CSI}?25h`];
const ALTERNATE_SCREEN: Mode = [`${CSI}?1049h`, `${CSI}?1049l`];
const FOCUS_REPORTS: Mode = [`${CSI}?1004h`, `${CSI}?1004l`];
const MARKED_PASTES: Mode = [`${CSI}?2004h`, `${CSI}?2004l`];
/** The wheel sends arrows unless this is off. Most terminals that cannot save and restore it have it on. */
const NO_WHEEL_KEYS: Mode = [`${CSI}?1007s${CSI}?1007l`, `${CSI}?1007h${CSI}?1007r`];
export const MOUSE_REPORTS: Mode = [`${CSI}?1000h${CSI}?1006h`, `${CSI}?1006l${CSI}?1000l`];
/** An empty title first, for terminals that keep no stack of titles. */
const OWN_TITLE: Mode = [`${CSI}22;0t`, `${setTitle('')}${CSI}23;0t`];

const MODES: Readonly<Record<Capabilities['family'], readonly Mode[]>> = {
  vt100: [NO_WRAPPING],
  vt220: [NO_CURSOR, NO_WRAPPING],
  console: [ALTERNATE_SCREEN, NO_CURSOR, NO_WRAPPING, MARKED_PASTES],
  xterm: [OWN_TITLE, ALTERNATE_SCREEN, NO_CURSOR, NO_WRAPPING, FOCUS_REPORTS, MARKED_PASTES, NO_WHEEL_KEYS],
};

/** `again` is for a terminal that we have not given back, whose saved state must not be saved over. */
export function takeOver({ family }: Capabilities, again = false): string {
  const modes = MODES[family].filter((mode) => !again || (mode !== OWN_TITLE && mode !== NO_WHEEL_KEYS));
  return modes.map(([on]) => on).join('');
}

export function giveBack({ family }: Capabilities): string {
  const offs = MODES[family].map(([, off]) => off);
  return CLEAR + offs.reverse().join('');
}
