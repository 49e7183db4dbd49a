// The first page on a host: who is here, what is being played, and who leads today's Daily.
import { addDays } from '../../../core/days';
import { GAMES } from '../../../games/catalogue';
import { TINY } from '../../../lcd/fonts/tiny';
import { TEXT_MARGIN, TEXT_RIGHT } from '../../../lcd/lcd';
import { SMALL_PAGE_LINES } from '../../../lcd/widgets';
import { challengeSlot, DAILY_ID } from '../../../progress/challenge-table';
import type { Context } from '../../context';
import { todayIn } from '../../environment';
import { HELP_AND_QUIT, type Screen } from '../../handset/screen';
import type { BoardRow } from '../../network';
import { HOST_NEWS_MS, type Network, type Presence } from '../../network';
import type { Player } from '../../player';
import { pageScreen } from '../../screens/pages';

const WIDTH = TEXT_RIGHT - TEXT_MARGIN - 4;
const DOING = {
  duel: 'a duel',
  arena: 'Arena',
  waiting: 'waiting',
  'after-duel': 'finished',
  'watching-duel': 'watching',
  'watching-arena': 'watching',
};

function doing({ activity, game, isSeeking }: Presence): string {
  if (isSeeking) return 'wants a duel';
  return activity === 'alone' ? (game ? GAMES[game].name : 'menus') : DOING[activity];
}

/** The name gives way. */
const row = (name: string, figure: string): string => `${TINY.cut(name, WIDTH - TINY.measure(figure))}\t${figure}`;

const isBusy = ({ activity }: Presence): number => Number(activity !== 'alone');

function pausedLine({ memory }: Player): string | undefined {
  const [slot, setup] = [...memory.unfinished].at(0) ?? [];
  return setup && `Paused\t${slot === challengeSlot(DAILY_ID) ? 'Daily' : GAMES[setup.game].name}`;
}

function linesFor({ player, environment }: Context, network: Network): string[] {
  const others = network.visitors().filter(({ name }) => name !== network.name);
  const firstOn = (days: number): BoardRow | undefined =>
    network.board({ board: 'daily', day: addDays(todayIn(environment), days) }, 1).at(0);
  const [leader, winner] = [firstOn(0), firstOn(-1)];
  const news = [
    pausedLine(player) ?? [],
    leader ? row(`Daily: ${leader.name}`, leader.figure) : 'Daily: no leader yet',
    winner ? TINY.cut(`Yesterday: ${winner.name}`, WIDTH) : [],
  ].flat();
  const named = others.sort((a, b) => isBusy(b) - isBusy(a)).slice(0, SMALL_PAGE_LINES - 1 - news.length);
  return [
    others.length === 0 ? 'Nobody else is here' : `${others.length} more ${others.length === 1 ? 'is' : 'are'} here`,
    ...named.map((other) => row(other.name, doing(other))),
    ...news,
  ];
}

/** Nothing on a player's own machine. */
export function arrivalScreen(context: Context): Screen | undefined {
  const { handset } = context;
  const { network } = context.environment;
  if (!network) return undefined;
  const screen = (): Screen => ({
    ...pageScreen({ title: 'Welcome', isSmall: true, text: linesFor(context, network).join('\n') }, handset.back, {
      label: 'Games',
      run: handset.back,
    }),
    hints: HELP_AND_QUIT,
    title: `Online as ${network.name}`,
    enter: (showsAt) => handset.setAlarm(showsAt + HOST_NEWS_MS, () => handset.show(screen())),
  });
  return screen();
}
