// Trophies on the LCD.
import { describeRewardBriefly } from '../../progress/rewards';
import type { TrophyState } from '../../progress/trophies';
import { trophyIcon } from '../../progress/trophy-icons';
import type { Context } from '../context';
import type { Screen } from '../handset/screen';
import { prizeOf } from '../prize';
import { type ListItem, listScreen } from '../screens/list';
import { pageScreen } from '../screens/pages';

function standing({ isUnlocked, progress }: TrophyState): string {
  if (isUnlocked) return 'Won';
  return progress ? `${progress.have}/${progress.need}` : '';
}

export function trophiesScreen(context: Context): Screen {
  const { handset } = context;
  const { trophies } = context.player;
  const items = trophies.all.map((trophy): ListItem => {
    const { name, description } = trophy;
    const { reward } = trophy.config;
    const icon = trophyIcon(trophy.id);
    const text = reward ? `${description}\nWins ${describeRewardBriefly(reward)}` : description;
    const page = { title: name, icon, text, isSmall: Boolean(reward) };
    const prize = reward && trophy.isUnlocked ? prizeOf(context, reward) : undefined;
    const action = prize && { label: prize.button.label, run: () => prize.button.choose() };
    return {
      label: name,
      icon,
      aside: standing(trophy),
      note: description,
      choose: () => ({ ...pageScreen(page, handset.back, action), preview: prize?.verdict.preview }),
    };
  });
  const aside = `${trophies.unlocked.length}/${trophies.all.length} won`;
  return listScreen(handset, () => ({ title: 'Trophies', aside, softKey: 'Details', items }));
}
