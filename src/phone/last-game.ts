// A game that has just ended: recording it, ranking it, and the page of things to do with it.
import { canBeRaced } from '../match/ghost';
import type { Match } from '../match/match';
import { rankedOf } from '../match/recording';
import { describeDistance, headlineOf } from '../progress/comparison';
import { attemptOf } from '../progress/records';
import { TABLE_SIZE } from '../progress/scores';
import type { Context } from './context';
import type { Screen } from './handset/screen';
import type { Counting, Player } from './player';
import { type Action, resultsScreen } from './screens/results';

export interface LastGame {
  readonly match: Match;
  readonly seat: number;
  /** Whether it is a new top score. */
  readonly isBest: boolean;
  readonly rank: string;
  readonly distance: string;
}

export const RESULTS_LABEL = 'results, share';

export function uncounted(match: Match, seat: number): LastGame {
  return { match, seat, isBest: false, rank: 'Unranked', distance: `Length ${match.resultOf(seat).length}` };
}

export function recordGame(player: Player, match: Match, seat: number, counting: Counting): LastGame {
  const { memory, profile } = player;
  const { setup } = match;
  const result = rankedOf({ setup, result: match.resultOf(seat) });
  const { key } = counting;
  // A goal ends a game early, so its result does not compare with others. Nor does one in a player's maze.
  const isInTable = counting.isInTable && !setup.goal && !setup.plan;
  const standing = key === undefined ? undefined : profile.records.standings[key];
  const top = memory.best[setup.game];
  const best = isInTable ? top && { ...top, progress: top.score } : standing?.best;
  const isBest = isInTable
    ? memory.offerBest(setup.game, result)
    : key !== undefined && !setup.goal && result.score > (best?.score ?? 0);
  const id = player.record(match, seat, { ...counting, isInTable });
  if (!isInTable && key === undefined) return uncounted(match, seat);
  const place = (profile.scores[setup.game] ?? []).findIndex((entry) => entry.id === id) + 1;
  const inTable =
    place > 0 ? `Rank ${place}` : match.game.ranking.admits(result) ? `Not top ${TABLE_SIZE}` : 'Unranked';
  const rank = isInTable ? inTable : `Try ${(standing?.tries ?? 0) + 1}`;
  return {
    match,
    seat,
    isBest,
    rank,
    distance: describeDistance(setup, { ...attemptOf(match, seat), ...result }, best),
  };
}

export function lastGameScreen(context: Context, last: LastGame, again: () => void): Screen {
  const { handset, environment, links } = context;
  const { saveGif } = environment;
  const { match, seat, distance } = last;
  // After a round for many, a rank in the score table would be mistaken for the place in the round.
  const rank = match.describePlace(seat) ?? last.rank;
  const recording = match.recordingFor(seat);
  const play: Action[] = [
    { label: 'Again', choose: again },
    { label: 'Replay', choose: () => links.replay(recording) },
  ];
  if (canBeRaced(match.setup.game)) play.push({ label: 'Race it', choose: () => links.race(recording) });
  const keep: Action[] = [
    { label: 'Share', choose: () => environment.listen({ type: 'share', recording }) },
    ...(saveGif ? [{ label: 'Save GIF', choose: () => saveGif(recording) }] : []),
    { label: 'Back', choose: handset.back },
  ];
  const figure = headlineOf(match, seat);
  const unit = /^\d+$/.test(figure) ? (figure === '1' ? 'point' : 'points') : undefined;
  return resultsScreen(handset, { figure, unit, rank, distance, columns: [play, keep] });
}
