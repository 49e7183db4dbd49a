// The hints that tell the player about keys, as the player has bound them.
import { PHRASE_GAP } from '../../core/format';
import { type Action, type Bindings, keyLabel, steeringNames } from '../../settings/bindings';
import type { Scene, SceneKind } from '../show';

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
  games: ['{select} select', 'Paste a code to race it', ...HELP_AND_QUIT, 'Arrows move'],
  leaving: ['{select} quit', '{escape} play on'],
  list: ['Up/Down move', '{select} select', '{back} back', ...HELP_AND_QUIT],
  page: ['{select} select', '{back} back', ...HELP_AND_QUIT],
  ready: ['Arrows start', '{pause} pause', ...HELP_AND_QUIT],
  play: ['Arrows steer', '{pause} pause', ...HELP_AND_QUIT, '{mute} mute'],
  shared: ['{players}', '{pause} pause', ...HELP_AND_QUIT],
  live: ['Arrows steer', '{back} leave', ...HELP_AND_QUIT],
  watching: ['{back} back', '{quit} quit'],
  still: ['Steer to go on', ...HELP_AND_QUIT],
  crash: ['{restart} play again', ...HELP_AND_QUIT],
  result: ['{restart} play again', '{select} menu', ...HELP_AND_QUIT],
  results: ['{select} select', '{escape} back', ...HELP_AND_QUIT, 'Arrows move'],
  replay: ['{halt} pause/play', '{help} keys', 'Left/Right seek', 'Up/Down speed', '{back} back', '{quit} quit'],
  editor: ['{halt} wall', '{select} options', '{help} keys', '# pen', '* start', '0 undo'],
  typing: ['Type, then Enter', 'Esc cancel'],
  demo: ['{quit} quit'],
};

const SELECT = ['{select} select', '{select} OK'];

/** For a screen with a soft key, the lines of the left corner. Each is a list of forms, the longest first. */
const LEFT_CORNER: Partial<Record<SceneKind, readonly (readonly string[])[]>> = {
  menu: [SELECT, ['{back} more games', '{escape} more games', '{escape} games']],
  games: [SELECT, ['Paste a code to race', 'Paste a code']],
  list: [SELECT, ['{escape} back']],
  page: [SELECT, ['{escape} back']],
  leaving: HINTS.leaving.map((hint) => [hint]),
};

/** How many hints lie on the LCD, where that is not as many as fit. Once a player knows the keys, play has none. */
const MOST_ON_LCD: Partial<Record<SceneKind, number>> = {
  ready: 2,
  play: 0,
  shared: 0,
  live: 0,
  watching: 1,
  still: 1,
  crash: 2,
  replay: 3,
  demo: 0,
};

type Situation = Pick<Scene, 'kind' | 'more' | 'hints' | 'isFirstGame'>;

function hintsFor({ kind, more, hints = [] }: Situation, bindings: Bindings): string[] {
  return fillIn(HINTS[kind].toSpliced(1, 0, ...hints, ...(more ? [`{more} ${more}`] : [])), bindings);
}

/** As many hints as fit. */
export function hintLine(situation: Situation, bindings: Bindings, width: number): string {
  return hintsFor(situation, bindings).reduce((line, hint) => {
    const longer = line ? line + PHRASE_GAP + hint : hint;
    return longer.length <= width ? longer : line;
  }, '');
}

/** For a window with no row for hints. */
export function hintsOnLcd(situation: Situation, bindings: Bindings): string[] {
  const most = MOST_ON_LCD[situation.kind] ?? Infinity;
  const count = situation.isFirstGame ? Math.max(2, most) : most;
  return count === 0 ? [] : hintsFor(situation, bindings).slice(0, count + (situation.hints?.length ?? 0));
}

export const hasSoftKey = (kind: SceneKind): boolean => kind in LEFT_CORNER;

/** The same, for a screen with a soft key. Each line has the longest form that fits. */
export function cornerHints(
  { kind, more }: Situation,
  bindings: Bindings,
  width: number,
): { left: string[]; right: string[] } {
  const longest = (forms: readonly string[]): string[] =>
    fillIn(forms, bindings)
      .filter((hint) => hint.length <= width)
      .slice(0, 1);
  const moreHint = longest(more ? [more, more.split(',')[0]].map((label) => `{more} ${label}`) : []);
  const others = HELP_AND_QUIT.filter((hint) => HINTS[kind].includes(hint));
  return {
    left: LEFT_CORNER[kind]?.flatMap(longest) ?? [],
    right:
      moreHint.length > 0
        ? [...moreHint, ...longest([others.join(PHRASE_GAP), ...others])]
        : others.flatMap((hint) => longest([hint])),
  };
}
