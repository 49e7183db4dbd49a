// The menu of a game for two, such as Duel. It has the player's own mazes, and a record in place of a top score.
import { capitalise } from '../../../core/format';
import { fitsIn, type GameId, GAMES } from '../../../games/catalogue';
import type { Choice } from '../../../games/choice';
import { MAZE } from '../../../games/numbered-mazes';
import { BOT_NAMES, botIn, type BotName, matchTitle, ONE_OPPONENT } from '../../../games/opponents';
import { TINY } from '../../../lcd/fonts/tiny';
import type { Match } from '../../../match/match';
import { fieldOf, FIELDS, type NamedPlan } from '../../../mazes/plan';
import { SHIPPED_MAZES } from '../../../mazes/shipped';
import { duelKey, recordAgainst } from '../../../progress/duel-record';
import type { Context } from '../../context';
import type { GameFlow } from '../../game-flow';
import type { GameMode, NewSetup } from '../../game-mode';
import type { Screen } from '../../handset/screen';
import { drawMazePicture } from '../../pictures/maze-map';
import type { Player } from '../../player';
import type { ListItem, ListPlace } from '../../screens/list';
import { pageScreen } from '../../screens/pages';
import {
  choiceItem,
  type Extras,
  gameMenu,
  instructionsItem,
  menuPicker,
  numberedMap,
  onGamesList,
  onPhoneSeed,
} from '../main-game';
import { inMaze, mapOf, planOf } from '../maze-game';
import { contestMode } from './contest';

const NAME_WIDTH = 48;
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
  const { game } = flow.mode;
  const { maze } = chosen;
  const kept = smallMazes(player);
  const own = maze && !kept.some(({ name }) => name === maze.name) ? [maze, ...kept] : kept;
  const mazes = [...MAZE.values.map(() => undefined), ...own];
  return menuPicker(flow, place, {
    title: MAZE.label,
    note: capitalise(MAZE.description),
    names: [...MAZE.names, ...own.map(({ name }) => name)],
    current: maze
      ? mazes.findIndex((each) => each?.name === maze.name)
      : Number(player.memory.picked[game].choices.maze),
    look(index) {
      const plan = mazes[index]?.plan;
      return {
        drawPicture: (lcd) => drawMazePicture(lcd, plan ? mapOf(plan) : numberedMap(index)),
      };
    },
    refusal(index) {
      const plan = mazes[index]?.plan;
      return plan && !fitsIn(game, plan) ? NO_ROOM : undefined;
    },
    choose(index) {
      chosen.maze = mazes[index];
      if (!chosen.maze) player.choose(game, { maze: index });
    },
  });
}

function recordItem({ player, handset }: Context, game: GameId): ListItem {
  const lines = BOT_NAMES.map((bot) => {
    const { wins, losses, draws } = recordAgainst(player.profile.records, game, bot);
    return `${capitalise(bot)}\t${wins} - ${losses} - ${draws}`;
  });
  const page = { title: 'Record', isSmall: true, text: ['Won - lost - drawn', ...lines].join('\n') };
  return { label: 'Record', note: 'How you have done against each bot', choose: () => pageScreen(page, handset.back) };
}

/** A match in a player's own maze does not count towards the record. */
const recordedBot = (setup: NewSetup): BotName | undefined => (setup.plan ? undefined : botIn(setup));

export function modeForTwo(flow: GameFlow, game: GameId, { maze, rival }: Extras): GameMode {
  const { context } = flow;
  const { player } = context;
  const contest = contestMode(flow, game, rival);
  const { name } = GAMES[game];
  const chosen = { maze };
  /** The matches that each seat has won against this opponent since the phone was switched on. */
  const series = [0, 0];

  const names = (setup = contest.picked()): string[] => contest.seats(setup).map((seat) => seat.name);
  const next = (): Omit<NewSetup, 'seed'> =>
    chosen.maze ? inMaze(contest.picked(), chosen.maze.plan) : contest.picked();
  const itemFor = (choice: Choice): ListItem => {
    if (choice === ONE_OPPONENT) return choiceItem(flow, choice, () => series.fill(0));
    if (choice === MAZE)
      return {
        label: choice.label,
        note: capitalise(MAZE.description),
        choose: (place) => mazePicker(flow, place, chosen),
      };
    return choiceItem(flow, choice);
  };
  const noteUnder = (match: Match): string => {
    const bot = recordedBot(match.setup);
    const record = bot && recordAgainst(player.profile.records, game, bot);
    return record ? `Won ${record.wins}, lost ${record.losses}` : `Matches ${series.join('-')}`;
  };

  return {
    ...contest,
    title: () => matchTitle(name, names(player.memory.games.get(contest.slot())?.play.setup)),
    menu() {
      const { against } = contest.picked();
      const aside =
        against === 'friend' ? 'Two players' : against ? `${against} bot` : TINY.cut(names()[1], NAME_WIDTH);
      const items = [...contest.picks.map(itemFor), recordItem(context, game), instructionsItem(flow)];
      return { ...gameMenu(flow, name, next(), items), aside, ...onGamesList(flow) };
    },
    newGame: () => onPhoneSeed(context, next()),
    counting(setup) {
      const bot = recordedBot(setup);
      return { isInTable: true, key: bot && duelKey(game, bot) };
    },
    onProgress(played) {
      contest.onProgress?.(played);
      if (typeof played.play.winner === 'number') series[played.play.winner]++;
    },
    finale: (match) => ({
      celebrates: match.outcome === 'won' && match.setup.against !== 'friend',
      verdict: { distance: noteUnder(match) },
    }),
  };
}
