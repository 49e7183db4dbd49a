// A friend's game, pasted into the phone as a code.
import { capitalise } from '../../core/format';
import { FormatError } from '../../core/schema';
import { canBeRaced } from '../../games/catalogue';
import { readCode } from '../../match/code';
import type { Context } from '../context';
import type { Screen } from '../handset/screen';
import { pageScreen } from '../screens/pages';

/** The race, or the replay of a game that cannot be raced. */
export function codeScreen({ links, handset, environment }: Context, text: string): Screen {
  try {
    const recording = readCode(text, environment.codeLimits);
    return canBeRaced(recording.setup.game) ? links.race(recording) : links.replay(recording);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return pageScreen({ title: 'Bad code', isSmall: true, text: `${capitalise(error.message)}.` }, handset.back);
  }
}
