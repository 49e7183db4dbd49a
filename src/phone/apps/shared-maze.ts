// A friend's maze, which has been pasted or has come inside a code. Keeping it replaces nothing.

import { capitalise } from '../../core/format';
import { FormatError } from '../../core/schema';
import { GAMES } from '../../games/catalogue';
import { TINY } from '../../lcd/fonts/tiny';
import type { Page } from '../../lcd/widgets';
import { SMALL_PAGE_LINES, pageLines } from '../../lcd/widgets';
import { withoutDraft } from '../../mazes/own-mazes';
import type { Plan } from '../../mazes/plan';
import { fieldOf } from '../../mazes/plan';
import { MAX_MAZE_BYTES, linesOf, planFrom, sizeOf } from '../../mazes/plan-text';
import { startOf } from '../../mazes/start';
import { newDrawingIn } from '../../mazes/tidy-text';
import type { Context } from '../context';
import type { Handset } from '../handset/handset';
import type { Screen } from '../handset/screen';
import { drawMazePicture } from '../pictures/maze-map';
import { PICTURE_LIST_FIT } from '../screens/list';
import { pageScreen } from '../screens/pages';
import type { ResultButton } from '../screens/results';
import { mapOf, planOf } from './maze-game';
import { unusedName } from './my-mazes';

const NEITHER = "That paste is neither a game's code nor a maze.";

/** Returns its name, which is the one that it has if it is there already. */
function keep(context: Context, plan: Plan): string {
  const { mazes } = context.player;
  const known = mazes
    .names()
    .find((name) => name === withoutDraft(name) && String(planOf(mazes, name)) === String(plan));
  const name = known ?? unusedName(context, 'maze');
  if (!known) mazes.put(name, plan);
  context.environment.listen({ type: 'notice', text: `It is in My mazes${known ? ' already,' : ''} as ${name}.` });
  return name;
}

export const keepButton = (context: Context, plan: Plan): ResultButton => ({
  label: 'Keep',
  note: 'Add it to My mazes',
  choose: () => void keep(context, plan),
});

/** What follows the last plain row, after an empty line, is the rest of a chat or of the Share screen. */
function withoutPostscript(text: string): string {
  const lines = text.split(/\r\n?|\n/);
  const end = 1 + lines.findLastIndex((line) => /^[#.@<>^v]{4,}$/.test(line.trim()));
  const isWords = lines.slice(end).every((line) => !/[#`~]/.test(line));
  return end > 0 && isWords && lines.at(end)?.trim() === '' ? lines.slice(0, end).join('\n') : text;
}

/** Throws a FormatError that names the cause. A word or a few marks would read as a tiny maze, so those are refused. */
function planIn(text: string): Plan {
  if (text.length > MAX_MAZE_BYTES) throw new FormatError(`it has over ${MAX_MAZE_BYTES} characters`);
  const drawing = newDrawingIn(withoutPostscript(text));
  if (drawing.length < 2 || sizeOf(drawing).width < 4) throw new FormatError('it is smaller than 4x2');
  const plan = planFrom(drawing);
  startOf(plan);
  return plan;
}

/** The reader's message may take more than a page. */
function faultScreen(handset: Handset, { message }: FormatError): Screen {
  const lines = pageLines(`${capitalise(message)}.`, TINY);
  const page = (text: string[]): Page => ({ title: 'Bad maze', isSmall: true, text: text.join(' ') });
  const [first, rest] = [page(lines.slice(0, SMALL_PAGE_LINES)), page(lines.slice(SMALL_PAGE_LINES))];
  const more = { label: 'More', run: () => handset.answer(pageScreen(rest, handset.back)) };
  return pageScreen(first, handset.back, rest.text ? more : undefined);
}

export function pastedMazeScreen(context: Context, text: string): Screen {
  const { handset, links } = context;
  try {
    const plan = planIn(text);
    const add = (): void => links.openMaze({ name: keep(context, plan), plan });
    const screen = pageScreen({ title: 'Add this maze?', text: '' }, handset.back, { label: 'Add', run: add });
    return {
      ...screen,
      fit: { ...PICTURE_LIST_FIT, bands: [] },
      status: () => `Add this maze? It plays as ${GAMES[fieldOf(plan).game].name}.`,
      draw(lcd, age) {
        screen.draw(lcd, age);
        drawMazePicture(lcd, mapOf(plan));
      },
    };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const seemsMaze = linesOf(text).filter((line) => /[#.]{3}|# #/.test(line.text)).length > 1;
    return seemsMaze
      ? faultScreen(handset, error)
      : pageScreen({ title: 'Pasted text', text: NEITHER, isSmall: true }, handset.back);
  }
}
