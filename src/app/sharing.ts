// The games that a player shares in one session. Each is shown and copied at once, and is printed on leaving.
import { isDay } from '../core/days';
import { FormatError } from '../core/schema';
import type { Recording } from '../match/recording';
import type { Profile } from '../progress/profile';
import { isQuickToShare, type Reader, shareDaily, shareGame } from '../progress/share';
import type { Session } from '../terminal/session';

const MOST_PRINTED = 5;
/** No terminal says whether it has taken the text for its clipboard. */
const ADVICE = 'Select the text to copy it.\nSome terminals have copied it already.\nIt is also printed when you quit.';
const TOO_LONG = 'The text is too long for this window, so it is printed when you quit.';

export class Sharing {
  /** The standings of the last Daily and the last practice that were played. Their results are printed unasked. */
  private readonly last: { practice?: string; daily?: string } = {};
  /** By code. */
  private readonly texts = new Map<string, string>();

  /** On a host, everyone waits while a code is made. */
  constructor(
    private readonly isOnHost: boolean,
    private readonly reader: () => Reader,
  ) {}

  share(session: Session, recording: Recording): void {
    if (this.isOnHost && !isQuickToShare(recording))
      return session.showText('A host shares games of up to half an hour.');
    try {
      const { text, code } = shareGame(recording, this.reader());
      this.texts.delete(code);
      this.texts.set(code, text);
      if (this.texts.size > MOST_PRINTED) this.texts.delete([...this.texts.keys()][0]);
      session.copy(text);
      session.showText(`${text}\n\n${ADVICE}`, TOO_LONG);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      session.showText(`Cannot share this game: ${error.message}.`);
    }
  }

  playedDaily(key: string): void {
    this.last[isDay(key) ? 'daily' : 'practice'] = key;
  }

  /** Empty if there is nothing to print. */
  toPrint(profile: Profile): string {
    const { practice, daily } = this.last;
    const dailies = [practice, daily].flatMap((key) => (key && shareDaily(profile, key, this.reader())) ?? []);
    const others = [...this.texts].filter(([code]) => !dailies.some((text) => text.endsWith(code)));
    return [...others.map(([, text]) => text), ...dailies].join('\n\n');
  }
}
