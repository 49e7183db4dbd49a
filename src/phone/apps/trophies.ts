// Trophies on the LCD.
import { describeReward } from '../../progress/rewards';
import type { TrophyState } from '../../progress/trophies';
import { trophyIcon } from '../../progress/trophy-icons';
import type { Context, Parent } from '../context';
import type { Screen } from '../handset/screen';
import { type ListPlace, listScreen } from '../screens/list';
import { pageScreen } from '../screens/pages';

function standing({ isUnlocked, progress }: TrophyState): string {
  if (isUnlocked) return 'Won';
  return progress ? `${progress.have}/${progress.need}` : '';
}

export function trophiesScreen(context: Context, parent: Parent, from?: ListPlace): Screen {
  const { handset } = context;
  const { trophies } = context.player;
  const items = trophies.all.map((trophy) => ({
    label: trophy.name,
    icon: trophyIcon(trophy.id),
    aside: standing(trophy),
    choose(place: ListPlace): void {
      const back = (): void => handset.answer(trophiesScreen(context, parent, place));
      const { reward } = trophy.config;
      const text = reward ? `${trophy.description}\nWins ${describeReward(reward)}` : trophy.description;
      handset.answer(
        pageScreen({ title: trophy.name, icon: trophyIcon(trophy.id), text, isSmall: Boolean(reward) }, back),
      );
    },
  }));
  const caption = `${trophies.unlocked.length}/${trophies.all.length} won`;
  return listScreen(handset, { ...parent, caption, softKey: 'Details', items }, from);
}
