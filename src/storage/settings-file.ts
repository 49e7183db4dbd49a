// settings.json, which people edit by hand. Changes are made to its text, so that comments and layout stay.
import { FormatError, isObject } from '../core/schema';
import { type Document, latestVersion, migrate, type Migrations } from '../core/versions';
import { type Assignment, flatten, loosely, readAssignment, readSettings } from '../settings/read-settings';
import type { Settings } from '../settings/settings';
import { jsonc, parseLenientJson } from './json';
import type { FileFormat } from './json-file';
import { REPLACEMENT } from './read';

const MIGRATIONS: Migrations = [];
const NEW_FILE = `// Settings for snake3310. "snake3310 config" lists them all.\n{\n  "version": ${latestVersion(MIGRATIONS)}\n}\n`;

export interface SettingsDocument {
  readonly text: string;
  readonly settings: Settings;
  readonly problems: readonly string[];
}

function parseDocument(text: string): Document {
  const document = parseLenientJson(text) ?? {};
  if (!isObject(document)) return migrate(document, MIGRATIONS);
  const stated = Object.entries(document).findLast(([key]) => loosely(key) === 'version')?.[1] ?? 1;
  const version = typeof stated === 'string' && /^\d+$/.test(stated) ? Number(stated) : stated;
  return migrate({ ...document, version }, MIGRATIONS);
}

export const SETTINGS_FILE: FileFormat<SettingsDocument> = {
  name: 'settings.json',
  maxBytes: 64 * 1024,
  isEditedByHand: true,
  empty: () => ({ text: NEW_FILE, ...readSettings({}) }),
  parse(text, fault) {
    if (!fault) return { text, ...readSettings(parseDocument(text)) };
    const { settings, problems } = readSettings(parseDocument(text), (json) => !json.includes(REPLACEMENT));
    return { text, settings, problems: [fault, ...problems] };
  },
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
  const group = Object.keys(document).findLast((key) => loosely(key) === loosely(path[0])) ?? path[0];
  return flatten(document).findLast(([written]) => sameSetting(written))?.[0] ?? [group, ...path.slice(1)];
}

const standsTwice = (name: string): FormatError => new FormatError(`${name} stands more than once in the file`);

/** Throws a FormatError if the change would bring a new problem or have no effect. */
export function assign({ text, problems }: SettingsDocument, assignment: Assignment): SettingsDocument {
  const { applyEdits, modify, stripComments } = jsonc();
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const start = stripComments(text).trim() === '' ? `${text}${text && eol}{}${eol}` : text;
  const document = parseDocument(start);
  const path = writtenPath(document, assignment);
  const fields = jsonc().parseTree(start)?.children ?? [];
  if (fields.filter(({ children }) => children?.[0].value === path[0]).length > 1) throw standsTwice(path[0]);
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

  const changed = SETTINGS_FILE.parse(applyEdits(start, edits));
  const newProblem = changed.problems.find((problem) => !problems.includes(problem));
  if (newProblem) throw new FormatError(newProblem);
  const inEffect = assignment.path.reduce<unknown>(
    (value, name) => (value as Record<string, unknown>)[name],
    changed.settings,
  );
  if (String(inEffect) !== String(assignment.value)) throw standsTwice(path.join('.'));
  return changed;
}
