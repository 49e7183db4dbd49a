// Puts a phone in a session: its keys and screen on a terminal, and the player's data in a config directory.
import { dayOf } from '../core/days';
import { WorkQueue } from '../core/work-queue';
import type { GameId } from '../games/catalogue';
import type { Choices } from '../games/choice';
import { Lcd } from '../lcd/lcd';
import { HOST_CODE_LIMITS } from '../match/code';
import { topScoreTitle } from '../phone/apps/main-game';
import { todayIn } from '../phone/environment';
import type { PhoneEvent } from '../phone/events';
import { FairPlay } from '../phone/fair-play';
import type { Network } from '../phone/network';
import { type Opening, Phone } from '../phone/phone';
import { isDailyKey } from '../progress/records';
import { showsEmoji } from '../terminal/capabilities';
import type { Session } from '../terminal/session';
import type { Scene } from '../terminal/show';
import { type AppOptions, openSession } from './app-session';
import { environmentOf } from './environment';
import { Sharing } from './sharing';

/** No terminal can be asked whether its font has them, and without them Settings cannot be read. */
const OCTANT_ADVICE = 'Only boxes? This font has no octants.';

/** What a host has to do with a phone that it serves. */
export interface PhoneHost {
  readonly network: Network;
  /** The command with which a friend plays there, if it is known. */
  ssh(): string | undefined;
  readonly freshSeed: () => number;
  attach(phone: Phone): void;
  listen(event: PhoneEvent): void;
}

export interface PhoneStart {
  readonly opening: Opening;
  readonly seed?: number;
  readonly chosen?: { readonly game: GameId; readonly picks: Choices };
}

/** Shared by every session, since thousands of new frames a second would keep the collector busy. */
const SCENE_LCD = new Lcd();

export function sceneOf({ handset, player }: Phone): Scene {
  const { screen, owner } = handset.shown;
  const frame = handset.frame(SCENE_LCD.clear());
  screen.drawInset?.(SCENE_LCD);
  return {
    motion: screen.motion,
    frame,
    fit: screen.fit,
    backlight: handset.backlight.isOn,
    title: screen.title ?? owner?.title ?? topScoreTitle('snake2', player.memory.best.snake2),
    status: screen.status?.(),
    hints: screen.more ? screen.hints.toSpliced(1, 0, `{more} ${screen.more.label}`) : screen.hints,
    needsHints: screen.needsHints,
    ownKeys: screen.ownKeys,
    preview: screen.preview,
    isHolding: screen.isHolding?.(),
  };
}

export function openPhoneSession(
  options: AppOptions & { readonly host?: PhoneHost },
  { opening, seed, chosen }: PhoneStart,
): Session {
  return openSession(options, (saves, session) => {
    const { saveGif } = options;
    const environment = {
      ...environmentOf(saves),
      ...(options.host && {
        localDay: dayOf,
        freshSeed: options.host.freshSeed,
        fairPlay: new FairPlay(saves.settings),
        codeLimits: HOST_CODE_LIMITS,
      }),
    };
    const hasEmoji = showsEmoji(options.terminal.env);
    const sharing = new Sharing(options.host !== undefined, () => ({
      today: todayIn(environment),
      hasEmoji,
      ssh: options.host?.ssh(),
    }));
    /** GIFs are written one at a time, so that two of one game do not take the same name. */
    const gifs = new WorkQueue();
    const listen = (event: PhoneEvent): void => {
      saves.note(event);
      options.host?.listen(event);
      if (event.type === 'recorded' && event.played.key && isDailyKey(event.played.key))
        sharing.playedDaily(event.played.key);
      if (event.type === 'tone') session().sound.play(event);
      else if (event.type === 'achieved' && event.news) session().notify(event.news);
      else if (event.type === 'notice') session().notify(event.text);
      else if (event.type === 'share') sharing.share(session(), saves.profile, event.recording, event.key);
      else if (event.type === 'share-text') sharing.shareText(session(), event.text);
      else if (event.type === 'setting') session().restyle();
      else if (event.type === 'exit') session().end();
      if (event.type === 'setting' && event.name === 'renderer' && saves.settings.renderer === 'octant')
        session().notify(
          `${OCTANT_ADVICE} ${options.host ? 'Come back with: play --renderer auto' : 'Run: snake3310 config set renderer auto'}`,
        );
    };
    if (seed !== undefined && options.host) saves.memory.generator.setByVisitor(seed);
    else if (seed !== undefined) saves.memory.generator.set(seed);
    const phone = new Phone(saves, {
      ...environment,
      loginName: options.loginName,
      network: options.host?.network,
      saveGif:
        saveGif &&
        ((recording) => {
          session().alert('Saving the GIF...');
          void gifs.add(async () => {
            session().notify(await saveGif(recording, saves.settings));
            session().alert(undefined);
          });
        }),
      listen,
    });
    options.host?.attach(phone);
    if (chosen) phone.player.choose(chosen.game, chosen.picks);
    phone.open(opening);

    const { handset } = phone;
    return {
      get nextChangeAt() {
        return handset.nextChangeAt;
      },
      get keysFor() {
        return handset.active.keysFor;
      },
      get motion() {
        return handset.shown.screen.motion;
      },
      advance(to, lagMs) {
        handset.advance(to, lagMs);
        phone.online?.syncWithHost();
      },
      press: (key, lagMs) => handset.press(key, 0, lagMs),
      interrupt: () => handset.interrupt(),
      scene: () => sceneOf(phone),
      rememberMuted: (muted) => saves.setMuted(muted),
      async save() {
        saves.save();
        const shared = sharing.toPrint(saves.profile);
        if (shared) options.share?.(shared);
        const [isSaved] = await Promise.all([saves.flush(), gifs.drain()]);
        options.saved?.(isSaved);
      },
    };
  });
}
