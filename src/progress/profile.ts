// What a player has achieved. Only the score tables and the mechanics' state classes know this shape.
import type { GameId } from '../games/catalogue';
import { bestsAmong } from './bests';
import type { Records } from './records';
import type { ScoreLists } from './scores';
import { addToTable, type ScoreEntry } from './scores';

export interface Achievements {
  /** When each trophy was unlocked, by id. */
  trophies: Record<string, string>;
  /** What has been collected so far towards a trophy, by id. */
  collected: Record<string, string[]>;
  /** When each challenge was first completed, by id. */
  challenges: Record<string, string>;
  /** The first Daily that was won since they follow the player's own date. Before it, they followed UTC. */
  firstLocalDaily?: string;
}

export interface Scores {
  /** The ten best of each game. */
  scores: ScoreLists;
  /** The best of each set-up. */
  bests: ScoreLists;
}

export interface Profile extends Achievements, Scores {
  records: Records;
}

export function emptyProfile(): Profile {
  return { scores: {}, bests: {}, records: { totals: {}, standings: {} }, trophies: {}, collected: {}, challenges: {} };
}

export function addScore({ scores, bests }: Scores, game: GameId, entry: ScoreEntry): void {
  scores[game] = addToTable(game, scores[game] ?? [], [entry]);
  bests[game] = bestsAmong(game, [...(bests[game] ?? []), entry]);
}

export const entriesIn = ({ scores, bests }: Scores): ScoreEntry[] =>
  [...Object.values(scores), ...Object.values(bests)].flat();

/** Everything in either. Where both have a date, the first stands. */
export function mergeAchievements(first: Achievements, second: Achievements): Achievements {
  const collected = { ...first.collected };
  for (const [id, items] of Object.entries(second.collected)) {
    collected[id] = [...new Set([...(Object.hasOwn(collected, id) ? collected[id] : []), ...items])];
  }
  return {
    trophies: { ...second.trophies, ...first.trophies },
    collected,
    challenges: { ...second.challenges, ...first.challenges },
    firstLocalDaily: first.firstLocalDaily ?? second.firstLocalDaily,
  };
}
