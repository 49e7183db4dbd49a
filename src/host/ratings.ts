// The ladder: Elo ratings, from live matches between two players with keys.
import type { Match } from '../match/match';
import type { Rating } from '../phone/network';
import { newRecordingId } from '../storage/recordings';
import { LADDER } from './player-file';
import type { Players } from './players';
import type { RoomResult } from './room';

const FIRST_RATING = 1000;
/** Elo's K: the most that one match can move a rating. */
const K_FACTOR = 32;
const POINTS = { won: 1, drawn: 0.5, unfinished: 0.5, lost: 0 };
const COUNTED_IN = { won: 'wins', drawn: 'draws', unfinished: 'draws', lost: 'losses' } as const;

export class Ratings {
  private readonly byMatch = new WeakMap<Match, readonly Rating[]>();

  constructor(
    private readonly players: Players,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** What a match did to a seat's rating. Nothing until that is on the disk. */
  after(match: Match, seat: number): Rating | undefined {
    return this.byMatch.get(match)?.[seat];
  }

  /** Never rejects. */
  async rate({ match, seats }: RoomResult): Promise<void> {
    const ids = seats.flatMap(({ playerId, missedStart }) => (playerId && !missedStart ? playerId : []));
    const isRated = seats.length === 2 && new Set(ids).size === 2;
    this.byMatch.set(match, isRated ? await this.update(ids, match) : seats.map(() => 'unrated'));
  }

  private update(ids: readonly string[], match: Match): Promise<Rating[]> {
    const [first, second] = ids.map((id) => Number(this.players.find(id)?.entries[LADDER]?.rating ?? FIRST_RATING));
    const gain = Math.round(K_FACTOR * (POINTS[match.outcomeOf(0)] - 1 / (1 + 10 ** ((second - first) / 400))));
    const date = new Date().toISOString();
    const recording = { ...match.recording, date };
    const id = newRecordingId(match.setup.game, date);
    const enter = async (playerId: string, seat: number): Promise<Rating> => {
      const [change, count] = [seat === 0 ? gain : -gain, COUNTED_IN[match.outcomeOf(seat)]];
      let rating = 0;
      const isKept = await this.players
        .enter(playerId, recording, ({ entries }) => {
          const before = { rating: FIRST_RATING, wins: 0, losses: 0, draws: 0, ...entries[LADDER] };
          rating = Math.max(0, before.rating + change);
          return { [LADDER]: { ...before, ...recording.result, id, date, seat, rating, [count]: before[count] + 1 } };
        })
        .catch(this.onError);
      return isKept ? { rating, change } : 'unsaved';
    };
    return Promise.all(ids.map(enter));
  }
}
