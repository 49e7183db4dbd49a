// What keeps a game of one's own off a host's boards. It still counts in the player's own tables.
import { counted } from '../core/format';
import type { Match } from '../match/match';
import type { Recording } from '../match/recording';
import type { Settings } from '../settings/settings';
import type { UnrankedReason } from './paused-game';

/** Continue shows the board and waits, so with a pause at each step any speed would be easy. */
const QUICK_PAUSE_MS = 2000;
const MOST_QUICK_PAUSES = 10;
/** A bad link pauses a game too, so nothing is said until only so many are left. */
const WARNED_PAUSES = 3;

export type Unranked = UnrankedReason | 'quick-pauses';

export const UNRANKED_BECAUSE: Readonly<Record<Unranked, { readonly briefly: string; readonly inFull: string }>> = {
  'seed-chosen': { briefly: 'known seed', inFull: 'the seed was chosen' },
  'lag-claimed': { briefly: 'Lag was set', inFull: 'Lag was set by hand' },
  'quick-pauses': { briefly: 'pauses', inFull: `it had over ${MOST_QUICK_PAUSES} quick pauses` },
};

const LAG_WARNING = 'Unranked while Lag is set by hand. Settings has Auto';

/** Each Continue is in the recording. A game that is unfinished is paused now. */
function quickPausesIn({ keys, result }: Recording): number {
  const times = keys.flatMap(([time, input]) => (input === 'resume' ? time : []));
  if (result.outcome === 'unfinished') times.push(result.ms);
  return times.filter((time, i) => time > 0 && time - (times[i - 1] ?? 0) < QUICK_PAUSE_MS).length;
}

/** A host's policy. A phone on the player's own machine has none. */
export class FairPlay {
  constructor(private readonly settings: Settings) {}

  /** For a game that starts or goes on now. A lag that is only claimed lets a turn come after the wall has been seen. */
  get atStart(): UnrankedReason | undefined {
    return Number(this.settings.lag) > 0 ? 'lag-claimed' : undefined;
  }

  atEnd({ recording }: Match): Unranked | undefined {
    return quickPausesIn(recording) > MOST_QUICK_PAUSES ? 'quick-pauses' : undefined;
  }

  /** What to know before starting a game, or before continuing this one. */
  warning(paused?: Recording): string | undefined {
    const left = MOST_QUICK_PAUSES - (paused ? quickPausesIn(paused) : 0);
    if (this.atStart) return LAG_WARNING;
    const quick = `after under ${QUICK_PAUSE_MS / 1000} s of play`;
    if (left < 0) return `Unranked: over ${MOST_QUICK_PAUSES} pauses ${quick}`;
    return left <= WARNED_PAUSES ? `${counted(left, 'quick pause')} left, ${quick}` : undefined;
  }
}
