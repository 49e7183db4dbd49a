// What a new key is asked before anyone sees it, and what it is told if its SSH user name is another player's.

import type { Opening } from '../../phone/phone';
import { exactName, nameFor, objectionTo } from '../players/names';
import type { Identity } from '../players/players';
import type { Services } from '../services';

interface NameQuestion {
  readonly opening: Opening;
  readonly notices: readonly string[];
  /** Printed when they leave, where it can be read at leisure and copied. */
  readonly advice: string;
  answer?: string;
}

export function nameQuestion(user: string, { id }: Identity, { players, hostFile }: Services): NameQuestion {
  const isTaken = (name: string): boolean => !players.mayChoose(name, id);
  const [wanted, ssh] = [nameFor(user, () => false), hostFile.sshInAdvice];
  const take = (typed: string): string | undefined => {
    const objection = objectionTo(typed, isTaken);
    if (!objection) question.answer = exactName(typed);
    return objection;
  };
  const advice = `The name ${wanted}, or one like it, belongs to another key. If you are ${wanted}:
- On a second computer? Run "${ssh} link" on the first, and then
  "${ssh} link CODE" on this one.
- On the same computer? Your SSH agent may have offered another key first.
  Choose yours with "ssh -o IdentitiesOnly=yes -i KEY HOST".
`;
  const question: NameQuestion = {
    opening: { at: 'name', offered: nameFor(user, isTaken), take },
    notices: isTaken(wanted) ? [`${wanted} is taken. If that is you, Escape shows how to link this key.`] : [],
    advice: isTaken(wanted) ? advice : '',
  };
  return question;
}
