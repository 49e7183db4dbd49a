// The ladder: Elo ratings, from live matches between two players with keys.
import { DAY_MS } from '../../core/days';
import { isDirection } from '../../core/direction';
import { WorkQueue } from '../../core/work-queue';
import { USUAL_FOR_TWO } from '../../games/catalogue';
import type { Match } from '../../match/match';
import type { Rating, Unrated } from '../../phone/network';
import { newRecordingId } from '../../storage/recordings';
import { type Account, type AccountChange, ladderResultOf, type Rivalry } from '../players/player-file';
import type { Players } from '../players/players';
import type { RoomResult } from '../rooms/fixed-room';
import { isBot } from '../rooms/live-room';
import { type LadderResult } from './entries';

const FIRST_RATING = 1000;
/** Elo's K: the most that one match can move a rating. */
const K_FACTOR = 32;
const SHORTEST_DUEL_MS = 10_000;
/** After this long, a run of wins over one rival is forgotten. */
const STREAK_MS = 7 * DAY_MS;
/** This bounds the size of a player's file. The rivals who were met longest ago are forgotten. */
const MOST_RIVALS = 1000;
const POINTS = { won: 1, drawn: 0.5, unfinished: 0.5, lost: 0 };
const COUNTED_IN = { won: 'wins', drawn: 'draws', unfinished: 'draws', lost: 'losses' } as const;
const NO_DUELS = { wins: 0, losses: 0, draws: 0 };

const ratingOf = (player: Account): number => ladderResultOf(player)?.rating ?? FIRST_RATING;
const onLadder = (result: LadderResult): Account['entries'] => ({ ladder: { kind: 'ladder', result } });

/** `pair` is the players who sat in it. Everyone who did not win must have steered. */
function whyUnrated({ match, seats, wasInterrupted }: RoomResult, pair: readonly Account[]): Unrated | undefined {
  const { keys } = match.recording;
  const hasSteered = (seat: number): boolean => keys.some(([, input, by = 0]) => by === seat && isDirection(input));
  if (match.setup.game !== USUAL_FOR_TWO) return 'other game';
  if (seats.some(isBot)) return 'a bot';
  if (pair.length < seats.length) return 'a guest';
  if (pair[0] === pair[1]) return 'same key';
  if (wasInterrupted) return 'cut off';
  if (match.time < SHORTEST_DUEL_MS) return 'too short';
  return seats.every((_, seat) => seat === match.winner || hasSteered(seat)) ? undefined : 'no turns';
}

function streakOver(player: Account, rival: Account): number {
  const rivalry = player.rivals[rival.id];
  return rivalry && Date.now() - Date.parse(rivalry.date) < STREAK_MS ? rivalry.streak : 0;
}

/** By seat. Each earlier win in a row halves the stake. */
function changesAfter(match: Match, pair: readonly Account[]): number[] {
  const { winner } = match;
  const streak = typeof winner === 'number' ? streakOver(pair[winner], pair[1 - winner]) : 0;
  const expected = 1 / (1 + 10 ** ((ratingOf(pair[1]) - ratingOf(pair[0])) / 400));
  const gain = Math.round((K_FACTOR / 2 ** streak) * (POINTS[match.outcomeOf(0)] - expected));
  return pair.map((player, seat) => Math.max(-ratingOf(player), seat === 0 ? gain : -gain));
}

function forgottenRivals({ rivals }: Account): Account['rivals'] {
  const latestFirst = Object.entries(rivals).sort(
    ([, a], [, b]) => Date.parse(b?.date ?? '') - Date.parse(a?.date ?? ''),
  );
  return Object.fromEntries(latestFirst.slice(MOST_RIVALS).map(([id]) => [id, undefined]));
}

/** Takes back all that a player has won from a rival, and gives back what they lost. */
function withoutRival(player: Account, id: string): AccountChange | undefined {
  const [ladder, rivalry] = [ladderResultOf(player), player.rivals[id]];
  if (!ladder || !rivalry) return undefined;
  const figures = {
    rating: Math.max(0, ladder.rating - rivalry.points),
    wins: Math.max(0, ladder.wins - rivalry.wins),
    losses: Math.max(0, ladder.losses - rivalry.losses),
    draws: Math.max(0, ladder.draws - rivalry.draws),
  };
  return { entries: onLadder({ ...ladder, ...figures }), rivals: { [id]: undefined } };
}

export class Ratings {
  private readonly byMatch = new WeakMap<Match, readonly Rating[]>();
  /** One change at a time, since each reads two players and writes both. */
  private readonly queue = new WorkQueue();

  constructor(
    private readonly players: Players,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** What a match did to a seat's rating. Nothing until that is on the disk. */
  after(match: Match, seat: number): Rating | undefined {
    return this.byMatch.get(match)?.[seat];
  }

  /** Never rejects. */
  rate(result: RoomResult): Promise<void> {
    const { match, seats } = result;
    return this.queue.add(async () => {
      const pair = seats.flatMap(({ playerId = '' }) => this.players.find(playerId) ?? []);
      const why = whyUnrated(result, pair);
      this.byMatch.set(match, why ? seats.map(() => why) : await this.update(pair, match));
    });
  }

  /** Undoes their duels and then removes them, so that it can be run again after a kill. */
  removePlayer(id: string): Promise<void> {
    const { players } = this;
    return this.queue.add(async () => {
      for (const other of players.all.filter(({ rivals }) => id in rivals))
        await players.update(other.id, (player) => withoutRival(player, id));
      await players.remove(id);
    });
  }

  async flush(): Promise<void> {
    await this.queue.drain();
  }

  private update(pair: readonly Account[], match: Match): Promise<Rating[]> {
    const date = new Date().toISOString();
    const recording = { ...match.recording, date };
    const id = newRecordingId(match.setup.game, date);
    const enter = async (change: number, seat: number): Promise<Rating> => {
      const [player, rival, count] = [pair[seat], pair[1 - seat], COUNTED_IN[match.outcomeOf(seat)]];
      const [ladder, past] = [
        { ...NO_DUELS, ...ladderResultOf(player) },
        { ...NO_DUELS, points: 0, ...player.rivals[rival.id] },
      ];
      const rating = ratingOf(player) + change;
      const streak = { wins: streakOver(player, rival) + 1, draws: streakOver(player, rival), losses: 0 }[count];
      const rivalry: Rivalry = { ...past, points: past.points + change, [count]: past[count] + 1, streak, date };
      const changes = {
        entries: onLadder({ ...ladder, ...recording.result, id, date, seat, rating, [count]: ladder[count] + 1 }),
        rivals: { ...forgottenRivals(player), [rival.id]: rivalry },
      };
      const isKept = await this.players.update(player.id, () => changes, recording).catch(this.onError);
      return isKept ? { rating, change } : 'not saved';
    };
    return Promise.all(changesAfter(match, pair).map(enter));
  }
}
