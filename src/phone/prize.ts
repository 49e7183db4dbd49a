// A reward that has been won, as a page shows it, and the one action that puts it to use.

import { SKINS } from '../games/skins';
import { shippedPlan } from '../mazes/shipped';
import type { Reward } from '../progress/mechanic';
import { describeReward, skinWith } from '../progress/rewards';
import type { Context } from './context';
import type { ResultButton, Verdict } from './screens/results';

interface Prize {
  readonly verdict: Partial<Verdict>;
  readonly button: ResultButton & { choose(): void };
}

export function prizeOf({ player, links, environment }: Context, reward: Reward): Prize {
  const note = `Won ${reward.name} ${reward.kind}`;
  if (reward.kind === 'maze') {
    const maze = { name: reward.name, plan: shippedPlan(reward.name) };
    return {
      verdict: { note },
      button: { label: 'Open', note: 'Play your new maze', choose: () => links.openMaze(maze) },
    };
  }
  const skin = skinWith(reward);
  const choose = (): void => {
    player.changeSetting(reward.kind, reward.name);
    if (skin) player.changeSetting('skin', skin);
    environment.listen({ type: 'notice', text: `You wear the ${describeReward(reward)}. Settings has the others.` });
  };
  return {
    verdict: { note, preview: { [reward.kind]: reward.name }, skin: skin && SKINS[skin] },
    button: { label: 'Wear', note: `The ${describeReward(reward)}`, choose },
  };
}
