// The words that tell the player about keys, true to the bindings in force.
import type { Action, Bindings } from '../../settings/bindings';
import type { SceneKind } from '../show';

const SHORT_NAMES: Readonly<Partial<Record<string, string>>> = { Escape: 'Esc', PageUp: 'PgUp', PageDown: 'PgDn' };

function keyLabel(name: string): string {
  return SHORT_NAMES[name] ?? (name.length === 1 ? name.toUpperCase() : name);
}

/** "{pause}" stands for the first key of that action. A hint whose action has no key is dropped. */
function fillIn(templates: readonly string[], bindings: Bindings): string[] {
  const keysOf = (action: string): readonly string[] =>
    action === 'quit' ? [...bindings.quit, 'Ctrl-C'] : bindings[action as Action];
  return templates
    .filter((template) => [...template.matchAll(/\{(\w+)\}/g)].every(([, action]) => keysOf(action).length > 0))
    .map((template) => template.replace(/\{(\w+)\}/g, (_, action: string) => keyLabel(keysOf(action)[0])));
}

const HELP_AND_QUIT = ['{help} keys', '{quit} quit'];
const MENU = ['{select} select', '{back} more games', ...HELP_AND_QUIT];

/** The most needed first, since a narrow window loses the last. */
const HINTS: Readonly<Record<SceneKind, readonly string[]>> = {
  splash: ['Arrows move', '{select} select', '{help} keys', '{back} more games', '{quit} quit'],
  menu: [...MENU, 'Arrows move'],
  games: ['{select} select', '{back} exit', ...HELP_AND_QUIT, 'Arrows move'],
  list: ['Up/Down move', '{select} select', '{back} back', ...HELP_AND_QUIT],
  page: ['{select} go on', '{back} back', ...HELP_AND_QUIT],
  ready: ['Steer to start', '{pause} menu', ...HELP_AND_QUIT],
  play: ['Arrows steer', '{pause} pause', ...HELP_AND_QUIT, '{mute} mute'],
  still: ['Any arrow goes on', ...HELP_AND_QUIT],
  crash: ['{restart} play again', ...HELP_AND_QUIT],
  result: ['{restart} play again', '{select} menu', ...HELP_AND_QUIT],
  replay: ['{halt} pause', 'Left/Right seek', '{help} keys', 'Up/Down speed', '{back} back', '{quit} quit'],
  demo: ['{quit} quit'],
};

const SEPARATOR = '   ';

/** As many hints as fit on `lineCount` lines. */
export function hintLines(kind: SceneKind, bindings: Bindings, width: number, lineCount: number): string[] {
  const lines: string[] = [];
  for (const hint of fillIn(HINTS[kind], bindings)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + SEPARATOR.length + hint.length <= width)
      lines[lines.length - 1] += SEPARATOR + hint;
    else if (lines.length < lineCount) lines.push(hint);
  }
  return lines;
}

/** Such as "WASD HJKL": the nth keys of the four directions, where each has one. */
function steeringSets({ up, left, down, right }: Bindings): string {
  const count = Math.max(...[up, left, down, right].map((keys) => keys.length));
  const sets = Array.from({ length: count }, (_, i) =>
    [up, left, down, right].map((keys) => keyLabel(keys.at(i) ?? '')).join(''),
  );
  return sets.join(' ').replace('KHJL', 'HJKL');
}

const GAME_KEYS = [
  '0-9 * #|keypad; 2 4 6 8 steer',
  '{select}|select (the soft key)',
  '{halt}|select; Monster: halt',
  '{back}|back, more games (C)',
  '{scrollUp} {scrollDown}|scroll keys',
  '{pause}|pause, resume',
  '{restart}|restart after a crash',
  '{mute}|mute, unmute',
  '{escape}|pause in play, or quit',
  '{quit}|save and quit',
  'Ctrl-Z|suspend',
];

const REPLAY_KEYS = [
  '{halt} {pause}|pause, play',
  'Left Right|seek 5 s; paused: a step',
  '{scrollUp} {scrollDown}|seek 5 s',
  'Up Down|faster, slower',
  '0-9|jump by tenths',
  '{restart}|from the start',
  '{mute}|mute, unmute',
  '{back}|back',
  '{quit}|quit',
];

/** Every key, in at most 12 lines that fit the smallest window. */
export function helpLines(kind: SceneKind, bindings: Bindings, room: number): string[] {
  const keys = { replay: REPLAY_KEYS, demo: ['{mute}|mute, unmute', '{quit}|quit'] }[kind as string];
  const table = keys
    ? fillIn(keys, bindings)
    : [`Arrows ${steeringSets(bindings)}|steer, scroll`, ...fillIn(GAME_KEYS, bindings)];
  const rows = table.map((row) => [row.slice(0, row.lastIndexOf('|')), row.slice(row.lastIndexOf('|') + 1)]);
  const keyWidth = Math.max(...rows.map(([key]) => key.length));
  const footer = room >= rows.length + 2 ? ['', ...fillIn(['{select} closes this.'], bindings)] : [];
  return [...rows.map(([key, meaning]) => `${key.padEnd(keyWidth)} ${meaning}`), ...footer];
}
