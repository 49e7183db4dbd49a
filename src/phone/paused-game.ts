// A game that Continue leads to, with all that is kept about it.
import { FormatError, isObject, tryReading } from '../core/schema';
import type { Document } from '../core/versions';
import { isGameId } from '../games/catalogue';
import { Match } from '../match/match';
import type { Recording } from '../match/recording';
import { readPlay, storedPlay } from '../match/recording-format';

export type UnrankedReason = 'seed-chosen' | 'lag-claimed';

export interface PausedGame<Play = Recording> {
  readonly play: Play;
  /** Whether it is against the ghost of the player's best. */
  readonly isRace: boolean;
  /** The game that it races, if that is not the player's best. */
  readonly rival?: Recording;
  /** Why a host will not rank it. */
  readonly unranked: UnrankedReason | undefined;
}

/** The slot of a race against a recording. */
export const RACE_SLOT = 'race';

/** A game that has ended has scored, so nothing of it is left to keep. */
export function ifUnfinished(play: Recording | Match): Recording | undefined {
  const recording = play instanceof Match ? play.recording : play;
  return recording.result.outcome === 'unfinished' ? recording : undefined;
}

export function storedPaused({ play, isRace, rival, unranked }: PausedGame): object {
  const reason = unranked && { [unranked === 'seed-chosen' ? 'isSeedChosen' : 'isLagClaimed']: true };
  return {
    ...storedPlay(play),
    ...(isRace && { isRace }),
    ...(rival && { rival: { ...storedPlay(rival), ...(rival.isOwn && { isOwn: true }) } }),
    ...reason,
  };
}

export function readPaused(stored: unknown, slot: string): PausedGame {
  const play = readPlay(stored, `paused.${slot}`);
  if (isGameId(slot) && play.setup.game !== slot) throw new FormatError(`paused.${slot}.setup.game must be ${slot}`);
  const { isRace, rival, isSeedChosen, isLagClaimed } = stored as Document;
  // Picking a recording to race picks its seed, though files do not always say so.
  const unranked =
    isSeedChosen === true || slot === RACE_SLOT ? 'seed-chosen' : isLagClaimed ? 'lag-claimed' : undefined;
  // A ghost that cannot be read does not cost the game.
  const ghost = isObject(rival)
    ? tryReading(() => ({ ...readPlay(rival), ...(rival.isOwn === true && { isOwn: true }) }))
    : undefined;
  return { play, isRace: isRace === true, unranked, rival: ghost };
}
