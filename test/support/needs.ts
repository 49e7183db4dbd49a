// Tests that need something which a system may lack. They skip there, and say why.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { ROOT } from './pty';

const succeeds = (program, ...args) => spawnSync(program, args, { cwd: ROOT }).status === 0;

const FEATURES = {
  /** Signals, links, file modes and a shell. */
  Unix: () => process.platform !== 'win32',
  '/dev/full': () => existsSync('/dev/full'),
  "glibc's locales": () => existsSync('/usr/share/i18n/SUPPORTED'),
  gymnasium: () => succeeds('python3', '-c', 'import gymnasium'),
  root: () => process.getuid?.() === 0,
};

/** Any other need is a Unix program. */
const has = (need) => FEATURES[need]?.() ?? (FEATURES.Unix() && succeeds('sh', '-c', `command -v ${need}`));

/** `.ci/run` provides all but root, so there a missing need fails. */
function unlessLacking<T extends { skip: T }>(block: T, needs: string[]): T {
  const missing = needs.filter((need) => !has(need) && (need === 'root' || !process.env.SNAKE3310_TEST_ALL));
  if (missing.length === 0) return block;
  process.stderr.write(`Skipping tests in ${expect.getState().testPath} that need ${missing.join(' and ')}.\n`);
  return block.skip;
}

export const describeWith = (...needs: string[]) => unlessLacking(describe, needs);
export const testWith = (...needs: string[]) => unlessLacking(test, needs);
