// A game's set-up in a code. Games, choices and goals are written as their places in their lists, so those may only grow at the end.
import type { BitReader, BitWriter } from '../core/bits';
import { NewerFormatError } from '../core/schema';
import { GAME_IDS, GAMES } from '../games/catalogue';
import type { ChoiceValue } from '../games/choice';
import { FIELDS, fieldOf, FLOOR, HEAD_MARKS, type Plan, WALL, withMark } from '../mazes/plan';
import { type Goal, GOAL_MEASURES } from './goal';
import type { Setup } from './recording';

const SEEDS = 2 ** 16;

/** 0 stands for nothing. */
const writeOptional = (bits: BitWriter, value: number | undefined): void => bits.number((value ?? -1) + 1);

function readOptional(bits: BitReader): number | undefined {
  const value = bits.number();
  return value === 0 ? undefined : value - 1;
}

function listed<T>(list: readonly T[], index: number): T {
  if (index >= list.length)
    throw new NewerFormatError('it is from a newer snake3310, with a game or a choice that this one lacks');
  return list[index];
}

function writeGoal(bits: BitWriter, { measure, target, withinMs, maxContacts }: Goal): void {
  bits.number(GOAL_MEASURES.indexOf(measure));
  bits.number(target);
  writeOptional(bits, withinMs);
  writeOptional(bits, maxContacts);
}

function readGoal(bits: BitReader): Goal {
  const [measure, target] = [listed(GOAL_MEASURES, bits.number()), bits.number()];
  return { measure, target, withinMs: readOptional(bits), maxContacts: readOptional(bits) };
}

/** Runs of floor and of wall in turn, and then the head. */
function writePlan(bits: BitWriter, plan: Plan): void {
  const marks = plan.join('');
  const head = marks.search(/[^#.]/);
  bits.number(FIELDS.indexOf(fieldOf(plan)));
  for (const [, floor, wall] of marks.matchAll(/(?=.)([^#]*)(#*)/g))
    for (const run of [floor, wall]) bits.number(run.length, 1);
  writeOptional(bits, head === -1 ? undefined : head);
  if (head !== -1) bits.choice(HEAD_MARKS.indexOf(marks[head]), HEAD_MARKS.length);
}

function readPlan(bits: BitReader): Plan {
  const { width, height, size } = listed(FIELDS, bits.number()).grid;
  let marks = '';
  while (marks.length < size) for (const mark of [FLOOR, WALL]) marks += mark.repeat(Math.min(size, bits.number(1)));
  const plan = Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width));
  const head = readOptional(bits);
  return head === undefined ? plan : withMark(plan, head, HEAD_MARKS[bits.choice(HEAD_MARKS.length)]);
}

export function writeSetup(bits: BitWriter, { game, rules = 1, choices, seed, turnQueue, goal, plan }: Setup): void {
  bits.number(GAME_IDS.indexOf(game));
  bits.number(rules - 1);
  for (const { key, values } of GAMES[game].choices)
    writeOptional(bits, key in choices ? values.indexOf(choices[key]) : undefined);
  bits.choice(seed, SEEDS);
  bits.flag(turnQueue);
  bits.flag(goal !== undefined);
  if (goal) writeGoal(bits, goal);
  bits.flag(plan !== undefined);
  if (plan) writePlan(bits, plan);
}

/** It has still to be checked, as a file's is. */
export function readSetup(bits: BitReader): Setup {
  const [game, rules] = [listed(GAME_IDS, bits.number()), bits.number() + 1];
  const choices: Record<string, ChoiceValue> = {};
  for (const { key, values } of GAMES[game].choices) {
    const index = readOptional(bits);
    if (index !== undefined) choices[key] = listed(values, index);
  }
  const [seed, turnQueue] = [bits.choice(SEEDS), bits.flag()];
  const goal = bits.flag() ? readGoal(bits) : undefined;
  return { game, rules, choices, seed, turnQueue, goal, plan: bits.flag() ? readPlan(bits) : undefined };
}
