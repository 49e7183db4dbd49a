// Food that is about to move blinks, in Duel and in Arena.
const WARNING_STEPS = 10;

/** It is off for one step in three, so that it can still be aimed at. */
export const isFoodShown = (stepsLeft: number | null): boolean =>
  stepsLeft === null || stepsLeft > WARNING_STEPS || stepsLeft % 3 !== 0;
