// What a visitor is told on arriving.
import { nameFor } from '../players/names';

export interface Welcome {
  readonly notices: readonly string[];
  /** Printed when they leave, where it can be read at leisure and copied. */
  readonly advice?: string;
}

/** `reason` is for one who has a key, and whose name cannot be kept. */
export function guestWelcome(reason?: string): Welcome {
  return {
    notices: [`You are a guest${reason ? `, since ${reason}:` : ': with no SSH key,'} nothing is kept or ranked.`],
  };
}

/** For a key's first visit. `isTaken` says whether another player has a name. */
export function firstWelcome(name: string, user: string, isTaken: (name: string) => boolean, ssh: string): Welcome {
  const wanted = nameFor(user, () => false);
  if (name === user) return { notices: [`Welcome, ${name}. This host will know you by your SSH key.`] };
  if (name === wanted || !isTaken(wanted)) return { notices: [`That name cannot be used here, so you are ${name}.`] };
  return {
    notices: [`That name is taken, so you are ${name}.`, `If you are ${wanted}, quit to see how to link this key.`],
    advice: [
      `The name ${wanted}, or one like it, belongs to another key, so you are ${name}. If you are ${wanted}:`,
      `- On a second computer? Run "${ssh} link" on the first, and then`,
      `  "${ssh} link CODE" on this one.`,
      `- On the same computer? Your SSH agent may have offered another key first.`,
      `  Choose yours with "ssh -o IdentitiesOnly=yes -i KEY HOST".`,
      `If you are not, "${ssh} name NEW" changes your name.`,
    ].join('\n'),
  };
}
