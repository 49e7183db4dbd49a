// Trophies on the LCD.
import { describeRewardBriefly } from '../../progress/rewards';
import type { TrophyState } from '../../progress/trophies';
import { trophyIcon } from '../../progress/trophy-icons';
import type { Context } from '../context';
import type { Screen } from '../handset/screen';
import { type ListItem, listScreen } from '../screens/list';
import { pageScreen } from '../screens/pages';

function standing({ isUnlocked, progress }: TrophyState): string {
  if (isUnlocked) return 'Won';
  return progress ? `${progress.have}/${progress.need}` : '';
}

export function trophiesScreen({ handset, player: { trophies } }: Context): Screen {
  const items = trophies.all.map((trophy): ListItem => {
    const { name, description } = trophy;
    const { reward } = trophy.config;
    const icon = trophyIcon(trophy.id);
    const text = reward ? `${description}\nWins ${describeRewardBriefly(reward)}` : description;
    const page = { title: name, icon, text, isSmall: Boolean(reward) };
    return {
      label: name,
      icon,
      aside: standing(trophy),
      note: description,
      choose: () => pageScreen(page, handset.back),
    };
  });
  const aside = `${trophies.unlocked.length}/${trophies.all.length} won`;
  return listScreen(handset, () => ({ title: 'Trophies', aside, softKey: 'Details', items }));
}
