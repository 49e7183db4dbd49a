// The package as a player gets it: through npx, outside the checkout, on a machine with no compiler.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describeWith, Game } from '../support/cli';
import { jsonIn, scratch } from '../support/homes';
import { ROOT } from '../support/pty';

const INSTALL_MS = 400_000;
const SOURCES = [
  'bin',
  'src',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  '.gitignore',
  'README.md',
  'LICENSE',
];

function copyOfCheckout() {
  const directory = scratch();
  for (const name of SOURCES) cpSync(join(ROOT, name), join(directory, name), { recursive: true });
  return directory;
}

async function playThroughNpx(spec: string) {
  const tools = ['cc', 'c++', 'gcc', 'g++', 'clang', 'clang++', 'make'];
  const broken = scratch(
    Object.fromEntries(tools.map((tool) => [tool, '#!/bin/sh\ntouch "$(dirname "$0")/used"\nexit 127\n'])),
  );
  for (const tool of tools) chmodSync(join(broken, tool), 0o755);
  // npm keeps the user's registry settings, but none of what "npm test" says about this checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|userconfig))|SNAKE3310_HOME|TERM|NO_COLOR|L[AC])/.test(name),
  );
  const path = process.env.PATH.split(delimiter).filter((directory) => !directory.includes('node_modules'));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [broken, ...path].join(delimiter),
    npm_config_cache: scratch(),
  };

  const game = new Game('npx', ['--yes', '--package', spec, 'snake3310'], { cwd: scratch(), env });
  await game.until(() => game.text.includes('Top score 0') || !game.running, INSTALL_MS);
  await game.startPlaying();
  expect(await game.quit()).toBe(0);
  expect(jsonIn(game.home, 'phone.json').paused).toHaveProperty('snake2');
  expect(existsSync(join(broken, 'used'))).toBe(false);
}

test(
  'the packed tarball plays',
  async () => {
    // Packing builds afresh, which in the checkout would pull the build from under the other tests.
    const directory = copyOfCheckout();
    symlinkSync(join(ROOT, 'node_modules'), join(directory, 'node_modules'));
    execFileSync('npm', ['pack', '--silent'], { cwd: directory });
    await playThroughNpx(
      join(
        directory,
        readdirSync(directory).find((name) => name.endsWith('.tgz')),
      ),
    );
  },
  INSTALL_MS,
);

describeWith(['git'], 'a git URL', () => {
  test(
    'builds and plays',
    async () => {
      const directory = copyOfCheckout();
      const git = (...args) =>
        execFileSync(
          'git',
          ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...args],
          { cwd: directory, stdio: 'pipe' },
        );
      git('init');
      git('add', '.');
      git('commit', '-m', 'Add the sources');
      await playThroughNpx(`git+file://${directory}`);
    },
    INSTALL_MS,
  );
});
