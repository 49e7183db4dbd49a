// The linter is what keeps sessions away from the process, so it is shown to bite.
import { spawnSync } from 'node:child_process';
import { ROOT } from './support/pty';

const SOURCE = `import { spawn } from 'node:child_process';
import { SystemSpeaker } from './local/speaker';
export const used = [spawn, SystemSpeaker, process.pid, globalThis.process, require('node:os')];
`;

function restrictedIn(file) {
  const args = ['node_modules/eslint/bin/eslint.js', '--format', 'json', '--stdin', '--stdin-filename', file];
  const { stdout } = spawnSync(process.execPath, args, { cwd: ROOT, input: SOURCE, encoding: 'utf8' });
  return JSON.parse(stdout)[0].messages.filter(({ ruleId }) => ruleId.startsWith('no-restricted')).length;
}

test.each([
  ['src/terminal/session.ts', 5],
  ['src/terminal/local/tty.ts', 0],
])('%s gets %i complaints for touching the process, signals and the speaker', (file, count) => {
  expect(restrictedIn(file)).toBe(count);
});
