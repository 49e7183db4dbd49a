// My mazes on the LCD: the player's own, then those that come with the phone.
import type { Choices } from '../../games/choice';
import { draftName, freeName } from '../../mazes/own-mazes';
import { emptyPlan, FIELDS, type Plan } from '../../mazes/plan';
import { isShipped, SHIPPED_MAZES, shippedPlan } from '../../mazes/shipped';
import { findStart } from '../../mazes/start';
import { mazeKey } from '../../progress/records';
import type { Phone } from '../phone';
import type { Entrance, Screen } from '../screen';
import { type ListItem, type ListPlace, listScreen } from '../screens/list';
import { lockedScreen, pageScreen } from '../screens/pages';
import { MazeEditor } from './maze-editor';
import { MazeGame, type NamedPlan } from './maze-game';

export function planOf({ mazes }: Phone, name: string): Plan | Error {
  try {
    return (isShipped(name) ? shippedPlan(name) : mazes.find(name)) ?? new Error('It is gone');
  } catch (error) {
    return error as Error;
  }
}

function unusedName({ mazes }: Phone, wanted: string): string {
  const names = mazes.names();
  return freeName(wanted, (name) => isShipped(name) || names.includes(name) || names.includes(draftName(name)));
}

/** With no name, a new maze. One that comes with the phone is edited as a copy. */
export function editorScreen(
  phone: Phone,
  entrance: Entrance,
  name: string | undefined,
  plan = emptyPlan(FIELDS[0]),
): Screen {
  const own = name === undefined || isShipped(name) ? unusedName(phone, name ?? 'maze') : name;
  return new MazeEditor(phone, own, plan, (shown) =>
    phone.handset.answer(myMazesScreen(phone, entrance, shown)),
  ).screen();
}

/** `choices` are as if chosen in its menu. */
export function mazeScreen(phone: Phone, entrance: Entrance, maze: NamedPlan, choices: Choices = {}): Screen {
  const { handset, mazes } = phone;
  const { name, plan } = maze;
  if (!findStart(plan)) return editorScreen(phone, entrance, name, plan);
  const back = (): void => handset.answer(myMazesScreen(phone, entrance, name));
  const remove = (): void => {
    mazes.put(name, undefined);
    back();
  };
  const isKept = !isShipped(name) && String(planOf(phone, name)) === String(plan);
  const edit = (): void => handset.answer(editorScreen(phone, entrance, isKept ? name : unusedName(phone, name), plan));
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
  const game: MazeGame = new MazeGame(phone, maze, back, items);
  for (const [key, value] of Object.entries(choices)) game.choose(key, value);
  return game.open();
}

function itemFor(phone: Phone, entrance: Entrance, name: string): ListItem {
  const { handset, rewards, profile } = phone;
  const [plan, lock] = [planOf(phone, name), rewards.lockOn('maze', name)];
  const back = (): void => handset.answer(myMazesScreen(phone, entrance, name));
  const opening = (screen: () => Screen, aside: string): ListItem => ({
    label: name,
    aside,
    choose: () => handset.answer(screen()),
  });
  if (lock) return opening(() => lockedScreen(lock, back), 'Locked');
  if (plan instanceof Error)
    return opening(() => pageScreen({ title: 'Cannot read it', isSmall: true, text: plan.message }, back), 'Error');
  return opening(
    () => mazeScreen(phone, entrance, { name, plan }),
    String(profile.records.standings[mazeKey(plan)]?.best.score ?? ''),
  );
}

export function myMazesScreen(phone: Phone, entrance: Entrance, selectedName?: string): Screen {
  const { handset, mazes } = phone;
  const drawNew = (label: string, plan: Plan): ListItem => ({
    label,
    choose: () => handset.answer(editorScreen(phone, entrance, undefined, plan)),
  });
  const items = [
    drawNew('Draw a maze', emptyPlan(FIELDS[0])),
    ...[...mazes.names(), ...SHIPPED_MAZES].map((name) => itemFor(phone, entrance, name)),
    drawNew('Draw a big one', emptyPlan(FIELDS[1])),
  ];
  const selected = Math.max(
    0,
    items.findIndex(({ label }) => label === selectedName),
  );
  handset.app = undefined;
  return listScreen(handset, { ...entrance, softKey: 'Select', items }, { selected, top: Math.max(0, selected - 1) });
}
