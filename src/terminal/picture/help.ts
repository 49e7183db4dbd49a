// The page that "?" shows: every key, as the player has bound them.
import { type Bindings, fillIn, keyLabel } from '../../settings/bindings';
import type { Picture } from '../output/renderer';
import type { Layout } from './layout';
import { inCells, type Label } from './words';

/** A heading, and then entries. Each is its keys, a tab, and what they do. */
type Group = readonly string[];

/** Placed from the LCD's corner. */
interface HelpLine {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly isHeading?: boolean;
}

const anyTime = ({ canSuspend }: Picture): Group => [
  'Any time',
  '{mute}\tmute, unmute',
  '{quit}\tsave and quit',
  ...(canSuspend ? ['Ctrl-Z\tsuspend'] : []),
  'Ctrl-L\trepaint',
];
const MENUS: Group = [
  'In menus',
  'Up Down\tmove',
  '{select} {halt}\tselect',
  '{back} {escape}\tback, more games',
  '{scrollUp} {scrollDown}\tscroll',
];

/** Such as "WASD HJKL": the nth keys of the four directions, where each has one. */
function steeringSets({ up, left, down, right }: Bindings): string {
  const count = Math.max(...[up, left, down, right].map((keys) => keys.length));
  const sets = Array.from({ length: count }, (_, i) =>
    [up, left, down, right].map((keys) => keyLabel(keys.at(i) ?? '')).join(''),
  );
  return sets.join(' ').replace('KHJL', 'HJKL');
}

function playing(bindings: Bindings): Group {
  return [
    'In a game',
    `Arrows ${steeringSets(bindings)}\tsteer`,
    '2 4 6 8\tas on the phone',
    '1 3 7 9\tturn to that corner',
    '* #\tturn left, right',
    '{pause}\tpause, resume',
    '{restart}\tplay again',
    '{more}\tresults, share',
    '{halt}\thalt, in Monster',
  ];
}

/** For the smallest window. */
function essentials(bindings: Bindings): Group {
  const [, steering, , , , ...others] = playing(bindings);
  return ['Keys', steering, '2 4 6 8 * #\tsteer, turn', ...MENUS.slice(2, 4), ...others];
}

/** Groups one under the other, with the keys set to the right of one column. */
function column(groups: readonly Group[], bindings: Bindings): HelpLine[] {
  const filled = groups.map(([heading, ...entries]) => ({
    heading,
    rows: fillIn(entries, bindings).map((entry) => entry.split('\t').map(inCells)),
  }));
  const [keyWidth, meaningWidth] = [0, 1].map((side) =>
    Math.max(...filled.flatMap(({ rows }) => rows.map((row) => row[side].length))),
  );
  let y = 0;
  return filled.flatMap(({ heading, rows }) => {
    const top = y;
    y += rows.length + 3;
    return [
      { x: 0, y: top, text: ` ${heading}`.padEnd(keyWidth + meaningWidth + 3), isHeading: true },
      ...rows.map(([keys, meaning], i) => ({
        x: 0,
        y: top + 2 + i,
        text: `${keys.padStart(keyWidth + 1)}  ${meaning}`,
      })),
    ];
  });
}

const widthOf = (lines: readonly HelpLine[]): number => Math.max(...lines.map(({ x, text }) => x + text.length));
const heightOf = (lines: readonly HelpLine[]): number => Math.max(...lines.map(({ y }) => y + 1));
const moved = (lines: readonly HelpLine[], dx: number, dy: number): HelpLine[] =>
  lines.map((line) => ({ ...line, x: line.x + dx, y: line.y + dy }));

function inTwoColumns(picture: Picture, bindings: Bindings): HelpLine[] {
  const own = picture.ownKeys;
  const left = column([own ?? playing(bindings)], bindings);
  const right = column(own ? [anyTime(picture)] : [MENUS, anyTime(picture)], bindings);
  const lines = [...left, ...moved(right, widthOf(left) + 3, 0)];
  const footer = fillIn(['{select} closes this page.'], bindings).join();
  return [...lines, { x: Math.floor((widthOf(lines) - footer.length) / 2), y: heightOf(lines) + 2, text: footer }];
}

/** In place of the whole LCD. */
export function helpLabels(picture: Picture, bindings: Bindings, room: Layout): Label[] {
  const wide = inTwoColumns(picture, bindings);
  const groups = [picture.ownKeys ?? essentials(bindings), anyTime(picture)];
  // The smallest window has no room for a heading.
  const short = moved(column([['', ...groups.flatMap(([, ...entries]) => entries)]], bindings).slice(1), 0, -2);
  const lines = widthOf(wide) <= room.columns && heightOf(wide) <= room.rows ? wide : short;
  const centring = (spare: number): number => Math.max(0, Math.floor(spare / 2));
  const blank = Array.from({ length: room.rows }, (_, y): HelpLine => ({ x: 0, y, text: ' '.repeat(room.columns) }));
  const page = [
    ...blank,
    ...moved(lines, centring(room.columns - widthOf(lines)), centring(room.rows - heightOf(lines))),
  ];
  return moved(page, room.left, room.top).map((line) => ({ ...line, look: line.isHeading ? 'overlay' : 'lcd' }));
}
