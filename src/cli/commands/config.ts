// snake3310 config, and snake3310 config set KEY VALUE
import { existsSync } from 'node:fs';
import { FormatError } from '../../core/schema';
import { printable } from '../../core/text';
import { ACTIONS, type Bindings, bindingsOf } from '../../settings/bindings';
import { type Assignment, readAssignment } from '../../settings/read-settings';
import { allowedFor, MAX_NAME, SETTING_NAMES } from '../../settings/settings';
import { reasonOf } from '../../storage/errors';
import { assign, SETTINGS_FILE, type SettingsDocument } from '../../storage/settings-file';
import { FAILURE, UserError } from '../errors';
import { checkUnlocked, ownFile, peek } from '../files';
import { loginName } from '../home';
import { printError, printLine } from '../print';
import { printTable } from '../table';

const peekSettings = (): SettingsDocument => peek(SETTINGS_FILE, (stored) => stored);

export function showConfig(): void {
  const { path } = ownFile(SETTINGS_FILE);
  const { settings, problems } = peekSettings();
  printLine(`${printable(path)}${existsSync(path) ? '' : ' (not made yet)'}\n`);
  printTable(
    ['Setting', 'Value', 'Allowed'],
    [
      ...SETTING_NAMES.map((name) => ({
        cells: [name, String(settings[name]), allowedFor(name).join(', ')],
      })),
      { cells: ['name', settings.name || (loginName() ?? ''), `up to ${MAX_NAME} characters`] },
      ...ACTIONS.map((action) => ({ cells: [`keys.${action}`, bindingsOf(settings)[action].join(' '), ''] })),
    ],
  );
  for (const problem of problems) printError(`${SETTINGS_FILE.name}: ${problem}`);
  if (problems.length > 0) process.exitCode = FAILURE;
}

/** Tried on the file as it is first, so that a bad value or a mistake in the file changes nothing. */
function checkedAssignment(key: string, value: string): { assignment: Assignment; before: Bindings } {
  try {
    const assignment = readAssignment(key, value);
    checkUnlocked(assignment.path[0], assignment.value);
    const stored = peekSettings();
    assign(stored, assignment);
    return { assignment, before: bindingsOf(stored.settings) };
  } catch (error) {
    throw error instanceof FormatError ? new UserError(error.message) : error;
  }
}

export async function setConfig(key: string, value: string): Promise<void> {
  const { assignment, before } = checkedAssignment(key, value);
  const saved = await ownFile(SETTINGS_FILE)
    .update((stored) => assign(stored, assignment))
    .catch((error) => {
      throw new UserError(`Cannot save ${SETTINGS_FILE.name}: ${reasonOf(error)}.`, FAILURE);
    });
  printLine(`${assignment.path.join('.')} is now ${[assignment.value].flat().join(' ')}`);
  for (const action of ACTIONS) {
    if (before[action].length > 0 && bindingsOf(saved.settings)[action].length === 0)
      printLine(`That leaves keys.${action} with no key.`);
  }
}
