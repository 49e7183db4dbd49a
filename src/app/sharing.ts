// The games that a player shares in one session. Each goes to the clipboard at once, and is printed on leaving.
import { FormatError } from '../core/schema';
import type { Recording } from '../match/recording';
import type { Profile } from '../progress/profile';
import { isQuickToShare, shareDaily, shareGame } from '../progress/share';
import type { Session } from '../terminal/session';
import { today } from './today';

const MOST_PRINTED = 5;

export class Sharing {
  /** The standing of the last Daily that was played, whose result is printed unasked. */
  lastDaily: string | undefined;
  /** By code. */
  private readonly texts = new Map<string, string>();

  /** On a host, everyone waits while a code is made. */
  constructor(private readonly isOnHost: boolean) {}

  share(session: Session, recording: Recording): void {
    if (this.isOnHost && !isQuickToShare(recording))
      return session.answer('A host shares games of up to half an hour.');
    try {
      const { text, code } = shareGame(recording, today());
      this.texts.delete(code);
      this.texts.set(code, text);
      if (this.texts.size > MOST_PRINTED) this.texts.delete([...this.texts.keys()][0]);
      session.answer(
        session.copy(text)
          ? 'Copied, if your terminal allows it. It is also printed when you quit.'
          : 'This terminal cannot copy it, so it is printed when you quit.',
      );
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      session.answer(`Cannot share this game: ${error.message}.`);
    }
  }

  /** Empty if there is nothing to print. */
  toPrint(profile: Profile): string {
    const daily = this.lastDaily && shareDaily(profile, this.lastDaily, today());
    const others = [...this.texts].filter(([code]) => !daily?.endsWith(code)).map(([, text]) => text);
    return [...others, ...(daily ? [daily] : [])].join('\n\n');
  }
}
