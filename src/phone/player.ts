// The player at a phone: what they own, and what their games add to it.
import { graphemes, printable } from '../core/text';
import { type GameId, GAMES } from '../games/catalogue';
import type { Choices } from '../games/choice';
import { pickOf, withFields } from '../games/picks';
import type { Result } from '../games/ranking';
import { type Skin, SKINS } from '../games/skins';
import type { Match } from '../match/match';
import { playThrough } from '../match/playback';
import type { Attempt, Setup } from '../match/recording';
import { rankedOf } from '../match/recording';
import type { OwnMazes } from '../mazes/own-mazes';
import { bestAt } from '../progress/bests';
import { Challenges } from '../progress/challenges';
import type { GameEvent, MechanicConfig, Reward } from '../progress/mechanic';
import { addScore, type Profile } from '../progress/profile';
import { assignRecords, attemptOf, changesFor, mazeKey } from '../progress/records';
import { describeReward, Rewards } from '../progress/rewards';
import { scoreEntry } from '../progress/scores';
import { Trophies } from '../progress/trophies';
import { MAX_NAME, type SettingName, type Settings } from '../settings/settings';
import type { PhoneEnvironment } from './environment';
import type { Unranked } from './fair-play';
import type { Memory } from './memory';
import { ifUnfinished } from './paused-game';

/** The phone changes these in place. */
export interface PlayerData {
  readonly memory: Memory;
  readonly profile: Profile;
  readonly settings: Settings;
  readonly mazes: OwnMazes;
}

/** What a finished game counts towards. */
export interface Counting {
  /** Whether it may enter the score table. */
  readonly isInTable?: boolean;
  /** Its standing, if it has one. */
  readonly key?: string;
  readonly unranked?: Unranked;
  /** One of many quick tries, whose recordings are kept apart so that they push out no other. */
  readonly isTry?: boolean;
  /** The result that it raced against. */
  readonly rival?: Attempt;
}

const withReward = (news: string, { reward }: MechanicConfig): string =>
  reward
    ? `${news} You get the ${describeReward(reward)}, in ${reward.kind === 'maze' ? 'My mazes' : 'Settings'}.`
    : news;

export class Player implements PlayerData {
  readonly memory: Memory;
  readonly profile: Profile;
  readonly settings: Settings;
  readonly mazes: OwnMazes;
  readonly trophies: Trophies;
  readonly challenges: Challenges;
  readonly rewards: Rewards;
  /** The reward that each match has won. A challenge's own comes before a trophy's. */
  readonly wonIn = new WeakMap<Match, Reward>();

  constructor(
    data: PlayerData,
    private readonly environment: PhoneEnvironment,
  ) {
    this.memory = data.memory;
    this.profile = data.profile;
    this.settings = data.settings;
    this.mazes = data.mazes;
    this.trophies = new Trophies(data.profile);
    this.challenges = new Challenges(data.profile);
    this.rewards = new Rewards(this.trophies, this.challenges);
  }

  get name(): string {
    const { network, loginName = '' } = this.environment;
    return network?.name ?? (this.settings.name || graphemes(printable(loginName)).slice(0, MAX_NAME).join(''));
  }

  /** Nothing for the plain snake. */
  get skin(): Skin | undefined {
    return this.settings.skin === 'plain' ? undefined : SKINS[this.settings.skin];
  }

  /** Whether they may not know its keys yet. */
  isNewTo(game: GameId): boolean {
    return !this.profile.records.totals[game] && !this.memory.best[game];
  }

  /** The best at a set-up that has no goal. A player's maze has one for all levels. */
  bestFor({ game, choices, plan }: Pick<Setup, 'game' | 'choices' | 'plan'>): Result | undefined {
    return plan ? this.profile.records.standings[mazeKey(plan)]?.best : bestAt(this.profile.bests, game, choices);
  }

  changeSetting(name: SettingName | 'name', value: Settings[SettingName | 'name']): void {
    Object.assign(this.settings, { [name]: value });
    this.environment.listen({ type: 'setting', name });
  }

  /** Sets what the next new game will be. */
  choose(game: GameId, chosen: Choices): void {
    const { picked } = this.memory;
    if (Object.entries(chosen).every(([key, value]) => pickOf(picked[game], key) === value)) return;
    picked[game] = withFields(chosen, picked[game]);
    this.remember();
  }

  /** The game is recorded but does not score. */
  endPausedGame(slot: string, countingOf: (match: Match) => Counting = () => ({})): void {
    const paused = this.memory.pausedIn(slot);
    const recording = paused && ifUnfinished(paused.play);
    this.memory.games.delete(slot);
    if (!recording) return;
    const match = playThrough(recording);
    if (match.time > 0) this.record(match, 0, countingOf(match));
    this.remember();
  }

  /** Says that the memory has changed in a way that is worth saving now. */
  remember(): void {
    this.environment.listen({ type: 'remember' });
  }

  /** Keeps a game that has ended or been given up, and returns its id. */
  record(match: Match, seat: number, { isInTable, key, unranked, isTry, rival }: Counting): string {
    const { environment, profile } = this;
    const recording = { ...match.recordingFor(seat), ...(rival && { rival }) };
    const own = { ...recording, result: match.resultOf(seat) };
    const { game } = recording.setup;
    const date = environment.date();
    const id = environment.recordingId(game, date, isTry);
    const scores = isInTable && GAMES[game].ranking.admits(rankedOf(own));
    const entry = scores ? scoreEntry({ id, date }, own, this.name) : undefined;
    const { foods } = match.world.snakes[seat].tally;
    const played = { recording, attempt: attemptOf(match, seat), foods, day: environment.localDay(date), key };
    if (entry) addScore(profile, game, entry);
    assignRecords(profile.records, changesFor(profile.records, played));
    environment.listen({ type: 'recorded', id, recording: { ...recording, date }, entry, played, unranked });
    return id;
  }

  /** Awards whatever the event has earned, and passes it on. */
  observe(event: GameEvent): void {
    const { environment } = this;
    const date = (): string => environment.date();
    const won = (news: string, config: MechanicConfig): void => {
      if (config.reward && !this.wonIn.has(event.match)) this.wonIn.set(event.match, config.reward);
      environment.listen({ type: 'achieved', news: withReward(news, config) });
    };
    const challenge = this.challenges.observe(event, date);
    if (challenge?.config.reward) this.wonIn.delete(event.match);
    if (challenge) won(`Challenge complete: ${challenge.name}.`, challenge.config);
    for (const { isUnlocked, name, description, config } of this.trophies.observe(event, date)) {
      if (isUnlocked) won(`Trophy: ${name}. ${description}`, config);
      else environment.listen({ type: 'achieved' });
    }
    environment.listen(event);
  }
}
