// The package as a player gets it: through npx, outside the checkout, on a machine with no compiler.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describeWith, Game } from '../support/cli';
import { jsonIn, scratch } from '../support/homes';
import { ROOT } from '../support/pty';

const INSTALL_MS = 400_000;
const SOURCES = [
  'bin',
  'src',
  'scripts',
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

describe('the packed tarball', () => {
  let tarball: string;
  beforeAll(() => {
    // Packing builds afresh, which in the checkout would pull the build from under the other tests.
    const directory = copyOfCheckout();
    symlinkSync(join(ROOT, 'node_modules'), join(directory, 'node_modules'));
    // Yarn runs this script alone before it packs.
    execFileSync('npm', ['run', 'prepack'], { cwd: directory });
    const { scripts, ...manifest } = jsonIn(directory, 'package.json');
    writeFileSync(
      join(directory, 'package.json'),
      JSON.stringify({ ...manifest, scripts: { ...scripts, prepare: undefined, prepack: undefined } }),
    );
    execFileSync('npm', ['pack', '--silent'], { cwd: directory });
    tarball = join(
      directory,
      readdirSync(directory).find((name) => name.endsWith('.tgz')),
    );
  }, INSTALL_MS);

  test('plays', () => playThroughNpx(tarball), INSTALL_MS);

  test.each(['node16', 'nodenext'])('has types that compile under module %s, with no other package', (module) => {
    const source = `
      import { createMatch, createPhone, type Board, type Match, type Recording } from 'snake3310';
      const match: Match = createMatch({ game: 'arcade', pace: 'half' }).clone();
      const level: number = 3;
      export const used: [Board | undefined, Recording] = [createPhone({ level }).board, match.recording()];
      // @ts-expect-error There is no such pace.
      createPhone({ pace: 'double' });`;
    const consumer = scratch({ 'a.cts': source, 'b.mts': source });
    const installed = join(consumer, 'node_modules/snake3310');
    mkdirSync(installed, { recursive: true });
    execFileSync('tar', ['xzf', tarball, '-C', installed, '--strip-components', '1']);
    const args = [
      join(ROOT, 'node_modules/typescript/bin/tsc'),
      '--strict',
      '--noEmit',
      '--module',
      module,
      'a.cts',
      'b.mts',
    ];
    expect(spawnSync(process.execPath, args, { cwd: consumer, encoding: 'utf8' })).toMatchObject({
      stdout: '',
      status: 0,
    });
  });
});

test('no dependency needs a later Node than the package says', () => {
  const [own, ...others] = Object.values(jsonIn(ROOT, 'package-lock.json').packages).filter(({ dev }) => !dev);
  const floor = ({ engines }) => Number(/^>= ?(\d+(\.\d+)?)[\d.]*$/.exec(engines?.node ?? '>=0')?.[1]);
  expect(others.filter((other) => !(floor(other) <= floor(own)))).toEqual([]);
});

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
