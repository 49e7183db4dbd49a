// The first page on a host: who is here, what is being played, and who leads today's Daily.
import { GAMES } from '../../../games/catalogue';
import { TINY } from '../../../lcd/fonts/tiny';
import { TEXT_MARGIN, TEXT_RIGHT } from '../../../lcd/lcd';
import type { Context } from '../../context';
import { HELP_AND_QUIT, type Screen } from '../../handset/screen';
import type { Network, Presence } from '../../network';
import { pageScreen } from '../../screens/pages';

const WIDTH = TEXT_RIGHT - TEXT_MARGIN - 4;
const MOST_NAMED = 3;

function doing({ activity, seating, game, isSeeking }: Presence): string {
  if (isSeeking) return 'wants a duel';
  if (activity === 'playing') return seating === 'drop-in' ? 'Arena' : 'a duel';
  return activity === 'alone' ? (game ? GAMES[game].name : 'menus') : activity;
}

/** The name gives way. */
const row = (name: string, figure: string): string => `${TINY.cut(name, WIDTH - TINY.measure(figure))}\t${figure}`;

const isBusy = ({ activity }: Presence): number => Number(activity !== 'alone');

function linesFor(network: Network): string[] {
  const others = network.visitors().filter(({ name }) => name !== network.name);
  const named = others.sort((a, b) => isBusy(b) - isBusy(a)).slice(0, MOST_NAMED);
  const leader = network.board({ board: 'daily' }, 1).at(0);
  return [
    others.length === 0 ? 'Nobody else is here' : `${others.length} more ${others.length === 1 ? 'is' : 'are'} here`,
    ...named.map((other) => row(other.name, doing(other))),
    leader ? row(`Daily: ${leader.name}`, leader.figure) : 'Daily: no leader yet',
  ];
}

/** Nothing on a player's own machine. */
export function arrivalScreen({ handset, environment: { network } }: Context): Screen | undefined {
  if (!network) return undefined;
  const page = { title: 'Welcome', isSmall: true, text: linesFor(network).join('\n') };
  const screen = pageScreen(page, handset.back, { label: 'Games', run: handset.back });
  return { ...screen, hints: ['{select} games', ...HELP_AND_QUIT], title: `Online as ${network.name}` };
}
