// The page on which a player types their name.

import { MAX_NAME } from '../../settings/settings';
import type { Context } from '../context';
import type { Screen } from '../handset/screen';
import type { TextField } from '../screens/typing';
import { typingScreen } from '../screens/typing';

/** `take` returns why the name will not do, or else takes it. */
export function nameScreen({ handset, environment }: Context, offered: string, take: TextField['accept']): Screen {
  const accept = (text: string): string | undefined => {
    const objection = take(text);
    if (!objection) handset.back();
    return objection;
  };
  const note = environment.network && 'Others will see it';
  return typingScreen(handset, { label: 'Your name', note, maxLength: MAX_NAME, accept }, offered);
}
