// Duel as the Games list offers it: with an opponent, the player's own mazes, and a record in place of a top score.
import { capitalise } from '../../../core/format';
import { fitsIn, GAMES } from '../../../games/catalogue';
import type { Choice, Choices } from '../../../games/choice';
import {
  AGAINST,
  BOT_NAMES,
  botIn,
  isBetweenFriends,
  matchTitle,
  withoutOpponent,
  YOU,
} from '../../../games/opponents';
import { MAZE } from '../../../games/snake2';
import type { Match } from '../../../match/match';
import type { Seat } from '../../../match/seats';
import { fieldOf, FIELDS, type NamedPlan } from '../../../mazes/plan';
import { SHIPPED_MAZES } from '../../../mazes/shipped';
import { duelKey, recordAgainst } from '../../../progress/duel-record';
import { bindingsOf, steeringNames } from '../../../settings/bindings';
import type { Parent } from '../../context';
import type { GameFlow } from '../../game-flow';
import { type GameMode, usualSeats } from '../../game-mode';
import type { Screen } from '../../handset/screen';
import { drawMazePicture } from '../../pictures/maze-map';
import type { Player } from '../../player';
import type { ListItem, ListPlace } from '../../screens/list';
import { pageScreen } from '../../screens/pages';
import { choiceItem, type Extras, gameMenu, instructionsItem, mainMode, menuPicker, numberedMap } from '../main-game';
import { mapOf, planOf } from '../maze-game';
import { verdictScreen } from './verdict';

/** A game against a bot's file has a Continue of its own, since it cannot go on without the file. */
const FILE_SLOT = 'duel/file';
const NO_ROOM = { title: 'No room', text: 'Two snakes need more floor.' };

/** The player's own and those that they have won, where they have Snake II's size. */
function smallMazes({ mazes, rewards }: Player): NamedPlan[] {
  return [...mazes.names(), ...SHIPPED_MAZES.filter((name) => !rewards.lockOn('maze', name))].flatMap((name) => {
    const plan = planOf(mazes, name);
    return plan instanceof Error || fieldOf(plan) !== FIELDS[0] ? [] : { name, plan };
  });
}

/** The numbered mazes, then the player's. */
function mazePicker(flow: GameFlow, place: ListPlace, chosen: { maze?: NamedPlan }): Screen {
  const { player } = flow.context;
  const { maze } = chosen;
  const kept = smallMazes(player);
  const own = maze && !kept.some(({ name }) => name === maze.name) ? [maze, ...kept] : kept;
  const mazes = [...MAZE.values.map(() => undefined), ...own];
  return menuPicker(flow, place, {
    title: MAZE.label,
    names: [...MAZE.names, ...own.map(({ name }) => name)],
    current: maze ? mazes.findIndex((each) => each?.name === maze.name) : Number(player.memory.choices.duel.maze),
    look(index) {
      const plan = mazes[index]?.plan;
      return {
        drawPicture: (lcd) => drawMazePicture(lcd, plan ? mapOf(plan) : numberedMap(index)),
      };
    },
    refusal(index) {
      const plan = mazes[index]?.plan;
      return plan && !fitsIn('duel', plan) ? NO_ROOM : undefined;
    },
    choose(index) {
      chosen.maze = mazes[index];
      if (!chosen.maze) player.choose('duel', { maze: index });
    },
  });
}

function recordItem(player: Player): ListItem {
  const lines = BOT_NAMES.map((bot) => {
    const { wins, losses, draws } = recordAgainst(player.profile.records, bot);
    return `${capitalise(bot)}\t${wins} - ${losses} - ${draws}`;
  });
  const page = { title: 'Record', isSmall: true, text: ['Won - lost - drawn', ...lines].join('\n') };
  return { label: 'Record', choose: (back) => pageScreen(page, back) };
}

function standingKey({ setup }: Match): string | undefined {
  const bot = botIn(setup.choices);
  return bot && !setup.plan ? duelKey(bot) : undefined;
}

export function duelMode(flow: GameFlow, parent: Parent, { maze, rival }: Extras): GameMode {
  const { handset, player } = flow.context;
  const main = mainMode(flow, 'duel', parent);
  const chosen = { maze };
  /** The matches that each seat has won against this opponent since the phone was switched on. */
  const series = [0, 0];
  const choices = (): Choices => (rival ? withoutOpponent(player.memory.choices.duel) : player.memory.choices.duel);

  const seats = (setup: { choices: Choices }): Seat[] => {
    if (rival) return [{ name: YOU, isAtKeyboard: true }, rival];
    if (!isBetweenFriends(setup.choices)) return usualSeats(setup, 2);
    return steeringNames(bindingsOf(player.settings)).map((name) => ({ name, isAtKeyboard: true }));
  };
  const names = (played = choices()): string[] => seats({ choices: played }).map(({ name }) => name);
  const itemFor = (choice: Choice): ListItem | [] => {
    if (choice.key === AGAINST) return rival ? [] : choiceItem(flow, choice, () => series.fill(0));
    if (choice !== MAZE) return choiceItem(flow, choice);
    return { label: choice.label, choose: (_, place) => mazePicker(flow, place, chosen) };
  };

  return {
    ...main,
    slot: rival ? FILE_SLOT : main.slot,
    seats,
    standingKey,
    title: () => matchTitle(GAMES.duel.name, names(player.memory.games.get(flow.mode.slot ?? '')?.setup.choices)),
    menu: () => ({
      kind: 'menu',
      ...gameMenu(flow, `Duel v ${isBetweenFriends(choices()) ? 'friend' : names()[1]}`, parent.back, [
        ...GAMES.duel.choices.flatMap(itemFor),
        recordItem(player),
        instructionsItem(flow),
      ]),
    }),
    setup() {
      const plan = chosen.maze?.plan;
      return { ...main.setup(), choices: { ...choices(), ...(plan && { maze: 0 }) }, ...(plan && { plan }) };
    },
    onProgress(match) {
      main.onProgress?.(match);
      if (typeof match.winner === 'number') series[match.winner]++;
    },
    celebrates: ({ outcome, setup }) => outcome === 'won' && !isBetweenFriends(setup.choices),
    resultPage(match) {
      const bot = standingKey(match) === undefined ? undefined : botIn(match.setup.choices);
      const record = bot && recordAgainst(player.profile.records, bot);
      return verdictScreen({
        match,
        names: names(match.setup.choices),
        note: () => (record ? `Won ${record.wins}, lost ${record.losses}` : `Matches ${series.join('-')}`),
        softKey: () => 'Rematch',
        select: () => flow.newGame(),
        back: () => handset.answer(flow.menu()),
      });
    },
  };
}
