// snake3310 trophies
import { localDay } from '../../core/format';
import { emptyProfile } from '../../progress/profile';
import { describeReward } from '../../progress/rewards';
import { Trophies, type TrophyState } from '../../progress/trophies';
import { PROGRESS_FILE, readAchievements } from '../../storage/progress-file';
import { peek } from '../files';
import { printLine } from '../print';
import { paint, printTable } from '../table';

function standing({ unlockedAt, progress }: TrophyState): string {
  if (unlockedAt) return localDay(unlockedAt);
  return progress ? `${progress.have} of ${progress.need}` : '-';
}

export function trophies(): void {
  const { all, unlocked } = new Trophies({ ...emptyProfile(), ...peek(PROGRESS_FILE, readAchievements) });
  printTable(
    ['Trophy', 'Won', 'How'],
    all.map((trophy) => ({
      cells: [
        trophy.name,
        standing(trophy),
        trophy.description + (trophy.config.reward ? ` Wins the ${describeReward(trophy.config.reward)}.` : ''),
      ],
      style: trophy.isUnlocked ? paint.green : undefined,
    })),
  );
  printLine(`\n${unlocked.length} of ${all.length} won.`);
}
