// What someone who asks for a phone must get past.
import { counted } from '../../core/format';
import type { Terminal } from '../../terminal/terminal';
import type { Services } from '../services';

export const [FAILURE, BAD_USAGE] = [1, 2];
export const CLOSING = 'the host is closing. Try again soon';
/** Those who come back to a seat, or to a visit whose link has died, are let into a full host up to this many. */
const RETURNING = 10;

interface Arrival {
  readonly terminal: Terminal;
  /** Whether a match is keeping a seat for them. */
  readonly hasSeat: boolean;
  readonly hasDeadVisit: boolean;
}

/** Why they are turned away from a host that has so many `visitors`, and the exit code. */
export function refusalOf(
  { terminal, hasSeat, hasDeadVisit }: Arrival,
  { lobby, limits }: Services,
  visitors: number,
): [string, number] | undefined {
  if (terminal.env.TERM === 'dumb') return ['TERM is "dumb", a terminal that cannot move its cursor', BAD_USAGE];
  if (lobby.isClosing && !hasSeat) return [CLOSING, FAILURE];
  if (visitors < limits.maxPlayers + (hasSeat || hasDeadVisit ? RETURNING : 0)) return undefined;
  return [`the host is full: the limit is ${counted(limits.maxPlayers, 'player')}. Try again soon`, FAILURE];
}
