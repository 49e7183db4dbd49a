// The hints that tell the player about keys, as the player has bound them.
import { type Action, type Bindings, steeringNames } from '../../settings/bindings';
import type { SceneKind } from '../show';

const SHORT_NAMES: Readonly<Partial<Record<string, string>>> = { Escape: 'Esc', PageUp: 'PgUp', PageDown: 'PgDn' };

export function keyLabel(name: string): string {
  return SHORT_NAMES[name] ?? (name.length === 1 ? name.toUpperCase() : name);
}

/** "{pause}" stands for the first key of that action. A hint whose action has no key is dropped. */
export function fillIn(templates: readonly string[], bindings: Bindings): string[] {
  const keysOf = (action: string): readonly string[] =>
    action === 'players'
      ? [steeringNames(bindings).join(' against ')]
      : action === 'quit'
        ? [...bindings.quit, 'Ctrl-C']
        : bindings[action as Action];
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
  games: ['{select} select', '{escape} exit', ...HELP_AND_QUIT, 'Arrows move'],
  list: ['Up/Down move', '{select} select', '{back} back', ...HELP_AND_QUIT],
  page: ['{select} select', '{back} back', ...HELP_AND_QUIT],
  ready: ['Steer to start', '{pause} menu', ...HELP_AND_QUIT],
  play: ['Arrows steer', '{pause} pause', ...HELP_AND_QUIT, '{mute} mute'],
  shared: ['{players}', '{pause} pause', ...HELP_AND_QUIT],
  live: ['Arrows steer', '{back} give up', ...HELP_AND_QUIT],
  watching: ['{back} back', '{quit} quit'],
  still: ['Steer to go on', ...HELP_AND_QUIT],
  crash: ['{restart} play again', ...HELP_AND_QUIT],
  result: ['{restart} play again', '{select} menu', ...HELP_AND_QUIT],
  replay: ['{help} keys', '{halt} pause/play', 'Left/Right seek', 'Up/Down speed', '{back} back', '{quit} quit'],
  editor: ['{halt} wall', '{select} options', '{help} keys', '# pen', '* start', '0 undo'],
  typing: ['Type, then Enter', 'Esc cancel'],
  demo: ['{quit} quit'],
};

/** Longest first. */
const BACK_HINTS: Partial<Record<SceneKind, readonly string[]>> = {
  menu: ['{back} more games', '{escape} more games', '{escape} games'],
  games: ['{escape} exit'],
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

/** The hints for the corners beside the soft key, where there is no hint row. Each has the longest form that fits. */
export function cornerHints(kind: SceneKind, bindings: Bindings, width: number): [left: string[], right: string[]] {
  const back = BACK_HINTS[kind] ?? ['{escape} back'];
  const fitting = (templates: readonly string[]): string[] =>
    fillIn(templates, bindings).filter((hint) => hint.length <= width);
  return [[...fitting(['{select} select']), ...fitting(back).slice(0, 1)], fitting(HELP_AND_QUIT)];
}
