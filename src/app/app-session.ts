// Joins a player's saved data and a terminal into a session, for any show.
import type { Recording } from '../match/recording';
import { memoryStore, type Store } from '../phone/store';
import { rewardsOf } from '../progress/rewards';
import { defaultSettings, type Settings } from '../settings/settings';
import { type Quota, Saves } from '../storage/saves';
import { Session } from '../terminal/session';
import type { LocalOptions, RemoteOptions } from '../terminal/session-options';
import type { Show } from '../terminal/show';
import type { Terminal } from '../terminal/terminal';
import { Inbox } from './inbox';

export interface AppOptions extends LocalOptions, RemoteOptions {
  readonly terminal: Terminal;
  /** The player's config directory. With none, nothing outlasts the session. */
  readonly home: string | undefined;
  readonly quota?: Quota;
  /** Laid over the settings for this session alone. */
  readonly overrides?: Partial<Settings>;
  readonly loginName?: string;
  /** Takes the games that have been shared, to be printed after the session. A later text replaces it. */
  readonly share?: (text: string) => void;
  /** Only on the player's own machine. Resolves to what the player is told. */
  readonly saveGif?: (recording: Recording, settings: Settings) => Promise<string>;
  /** Only on the player's own machine. It is given a function that shows a message. */
  readonly onInbox?: (receive: (text: string) => void) => void;
  /** Is told after each save on the way out whether everything is on the disk. */
  readonly saved?: (isSaved: boolean) => void;
  /** Takes each warning once. The screen shows them too, but it does not outlast the session. */
  readonly warn?: (message: string) => void;
  /** Takes a warning that holds no longer, as when a full disk has room again. */
  readonly withdraw?: (message: string) => void;
}

function resetLockedSettings({ profile, settings }: Store, warn: (message: string) => void): void {
  const rewards = rewardsOf(profile);
  for (const name of ['theme', 'cover', 'skin'] as const) {
    const lock = rewards.lockOn(name, settings[name]);
    if (!lock) continue;
    warn(`The ${settings[name]} ${name} is locked until you win ${lock}.`);
    Object.assign(settings, { [name]: defaultSettings()[name] });
  }
}

/** A session for any show, with the player's settings. The show may use the session once that has started. */
export function openSession(options: AppOptions, createShow: (saves: Store, session: () => Session) => Show): Session {
  const warnings = new Set<string>();
  let session: Session | undefined = undefined;
  const warn = (message: string): void => {
    if (warnings.has(message)) return;
    warnings.add(message);
    options.warn?.(message);
    session?.notify(message);
  };
  const withdraw = (message: string): void => {
    warnings.delete(message);
    options.withdraw?.(message);
  };
  const saves = options.home === undefined ? memoryStore() : new Saves(options.home, warn, withdraw, options.quota);
  const settings = Object.assign(saves.settings, options.overrides);
  resetLockedSettings(saves, warn);
  const show = new Inbox(
    createShow(saves, () => opened),
    () => opened,
  );
  options.onInbox?.((text) => show.receive(text));
  const opened: Session = new Session(options.terminal, show, {
    ...options,
    settings,
    forcedRenderer: options.overrides?.renderer,
    // A show that does not save its muting, as the demo does not, starts without the saved one too.
    muted: show.rememberMuted !== undefined && saves.muted,
  });
  for (const warning of warnings) opened.notify(warning);
  return (session = opened);
}
