// The Daily: one game for everyone on a date, made from the date alone.
import { addDays } from '../core/days';
import { formatClock } from '../core/format';
import { hash } from '../core/hash';
import { toSeed } from '../core/random';
import { GAMES } from '../games/catalogue';
import { stepMsAt } from '../games/levels';
import type { Goal } from '../match/goal';
import { type Setup, setupKey } from '../match/recording';
import { type ChallengeConfig, DAILY_ID } from './challenge-table';

export interface DailyConfig extends ChallengeConfig {
  readonly day: string;
  /** The time to beat. */
  readonly parMs: number;
}

/** Every time zone's midnight falls on one. */
const QUARTER_HOUR_MS = 15 * 60_000;

/** Such as "5h 12m", until the date changes. */
export function timeToNextDaily(date: string, dayAt: (date: string) => string): string {
  const now = Date.parse(date);
  let midnight = now - (now % QUARTER_HOUR_MS);
  while (dayAt(new Date(midnight).toISOString()) <= dayAt(date)) midnight += QUARTER_HOUR_MS;
  const minutes = Math.ceil((midnight - now) / 60_000);
  return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

/** A whole number from `least` to `most`. Each name is a throw of its own, so no two parts of a day go together. */
type Dice = (name: string, least: number, most: number) => number;

interface Task {
  readonly setup: Pick<ChallengeConfig['setup'], 'game' | 'choices'>;
  readonly goal: Goal;
  /** What a steady player takes. */
  readonly ms: number;
}

/** Steps from one food to the next, by maze. */
const SNAKE2_STEPS = [11, 13, 13, 16, 19, 45];
/** Its corridors are long, so its days are faster and shorter. */
const LONG_MAZE = 5;
const ARCADE_STEPS = 16;
const MICRO_STEPS = 25;
const MONSTER_MS_A_NUMBER = 3600;

function snake2Task(dice: Dice): Task {
  const maze = dice('maze', 0, 5);
  const [level, foods] = [
    dice('level', maze === LONG_MAZE ? 6 : 4, 8),
    dice('foods', 10, maze === LONG_MAZE ? 14 : 22),
  ];
  const creatures = 1 + Math.floor(foods / 15);
  const goals: [Goal, foods: number][] = [
    [{ measure: 'foods', target: foods }, foods],
    [{ measure: 'length', target: 7 + foods }, foods],
    [{ measure: 'score', target: 10 * Math.round((foods * (level + 6)) / 10) }, foods],
    [{ measure: 'creatures', target: creatures }, 7 * creatures],
  ];
  const [goal, needed] = goals[dice('goal', 0, goals.length - 1)];
  return {
    setup: { game: 'snake2', choices: { level, maze } },
    goal,
    ms: needed * SNAKE2_STEPS[maze] * stepMsAt(level),
  };
}

function arcadeTask(dice: Dice): Task {
  const [pace, foods] = dice('pace', 0, 2) === 0 ? ['full', dice('foods', 6, 10)] : ['half', dice('foods', 10, 20)];
  const goals: Goal[] = [
    { measure: 'streak', target: foods },
    { measure: 'length', target: 1 + foods },
    { measure: 'score', target: 10 * Math.floor(foods + (foods * (foods - 1)) / 20) },
  ];
  const cellsPerSecond = (10 + foods / 4) * (pace === 'half' ? 0.5 : 1);
  return {
    setup: { game: 'arcade', choices: { pace } },
    goal: goals[dice('goal', 0, goals.length - 1)],
    ms: (1000 * foods * ARCADE_STEPS) / cellsPerSecond,
  };
}

function microTask(dice: Dice): Task {
  const [level, foods] = [dice('level', 7, 9), dice('foods', 10, 20)];
  const goal: Goal =
    dice('goal', 0, 1) === 0 ? { measure: 'foods', target: foods } : { measure: 'length', target: 4 + foods };
  return { setup: { game: 'micro', choices: { level } }, goal, ms: foods * MICRO_STEPS * stepMsAt(level) };
}

function monsterTask(dice: Dice): Task {
  const foods = dice('foods', 5, 9);
  const goals: Goal[] = [
    { measure: 'foods', target: foods },
    { measure: 'score', target: 5 * foods },
    { measure: 'foods', target: foods, maxContacts: 2 },
  ];
  return {
    setup: { game: 'monster', choices: {} },
    goal: goals[dice('goal', 0, goals.length - 1)],
    ms: foods * MONSTER_MS_A_NUMBER,
  };
}

const TASKS = [snake2Task, snake2Task, snake2Task, arcadeTask, microTask, monsterTask];

function describe({ game, choices }: Task['setup'], { measure, target, withinMs, maxContacts }: Goal): string {
  const board = Object.entries(choices).flatMap(([key, value]) =>
    value === 0 ? [] : typeof value === 'string' ? `${value} ${key}` : `${key} ${value}`,
  );
  const task = {
    foods: `Eat ${target}`,
    length: `Grow to ${target}`,
    score: `Reach ${target} points`,
    creatures: `Catch ${target} creature${target > 1 ? 's' : ''}`,
    streak: `Get a streak of ${target}`,
    rounds: `Win ${target} rounds`,
  }[measure];
  const limit = withinMs ? ` in ${formatClock(withinMs)}` : maxContacts ? `, ${maxContacts} contacts at most` : '';
  return `${[GAMES[game].name, ...board].join(', ')}. ${task}${limit}.`;
}

export function dailyChallenge(day: string): DailyConfig {
  const dice: Dice = (name, least, most) => least + (hash(`${day} ${name}`) % (most - least + 1));
  const task = TASKS[dice('game', 0, TASKS.length - 1)](dice);
  const inWholeSeconds = (ms: number): number => 1000 * Math.ceil(ms / 1000);
  const isTimed = task.goal.measure === 'foods' && !task.goal.maxContacts && dice('timed', 0, 1) === 0;
  const goal = isTimed ? { ...task.goal, withinMs: 5 * inWholeSeconds(task.ms / 3) } : task.goal;
  return {
    id: DAILY_ID,
    name: 'Daily',
    description: describe(task.setup, goal),
    setup: { ...task.setup, seed: toSeed(hash(`${day} seed`)), goal },
    day,
    parMs: inWholeSeconds(task.ms),
  };
}

/** The Daily that has this set-up, from a year ago up to the date of a friend who is two days ahead. */
export function findDaily(setup: Omit<Setup, 'turnQueue'>, today: string): DailyConfig | undefined {
  for (let daysAgo = -2; daysAgo <= 366; daysAgo++) {
    const daily = dailyChallenge(addDays(today, -daysAgo));
    if (setupKey(daily.setup) === setupKey(setup)) return daily;
  }
  return undefined;
}
