// Standard input, pipes and the tilde, wherever the command line names a file.
import { spawnSync } from 'node:child_process';
import { chownSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '../support/cli';
import { jsonIn, scratch } from '../support/homes';
import { serve } from '../support/hosts';
import { testWith } from '../support/needs';
import { BIN, ROOT } from '../support/pty';

const GAME = join(ROOT, 'recordings/snake2-maze.json');
const PREAMBLE = `s() { "${process.execPath}" "${BIN}" "$@"; }; game="${GAME}"; maze() { printf '#..#\\n....\\n'; };`;

function bash(script, env = {}) {
  const [cwd, HOME] = [scratch(), scratch()];
  const options = { cwd, encoding: 'utf8', env: { PATH: process.env.PATH, HOME, ...env } };
  return { ...spawnSync('bash', ['-c', PREAMBLE + script], options), cwd, HOME };
}

test.each([
  ['cat "$game" | s verify -', /^-: Snake II, lost, score 125.*: ok/],
  ['s verify - < "$game"', /: ok/],
  ['s verify <(cat "$game") /dev/stdin < "$game"', /: ok\n.*: ok/],
  ['mkfifo pipe; cat "$game" > pipe & s share pipe', /Scored 125/],
  ['cat "$game" | s export - -o a.png', /Wrote a.png/],
  ['maze | s maze import -', /^Imported as maze. It is 4x2/],
  ['s maze show <(maze)', /^#\.\.#\.{16}\n/],
  ['maze | s versus easy easy --games 2 --maze-file -', /Share of wins/],
])('%s', (script, output) => {
  expect(bash(script)).toMatchObject({ status: 0, stdout: expect.stringMatching(output) });
});

test.each([
  ['yes | s verify -', 'cannot use standard input: it is too large (the limit is 16 MiB)'],
  ['s maze show <(yes)', 'it is too large (the limit is 64 KiB)'],
  ['s verify - < /dev/null', 'cannot use standard input: it is empty'],
  ['s verify .', 'cannot use .: it is a directory'],
])('%s is refused', (script, message) => {
  expect(bash(script)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('a game whose maze comes through standard input takes its keys from the terminal, and is there to continue', async () => {
  const script = `${PREAMBLE} maze | s play --maze-file - --lag off`;
  const game = await new Game('bash', ['-c', script]).startPlaying();
  expect([await game.quit(), Object.keys(jsonIn(game.home, 'phone.json').paused).length]).toEqual([0, 1]);
  await new Game('bash', ['-c', script], { home: game.home }).untilShows('Continue');
});

test.each([
  ['s versus easy easy --games 1 --save=~/lost', 'lost'],
  ['s export "$game" --output=~/a.png', 'a.png'],
  ["SNAKE3310_HOME='~/snake' s config set theme amber", 'snake'],
  ["XDG_CONFIG_HOME='~/xdg' s config set theme amber", 'xdg'],
  [`cp "$game" ~/a.json; maze > ~/m; s verify '~/a.json' && s maze show '~/m' && rm ~/m`, 'a.json'],
])('%s means the home directory', (script, name) => {
  const { status, cwd, HOME } = bash(script);
  expect([status, readdirSync(cwd), readdirSync(HOME)]).toEqual([0, [], [name]]);
});

test("a tilde in a person's own words stays", () => {
  expect(bash("s config set name '~/kim'").stdout).toBe('name is now ~/kim\n');
});

testWith('root')("what root's server makes in another user's directory is theirs", async () => {
  const home = scratch();
  chownSync(home, 1234, 1234);
  await serve([], home);
  const [key, socket] = ['host_key', 'host.sock'].map((name) => statSync(join(home, 'host', name)));
  expect([key.uid, key.mode & 0o777, socket.uid]).toEqual([1234, 0o600, 1234]);
});
