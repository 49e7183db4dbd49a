// Challenges joined to a player's profile.
import { type ChallengeConfig, CHALLENGES, challengeSlot, dailyChallenge } from './challenge-table';
import { type Accessor, createAccessor, type GameEvent, MechanicState } from './mechanic';
import type { Profile } from './profile';

export class ChallengeState extends MechanicState<ChallengeConfig> {
  get isCompleted(): boolean {
    return this.profileKey in this.profile.challenges;
  }

  /** Returns whether the event completed it for the first time. */
  observe({ type, slot, match }: GameEvent, date: () => string): boolean {
    const isThisGame = slot === challengeSlot(this.id) && match.setup.seed === this.config.setup.seed;
    if (type !== 'over' || !isThisGame || match.outcome !== 'won' || this.isCompleted) return false;
    this.profile.challenges[this.profileKey] = date();
    return true;
  }

  private get profileKey(): string {
    return this.config.day ?? String(this.id);
  }
}

export class Challenges {
  readonly challenge: Accessor<ChallengeState>;
  /** The Daily last offered, which may still be won after midnight. */
  private offeredDaily: ChallengeState | undefined;

  constructor(private readonly profile: Profile) {
    this.challenge = createAccessor(CHALLENGES, (config) => new ChallengeState(config, profile));
  }

  get all(): readonly ChallengeState[] {
    return this.challenge.index;
  }

  /** The Daily for the UTC day of an ISO date. */
  daily(date: string): ChallengeState {
    this.offeredDaily = new ChallengeState(dailyChallenge(date.slice(0, 10)), this.profile);
    return this.offeredDaily;
  }

  /** Returns the challenge that the event completed for the first time, if any. */
  observe(event: GameEvent, date: () => string): ChallengeState | undefined {
    return [...this.all, this.offeredDaily].find((challenge) => challenge?.observe(event, date));
  }
}
