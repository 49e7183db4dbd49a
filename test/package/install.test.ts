// The README's ways to get the game: outside the checkout, on a machine with no compiler.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Game } from '../support/cli';
import { jsonIn, readIn, scratch } from '../support/homes';
import { describeWith } from '../support/needs';
import { copyOfCheckout, INSTALL_MS, playersEnvironment, tarball } from '../support/package';
import { ROOT } from '../support/pty';

jest.setTimeout(INSTALL_MS);

/** The script finds the package in $1. `npmPath` leads to the npm that runs it. */
async function expectToPlay(script: string, source: string, npmPath: string[] = []) {
  const tools = ['cc', 'c++', 'gcc', 'g++', 'clang', 'clang++', 'make'];
  const broken = scratch(
    Object.fromEntries(tools.map((tool) => [tool, '#!/bin/sh\ntouch "$(dirname "$0")/used"\nexit 127\n'])),
  );
  for (const tool of tools) chmodSync(join(broken, tool), 0o755);
  const prefix = scratch();
  const env = {
    ...playersEnvironment(broken, join(prefix, 'bin'), ...npmPath),
    npm_config_yes: 'true',
    npm_config_cache: scratch(),
    npm_config_prefix: prefix,
  };

  const game = new Game('sh', ['-c', script, 'sh', source], { cwd: scratch(), env });
  await game.until(() => game.text.includes('Top score 0') || !game.running, INSTALL_MS);
  await game.startPlaying();
  expect(await game.quit()).toBe(0);
  expect(jsonIn(game.home, 'phone.json').paused).toHaveProperty('snake2');
  expect(existsSync(join(broken, 'used'))).toBe(false);
}

function gitUrl() {
  const directory = copyOfCheckout();
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Add the sources']])
    execFileSync('git', [...identity, ...args], { cwd: directory, stdio: 'pipe' });
  return `git+file://${directory}`;
}

const [toPlay, toInstall] = readIn(ROOT, 'README.md')
  .match(/^np[mx] .* URL\b.*$/gm)
  .map((line) => line.replace('URL', '"$1"'));

describeWith('git')('the game plays', () => {
  test('through npx from a tarball', () => expectToPlay('npx --package "$1" snake3310', tarball()));

  // SNAKE3310_NPM_12 is a list like PATH, of the directories that hold npm 12 and a Node that it runs on.
  const later = process.env.SNAKE3310_NPM_12?.split(delimiter);
  describe.each([['this npm', '.', []], ...(later ? [['npm 12', '^12', later]] : [])])(
    'under %s',
    (_, version, path) => {
      const check = `npm --version | grep -q '${version}'`;
      test("by the README's line to play", () => expectToPlay(`${check} && ${toPlay}`, gitUrl(), path));
      test("by the README's line to install", () =>
        expectToPlay(`${check} && ${toInstall} && snake3310`, gitUrl(), path));
    },
  );
});

test('no dependency needs a later Node than the package says', () => {
  const [own, ...others] = Object.values(jsonIn(ROOT, 'package-lock.json').packages).filter(({ dev }) => !dev);
  const floor = ({ engines }) => Number(/^>= ?(\d+(\.\d+)?)[\d.]*$/.exec(engines?.node ?? '>=0')?.[1]);
  expect(others.filter((other) => !(floor(other) <= floor(own)))).toEqual([]);
});
