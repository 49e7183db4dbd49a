// A game that has just ended: recording it, ranking it, and the things to do with it.
import { canBeRaced } from '../games/catalogue';
import { rulesOf } from '../games/ranking';
import type { Match } from '../match/match';
import { rankedOf } from '../match/recording';
import { GAMES_WITH_BESTS, bestAt } from '../progress/bests';
import { describeDistance } from '../progress/comparison';
import { attemptOf } from '../progress/records';
import { placeIn } from '../progress/scores';
import type { Context } from './context';
import type { Unranked } from './fair-play';
import type { Counting, Player } from './player';
import type { ResultButton } from './screens/results';

export interface LastGame {
  readonly match: Match;
  readonly seat: number;
  /** Whether it is a new top score. */
  readonly isBest: boolean;
  /** Whether it is the best at its set-up, in a game that keeps those. */
  readonly isSetupBest?: boolean;
  readonly counting?: Counting;
  readonly rank: string;
  readonly distance: string;
  /** Why a host does not rank it. */
  readonly unranked?: Unranked;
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
  const hasSetupBest = isInTable && GAMES_WITH_BESTS.includes(setup.game);
  const top = hasSetupBest ? player.bestFor(setup) : memory.best[setup.game];
  const comparable = top && rulesOf(top) === rulesOf(result) ? { ...top, progress: top.score } : undefined;
  const best = isInTable ? comparable : standing?.best;
  const isBest = isInTable
    ? memory.offerBest(setup.game, result)
    : key !== undefined && !setup.goal && result.score > (best?.score ?? 0);
  const id = player.record(match, seat, { ...counting, isInTable });
  if (!isInTable && key === undefined) return uncounted(match, seat);
  const place = placeIn(profile.scores[setup.game] ?? [], { ...result, id });
  const inTable = place > 0 ? `Rank ${place}` : '';
  const rank = isInTable ? inTable : `Try ${(standing?.tries ?? 0) + 1}`;
  return {
    match,
    seat,
    isBest,
    isSetupBest: hasSetupBest && bestAt(profile.bests, setup.game, setup.choices)?.id === id,
    counting,
    rank,
    distance: describeDistance(setup, { ...attemptOf(match, seat), ...result }, best),
  };
}

/** What can be done with a game that one has played. */
export function actionsFor(
  { environment, links }: Context,
  { match, seat, counting: { key, rival } = {} }: LastGame,
): ResultButton[] {
  const { saveGif } = environment;
  const recording = match.recordingFor(seat);
  const share = (): void => environment.listen({ type: 'share', recording: { ...recording, rival }, key });
  const race = { label: 'Race', note: 'Race this snake', choose: () => links.race({ ...recording, isOwn: true }) };
  return [
    { label: 'Replay', note: 'Watch this game', choose: () => links.replay(recording) },
    { label: 'Share', note: 'Get a text to send', choose: share },
    ...(canBeRaced(match.setup.game) ? [race] : []),
    ...(saveGif ? [{ label: 'GIF', note: 'Save it as a GIF', choose: () => saveGif(recording) }] : []),
  ];
}
