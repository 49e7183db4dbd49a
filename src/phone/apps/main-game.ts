// A game as the Games list offers it, and the items that such menus share: choices, the top score and instructions.
import { capitalise, joinPhrases } from '../../core/format';
import { type GameId, GAMES } from '../../games/catalogue';
import type { Choice } from '../../games/choice';
import { GRID, MAZE, numberedMaze } from '../../games/numbered-mazes';
import { describeSetup, pickOf } from '../../games/picks';
import type { Result } from '../../games/ranking';
import { LIST_ROWS, MAX_BARS } from '../../lcd/widgets';
import { seatsFor } from '../../match/line-up';
import { withLatestRules } from '../../match/recording';
import type { Seat } from '../../match/seats';
import type { NamedPlan } from '../../mazes/plan';
import type { Context } from '../context';
import type { GameFlow } from '../game-flow';
import { describeBest, type GameMode, type NewGame, type NewSetup } from '../game-mode';
import { HELP_AND_QUIT, type Screen } from '../handset/screen';
import { drawMazeInset, type MazeMap } from '../pictures/maze-map';
import { barsScreen } from '../screens/level';
import { type List, type ListItem, type ListPlace, reveal } from '../screens/list';
import { PAGE_TURN_MS, pagesScreen } from '../screens/pages';
import { type Picker, pickerScreen } from '../screens/picker';
import { topScoreScreen } from '../screens/top-score';

/** What only the command line can give a game's menu. */
export interface Extras {
  /** In place of the numbered maze. */
  readonly maze?: NamedPlan;
  /** An outside bot, for the second seat. Its `id` tells it from other bots, from one run to the next. */
  readonly rival?: Seat & { readonly id: string };
}

const KEYPAD_LEAVES_MS = 48;
const INSTRUCTIONS_CLOSE_MS = 88;

export const numberedMap = (number: number): MazeMap => ({ grid: GRID, ...numberedMaze(number) });

/** A list of values that opens from the item at `place` in the game's menu. */
export function menuPicker(flow: GameFlow, place: ListPlace, values: Omit<Picker, 'path'>): Screen {
  const { path, leave } = flow.mode.menu();
  return pickerScreen(flow.context.handset, { ...values, path: path && `${path}-${place.selected + 1}`, leave });
}

function choiceScreen(flow: GameFlow, choice: Choice, place: ListPlace, onChange?: () => void): Screen {
  const { handset, player } = flow.context;
  const { key, label, values, names, endsPausedGame } = choice;
  const { game } = flow.mode;
  const current = values.findIndex((value) => value === pickOf(player.memory.picked[game], key));
  const endsGame = (index: number): boolean =>
    endsPausedGame === 'any-value' || (endsPausedGame === 'new-value' && index !== current);
  const chooseAt = (index: number): void => {
    if (endsGame(index)) flow.dropPausedGame();
    if (index !== current) onChange?.();
    player.choose(game, { [key]: values[index] });
  };
  const note = (index: number): string => (endsGame(index) && flow.warning('OK')) || capitalise(choice.description);
  if (names || values.length > MAX_BARS)
    return menuPicker(flow, place, {
      title: label,
      names: names ?? values.map((value) => `${label} ${value}`),
      current,
      look: (index) => ({
        note: note(index),
        drawInset: key === MAZE.key ? (lcd) => drawMazeInset(lcd, numberedMap(index)) : undefined,
      }),
      choose: chooseAt,
    });

  const chooseAndReturn = (index: number): void => {
    chooseAt(index);
    handset.back();
  };
  const { leave } = flow.mode.menu();
  return barsScreen(handset, { label, count: values.length, note, choose: chooseAndReturn, leave }, current);
}

export function choiceItem(flow: GameFlow, choice: Choice, onChange?: () => void): ListItem {
  const { game } = flow.mode;
  const value = pickOf(flow.context.player.memory.picked[game], choice.key);
  return {
    label: choice.label,
    aside: String(value || 'none'),
    note: capitalise(choice.description),
    choose: (place) => choiceScreen(flow, choice, place, onChange),
  };
}

export function topScoreItem(flow: GameFlow, best: Result | undefined): ListItem {
  const { ranking } = GAMES[flow.mode.game];
  const lines = [`${ranking.label}:`, ranking.figure(best)];
  const menuFrom = (place: ListPlace): Screen => flow.menu(reveal(place, 0, flow.menuItems().length, LIST_ROWS - 1));
  return {
    label: ranking.label,
    note: best ? `Your best is ${ranking.figure(best)}` : 'None yet',
    choose: (place) => topScoreScreen(flow.context.handset, lines, () => menuFrom(place), flow.mode.menu().leave),
  };
}

export const instructionsItem = (flow: GameFlow): ListItem => ({
  label: 'Instructions',
  note: 'How to play',
  choose(place) {
    const { handset } = flow.context;
    const pages = GAMES[flow.mode.game].instructions.map((text) => ({ text }));
    const back = (): void => handset.answer(flow.menu(place), INSTRUCTIONS_CLOSE_MS);
    handset.answer(pagesScreen(handset, pages, { back, leave: flow.mode.menu().leave }), PAGE_TURN_MS);
  },
});

/** New game, then the items. As on the phone, any keypad key leaves the game, from the screens under its menu too. */
export function gameMenu(
  flow: GameFlow,
  title: string,
  next: Omit<NewSetup, 'seed'>,
  items: readonly ListItem[],
): List {
  const { handset, player } = flow.context;
  const note = flow.startWarning('It') ?? joinPhrases(`Play ${describeSetup(next)}`, describeBest(player, next));
  return {
    title,
    items: [{ label: 'New game', note, choose: () => flow.newGame() }, ...items],
    leave() {
      handset.stack.unwind();
      handset.back(KEYPAD_LEAVES_MS);
    },
  };
}

export function topScoreTitle(game: GameId, best: Result | undefined): string {
  const { ranking } = GAMES[game];
  return `${ranking.label} ${ranking.figure(best)}`;
}

/** Gives a set-up the phone's next seed and the game's latest rules. */
export function onPhoneSeed({ player, environment }: Context, setup: Omit<NewSetup, 'seed'>): NewGame {
  const { generator } = player.memory;
  const seed = (generator.isSetByVisitor ? undefined : environment.freshSeed?.()) ?? generator.take();
  return {
    setup: withLatestRules({ ...setup, seed }, environment.rules),
    unranked: generator.isSetByVisitor ? 'seed-chosen' : undefined,
  };
}

/** What the menu of a game on the Games list has. */
export const onGamesList = ({ context }: GameFlow): Pick<List, 'hints' | 'more'> => ({
  hints: ['{escape} more games', ...HELP_AND_QUIT],
  more: context.links.newDaily(),
});

/** The usual menu of a game: its picks, its top score and its instructions. */
export function mainMenu(flow: GameFlow, picks: readonly Choice[], next: Omit<NewSetup, 'seed'>): List {
  const { game } = flow.mode;
  const { memory } = flow.context.player;
  const best = memory.best[game];
  const items = [...picks.map((choice) => choiceItem(flow, choice)), topScoreItem(flow, best), instructionsItem(flow)];
  return { path: GAMES[game].menuPath, ...gameMenu(flow, GAMES[game].name, next, items), ...onGamesList(flow) };
}

export function mainMode(flow: GameFlow, game: GameId): GameMode {
  const { memory } = flow.context.player;
  return {
    game,
    slot: () => game,
    title: () => topScoreTitle(game, memory.best[game]),
    menu: () => mainMenu(flow, GAMES[game].choices, { game, ...memory.picked[game] }),
    seats: seatsFor,
    status: ({ setup }) => describeBest(flow.context.player, setup),
    newGame: () => onPhoneSeed(flow.context, { game, ...memory.picked[game] }),
    counting: () => ({ isInTable: true }),
    onProgress: (played) => memory.generator.carryOn(played),
    finale: ({ setup }) => ({ isAsOnPhone: GAMES[game].menuPath !== undefined && !setup.plan }),
  };
}
