// Challenges joined to a player's profile.
import type { Attempt } from '../match/recording';
import { type ChallengeConfig, CHALLENGES, challengeSlot } from './challenge-table';
import { dailyChallenge, type DailyConfig } from './daily';
import { type Accessor, createAccessor, type GameEvent, MechanicState } from './mechanic';
import type { Profile } from './profile';
import type { Standing } from './records';

export type Medal = 'bronze' | 'silver' | 'gold';

export class ChallengeState<Config extends ChallengeConfig = ChallengeConfig> extends MechanicState<Config> {
  get isCompleted(): boolean {
    return this.profileKey in this.profile.challenges;
  }

  /** Under which its standing is kept. */
  get key(): string {
    return this.config.day ?? challengeSlot(this.id);
  }

  get standing(): Standing | undefined {
    return this.profile.records.standings[this.key];
  }

  /** A win from before times were kept is bronze. */
  get medal(): Medal | undefined {
    return (this.standing && this.medalFor(this.standing.best)) ?? (this.isCompleted ? 'bronze' : undefined);
  }

  medalFor({ outcome, ms }: Pick<Attempt, 'outcome' | 'ms'>): Medal | undefined {
    const { goldMs = 0, silverMs = 0 } = this.config;
    if (outcome !== 'won') return undefined;
    return ms <= goldMs ? 'gold' : ms <= silverMs ? 'silver' : 'bronze';
  }

  /** Returns whether the event completed it for the first time. */
  observe({ type, slot, match }: GameEvent, date: () => string): boolean {
    const isThisGame = slot === challengeSlot(this.id) && match.setup.seed === this.config.setup.seed;
    if (type !== 'over' || !isThisGame || match.outcome !== 'won' || this.isCompleted) return false;
    this.profile.challenges[this.profileKey] = date();
    this.profile.firstLocalDaily ??= this.config.day;
    return true;
  }

  private get profileKey(): string {
    return this.config.day ?? String(this.id);
  }
}

export type DailyState = ChallengeState<DailyConfig>;

export class Challenges {
  readonly challenge: Accessor<ChallengeState>;
  private offered: readonly DailyState[] = [];

  constructor(private readonly profile: Profile) {
    this.challenge = createAccessor(CHALLENGES, (config) => new ChallengeState(config, profile));
  }

  get all(): readonly ChallengeState[] {
    return this.challenge.index;
  }

  daily(day: string): DailyState {
    return new ChallengeState(dailyChallenge(day), this.profile);
  }

  /** The Dailies that a win would complete: today's, and one that was paused on an earlier day. */
  offer(dailies: readonly DailyConfig[]): void {
    this.offered = dailies.map((config) => new ChallengeState(config, this.profile));
  }

  /** Returns the challenge that the event completed for the first time, if any. */
  observe(event: GameEvent, date: () => string): ChallengeState | undefined {
    return [...this.all, ...this.offered].find((challenge) => challenge.observe(event, date));
  }
}
