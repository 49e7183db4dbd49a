// The whole phone: the handset and its games, with scores, trophies, challenges and replays on top.
import { printable } from '../core/format';
import { type GameId, GAMES } from '../games/catalogue';
import type { Choices } from '../games/choice';
import type { BotName } from '../games/duel/opponents';
import type { Bot } from '../match/bot-seat';
import type { Match } from '../match/match';
import { rankedOf, type Recording } from '../match/recording';
import type { OwnMazes } from '../mazes/own-mazes';
import type { Plan } from '../mazes/plan';
import { Challenges } from '../progress/challenges';
import type { GameEvent, MechanicConfig } from '../progress/mechanic';
import type { Profile } from '../progress/profile';
import { attemptOf, withGame } from '../progress/records';
import { describeReward, Rewards } from '../progress/rewards';
import { addToTable, scoreEntry } from '../progress/scores';
import { Trophies } from '../progress/trophies';
import { MAX_NAME, type SettingName, type Settings } from '../settings/settings';
import { challengeScreen } from './apps/challenges';
import { dailyScreen } from './apps/daily';
import type { NamedBot } from './apps/duel-game';
import { FixedGame } from './apps/fixed-game';
import { GamesList } from './apps/games-list';
import type { NamedPlan } from './apps/maze-game';
import { editorScreen, mazeScreen } from './apps/my-mazes';
import { Online, type OnlineStart } from './apps/online';
import { raceFixture } from './apps/race';
import { ReplayScreen } from './apps/replay';
import type { PhoneEvent } from './events';
import { Handset } from './handset';
import type { Memory } from './memory';
import type { Network } from './network';
import type { Screen } from './screen';
import { placeAt } from './screens/list';

/** What the phone needs from outside, since it has no clock and no files. */
export interface Surroundings {
  /** The player's name, unless the settings give one. */
  readonly loginName?: string;
  /** Only on a host. */
  readonly network?: Network;
  /** The time of day, in ISO form. */
  date(): string;
  /** The player's own calendar day at an ISO date, as YYYY-MM-DD. */
  localDay(date: string): string;
  /** A name for a recording that no other has. */
  recordingId(game: GameId, date: string): string;
  findRecording(id: string): Recording | undefined;
  createBot(name: BotName): Bot;
  listen(event: PhoneEvent): void;
}

/** What belongs to the player. The phone changes these in place. */
export interface Belongings {
  readonly memory: Memory;
  readonly profile: Profile;
  readonly settings: Settings;
  readonly mazes: OwnMazes;
}

export type Opening =
  | { readonly at: 'splash' }
  | { readonly at: 'daily'; readonly day?: string }
  | { readonly at: 'challenge'; readonly index: number }
  | { readonly at: 'maze'; readonly maze: NamedPlan; readonly choices?: Choices }
  | { readonly at: 'editor'; readonly name?: string; readonly plan?: Plan }
  | { readonly at: 'duel'; readonly maze?: NamedPlan; readonly rival?: NamedBot }
  | { readonly at: 'online'; readonly start?: OnlineStart }
  | { readonly at: 'menu'; readonly game: GameId }
  | { readonly at: 'race' | 'replay'; readonly recording: Recording };

export class Phone implements Belongings {
  readonly handset = new Handset((event) => this.surroundings.listen(event));
  readonly memory: Memory;
  readonly profile: Profile;
  readonly settings: Settings;
  readonly mazes: OwnMazes;
  readonly rewards: Rewards;
  readonly trophies: Trophies;
  readonly challenges: Challenges;

  readonly online: Online | undefined;
  private readonly gamesList: GamesList;

  constructor(
    { memory, profile, settings, mazes }: Belongings,
    readonly surroundings: Surroundings,
  ) {
    this.memory = memory;
    this.profile = profile;
    this.settings = settings;
    this.trophies = new Trophies(profile);
    this.challenges = new Challenges(profile);
    this.mazes = mazes;
    this.rewards = new Rewards(this.trophies, this.challenges);
    this.gamesList = new GamesList(this);
    this.online = surroundings.network && new Online(this, surroundings.network, this.gamesList.entranceOf('Online'));
  }

  /** As if chosen in the game's menu. Call it before `open`. */
  choose(game: GameId, choices: Choices): void {
    for (const [key, value] of Object.entries(choices)) this.gamesList.games[game].choose(key, value);
  }

  open(opening: Opening): void {
    this.handset.interrupt();
    this.handset.show(this.firstScreen(opening));
  }

  get playerName(): string {
    if (this.surroundings.network) return this.surroundings.network.name;
    return this.settings.name || [...printable(this.surroundings.loginName ?? '')].slice(0, MAX_NAME).join('');
  }

  changeSetting(name: SettingName | 'name', value: Settings[SettingName | 'name']): void {
    Object.assign(this.settings, { [name]: value });
    this.surroundings.listen({ type: 'setting', name });
  }

  /** Keeps a game that has ended or been given up. `key` is the standing that it counts towards. */
  record(match: Match, isInTable: boolean, key?: string, seat = 0): void {
    const { surroundings, profile } = this;
    const { recording } = match;
    const { game } = recording.setup;
    const date = surroundings.date();
    const id = surroundings.recordingId(game, date);
    const entry =
      isInTable && GAMES[game].ranking.admits(rankedOf(recording))
        ? scoreEntry({ id, date }, recording, this.playerName)
        : undefined;
    const { body, tally } = match.world.snakes[seat];
    const played = {
      recording,
      attempt: { ...attemptOf(match), length: body.length },
      foods: tally.foods,
      day: surroundings.localDay(date),
      key,
    };
    if (entry) profile.scores[game] = addToTable(game, profile.scores[game] ?? [], [entry]);
    profile.records = withGame(profile.records, played);
    surroundings.listen({ type: 'recorded', id, recording: { ...recording, date }, entry, played });
  }

  /** Awards whatever the event has earned, and passes it on. */
  observe(event: GameEvent): void {
    const { surroundings } = this;
    const date = (): string => surroundings.date();
    const challenge = this.challenges.observe(event, date);
    const withReward = (news: string, { reward }: MechanicConfig): string =>
      reward ? `${news}. You get the ${describeReward(reward)}.` : news;
    if (challenge)
      surroundings.listen({
        type: 'achieved',
        news: withReward(`Challenge complete: ${challenge.name}`, challenge.config),
      });
    for (const { isUnlocked, name, config } of this.trophies.observe(event, date)) {
      surroundings.listen({ type: 'achieved', news: isUnlocked ? withReward(`Trophy: ${name}`, config) : undefined });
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
      case 'duel':
        return gamesList.duel(opening);
      case 'online':
        return this.online?.open(opening.start) ?? gamesList.splash();
      case 'daily':
        return dailyScreen(this, gamesList.entranceOf('Daily'), opening.day);
      case 'challenge':
        return challengeScreen(this, gamesList.entranceOf('Challenges'), placeAt(opening.index));
      case 'maze':
        return mazeScreen(this, gamesList.entranceOf('My mazes'), opening.maze, opening.choices);
      case 'editor':
        return editorScreen(this, gamesList.entranceOf('My mazes'), opening.name, opening.plan);
      case 'race':
        return new FixedGame(this, raceFixture(opening.recording), exit).open();
      case 'replay':
        return new ReplayScreen(handset, opening.recording, exit);
    }
  }
}
