// settings.json, which people edit by hand. Changes are made to its text, so that comments and layout stay.
import type * as Jsonc from 'jsonc-parser';
import { checkVersion, FormatError, isObject } from '../core/schema';
import { type Assignment, flatten, readAssignment, readSettings, type Settings } from '../settings/settings';
import type { FileFormat } from './stored-file';

const VERSION = 1;
const NEW_FILE = `// Settings for snake3310. "snake3310 config" lists them all.\n{\n  "version": ${VERSION}\n}\n`;

export interface SettingsDocument {
  readonly text: string;
  readonly settings: Settings;
  readonly problems: readonly string[];
}

/** Loaded only by those who have a settings file. */
const jsonc = (): typeof Jsonc => require('jsonc-parser') as typeof Jsonc;

function parseDocument(text: string): Record<string, unknown> {
  const errors: Jsonc.ParseError[] = [];
  let document: unknown;
  try {
    document = jsonc().parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  } catch {
    throw new FormatError('it is nested too deeply');
  }
  const error = errors.at(0);
  if (error) {
    const fault = jsonc()
      .printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new FormatError(`${fault} on line ${text.slice(0, error.offset).split(/\r\n?|\n/).length}`);
  }
  return checkVersion(isObject(document) ? { version: VERSION, ...document } : document, VERSION);
}

export const SETTINGS: FileFormat<SettingsDocument> = {
  name: 'settings.json',
  maxBytes: 64 * 1024,
  empty: () => ({ text: NEW_FILE, ...readSettings({}) }),
  parse: (text) => ({ text, ...readSettings(parseDocument(text)) }),
  print: ({ text }) => text,
};

/** The path as the file spells it, such as "Theme" for "theme", so that a change replaces the line that is there. */
function writtenPath(document: Record<string, unknown>, { path, value }: Assignment): string[] {
  const sameSetting = (written: string[]): boolean => {
    try {
      return readAssignment(written.join('.'), value).path.join() === path.join();
    } catch {
      return false;
    }
  };
  return flatten(document).findLast(([written]) => sameSetting(written))?.[0] ?? [...path];
}

/** Throws a FormatError if the change would bring a new problem or have no effect. */
export function assign({ text, problems }: SettingsDocument, assignment: Assignment): SettingsDocument {
  const { applyEdits, modify, stripComments } = jsonc();
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const start = stripComments(text).trim() === '' ? `${text}${text && eol}{}${eol}` : text;
  const document = parseDocument(start);
  const path = writtenPath(document, assignment);
  const replacesGroup = path.length > 1 && !isObject(document[path[0]]);
  const edits = modify(
    start,
    replacesGroup ? [path[0]] : path,
    replacesGroup ? { [path[1]]: assignment.value } : assignment.value,
    {
      formattingOptions: { eol, insertSpaces: indent !== '\t', tabSize: indent.length },
      // At the end, a new line would come between the last one and its comment.
      getInsertionIndex: () => 0,
    },
  );

  const changed = SETTINGS.parse(applyEdits(start, edits));
  const newProblem = changed.problems.find((problem) => !problems.includes(problem));
  if (newProblem) throw new FormatError(newProblem);
  const inEffect = assignment.path.reduce<unknown>(
    (value, name) => (value as Record<string, unknown>)[name],
    changed.settings,
  );
  if (String(inEffect) !== String(assignment.value))
    throw new FormatError(`${path.join('.')} stands more than once in the file`);
  return changed;
}
