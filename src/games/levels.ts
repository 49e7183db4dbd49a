// Snake II's nine levels, which Micro shares.
import type { Choice } from './choice';

const STEP_MS = [656, 480, 376, 296, 224, 176, 136, 104, 88];

export const stepMsAt = (level: number): number => STEP_MS[level - 1];

export const LEVEL = {
  key: 'level',
  codeId: 2,
  label: 'Level',
  description: 'how fast the snake moves',
  values: STEP_MS.map((_, i) => i + 1),
  initial: 1,
} as const satisfies Choice;
