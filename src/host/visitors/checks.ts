// What someone who asks for a phone must get past. Each check wraps a handler, and either refuses or calls it.
import { counted } from '../../core/format';
import type { Lobby } from '../rooms/lobby';
import type { ChannelTerminal } from '../ssh/channel-terminal';
import type { Request } from '../ssh/request';
import type { PhoneAction, Visit } from './visit';

export const [FAILURE, BAD_USAGE] = [1, 2];
/** Those who come back to a seat are let into a full host, up to this many. */
const RETURNING = 10;

export interface Arrival {
  readonly request: Request;
  readonly action: PhoneAction;
  /** Whether a match is keeping a seat for them. */
  readonly hasSeat: boolean;
  /** Their own earlier visits whose links have died. */
  readonly deadVisits: readonly Visit[];
  refuse(why: string, exitCode: number): void;
}

export type Handler<A = Arrival & { readonly terminal: ChannelTerminal }> = (arrival: A) => void;

export function withTerminal(next: Handler): Handler<Arrival> {
  return (arrival) => {
    const { terminal } = arrival.request;
    if (terminal) next({ ...arrival, terminal });
    else arrival.refuse('playing needs a terminal: use "ssh -t". "help" lists the commands', BAD_USAGE);
  };
}

export function unlessDumb(next: Handler): Handler {
  return (arrival) => {
    if (arrival.terminal.env.TERM !== 'dumb') next(arrival);
    else arrival.refuse('TERM is "dumb", a terminal that cannot move its cursor', BAD_USAGE);
  };
}

export function unlessClosing(lobby: Lobby, next: Handler): Handler {
  return (arrival) => {
    if (!lobby.isClosing || arrival.hasSeat) next(arrival);
    else arrival.refuse('the host is closing. Try again soon', FAILURE);
  };
}

export function endingDeadVisits(next: Handler): Handler {
  return (arrival) => {
    for (const visit of arrival.deadVisits) visit.end();
    next(arrival);
  };
}

export function unlessFull(maxPlayers: number, countPlayers: () => number, next: Handler): Handler {
  const limit = counted(maxPlayers, 'player');
  return (arrival) => {
    const isReturning = arrival.hasSeat || arrival.deadVisits.length > 0;
    if (countPlayers() < maxPlayers + (isReturning ? RETURNING : 0)) next(arrival);
    else arrival.refuse(`the host is full: the limit is ${limit}. Try again soon`, FAILURE);
  };
}
