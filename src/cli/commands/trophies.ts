// snake3310 trophies
import { Trophies, type TrophyState } from '../../progress/trophies';
import { PROGRESS } from '../../storage/formats';
import { printLine } from '../errors';
import { peek } from '../stored';
import { paint, printTable } from '../table';

function standing({ unlockedAt, progress }: TrophyState): string {
  return unlockedAt?.slice(0, 10) ?? (progress ? `${progress.have} of ${progress.need}` : '-');
}

export function trophies(): void {
  const { all, unlocked } = new Trophies({ ...peek(PROGRESS), scores: {} });
  printTable(
    ['Trophy', 'Won', 'How'],
    all.map((trophy) => ({
      cells: [trophy.name, standing(trophy), trophy.description],
      style: trophy.isUnlocked ? paint.green : undefined,
    })),
  );
  printLine(`\n${unlocked.length} of ${all.length} won.`);
}
