// Every trophy. A new one is one more entry.
import type { GameId } from '../games/catalogue';
import type { BotName } from '../games/opponents';
import type { Tally } from '../games/world';
import type { Match } from '../match/match';
import { challengeSlot, DAILY_ID } from './challenge-table';
import type { GameEvent, MechanicConfig } from './mechanic';

export interface TrophyConfig extends MechanicConfig {
  /** Only this game's events count. */
  readonly game?: GameId;
  readonly when: (event: GameEvent) => boolean;
  /** For a trophy that takes `count` different things, gathered over any number of games. */
  readonly collect?: { readonly count: number; readonly item: (event: GameEvent) => string | number };
}

type Condition = TrophyConfig['when'];

const tallied =
  (count: keyof Tally, target: number): Condition =>
  ({ match }) =>
    match.world.snakes[0].tally[count] >= target;
/** Growth that is owed counts, since the event comes when the food is eaten. */
const grown =
  (target: number): Condition =>
  ({ match }) => {
    const { body, growth } = match.world.snakes[0];
    return body.length + growth >= target;
  };
const chose =
  (key: string, value: string | number): Condition =>
  ({ match }) =>
    match.setup.choices[key] === value;
const all =
  (...conditions: Condition[]): Condition =>
  (event) =>
    conditions.every((condition) => condition(event));
const won =
  (test: (match: Match) => boolean = () => true): Condition =>
  ({ type, match }) =>
    type === 'over' && match.world.snakes[0].outcome === 'won' && match.outcome === 'won' && test(match);
const completed =
  (ids: readonly number[]): Condition =>
  ({ type, match, slot }) =>
    type === 'over' && match.outcome === 'won' && ids.some((id) => challengeSlot(id) === slot);

const against =
  (...bots: BotName[]): Condition =>
  ({ match }) =>
    bots.some((bot) => bot === match.setup.against);
const againstAnyBot = against('easy', 'normal', 'hard');
const roundsWon = (match: Match, seat: number): number => match.world.snakes[seat].tally.score;

/** What a released trophy asks for stays as it was, whatever is added to the phone. */
const SOLO_GAMES: readonly GameId[] = ['snake2', 'arcade', 'micro', 'monster'];
const SOLO_CHALLENGES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const TROPHIES: readonly TrophyConfig[] = [
  { id: 101, game: 'snake2', name: 'Hatchling', description: 'Grow to length 20 in Snake II.', when: grown(20) },
  {
    id: 102,
    game: 'snake2',
    name: 'Zoologist',
    description: 'Eat all six kinds of creature.',
    when: ({ type }) => type === 'creature',
    collect: { count: 6, item: (event) => (event.type === 'creature' ? event.kind : '') },
  },
  {
    id: 103,
    game: 'snake2',
    name: 'Close shave',
    description: 'Save the snake on its second try, at level 9.',
    when: all(({ type }) => type === 'second-try', chose('level', 9)),
  },
  {
    id: 104,
    game: 'snake2',
    name: 'Explorer',
    reward: { kind: 'maze', name: 'citadel' },
    description: 'Score in each of the five mazes.',
    when: all(tallied('score', 1), ({ match }) => match.setup.choices.maze !== 0),
    collect: { count: 5, item: ({ match }) => match.setup.choices.maze },
  },
  {
    id: 105,
    game: 'snake2',
    name: 'Pounce',
    description: 'Eat a creature with 16 or more on its countdown.',
    when: (event) => event.type === 'creature' && event.countdown >= 16,
  },
  {
    id: 106,
    game: 'snake2',
    name: 'Four digits',
    description: 'Score 1000 in Snake II.',
    when: tallied('score', 1000),
  },
  { id: 107, game: 'snake2', name: 'Half board', description: 'Grow to length 90 in Snake II.', when: grown(90) },
  { id: 108, game: 'snake2', name: 'Full board', description: 'Fill every free cell in Snake II.', when: won() },

  {
    id: 201,
    game: 'arcade',
    name: 'On a roll',
    description: 'Reach a streak of 10 in Arcade.',
    when: tallied('streak', 10),
  },
  {
    id: 202,
    game: 'arcade',
    name: 'Relentless',
    description: 'Reach a streak of 30 in Arcade.',
    when: tallied('streak', 30),
  },
  {
    id: 203,
    game: 'arcade',
    name: 'Sugar rush',
    description: 'Eat 4 power-ups in one game of Arcade.',
    when: tallied('powerUps', 4),
  },
  {
    id: 204,
    game: 'arcade',
    name: 'Full tilt',
    description: 'Score 400 in Arcade at full pace.',
    when: all(tallied('score', 400), chose('pace', 'full')),
  },

  {
    id: 301,
    game: 'micro',
    name: 'Orchard',
    description: 'Eat 25 apples in one game of Micro.',
    when: tallied('foods', 25),
  },
  { id: 302, game: 'micro', name: 'Centipede', description: 'Grow to length 100 in Micro.', when: grown(100) },
  {
    id: 303,
    game: 'micro',
    name: 'Fine thread',
    description: 'Score 360 in Micro at level 9.',
    when: all(tallied('score', 360), chose('level', 9)),
  },

  { id: 401, game: 'monster', name: 'Survivor', description: 'Win a game of Monster.', when: won() },
  {
    id: 402,
    game: 'monster',
    name: 'Untouched',
    description: 'Win Monster with no contact.',
    when: won(({ result }) => result.contacts === 0),
  },
  {
    id: 403,
    game: 'monster',
    name: 'Fast food',
    description: 'Win Monster in under 35 seconds.',
    when: won(({ time }) => time < 35_000),
  },
  {
    id: 404,
    game: 'monster',
    name: 'In order',
    description: 'Win Monster by eating 1 to 9 in order.',
    when: all(won(), tallied('streak', 9)),
  },

  {
    id: 601,
    game: 'duel',
    name: 'Duellist',
    description: 'Win a duel against a bot.',
    when: all(won(), againstAnyBot),
  },
  {
    id: 602,
    game: 'duel',
    name: 'Cut off',
    description: 'Win a round by making a bot run into you.',
    when: all(againstAnyBot, (event) => event.type === 'round' && event.winner === 0 && event.hits[1] === 'rival'),
  },
  {
    id: 603,
    game: 'duel',
    name: 'Clean sweep',
    description: 'Beat Normal or Hard 3-0 or better.',
    when: all(
      won((match) => roundsWon(match, 0) >= 3 && roundsWon(match, 1) === 0),
      against('normal', 'hard'),
    ),
  },
  {
    id: 604,
    game: 'duel',
    name: 'Giant killer',
    description: 'Beat Hard in a duel of three rounds or more.',
    when: all(
      won((match) => roundsWon(match, 0) >= 3),
      against('hard'),
    ),
  },
  {
    id: 701,
    game: 'arena',
    name: 'Top snake',
    description: 'Win a round of Arena against bots.',
    when: all(won(), againstAnyBot),
  },
  {
    id: 702,
    game: 'arena',
    name: 'Roadblock',
    description: 'Have bots run into you five times in a round.',
    when: all(againstAnyBot, ({ match }) => Number(match.world.snakes[0].hits) >= 5),
  },
  {
    id: 703,
    game: 'arena',
    name: 'Unscathed',
    description: 'Score 50 in a round with no crash.',
    when: all(
      againstAnyBot,
      tallied('score', 50),
      ({ type, match }) => type === 'over' && match.world.snakes[0].crashes === 0,
    ),
  },
  {
    id: 704,
    game: 'arena',
    name: 'Gladiator',
    description: 'Win a round against seven Hard bots.',
    when: all(won(), against('hard'), chose('seats', 8)),
  },
  {
    id: 501,
    name: 'All-rounder',
    description: 'Score in all four games for one player.',
    when: all(tallied('score', 1), ({ match }) => SOLO_GAMES.includes(match.setup.game)),
    collect: { count: SOLO_GAMES.length, item: ({ match }) => match.setup.game },
  },
  {
    id: 502,
    name: 'Daily bread',
    reward: { kind: 'theme', name: 'blueprint' },
    description: 'Complete a Daily challenge.',
    when: completed([DAILY_ID]),
  },
  {
    id: 503,
    name: 'Champion',
    reward: { kind: 'cover', name: 'gold' },
    description: 'Complete the first nine challenges.',
    when: completed(SOLO_CHALLENGES),
    collect: { count: SOLO_CHALLENGES.length, item: ({ slot }) => slot },
  },
];
