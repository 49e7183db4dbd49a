// Covers, themes and mazes that a trophy or a challenge gives. What has been won is never stored apart from those.
import { Challenges, type ChallengeState } from './challenges';
import type { Reward } from './mechanic';
import type { Profile } from './profile';
import { Trophies, type TrophyState } from './trophies';

export const describeReward = ({ kind, name }: Reward): string => `${name} ${kind}`;

export class Rewards {
  constructor(
    private readonly trophies: Trophies,
    private readonly challenges: Challenges,
  ) {}

  /** What has still to be won before this can be used, such as "the trophy Explorer". Nothing if it is free to use. */
  lockOn(kind: string, name: unknown): string | undefined {
    const gives = ({ config: { reward } }: TrophyState | ChallengeState): boolean =>
      reward?.kind === kind && reward.name === name;
    const trophy = this.trophies.all.find(gives);
    if (trophy) return trophy.isUnlocked ? undefined : `the trophy ${trophy.name}`;
    const challenge = this.challenges.all.find(gives);
    return challenge && !challenge.isCompleted ? `the challenge ${challenge.name}` : undefined;
  }
}

export const rewardsOf = (profile: Profile): Rewards => new Rewards(new Trophies(profile), new Challenges(profile));
