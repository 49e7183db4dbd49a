// My mazes on the LCD: the player's own, then those that come with the phone.
import { GAMES } from '../../games/catalogue';
import type { Lcd } from '../../lcd/lcd';
import { draftName, freeName } from '../../mazes/own-mazes';
import { emptyPlan, type Field, fieldOf, FIELDS, type NamedPlan, type Plan } from '../../mazes/plan';
import { printPlan } from '../../mazes/plan-text';
import { isShipped, SHIPPED_MAZES } from '../../mazes/shipped';
import { findStart } from '../../mazes/start';
import { mazeKey } from '../../progress/records';
import type { Context } from '../context';
import { GameFlow } from '../game-flow';
import type { Screen } from '../handset/screen';
import { drawMazePicture } from '../pictures/maze-map';
import { confirmScreen } from '../screens/confirm';
import { type List, type ListItem, listScreen, placeAt } from '../screens/list';
import { lockedScreen, pageScreen } from '../screens/pages';
import { MazeEditor } from './maze-editor';
import { mapOf, mazeMode, planOf } from './maze-game';

export function unusedName({ player: { mazes } }: Context, wanted: string): string {
  const names = mazes.names();
  return freeName(wanted, (name) => isShipped(name) || names.includes(name) || names.includes(draftName(name)));
}

/** Leaves a maze or the editor for the list, whose names may have changed. */
function backToList(context: Context, selectedName: string): void {
  const { stack } = context.handset;
  stack.unwind();
  stack.pop();
  context.handset.answer(myMazesScreen(context, selectedName));
}

/** With no name, a new maze. One that comes with the phone is edited as a copy. */
export function editorScreen(context: Context, name: string | undefined, plan = emptyPlan(FIELDS[0])): Screen {
  const own = name === undefined || isShipped(name) ? unusedName(context, name ?? 'maze') : name;
  return new MazeEditor(context, own, plan, (shown) => backToList(context, shown)).screen();
}

export function mazeScreen(context: Context, maze: NamedPlan): Screen {
  const { handset } = context;
  const { mazes } = context.player;
  const { name, plan } = maze;
  if (!findStart(plan)) return editorScreen(context, name, plan);
  const remove = (): void => {
    game.dropPausedGame();
    mazes.put(name, undefined, plan);
    backToList(context, name);
  };
  const isKept = !isShipped(name) && String(planOf(mazes, name)) === String(plan);
  const edit = (): void => handset.answer(editorScreen(context, isKept ? name : unusedName(context, name), plan));
  const confirm = (): Screen => confirmScreen(handset, 'Delete', `${name} will be gone for good`, remove);
  const share = (): void => context.environment.listen({ type: 'share-text', text: printPlan(plan).trimEnd() });
  const items: ListItem[] = [{ label: isKept ? 'Edit' : 'Edit a copy', note: 'Change its walls', choose: edit }];
  items.push({ label: 'Share', note: 'Get its text, to paste to a friend', choose: share });
  if (isKept) items.push({ label: 'Delete', note: 'Remove it from My mazes', choose: confirm });
  const game: GameFlow = new GameFlow(context, (flow) => mazeMode(flow, maze, items));
  return game.menu();
}

const pictureOf =
  (plan: Plan) =>
  (lcd: Lcd): void =>
    drawMazePicture(lcd, mapOf(plan));

function itemFor(context: Context, name: string): ListItem {
  const { mazes, rewards, profile } = context.player;
  const [plan, lock] = [planOf(mazes, name), rewards.lockOn('maze', name)];
  const { back } = context.handset;
  const drawPicture = pictureOf(plan instanceof Error ? emptyPlan(FIELDS[0]) : plan);
  const item = (aside: string, note: string, choose: () => Screen): ListItem => ({
    label: name,
    aside,
    note,
    drawPicture,
    choose,
  });
  if (lock) return item('Locked', `Win ${lock}`, () => lockedScreen(lock, back));
  if (plan instanceof Error)
    return item('Error', 'It cannot be read', () =>
      pageScreen({ title: 'Cannot read it', isSmall: true, text: plan.message }, back),
    );
  const best = profile.records.standings[mazeKey(plan)]?.best.score;
  return item(String(best ?? ''), `Plays as ${GAMES[fieldOf(plan).game].name}`, () =>
    mazeScreen(context, { name, plan }),
  );
}

export function myMazesScreen(context: Context, selectedName?: string): Screen {
  const { handset, player } = context;
  const draw = (label: string, field: Field): ListItem => ({
    label,
    note: `For ${GAMES[field.game].name}`,
    drawPicture: pictureOf(emptyPlan(field)),
    choose: () => editorScreen(context, undefined, emptyPlan(field)),
  });
  const build = (): List => ({
    title: 'My mazes',
    items: [
      draw('Draw a maze', FIELDS[0]),
      ...[...player.mazes.names(), ...SHIPPED_MAZES].map((name) => itemFor(context, name)),
      draw('Draw a big one', FIELDS[1]),
    ],
  });
  const list = build();
  const selected = list.items.findIndex(({ label }) => label === selectedName);
  return listScreen(handset, build, placeAt(Math.max(0, selected)), list);
}
