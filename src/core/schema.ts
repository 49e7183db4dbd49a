// Building blocks for checking data from outside, with messages that name the place and the rule.
import {
  array,
  custom,
  type GenericSchema,
  getDotPath,
  type InferOutput,
  object,
  type ObjectEntries,
  type ObjectSchema,
  pipe,
  safeParse,
} from 'valibot';
import { listAlternatives, quote } from './format';

/** Data that breaks its format. The message names the cause. */
export class FormatError extends Error {
  override readonly name: string = 'FormatError';
}

/** Data written by a later release, which must be left alone. */
export class NewerFormatError extends FormatError {
  override readonly name = 'NewerFormatError';
}

export type Schema<T> = GenericSchema<unknown, T>;

type ObjectOf<Fields extends ObjectEntries> = InferOutput<ObjectSchema<Fields, undefined>>;

/** `rule` completes the sentence "It must be ...". */
export function satisfying<T>(rule: string, test: (value: unknown) => boolean): Schema<T> {
  return custom<T>(test, ({ input }) => `must be ${rule}, not ${quote(input)}`);
}

export function wholeNumber(max = Number.MAX_SAFE_INTEGER): Schema<number> {
  const rule = max === Number.MAX_SAFE_INTEGER ? 'a whole number' : `a whole number up to ${max}`;
  return satisfying(rule, (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= max);
}

export function oneOf<T extends string | number | boolean>(values: readonly T[]): Schema<T> {
  return satisfying(listAlternatives(values), (value) => values.includes(value as T));
}

/** With any offset, since some tools rewrite dates when they pretty-print. */
const ISO_DATE = /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/;

export const isoDate = satisfying<string>(
  'a date such as 2000-09-01T12:00:00.000Z',
  (value) => typeof value === 'string' && ISO_DATE.test(value) && !Number.isNaN(Date.parse(value)),
);

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Returns the value if it fits the schema. `place` says where it stands in a larger document. */
export function check<T>(value: unknown, schema: Schema<T>, place = ''): T {
  const issue = safeParse(schema, value, { abortEarly: true }).issues?.[0];
  if (!issue) return value as T;
  const path = [place, getDotPath(issue)].filter(Boolean).join('.') || 'the data';
  throw new FormatError(`${path} ${issue.input === undefined ? 'is missing' : issue.message}`);
}

/** Is told why an entry of a document cannot be used, so that the rest can. */
export type OnUnusable = (error: FormatError) => void;

/** Gives nothing for an entry that breaks its format. */
export function tryReading<T>(read: () => T, unusable?: OnUnusable): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    unusable?.(error);
    return undefined;
  }
}

export const anyObject = satisfying<Record<string, unknown>>('an object', isObject);
export const anyList = satisfying<unknown[]>('a list', Array.isArray);
export const anyText = satisfying<string>('text', (value) => typeof value === 'string');
export const trueOrFalse = oneOf([true, false]);
export const textList = satisfying<string[]>(
  'a list of texts',
  (value) => Array.isArray(value) && value.every((item) => typeof item === 'string'),
);

export const listOf = <T>(item: Schema<T>): Schema<T[]> => pipe(anyList, array(item));

/** Other fields are allowed, since `check` returns the value itself. */
export function objectWith<Fields extends ObjectEntries>(fields: Fields): Schema<ObjectOf<Fields>> {
  return pipe(anyObject as Schema<unknown>, object(fields) as Schema<ObjectOf<Fields>>);
}
