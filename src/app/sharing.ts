// The games and mazes that a player shares in one session. Each is shown and copied at once, and is printed on leaving.
import { isDay } from '../core/days';
import { FormatError } from '../core/schema';
import type { Recording } from '../match/recording';
import type { Profile } from '../progress/profile';
import { isDailyKey } from '../progress/records';
import { isQuickToShare, type Reader, shareDaily, shareGame } from '../progress/share';
import type { Session } from '../terminal/session';

const MOST_PRINTED = 5;
/** No terminal says whether it has taken the text for its clipboard. */
const ADVICE = 'Select the text to copy it.\nSome terminals have copied it already.\nIt is also printed when you quit.';
const TOO_LONG = 'The text is too long for this window, so it is printed when you quit.';

function show(session: Session, text: string): void {
  session.copy(text);
  session.showText(`${text}\n\n${ADVICE}`, text, TOO_LONG);
}

export class Sharing {
  /** The standings of the last Daily and the last practice that were played. Their results are printed unasked. */
  private readonly last: { practice?: string; daily?: string } = {};
  /** The standings of those that were shared. */
  private readonly dailies = new Set<string>();
  /** The latest is last. */
  private readonly texts = new Set<string>();

  /** On a host, everyone waits while a code is made. */
  constructor(
    private readonly isOnHost: boolean,
    private readonly reader: () => Reader,
  ) {}

  /** A try at a Daily gives that day's result, as the command does. */
  share(session: Session, profile: Profile, recording: Recording, key = ''): void {
    const daily = isDailyKey(key) && shareDaily(profile, key, this.reader());
    if (daily) this.dailies.add(key);
    if (daily) return show(session, daily);
    if (this.isOnHost && !isQuickToShare(recording))
      return session.showText('A host shares games of up to half an hour.');
    try {
      this.shareText(session, shareGame(recording, this.reader()).text);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      session.showText(`Cannot share this game: ${error.message}.`);
    }
  }

  shareText(session: Session, text: string): void {
    this.texts.delete(text);
    if (this.texts.add(text).size > MOST_PRINTED) this.texts.delete([...this.texts][0]);
    show(session, text);
  }

  playedDaily(key: string): void {
    this.last[isDay(key) ? 'daily' : 'practice'] = key;
  }

  /** Empty if there is nothing to print. */
  toPrint(profile: Profile): string {
    const { practice, daily } = this.last;
    const dailies = [...new Set([...this.dailies, practice, daily])].flatMap(
      (key) => (key && shareDaily(profile, key, this.reader())) ?? [],
    );
    return [...this.texts, ...dailies].join('\n\n');
  }
}
