// Parsing JSON, with the line and the cause of any slip.
import type * as Jsonc from 'jsonc-parser';
import { FormatError } from '../core/schema';

const MAX_NESTING = 64;
const TOO_DEEP = `it is nested too deeply (the limit is ${MAX_NESTING} levels)`;

/** Loaded only for a file that JSON.parse refuses, or that is being edited. */
export const jsonc = (): typeof Jsonc => require('jsonc-parser') as typeof Jsonc;

function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => nestsWithin(inner, levels - 1));
}

function describeSlip(text: string, { error, offset }: Jsonc.ParseError): string {
  const before = text.slice(0, offset).trimEnd();
  const isTrailingComma = before.endsWith(',') && /[\]}]/.test(text.charAt(offset));
  const line = (isTrailingComma ? before : text.slice(0, offset)).split(/\r\n?|\n/).length;
  const fault = jsonc()
    .printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return `${isTrailingComma ? 'a comma too many' : fault} on line ${line}`;
}

function findSlip(text: string, options: Jsonc.ParseOptions): string | undefined {
  let depth = 0;
  const enter = (): void => {
    if (++depth > MAX_NESTING) throw new FormatError(TOO_DEEP);
  };
  const leave = (): void => void depth--;
  const visitor: Jsonc.JSONVisitor = {
    onArrayBegin: enter,
    onObjectBegin: enter,
    onArrayEnd: leave,
    onObjectEnd: leave,
    onError(error, offset, length) {
      throw new FormatError(describeSlip(text, { error, offset, length }));
    },
  };
  try {
    jsonc().visit(text, visitor, options);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

function parseOrElse(text: string, orElse: () => unknown): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return orElse();
  }
  if (!nestsWithin(value, MAX_NESTING)) throw new FormatError(TOO_DEEP);
  return value;
}

export function parseJson(text: string): unknown {
  return parseOrElse(text, () => {
    if (text.trim() === '') throw new FormatError('it is empty');
    const unclosed = /^\s*\{/.test(text) && text.split('{').length > text.split('}').length;
    if (unclosed) throw new FormatError('it is truncated: its JSON stops short');
    const slip = findSlip(text, { disallowComments: true });
    throw new FormatError(`it is not valid JSON${slip ? `: ${slip}` : ''}`);
  });
}

/** For a file that people edit: comments and trailing commas are fine, and so is a file with nothing else. */
export function parseLenientJson(text: string): unknown {
  const options = { allowTrailingComma: true, allowEmptyContent: true };
  // The file as we first write it has one comment, at the top, and should not cost every start a second parser.
  return parseOrElse(text.replace(/^\/\/[^\r\n]*/, ''), () => {
    const slip = findSlip(text, options);
    if (slip) throw new FormatError(slip);
    return jsonc().parse(text, [], options) as unknown;
  });
}
