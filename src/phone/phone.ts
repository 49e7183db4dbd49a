// The whole phone: the handset and its games, with scores, trophies, challenges and replays on top.
import type { GameId } from '../games/catalogue';
import type { Choices } from '../games/choice';
import type { Recording } from '../match/recording';
import { Challenges } from '../progress/challenges';
import type { GameEvent } from '../progress/mechanic';
import type { Profile } from '../progress/profile';
import { addToTable, scoreEntry } from '../progress/scores';
import { Trophies } from '../progress/trophies';
import type { SettingName, Settings, SettingValue } from '../settings/settings';
import { FixedGame } from './apps/fixed-game';
import { GamesList } from './apps/games-list';
import { raceFixture } from './apps/race';
import { ReplayScreen } from './apps/replay';
import type { PhoneEvent } from './events';
import { Handset } from './handset';
import type { Memory } from './memory';
import type { Screen } from './screen';

/** What the phone needs from outside, since it has no clock and no files. */
export interface Surroundings {
  /** The time of day, in ISO form. */
  date(): string;
  /** The player's own calendar day at an ISO date, as YYYY-MM-DD. */
  localDay(date: string): string;
  /** A name for a recording that no other has. */
  recordingId(game: GameId, date: string): string;
  findRecording(id: string): Recording | undefined;
  listen(event: PhoneEvent): void;
}

/** What belongs to the player. The phone changes these in place. */
export interface Belongings {
  readonly memory: Memory;
  readonly profile: Profile;
  readonly settings: Settings;
}

export type Opening =
  | { readonly at: 'splash' | 'daily' }
  | { readonly at: 'menu'; readonly game: GameId }
  | { readonly at: 'race' | 'replay'; readonly recording: Recording };

export class Phone implements Belongings {
  readonly handset = new Handset((event) => this.surroundings.listen(event));
  readonly memory: Memory;
  readonly profile: Profile;
  readonly settings: Settings;
  readonly trophies: Trophies;
  readonly challenges: Challenges;

  private readonly gamesList: GamesList;

  constructor(
    { memory, profile, settings }: Belongings,
    readonly surroundings: Surroundings,
  ) {
    this.memory = memory;
    this.profile = profile;
    this.settings = settings;
    this.trophies = new Trophies(profile);
    this.challenges = new Challenges(profile);
    this.gamesList = new GamesList(this);
  }

  /** As if chosen in the game's menu. Call it before `open`. */
  choose(game: GameId, choices: Choices): void {
    for (const [key, value] of Object.entries(choices)) this.gamesList.games[game].choose(key, value);
  }

  open(opening: Opening): void {
    this.handset.interrupt();
    this.handset.show(this.firstScreen(opening));
  }

  changeSetting(name: SettingName, value: SettingValue): void {
    Object.assign(this.settings, { [name]: value });
    this.surroundings.listen({ type: 'setting', name });
  }

  /** Keeps a game that has ended or been given up. */
  record(recording: Recording, ranked: boolean): void {
    const { surroundings, profile } = this;
    const { game } = recording.setup;
    const date = surroundings.date();
    const id = surroundings.recordingId(game, date);
    const entry = ranked ? scoreEntry({ id, date }, recording) : undefined;
    if (entry) profile.scores[game] = addToTable(game, profile.scores[game] ?? [], [entry]);
    surroundings.listen({ type: 'recorded', id, recording: { ...recording, date }, entry });
  }

  /** Awards whatever the event has earned, and passes it on. */
  observe(event: GameEvent): void {
    const { surroundings } = this;
    const date = (): string => surroundings.date();
    const challenge = this.challenges.observe(event, date);
    if (challenge) surroundings.listen({ type: 'achieved', news: `Challenge complete: ${challenge.name}` });
    for (const { isUnlocked, name } of this.trophies.observe(event, date)) {
      surroundings.listen({ type: 'achieved', news: isUnlocked ? `Trophy: ${name}` : undefined });
    }
    surroundings.listen(event);
  }

  private firstScreen(opening: Opening): Screen {
    const { handset, gamesList } = this;
    const exit = (): void => handset.emit({ type: 'exit' });
    switch (opening.at) {
      case 'splash':
        return gamesList.splash();
      case 'menu':
        return gamesList.menuOf(opening.game);
      case 'daily':
        return gamesList.daily();
      case 'race':
        return new FixedGame(this, raceFixture(opening.recording), exit).open();
      case 'replay':
        return new ReplayScreen(handset, opening.recording, exit);
    }
  }
}
