// My mazes on the LCD: the player's own, then those that come with the phone.
import type { Choices } from '../../games/choice';
import { draftName, freeName, type OwnMazes } from '../../mazes/own-mazes';
import { emptyPlan, FIELDS, type NamedPlan, type Plan } from '../../mazes/plan';
import { isShipped, SHIPPED_MAZES, shippedPlan } from '../../mazes/shipped';
import { findStart } from '../../mazes/start';
import { mazeKey } from '../../progress/records';
import type { Context, Parent } from '../context';
import { GameFlow } from '../game-flow';
import type { Screen } from '../handset/screen';
import { type ListItem, type ListPlace, listScreen } from '../screens/list';
import { lockedScreen, pageScreen } from '../screens/pages';
import { choose } from './main-game';
import { MazeEditor } from './maze-editor';
import { mazeMode } from './maze-game';

export function planOf(mazes: OwnMazes, name: string): Plan | Error {
  try {
    return (isShipped(name) ? shippedPlan(name) : mazes.find(name)) ?? new Error('It is gone');
  } catch (error) {
    return error as Error;
  }
}

function unusedName({ player: { mazes } }: Context, wanted: string): string {
  const names = mazes.names();
  return freeName(wanted, (name) => isShipped(name) || names.includes(name) || names.includes(draftName(name)));
}

/** With no name, a new maze. One that comes with the phone is edited as a copy. */
export function editorScreen(
  context: Context,
  parent: Parent,
  name: string | undefined,
  plan = emptyPlan(FIELDS[0]),
): Screen {
  const own = name === undefined || isShipped(name) ? unusedName(context, name ?? 'maze') : name;
  return new MazeEditor(context, own, plan, (shown) =>
    context.handset.answer(myMazesScreen(context, parent, shown)),
  ).screen();
}

/** `choices` are as if chosen in its menu. */
export function mazeScreen(context: Context, parent: Parent, maze: NamedPlan, choices: Choices = {}): Screen {
  const { handset } = context;
  const { mazes } = context.player;
  const { name, plan } = maze;
  if (!findStart(plan)) return editorScreen(context, parent, name, plan);
  const back = (): void => handset.answer(myMazesScreen(context, parent, name));
  const remove = (): void => {
    mazes.put(name, undefined);
    back();
  };
  const isKept = !isShipped(name) && String(planOf(mazes, name)) === String(plan);
  const edit = (): void =>
    handset.answer(editorScreen(context, parent, isKept ? name : unusedName(context, name), plan));
  const confirm = (place: ListPlace): void =>
    handset.answer(
      pageScreen({ title: 'Delete?', text: `${name} will be gone for good.` }, () => handset.answer(game.menu(place)), {
        label: 'Delete',
        run: remove,
      }),
    );
  const items = isKept
    ? [
        { label: 'Edit', choose: edit },
        { label: 'Delete', choose: confirm },
      ]
    : [{ label: 'Edit a copy', choose: edit }];
  const game: GameFlow = new GameFlow(context, (flow) => mazeMode(flow, maze, back, items));
  for (const [key, value] of Object.entries(choices)) choose(game, key, value);
  return game.open();
}

function itemFor(context: Context, parent: Parent, name: string): ListItem {
  const { handset } = context;
  const { rewards, profile } = context.player;
  const [plan, lock] = [planOf(context.player.mazes, name), rewards.lockOn('maze', name)];
  const back = (): void => handset.answer(myMazesScreen(context, parent, name));
  const opening = (screen: () => Screen, aside: string): ListItem => ({
    label: name,
    aside,
    choose: () => handset.answer(screen()),
  });
  if (lock) return opening(() => lockedScreen(lock, back), 'Locked');
  if (plan instanceof Error)
    return opening(() => pageScreen({ title: 'Cannot read it', isSmall: true, text: plan.message }, back), 'Error');
  return opening(
    () => mazeScreen(context, parent, { name, plan }),
    String(profile.records.standings[mazeKey(plan)]?.best.score ?? ''),
  );
}

export function myMazesScreen(context: Context, parent: Parent, selectedName?: string): Screen {
  const { handset } = context;
  const { mazes } = context.player;
  const drawNew = (label: string, plan: Plan): ListItem => ({
    label,
    choose: () => handset.answer(editorScreen(context, parent, undefined, plan)),
  });
  const items = [
    drawNew('Draw a maze', emptyPlan(FIELDS[0])),
    ...[...mazes.names(), ...SHIPPED_MAZES].map((name) => itemFor(context, parent, name)),
    drawNew('Draw a big one', emptyPlan(FIELDS[1])),
  ];
  const selected = Math.max(
    0,
    items.findIndex(({ label }) => label === selectedName),
  );
  handset.owner = undefined;
  return listScreen(handset, { ...parent, softKey: 'Select', items }, { selected, top: Math.max(0, selected - 1) });
}
