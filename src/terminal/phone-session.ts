// Puts a phone in a session: its keys and screen on a terminal, and its belongings in a config directory.
import { createBot } from '../bots/create-bot';
import { localDay } from '../core/format';
import { type GameId, GAMES } from '../games/catalogue';
import type { Choices } from '../games/choice';
import { Lcd } from '../lcd/lcd';
import type { PhoneEvent } from '../phone/events';
import type { Network } from '../phone/network';
import { type Opening, Phone } from '../phone/phone';
import { dayOf, isDailyKey } from '../progress/daily';
import { rewardsOf } from '../progress/rewards';
import { shareText } from '../progress/share';
import { defaultSettings, type Settings } from '../settings/settings';
import { type Keeper, keepInMemory } from '../storage/keeper';
import { newRecordingId } from '../storage/recordings';
import { type Quota, Saves } from '../storage/saves';
import { type LocalParts, type RemoteParts, Session } from './session';
import type { Scene, Show } from './show';
import type { Terminal } from './terminal';

/** No terminal can be asked whether its font has them, and without them Settings cannot be read. */
const OCTANT_ADVICE = 'Only boxes? This font has no octants.';

/** What a host has to do with a phone that it serves. */
export interface PhoneHost {
  readonly network: Network;
  attach(phone: Phone): void;
  listen(event: PhoneEvent): void;
}

export interface Venue extends LocalParts, RemoteParts {
  readonly terminal: Terminal;
  /** The player's config directory. With none, nothing outlasts the session. */
  readonly home: string | undefined;
  readonly quota?: Quota;
  readonly host?: PhoneHost;
  /** Laid over the settings for this session alone. */
  readonly overrides?: Partial<Settings>;
  readonly loginName?: string;
  /** Takes the result of a Daily, to be printed after the session. A later one replaces it. */
  readonly share?: (text: string) => void;
  /** Takes each warning once. The screen shows them too, but it does not outlast the session. */
  readonly warn?: (message: string) => void;
}

export interface PhoneStart {
  readonly opening: Opening;
  readonly seed?: number;
  readonly chosen?: { readonly game: GameId; readonly choices: Choices };
}

function withholdUnwon({ profile, settings }: Keeper, warn: (message: string) => void): void {
  const rewards = rewardsOf(profile);
  for (const name of ['theme', 'cover'] as const) {
    const lock = rewards.lockOn(name, settings[name]);
    if (!lock) continue;
    warn(`The ${settings[name]} ${name} is locked until you win ${lock}.`);
    Object.assign(settings, { [name]: defaultSettings()[name] });
  }
}

/** A session for any show, with the player's settings. The show may use the session once that has started. */
export function openSession(
  venue: Venue,
  readOnly: boolean,
  createShow: (saves: Keeper, session: () => Session) => Show,
): Session {
  const warnings = new Set<string>();
  let session: Session | undefined = undefined;
  const warn = (message: string): void => {
    if (warnings.has(message)) return;
    warnings.add(message);
    venue.warn?.(message);
    session?.notify(message);
  };
  const saves = venue.home === undefined ? keepInMemory() : new Saves(venue.home, warn, readOnly, venue.quota);
  const settings = Object.assign(saves.settings, venue.overrides);
  withholdUnwon(saves, warn);
  const show = createShow(saves, () => opened);
  const opened: Session = new Session(venue.terminal, show, {
    ...venue,
    settings,
    firmRenderer: venue.overrides?.renderer,
    muted: saves.muted,
  });
  for (const warning of warnings) opened.notify(warning);
  return (session = opened);
}

const TITLES: Partial<Record<Scene['kind'], string>> = { replay: 'Replay', editor: 'Maze editor' };

/** Shared by every session, since thousands of new frames a second would keep the collector busy. */
const SCENE_LCD = new Lcd();

export function sceneOf({ handset, memory }: Phone): Scene {
  const { screen, app } = handset.shown;
  const { ranking } = GAMES.snake2;
  return {
    kind: screen.kind,
    frame: handset.frame(SCENE_LCD.clear()),
    spareRows: screen.spareRows,
    headerRows: screen.headerRows,
    backlight: handset.backlight.isOn,
    title:
      screen.title ?? TITLES[screen.kind] ?? app?.title ?? `${ranking.label} ${ranking.figure(memory.best.snake2)}`,
    status: screen.status?.(),
  };
}

/** Watching a replay writes and moves nothing. */
export function openPhoneSession(venue: Venue, { opening, seed, chosen }: PhoneStart): Session {
  return openSession(venue, opening.at === 'replay', (saves, session) => {
    let lastDaily: string | undefined;
    const listen = (event: PhoneEvent): void => {
      saves.note(event);
      venue.host?.listen(event);
      if (event.type === 'recorded' && event.played.key && isDailyKey(event.played.key)) lastDaily = event.played.key;
      if (event.type === 'tone') session().play(event);
      else if (event.type === 'achieved' && event.news) session().notify(event.news);
      else if (event.type === 'setting') session().restyle();
      else if (event.type === 'exit') session().end();
      if (event.type === 'setting' && event.name === 'renderer' && saves.settings.renderer === 'octant')
        session().notify(
          `${OCTANT_ADVICE} ${venue.host ? 'Come back with: play --renderer auto' : 'Run: snake3310 config set renderer auto'}`,
        );
    };
    saves.memory.seed = seed ?? saves.memory.seed;
    const phone = new Phone(saves, {
      loginName: venue.loginName,
      network: venue.host?.network,
      date: () => new Date().toISOString(),
      localDay,
      recordingId: newRecordingId,
      findRecording: (id) => saves.findRecording(id),
      createBot,
      listen,
    });
    venue.host?.attach(phone);
    if (chosen) phone.choose(chosen.game, chosen.choices);
    phone.open(opening);

    const { handset } = phone;
    return {
      get nextChangeAt() {
        return handset.nextChangeAt;
      },
      get keysFor() {
        return handset.keysFor;
      },
      advance(to) {
        handset.advance(to);
        phone.online?.follow();
      },
      press: (key) => handset.press(key),
      interrupt: () => handset.interrupt(),
      scene: () => sceneOf(phone),
      rememberMuted: (muted) => saves.setMuted(muted),
      save() {
        saves.save();
        const result = lastDaily && shareText(saves.profile, lastDaily, dayOf(new Date().toISOString()));
        if (result) venue.share?.(result);
        return saves.flush();
      },
    };
  });
}
