// snake3310 challenges [NUMBER]
import { describeValues, formatClock, quote } from '../../core/format';
import { CHALLENGES } from '../../progress/challenge-table';
import { Challenges } from '../../progress/challenges';
import { describeAttempt } from '../../progress/comparison';
import { describeReward } from '../../progress/rewards';
import { UserError } from '../errors';
import { peekProfile } from '../files';
import { printLine } from '../print';
import { runPhone, type ScreenFlags } from '../screen';
import { paint, printTable } from '../table';

function list(): void {
  printTable(
    ['#', 'Challenge', 'Medal', 'Best', 'Silver', 'Gold', 'Reward'],
    new Challenges(peekProfile()).all.map(
      ({ id, name, medal, standing, config: { setup, silverMs = 0, goldMs = 0, reward } }) => ({
        cells: [
          id,
          name,
          medal ?? '-',
          standing ? describeAttempt(standing.best, setup.goal) : '-',
          formatClock(silverMs),
          formatClock(goldMs),
          reward ? describeReward(reward) : '',
        ],
        style: medal && paint.green,
      }),
    ),
  );
  printLine('\nAny win is bronze, and gives the reward. "snake3310 challenges NUMBER" plays one.');
}

export async function challenges(number: string | undefined, flags: ScreenFlags): Promise<void> {
  if (number === undefined) return list();
  const index = CHALLENGES.findIndex(({ id }) => String(id) === number);
  if (index === -1)
    throw new UserError(
      `the challenge must be ${describeValues(CHALLENGES.map(({ id }) => id))}, not ${quote(number)}`,
    );
  await runPhone({ opening: { at: 'challenge', index } }, flags);
}
