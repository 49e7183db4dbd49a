// Parsing JSON, with the line and the cause of a syntax error.
import type * as Jsonc from 'jsonc-parser';
import { FormatError } from '../core/schema';

const MAX_NESTING = 64;
/** Five games with the most keys that a game can have. */
const MAX_CONTAINERS = 1_000_000;

/** Loaded only for a file that JSON.parse refuses, or that is being edited. */
export const jsonc = (): typeof Jsonc => require('jsonc-parser') as typeof Jsonc;

/** Checked first, because a file of nothing but brackets takes many times its size in memory once it is parsed. */
function checkBrackets(text: string): void {
  let [depth, count, isInString] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (isInString && character === '\\') i++;
    else if (character === '"' || character === '\n') isInString = character === '"' && !isInString;
    else if (!isInString && (character === ']' || character === '}')) depth = Math.max(0, depth - 1);
    else if (!isInString && (character === '[' || character === '{')) {
      if (++depth > MAX_NESTING) throw new FormatError(`it is nested too deeply (the limit is ${MAX_NESTING} levels)`);
      if (++count > MAX_CONTAINERS)
        throw new FormatError(`it has too many lists and objects (the limit is ${MAX_CONTAINERS})`);
    }
  }
}

/** JSON.parse is much faster, but takes no comments and names no line. */
function parse(text: string, parseSlowly: () => unknown): unknown {
  checkBrackets(text);
  try {
    return JSON.parse(text);
  } catch {
    return parseSlowly();
  }
}

/** Throws at the first syntax error, if there is one. */
function checkSyntax(text: string, options: Jsonc.ParseOptions, prefix = ''): void {
  let commaLine = 0;
  const visitor: Jsonc.JSONVisitor = {
    onSeparator: (_character, _offset, _length, line) => (commaLine = line),
    onError(code, offset, _length, line) {
      const isTrailingComma = text.slice(0, offset).trimEnd().endsWith(',') && /[\]}]/.test(text.charAt(offset));
      const cause = isTrailingComma
        ? 'a comma too many'
        : jsonc()
            .printParseErrorCode(code)
            .replace(/\B[A-Z]/g, ' $&');
      throw new FormatError(`${prefix}${cause.toLowerCase()} on line ${1 + (isTrailingComma ? commaLine : line)}`);
    },
  };
  jsonc().visit(text, visitor, options);
}

export function parseJson(text: string): unknown {
  return parse(text, () => {
    if (text.trim() === '') throw new FormatError('it is empty');
    const isUnclosed = /^\s*\{/.test(text) && text.split('{').length > text.split('}').length;
    if (isUnclosed) throw new FormatError('it is truncated: its JSON stops short');
    checkSyntax(text, { disallowComments: true }, 'it is not valid JSON: ');
    throw new FormatError('it is not valid JSON');
  });
}

/** For a file that people edit: comments and trailing commas are fine, and so is a file with nothing else. */
export function parseLenientJson(text: string): unknown {
  const options = { allowTrailingComma: true, allowEmptyContent: true };
  // The file as we first write it has one comment, at the top, which should not cost every start a second parser.
  return parse(text.replace(/^\/\/[^\r\n]*/, ''), () => {
    checkSyntax(text, options);
    return jsonc().parse(text, [], options);
  });
}
