// The linter is what keeps the layers apart, so each of its rules for that is shown to bite.
import { spawnSync } from 'node:child_process';
import { ROOT } from './support/pty';

const TOUCHES_MACHINE = `import { spawn } from 'node:child_process';
import { SystemSpeaker } from './local/speaker';
export const used = [spawn, SystemSpeaker, process.pid, globalThis.process, require('node:os')];
`;

function complaints(file, input, rule) {
  const args = ['node_modules/eslint/bin/eslint.js', '--format', 'json', '--stdin', '--stdin-filename', file];
  const { stdout } = spawnSync(process.execPath, args, { cwd: ROOT, input, encoding: 'utf8' });
  return JSON.parse(stdout)[0].messages.filter(({ ruleId }) => ruleId.startsWith(rule));
}

test.each([
  ['src/terminal/session.ts', 5],
  ['src/terminal/local/tty.ts', 0],
])('%s gets %i complaints for touching the process, signals and the speaker', (file, count) => {
  expect(complaints(file, TOUCHES_MACHINE, 'no-restricted')).toHaveLength(count);
});

test('a circle of imports is refused, even if it is closed by a type', () => {
  const source = "import type { Phone } from './phone';\nexport type Context = Phone;\n";
  expect(complaints('src/phone/context.ts', source, 'own/no-import-cycle')).toHaveLength(1);
});

test('the handset may not import an app', () => {
  const source = "export { dailyScreen } from '../apps/daily';\n";
  expect(complaints('src/phone/handset/buzzer.ts', source, 'no-restricted')).toHaveLength(1);
});

test.each(['src/phone/phone.ts', 'src/cli/main.ts', 'src/host/host.ts'])(
  "%s may not import from one game's folder",
  (file) => {
    expect(complaints(file, "export { duel } from '../games/duel';\n", 'no-restricted')).toHaveLength(1);
  },
);

test.each([
  ['own/one-writer', "export { writeFileSync } from 'node:fs';\n"],
  ['regexp/no-super-linear', 'export const rule = /^[-+]*--[-+]*$/;\n'],
])('%s bites', (rule, source) => {
  expect(complaints('src/cli/main.ts', source, rule)).not.toEqual([]);
});
