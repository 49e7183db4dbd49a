// A friend's game, pasted into the phone as a code.
import { capitalise } from '../../core/format';
import { FormatError } from '../../core/schema';
import { type CodeLimits, readCode } from '../../match/code';
import { holdsCode } from '../../match/code-text';
import { canBeRaced } from '../../match/ghost';
import type { Context } from '../context';
import type { Screen } from '../handset/screen';
import { pageScreen } from '../screens/pages';

export { holdsCode };

/** Reading a code plays its game, and on a host everyone waits for that. */
export const PASTE_LIMITS: CodeLimits = { length: 4000, steps: 20_000 };

/** The race, or the replay of a game that cannot be raced. */
export function codeScreen({ links, handset }: Context, text: string): Screen {
  try {
    const recording = readCode(text, PASTE_LIMITS);
    return canBeRaced(recording.setup.game) ? links.race(recording) : links.replay(recording);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return pageScreen({ title: 'Bad code', isSmall: true, text: `${capitalise(error.message)}.` }, handset.back);
  }
}
