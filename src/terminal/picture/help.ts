// The page that "?" shows: every key, as the player has bound them.
import { type Bindings, keyLabel } from '../../settings/bindings';
import type { Picture } from '../output/renderer';
import type { SceneKind } from '../show';
import type { Size } from '../terminal';
import { fillIn } from './hints';

/** Each entry is its keys, a tab, and what they do. */
type Group = readonly [heading: string, ...entries: string[]];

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
/** Screens with keys of their own. */
const OWN_KEYS: Partial<Record<SceneKind, Group>> = {
  replay: [
    'Watching',
    '{halt} {pause}\tpause, play',
    'Left Right\tseek 5 s, or one step',
    '{scrollUp} {scrollDown}\tseek 5 s',
    'Up Down\tfaster, slower',
    '0-9\tjump by tenths',
    '{restart}\tfrom the start',
    '{more}\ttake over, and play on',
    '{back} {escape}\tback',
  ],
  editor: [
    'Drawing',
    'Arrows\tmove',
    '{halt} 5\twall on, off',
    '#\tpen down, up',
    '*\tstart here, turn',
    '0 {restart}\tundo',
    '{select}\ttry it, save',
    '{back} {escape}\tleave as a draft',
  ],
  live: [
    'A live game, which runs on',
    'Arrows\tsteer',
    '{back}, {select}\tleave',
    '{restart}\trematch, after a duel',
    '{more}\tresults, at the end',
  ],
  watching: ['Watching', '{back} {escape}\tback'],
  demo: ['Demo', '{back} {escape}\tleave'],
};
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
  const steering = [`Arrows ${steeringSets(bindings)}\tsteer, scroll`, '2 4 6 8 * #\tsteer, turn'];
  const others = [
    '{select}\tselect',
    '{back} {escape}\tback, more games',
    '{pause}\tpause, resume',
    '{restart} {more}\tplay again, results',
  ];
  return ['Keys', ...steering, ...others, '{halt}\thalt, in Monster'];
}

/** Groups one under the other, with the keys set to the right of one column. */
function column(groups: readonly Group[], bindings: Bindings): HelpLine[] {
  const filled = groups.map(([heading, ...entries]) => ({
    heading,
    rows: fillIn(entries, bindings).map((entry) => entry.split('\t')),
  }));
  const [keyWidth, meaningWidth] = [0, 1].map((side) =>
    Math.max(...filled.flatMap(({ rows }) => rows.map((row) => row[side].length))),
  );
  const gap = groups[0][0] === 'Keys' ? 0 : 1;
  let y = 0;
  return filled.flatMap(({ heading, rows }) => {
    const top = y;
    y += rows.length + 2 + gap;
    return [
      { x: 0, y: top, text: ` ${heading}`.padEnd(keyWidth + meaningWidth + 3), isHeading: true },
      ...rows.map(([keys, meaning], i) => ({
        x: 0,
        y: top + 1 + gap + i,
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
  const own = OWN_KEYS[picture.kind];
  const left = column([own ?? playing(bindings)], bindings);
  const right = column(own ? [anyTime(picture)] : [MENUS, anyTime(picture)], bindings);
  const lines = [...left, ...moved(right, widthOf(left) + 3, 0)];
  const footer = fillIn(['{select} closes this page.'], bindings).join();
  return [...lines, { x: Math.floor((widthOf(lines) - footer.length) / 2), y: heightOf(lines) + 2, text: footer }];
}

export function helpPage(picture: Picture, bindings: Bindings, room: Size): HelpLine[] {
  const wide = inTwoColumns(picture, bindings);
  const groups = [OWN_KEYS[picture.kind] ?? essentials(bindings), anyTime(picture)];
  const short: Group = ['Keys', ...groups.flatMap(([, ...entries]) => entries)];
  const lines = widthOf(wide) <= room.columns && heightOf(wide) <= room.rows ? wide : column([short], bindings);
  const centring = (spare: number): number => Math.max(0, Math.floor(spare / 2));
  return moved(lines, centring(room.columns - widthOf(lines)), centring(room.rows - heightOf(lines)));
}
