// Covers, skins, themes and mazes that a trophy or a challenge gives. What has been won is never stored apart from those.
import type { Settings, SETTINGS } from '../settings/settings';
import { Challenges, type ChallengeState } from './challenges';
import type { Reward } from './mechanic';
import type { Profile } from './profile';
import { Trophies, type TrophyState } from './trophies';

/** A small window shows no cover, so each comes with a skin. */
const SKINS_WITH_COVERS = {
  lime: 'adder',
  violet: 'orchid',
  orange: 'tiger',
  gold: 'rainbow',
} as const satisfies Record<(typeof SETTINGS.cover.toWin)[number], (typeof SETTINGS.skin.toWin)[number]>;

export const skinWith = (reward: Reward): Settings['skin'] | undefined =>
  reward.kind === 'cover' ? SKINS_WITH_COVERS[reward.name] : undefined;

const partsOf = (reward: Reward): { kind: string; name: string }[] =>
  reward.kind === 'cover' ? [reward, { kind: 'skin', name: SKINS_WITH_COVERS[reward.name] }] : [reward];

export function describeReward(reward: Reward): string {
  return partsOf(reward)
    .map(({ kind, name }) => `${name} ${kind}`)
    .join(' and ');
}

/** Short enough for one line of small print. */
export const describeRewardBriefly = (reward: Reward): string =>
  reward.kind === 'cover' ? 'cover and skin' : describeReward(reward);

export class Rewards {
  constructor(
    private readonly trophies: Trophies,
    private readonly challenges: Challenges,
  ) {}

  /** What has still to be won before this can be used, such as "the trophy Explorer". Nothing if it is free to use. */
  lockOn(kind: string, name: unknown): string | undefined {
    const gives = ({ config: { reward } }: TrophyState | ChallengeState): boolean =>
      reward !== undefined && partsOf(reward).some((part) => part.kind === kind && part.name === name);
    const trophy = this.trophies.all.find(gives);
    if (trophy) return trophy.isUnlocked ? undefined : `the trophy ${trophy.name}`;
    const challenge = this.challenges.all.find(gives);
    return challenge && !challenge.isCompleted ? `the challenge ${challenge.name}` : undefined;
  }
}

export const rewardsOf = (profile: Profile): Rewards => new Rewards(new Trophies(profile), new Challenges(profile));
