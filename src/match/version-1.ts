// What version 1 of a recording can hold. Programs read that version, so this list never changes.
import type { Choices, ChoiceValue } from '../games/choice';
import type { Recording } from './recording';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const GAMES = new Map<string, Partial<Record<string, readonly ChoiceValue[]>>>([
  ['snake2', { level: LEVELS, maze: [0, 1, 2, 3, 4, 5] }],
  ['arcade', { pace: ['full', 'half'] }],
  ['micro', { level: LEVELS }],
  ['monster', {}],
]);
const INPUTS = ['up', 'right', 'down', 'left', 'halt', 'resume', 'queue-on', 'queue-off'];
const GOAL_MEASURES = ['score', 'length', 'foods', 'creatures', 'streak'];

function choicesFitVersion1(game: string, choices: Choices): boolean {
  const known = GAMES.get(game);
  return known !== undefined && Object.entries(choices).every(([key, value]) => known[key]?.includes(value));
}

export function fitsVersion1({ setup: { game, choices, rules = 1, goal, plan }, keys }: Recording): boolean {
  return (
    choicesFitVersion1(game, choices) &&
    rules === 1 &&
    !plan &&
    (!goal || GOAL_MEASURES.includes(goal.measure)) &&
    keys.every((key) => key.length === 2 && INPUTS.includes(key[1]))
  );
}
