// The package as it would be published, and npm as a player would run it.
import { execSync } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratch } from './homes';
import { ROOT } from './pty';

export const INSTALL_MS = 400_000;
const SOURCES =
  'bin src scripts docs examples package.json package-lock.json tsconfig.json .gitignore README.md CHANGELOG.md LICENSE';

export function copyOfCheckout() {
  const directory = scratch();
  for (const name of SOURCES.split(' ')) cpSync(join(ROOT, name), join(directory, name), { recursive: true });
  return directory;
}

/** It keeps the user's registry settings, but none of what "npm test" says about this checkout. */
export function playersEnvironment(...firstOnPath: string[]) {
  const ours = /^(npm_(?!config_(registry|userconfig))|SNAKE3310_HOME|TERM|NO_COLOR|L[AC]|PATH$)/i;
  const path = process.env.PATH.split(delimiter).filter((directory) => !directory.includes('node_modules'));
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name))),
    PATH: [...firstOnPath, ...path].join(delimiter),
  };
}

/** The one that `.ci/run` has packed, or else a new one. */
export function tarball() {
  if (process.env.SNAKE3310_TARBALL) return process.env.SNAKE3310_TARBALL;
  // Packing builds afresh, which in the checkout would pull the build from under the other tests.
  const directory = copyOfCheckout();
  symlinkSync(join(ROOT, 'node_modules'), join(directory, 'node_modules'), 'junction');
  execSync('npm pack --silent', { cwd: directory, env: playersEnvironment() });
  const name = readdirSync(directory).find((each) => each.endsWith('.tgz'));
  return join(directory, name);
}
