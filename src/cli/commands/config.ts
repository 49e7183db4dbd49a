// snake3310 config, and snake3310 config set KEY VALUE
import { existsSync } from 'node:fs';
import { printable } from '../../core/format';
import { FormatError } from '../../core/schema';
import { PREFERENCE_NAMES, PREFERENCES } from '../../phone/preferences';
import { ACTIONS, type Bindings } from '../../settings/bindings';
import { type Assignment, readAssignment } from '../../settings/settings';
import { assign, SETTINGS } from '../../storage/settings-file';
import { FAILURE, printError, printLine, UserError } from '../errors';
import { peek, storedFile } from '../stored';
import { printTable } from '../table';

export function showConfig(): void {
  const { path } = storedFile(SETTINGS);
  const { settings, problems } = peek(SETTINGS);
  printLine(`${printable(path)}${existsSync(path) ? '' : ' (not made yet)'}\n`);
  printTable(
    ['Setting', 'Value', 'Allowed'],
    [
      ...PREFERENCE_NAMES.map((name) => ({
        cells: [name, String(settings[name]), PREFERENCES[name].values.join(', ')],
      })),
      ...ACTIONS.map((action) => ({ cells: [`keys.${action}`, settings.keys[action].join(' '), ''] })),
    ],
  );
  for (const problem of problems) printError(`${SETTINGS.name}: ${problem}`);
  if (problems.length > 0) process.exitCode = FAILURE;
}

/** Tried on the file as it is first, so that a bad value or a slip in the file changes nothing. */
function checkedAssignment(key: string, value: string): { assignment: Assignment; before: Bindings } {
  try {
    const assignment = readAssignment(key, value);
    const stored = peek(SETTINGS);
    assign(stored, assignment);
    return { assignment, before: stored.settings.keys };
  } catch (error) {
    throw error instanceof FormatError ? new UserError(error.message) : error;
  }
}

export function setConfig(key: string, value: string): void {
  const { assignment, before } = checkedAssignment(key, value);
  const saved = storedFile(SETTINGS).update((stored) => assign(stored, assignment));
  if (!saved) {
    process.exitCode = FAILURE;
    return;
  }
  printLine(`${assignment.path.join('.')} is now ${[assignment.value].flat().join(' ')}`);
  for (const action of ACTIONS) {
    if (before[action].length > 0 && saved.settings.keys[action].length === 0)
      printLine(`That leaves keys.${action} with no key.`);
  }
}
