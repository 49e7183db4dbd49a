// The host's boards: each player's best at each game and at the Daily, and the ladder.
import { DAY_MS, dayOf, isDay } from '../core/days';
import { GAMES, isGameId } from '../games/catalogue';
import { seatName } from '../games/opponents';
import type { PhoneEvent } from '../phone/events';
import type { BoardName, BoardRow } from '../phone/network';
import { dailyChallenge } from '../progress/daily';
import { type Attempt, compareAttempts } from '../progress/records';
import { describeEntry } from '../progress/scores';
import { describeAttempt } from '../progress/share';
import { type Entry, LADDER } from './player-file';
import type { Players } from './players';

export const BOARD_ROWS = 100;
const DAILIES_KEPT = 7;

export interface Placed {
  readonly rank: number;
  readonly name: string;
  readonly entry: Entry;
}

const today = (): string => dayOf(new Date().toISOString());
const asAttempt = (entry: Entry): Attempt => ({ ...entry, progress: Number(entry.progress) });

/** Negative if `a` is the better. `key` is as in a player's entries. */
function comparing(key: string): (a: Entry, b: Entry) => number {
  if (key === LADDER) return (a, b) => Number(b.rating) - Number(a.rating);
  if (isGameId(key)) return (a, b) => GAMES[key].ranking.compare(a, b);
  const { setup } = dailyChallenge(key);
  return (a, b) => compareAttempts(setup, asAttempt(a), asAttempt(b));
}

export function figureOf(board: BoardName, entry: Entry): string {
  if (board === LADDER) return String(entry.rating);
  if (board === 'daily') return describeAttempt(asAttempt(entry), dailyChallenge(today()).setup.goal);
  return GAMES[board].ranking.figure(entry);
}

/** What a replay calls the ladder's player, in their latest match. */
export const playedAs = ({ seat }: Entry): string => seatName(Number(seat));

function detailsOf(board: BoardName, entry: Entry): string {
  if (board === LADDER) return `${entry.wins}-${entry.losses}, last as ${playedAs(entry)}`;
  return board === 'daily' ? `Daily ${today()}` : describeEntry(board, entry, dayOf(entry.date));
}

export class Boards {
  private sorted = { revision: -1, lists: new Map<string, Placed[]>() };

  constructor(private readonly players: Players) {}

  /** Best first, and of two equals the earlier. */
  list(board: BoardName): readonly Placed[] {
    return this.listOf(board === 'daily' ? today() : board);
  }

  /** The top of a board, and the viewer's own row if it is further down. */
  rows(board: BoardName, viewer: string): BoardRow[] {
    return this.list(board)
      .filter(({ rank, name }) => rank <= BOARD_ROWS || name === viewer)
      .map(({ rank, name, entry }) => ({
        rank,
        name,
        figure: figureOf(board, entry),
        details: detailsOf(board, entry),
        recordingId: entry.id,
      }));
  }

  /** Takes what the host's own engine has recorded. Resolves to the player's new rank, once a new best is on the disk. */
  async offer(
    playerId: string,
    { id, recording, entry, played }: Extract<PhoneEvent, { type: 'recorded' }>,
  ): Promise<number | undefined> {
    const { key: day = '', attempt } = played;
    const isDaily = isDay(day) && attempt.outcome !== 'unfinished' && attempt.progress > 0;
    const key = isDaily ? day : recording.setup.game;
    const offered = isDaily ? { ...attempt, id, date: recording.date ?? new Date().toISOString() } : entry;
    if (!offered) return undefined;
    const oldestDay = dayOf(new Date(Date.now() - DAILIES_KEPT * DAY_MS).toISOString());
    const isBest = await this.players.enter(playerId, recording, ({ entries }) => {
      const best = entries[key];
      if (best && comparing(key)(offered, best) >= 0) return undefined;
      const lapsed = Object.keys(entries).filter((other) => isDay(other) && other < oldestDay);
      return { ...Object.fromEntries(lapsed.map((other) => [other, undefined])), [key]: offered };
    });
    return isBest ? this.listOf(key).find((placed) => placed.entry.id === id)?.rank : undefined;
  }

  private listOf(key: string): readonly Placed[] {
    const { revision } = this.players;
    if (this.sorted.revision !== revision) this.sorted = { revision, lists: new Map() };
    let list = this.sorted.lists.get(key);
    if (!list) {
      const compare = comparing(key);
      list = this.players.all
        .flatMap(({ name, entries: { [key]: entry } }) => (entry ? { name, entry } : []))
        .sort((a, b) => compare(a.entry, b.entry) || Date.parse(a.entry.date) - Date.parse(b.entry.date))
        .map((placed, i) => ({ ...placed, rank: i + 1 }));
      this.sorted.lists.set(key, list);
    }
    return list;
  }
}
