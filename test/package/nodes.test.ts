// One tarball, installed once, under each Node in SNAKE3310_NODES, which is a list like PATH of node programs.
import { execSync, spawn, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { delimiter, dirname, join, relative, sep } from 'node:path';
import { text } from 'node:stream/consumers';
import { createPhone } from '../../src/index';
import { Game } from '../support/cli';
import { jsonIn, readIn, scratch } from '../support/homes';
import { INSTALL_MS, playersEnvironment, tarball } from '../support/package';
import { ROOT } from '../support/pty';
import { connect, newKey, openTerminal } from '../support/ssh-client';

const project = scratch({ 'package.json': '{}' });
const installed = join(project, 'node_modules/snake3310');
const bin = join(installed, 'bin/snake3310.js');
const { SystemRoot } = process.env;

beforeAll(() => {
  execSync(`npm install --no-audit "${tarball()}"`, { cwd: project, env: playersEnvironment(), stdio: 'pipe' });
}, INSTALL_MS);

describe('the package', () => {
  const files = () =>
    readdirSync(installed, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(installed, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));

  test('holds only what runs, its types, its docs and their examples', () => {
    expect(
      files()
        .filter((file) => !file.startsWith('docs/'))
        .sort(),
    ).toEqual([
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      'bin/snake3310.js',
      'dist/cli.js',
      'dist/index.d.ts',
      'dist/index.js',
      'dist/module-wrapper.js',
      'dist/serve.js',
      'dist/switch-on.js',
      'examples/bot.py',
      'examples/engine.py',
      'examples/search.mjs',
      'examples/snake_env.py',
      'package.json',
    ]);
  });

  test('requires only what is installed with it', () => {
    const code = files()
      .flatMap((file) => (file.endsWith('.js') ? readIn(installed, file) : []))
      .join();
    const required = [...code.matchAll(/\b(?:require|import)\(\s*"([^".][^"]*)"/g)].map(([, name]) => name);
    const packages = required.filter((name) => !isBuiltin(name));
    expect(packages).toContain('pngjs');
    expect(packages.filter((name) => !(name in jsonIn(installed, 'package.json').dependencies))).toEqual([]);
  });

  test('holds every page, heading and picture that its docs link to', () => {
    const anchorsIn = (page) =>
      [...readIn(installed, page).matchAll(/^#+ (.*)/gm)].map(
        ([, heading]) =>
          `${page}#${heading
            .toLowerCase()
            .replace(/[^\w -]/g, '')
            .replaceAll(' ', '-')}`,
      );
    const linksIn = (page) =>
      [...readIn(installed, page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(#[^)"]*)?/g)].map(
        ([, path, anchor = '']) => (path ? join(dirname(page), path).replaceAll(sep, '/') : page) + anchor,
      );
    const pages = files().filter((file) => file.endsWith('.md'));
    const [links, targets] = [pages.flatMap(linksIn), [...files(), ...pages.flatMap(anchorsIn)]];
    expect(links).toContain('docs/snake2.gif');
    expect(links.filter((link) => !targets.includes(link))).toEqual([]);
  });

  test.each(['node16', 'nodenext'])('has types that compile under module %s, with no other types', (module) => {
    const source = `
      import { createMatch, createPhone, type Board, type Match, type Recording } from 'snake3310';
      const match: Match = createMatch({ game: 'arcade', pace: 'half' }).clone();
      const level: number = 3;
      export const used: [Board | undefined, Recording] = [createPhone({ level }).board, match.recording()];
      // @ts-expect-error There is no such pace.
      createPhone({ pace: 'double' });`;
    for (const file of ['a.cts', 'b.mts']) writeFileSync(join(project, file), source);
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const args = [tsc, '--strict', '--noEmit', '--module', module, 'a.cts', 'b.mts'];
    expect(spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' })).toMatchObject({
      stdout: '',
      status: 0,
    });
  });
});

describe.each((process.env.SNAKE3310_NODES ?? process.execPath).split(delimiter))('under %s', (node) => {
  const options = () => ({ cwd: project, encoding: 'utf8', env: { SNAKE3310_HOME: scratch(), SystemRoot } }) as const;

  test('the first screen shows in a terminal', async () => {
    const game = new Game(node, [bin], { env: { SystemRoot } });
    await game.untilFrame(createPhone({ game: 'snake2' }).frame());
    expect(await game.quit()).toBe(0);
  });

  test('verify passes a recording', () => {
    expect(spawnSync(node, [bin, 'verify', join(ROOT, 'recordings/snake2-maze.json')], options())).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/score 125.*: ok\n$/),
      stderr: '',
    });
  });

  test('versus plays a bot from a file, which may import the library', () => {
    writeFileSync(
      join(project, 'bot.mjs'),
      "import { createBot } from 'snake3310'; export default createBot('normal');",
    );
    const { stdout, stderr } = spawnSync(node, [bin, 'versus', 'bot.mjs', 'easy', '--games', '2', '--json'], options());
    // A busy machine makes it slow enough to report its progress.
    expect(stderr).toMatch(/^(Playing 2 games: \d+%\n)*$/);
    expect(JSON.parse(stdout)).toMatchObject({ wins: 2, losses: 0 });
  });

  test('serve lets a visitor play, and offers the best key exchange', async () => {
    const server = spawn(node, [bin, 'serve', '--port', '0'], { ...options(), timeout: 30_000 });
    const complaints = text(server.stderr);
    const [, port] = /127.0.0.1:(\d+)/.exec((await once(server.stdout, 'data'))[0]);
    const client = await connect(Number(port), 'kim', newKey());
    // A client under the same Node gets the post-quantum key exchange exactly where Node has it.
    const asking = `const client = new (require('ssh2').Client)().on('error', () => process.exit())
      .on('handshake', ({ kex }) => (console.log(kex, 'encapsulate' in require('crypto')), process.exit()));
      client.connect({ host: '127.0.0.1', port: ${port}, username: 'guest' });`;
    expect(spawnSync(node, ['-e', asking], { cwd: ROOT, encoding: 'utf8' }).stdout).toMatch(
      /^(mlkem768x25519-sha256 true|curve25519-sha256\S* false)\n$/,
    );
    const channel = await openTerminal(client, 'play snake2');
    for await (const [bytes] of on(channel, 'data')) if (bytes.includes('Top score')) break;
    channel.write('q');
    expect(await once(channel, 'exit')).toEqual([0]);
    client.end();
    server.kill();
    expect(await complaints).toBe('');
  });
});
