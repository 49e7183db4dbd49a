// A game's set-up in a code. Games, choices and goals are written by ids that never change.
import type { BitReader, BitWriter } from '../core/bits';
import { NewerFormatError } from '../core/schema';
import { GAME_IDS, type GameId, GAMES } from '../games/catalogue';
import type { ChoiceValue } from '../games/choice';
import { fieldsOf, picksById } from '../games/picks';
import { fieldOf, FIELDS, FLOOR, HEAD_MARKS, type Plan, WALL, withMark } from '../mazes/plan';
import { type Goal, GOAL_MEASURES, MEASURE_IDS } from './goal';
import type { Setup } from './recording';
import { checkSetup } from './recording-format';

const SEEDS = 2 ** 16;
/**
 * It stands in place of a game's id, before each choice that the game has gained since its release. So a code without
 * such a choice is as it always was, and a release that lacks the choice says that the code is newer.
 */
export const GAINED_CHOICE = 14;

/** 0 stands for nothing. */
const writeOptional = (bits: BitWriter, value: number | undefined): void => bits.number((value ?? -1) + 1);

function readOptional(bits: BitReader): number | undefined {
  const value = bits.number();
  return value === 0 ? undefined : value - 1;
}

function known<T>(item: T | undefined): T {
  if (item === undefined)
    throw new NewerFormatError('it is from a newer snake3310, with a game, a choice or a key that this one lacks');
  return item;
}

export function readId<T>(bits: BitReader, items: readonly T[], idOf: (item: T) => number, order = 0): T {
  const id = bits.number(order);
  return known(items.find((item) => idOf(item) === id));
}

function writeGoal(bits: BitWriter, { measure, target, withinMs, maxContacts }: Goal): void {
  bits.number(MEASURE_IDS[measure]);
  bits.number(target);
  writeOptional(bits, withinMs);
  writeOptional(bits, maxContacts);
}

function readGoal(bits: BitReader): Goal {
  const [measure, target] = [readId(bits, GOAL_MEASURES, (each) => MEASURE_IDS[each]), bits.number()];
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
  const { width, height, size } = known(FIELDS.at(bits.number())).grid;
  let marks = '';
  while (marks.length < size) for (const mark of [FLOOR, WALL]) marks += mark.repeat(Math.min(size, bits.number(1)));
  const plan = Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width));
  const head = readOptional(bits);
  return head === undefined ? plan : withMark(plan, head, HEAD_MARKS[bits.choice(HEAD_MARKS.length)]);
}

export function writeSetup(bits: BitWriter, setup: Setup): void {
  const { game, rules = 1, seed, turnQueue, goal, plan } = setup;
  const picks = fieldsOf(setup);
  const { first, gained } = picksById(game, picks);
  for (const { key, codeId, values } of gained)
    for (const number of [GAINED_CHOICE, codeId, values.indexOf(picks[key])]) bits.number(number);
  bits.number(GAMES[game].codeId);
  bits.number(rules - 1);
  for (const { key, values } of first) writeOptional(bits, key in picks ? values.indexOf(picks[key]) : undefined);
  bits.choice(seed, SEEDS);
  bits.flag(turnQueue);
  bits.flag(goal !== undefined);
  if (goal) writeGoal(bits, goal);
  bits.flag(plan !== undefined);
  if (plan) writePlan(bits, plan);
}

function readGame(bits: BitReader): { game: GameId; picks: Record<string, ChoiceValue> } {
  const gained: [choiceId: number, valueIndex: number][] = [];
  let id = bits.number();
  for (; id === GAINED_CHOICE; id = bits.number()) gained.push([bits.number(), bits.number()]);
  const game = known(GAME_IDS.find((each) => GAMES[each].codeId === id));
  const picks = gained.map(([choiceId, valueIndex]) => {
    const { key, values } = known(GAMES[game].choices.find(({ codeId }) => codeId === choiceId));
    return [key, known(values.at(valueIndex))] as const;
  });
  return { game, picks: Object.fromEntries(picks) };
}

/** It is checked as a file's is. */
export function readSetup(bits: BitReader): Setup {
  const { game, picks } = readGame(bits);
  const rules = bits.number() + 1;
  for (const { key, values } of picksById(game, picks).first) {
    const index = readOptional(bits);
    if (index !== undefined) picks[key] = known(values.at(index));
  }
  const [seed, turnQueue] = [bits.choice(SEEDS), bits.flag()];
  const goal = bits.flag() ? readGoal(bits) : undefined;
  const plan = bits.flag() ? readPlan(bits) : undefined;
  return checkSetup({ game, rules, choices: picks, seed, turnQueue, goal, plan });
}
