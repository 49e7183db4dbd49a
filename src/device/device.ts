// The whole phone, put together: the handset and its games, with scores, trophies, challenges and replays on top.
import type { GameId } from '../games/catalogue';
import type { Choices } from '../games/game';
import type { Run } from '../games/run';
import type { GameEvent, HandsetEvent } from '../phone/events';
import { FixedGame } from '../phone/fixed-game';
import type { Hardware } from '../phone/game-app';
import { type Extra, GamesList } from '../phone/games-list';
import { Handset } from '../phone/handset';
import { LiveMemory, type Memory } from '../phone/memory';
import { type PreferenceName, type Preferences, settingsScreen } from '../phone/preferences';
import type { Screen } from '../phone/screen';
import { pageScreen } from '../phone/screens/pages';
import { Challenges } from '../progress/challenges';
import type { Profile } from '../progress/profile';
import { addToTable, type ScoreEntry, scoreEntry, type Stamp } from '../progress/scores';
import { challengesScreen, highScoresScreen, trophiesScreen } from '../progress/screens';
import { Trophies } from '../progress/trophies';
import { raceFixture } from '../replay/race';
import type { Recording } from '../replay/recording';
import { ReplayScreen } from '../replay/replay-screen';

export type DeviceEvent =
  | HandsetEvent
  /** A game has ended or been given up. It has an entry if it may stand in a score table. */
  | { readonly type: 'recorded'; readonly id: string; readonly recording: Recording; readonly entry?: ScoreEntry }
  /** Trophies or challenges have moved on. `news` is for the player, if something was unlocked. */
  | { readonly type: 'achieved'; readonly news?: string }
  | { readonly type: 'preference'; readonly name: PreferenceName };

/** What the device needs from the world, since it has no clock and no files. */
export interface Surroundings {
  /** The time of day, in ISO form. */
  date(): string;
  /** A name for a recording that no other has. */
  recordingId(game: GameId, date: string): string;
  findRecording(id: string): Run | undefined;
  listen(event: DeviceEvent): void;
}

export type Opening =
  | { readonly at: 'splash' | 'daily' }
  | { readonly at: 'menu'; readonly game: GameId }
  | { readonly at: 'race' | 'replay'; readonly run: Run };

export interface DeviceState {
  readonly memory: Memory;
  readonly profile: Profile;
  readonly preferences: Preferences;
}

export class Device implements Hardware {
  readonly handset = new Handset((event) => this.handle(event));
  readonly memory: LiveMemory;
  readonly profile: Profile;
  readonly preferences: Preferences;

  private readonly trophies: Trophies;
  private readonly challenges: Challenges;
  private readonly gamesList: GamesList;

  private readonly challengesExtra: Extra = {
    label: 'Challenges',
    open: (entrance) => challengesScreen(this, entrance, this.challenges, this.date),
  };

  constructor(
    state: DeviceState,
    private readonly surroundings: Surroundings,
  ) {
    const { handset } = this;
    this.memory = new LiveMemory(state.memory);
    this.profile = state.profile;
    this.preferences = { ...state.preferences };
    this.trophies = new Trophies(state.profile);
    this.challenges = new Challenges(state.profile);
    this.gamesList = new GamesList(this, [
      this.challengesExtra,
      { label: 'Trophies', open: (entrance) => trophiesScreen(handset, entrance, this.trophies) },
      { label: 'High scores', open: (entrance) => highScoresScreen(handset, entrance, this.profile, this.replayOf) },
      {
        label: 'Settings',
        open: (entrance) =>
          settingsScreen(handset, entrance, this.preferences, (name, value) => {
            Object.assign(this.preferences, { [name]: value });
            surroundings.listen({ type: 'preference', name });
          }),
      },
    ]);
  }

  get turnQueue(): boolean {
    return this.preferences.turnQueue;
  }

  /** As if chosen in the game's menu. Call it before `open`. */
  choose(game: GameId, choices: Choices): void {
    for (const [key, value] of Object.entries(choices)) this.gamesList.games[game].choose(key, value);
  }

  open(opening: Opening): void {
    this.handset.interrupt();
    this.handset.show(this.firstScreen(opening));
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
        return challengesScreen(this, gamesList.entranceOf(this.challengesExtra), this.challenges, this.date, true);
      case 'race':
        return new FixedGame(this, raceFixture(opening.run), exit).open();
      case 'replay':
        return new ReplayScreen(handset, opening.run, exit);
    }
  }

  private readonly date = (): string => this.surroundings.date();

  private readonly replayOf = ({ id }: ScoreEntry, back: () => void): Screen => {
    const run = this.surroundings.findRecording(id);
    if (run) return new ReplayScreen(this.handset, run, back);
    return pageScreen({ title: 'No replay', text: 'Its recording is missing or damaged.' }, back);
  };

  private handle(event: HandsetEvent): void {
    if (event.type === 'abandoned') this.record(event.run, false);
    if (event.type === 'over') this.record(event.match.run, event.ranked);
    if ('match' in event) this.award(event);
    this.surroundings.listen(event);
  }

  private record(run: Run, ranked: boolean): void {
    const { game } = run.setup;
    const date = this.date();
    const stamp: Stamp = { id: this.surroundings.recordingId(game, date), date };
    const entry = ranked ? scoreEntry(stamp, run) : undefined;
    if (entry) this.profile.scores[game] = addToTable(game, this.profile.scores[game] ?? [], [entry]);
    this.surroundings.listen({ type: 'recorded', id: stamp.id, recording: { ...run, date }, entry });
  }

  private award(event: GameEvent): void {
    const { surroundings } = this;
    const challenge = this.challenges.observe(event, this.date);
    if (challenge) surroundings.listen({ type: 'achieved', news: `Challenge complete: ${challenge.name}` });
    for (const { isUnlocked, name } of this.trophies.observe(event, this.date)) {
      surroundings.listen({ type: 'achieved', news: isUnlocked ? `Trophy: ${name}` : undefined });
    }
  }
}
