// Building blocks for checking data from outside, with messages that name the place and the rule.
import { type as looseObject, define, dynamic, is, type Struct, validate } from 'superstruct';
import { listAlternatives, quote } from './format';

/** Data that breaks its format. The message names the cause. */
export class FormatError extends Error {
  override readonly name: string = 'FormatError';
}

/** Data written by a later release, which must be left alone. */
export class NewerFormatError extends FormatError {
  override readonly name = 'NewerFormatError';
}

/** superstruct is slow, and a host checks every player's file as it starts. So it is asked only why a value fails. */
const plainTests = new WeakMap<object, (value: unknown) => boolean>();

function withTest<S extends object>(schema: S, test: (value: unknown) => boolean): S {
  plainTests.set(schema, test);
  return schema;
}

const passes = <T, S>(value: unknown, schema: Struct<T, S>): boolean =>
  plainTests.get(schema)?.(value) ?? is(value, schema);

/** `rule` completes the sentence "It must be ...". */
export function satisfying<T>(rule: string, test: (value: unknown) => boolean): Struct<T, null> {
  return withTest(
    define<T>(rule, (value) => test(value) || `must be ${rule}, not ${quote(value)}`),
    test,
  );
}

export function wholeNumber(max = Number.MAX_SAFE_INTEGER): Struct<number, null> {
  const rule = max === Number.MAX_SAFE_INTEGER ? 'a whole number' : `a whole number up to ${max}`;
  return satisfying(rule, (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= max);
}

export function oneOf<T extends string | number | boolean>(values: readonly T[]): Struct<T, null> {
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
export function check<T, S>(value: unknown, schema: Struct<T, S>, place = ''): T {
  const [error] = passes(value, schema) ? [] : validate(value, schema);
  if (!error) return value as T;
  const path = [place, ...error.path.map(String)].filter(Boolean).join('.') || 'the data';
  throw new FormatError(`${path} ${error.value === undefined ? 'is missing' : error.message.replace(/^.*? -- /, '')}`);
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

// superstruct's own versions of these put a wrong value into a string, which throws for one such as {"toString": 1}.
export const anyText = satisfying<string>('text', (value) => typeof value === 'string');
export const trueOrFalse = oneOf([true, false]);
export const textList = satisfying<string[]>(
  'a list of texts',
  (value) => Array.isArray(value) && value.every((item) => typeof item === 'string'),
);

/** Other fields are allowed, and kept. */
export const objectWith = ((fields) => {
  const schema = looseObject(fields);
  const entries = Object.entries(fields);
  return withTest(
    dynamic((value) => (isObject(value) ? schema : anyObject) as Struct),
    (value) => isObject(value) && entries.every(([name, field]) => passes(value[name], field)),
  );
}) as typeof looseObject;
