// A match's events as the API gives them, with nothing that is not promised.
import type { WorldEvent } from '../games/game';
import type { Match } from '../match/match';
import type { MatchEvent } from './types';

export function matchEvent(event: WorldEvent | { readonly type: 'over' }, match: Match, at: number): MatchEvent {
  const { game } = match.setup;
  if (event.type === 'over') return { type: 'over', at, game, result: match.result };
  if (event.type === 'creature') return { type: 'creature', at, game, kind: event.kind, countdown: event.countdown };
  if (event.type === 'round') return { type: 'round', at, game, winner: event.winner, hits: [...event.hits] };
  return event.seat === undefined ? { type: event.type, at, game } : { type: event.type, at, game, seat: event.seat };
}
