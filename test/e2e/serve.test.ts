// The built server, visited with the real ssh.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { TINY } from '../../src/lcd/fonts/tiny';
import { BACKSPACE, DOWN, ENTER, RESTORED, run, SCORES_ONCE, UP } from '../support/cli';
import { jsonIn, readIn, scratch } from '../support/homes';
import { fileOf, keyFile, scoringFor, serve, until } from '../support/hosts';
import { describeWith } from '../support/needs';
import { ROOT, sleep } from '../support/pty';

const SCORING = `play snake2 --level 9 ${SCORES_ONCE.join(' ')}`;
const boards = async (host, board = '') => JSON.parse((await host.ssh(`scores ${board} --json`)).stdout);
const playersIn = (home) => (existsSync(join(home, 'host/players')) ? readdirSync(join(home, 'host/players')) : []);

async function score(host, user, options = {}) {
  const game = await host.play(user, scoringFor(join(host.home, 'host'), user), options).continuePlaying();
  await game.untilText("on the host's board");
  return game;
}

describeWith(
  'ssh',
  'ssh-keygen',
  'ssh-agent',
  'scp',
  'sftp',
)('a host', () => {
  test('two visitors duel while a third watches, and the duel is rated and verifies', async () => {
    const host = await serve();
    const kim = host.play('kim', 'room --maze 1 --rounds 5 --level 7');
    await kim.untilText('  join ');
    const bob = host.play('bob', `join ${/ join (\w{6})/.exec(kim.text)[1].toLowerCase()}`);
    await bob.untilText('Duel: You against kim');
    const startedAt = Date.now();
    await bob.type(UP);
    const cat = await host.play('cat', 'watch', { key: null }).untilShows('kim');
    await cat.type(ENTER);
    await cat.untilText('kim v bob');
    // Neither a pause nor a lost focus holds anything up.
    await kim.type('p', '\x1b[O');
    await kim.untilText('A live duel does not pause');
    // The watcher may have come too late for the first round's end, so Bob crashes until one is seen.
    const crashing = setInterval(() => void bob.type(UP), 300);
    await cat.untilShows('hit a wall', TINY).finally(() => clearInterval(crashing));
    // A duel is rated only if it has lasted ten seconds.
    await sleep(startedAt + 10_000 - Date.now());
    await bob.type(BACKSPACE, ENTER);
    await Promise.all([kim.untilShows('You won!'), cat.untilShows('kim won!'), bob.untilShows('Quick match')]);
    await kim.untilShows('bob forfeited', TINY);
    await kim.untilShows('Rating 1016 (+16)', TINY);

    const { ladder } = await boards(host, 'ladder');
    expect(ladder).toMatchObject([
      { rank: 1, name: 'kim', rating: 1016, wins: 1, losses: 0 },
      { rank: 2, name: 'bob', rating: 984, wins: 0, losses: 1 },
    ]);
    const { stdout } = await host.ssh(`recording ${ladder[0].id}`);
    expect(JSON.parse(stdout).keys.map((key) => key.slice(1))).toEqual(
      expect.arrayContaining([
        ['up', 1],
        ['resign', 1],
      ]),
    );
    expect(run(['verify', fileOf('duel.json', stdout)]).stdout).toMatch(/Duel, won.*given up.*: ok/);
    expect(playersIn(host.home)).toHaveLength(2);
  });

  test('a quick match offers a bot, pairs the next to come, and keeps a seat for one who drops', async () => {
    const host = await serve();
    const kim = await host.play('kim', 'quick').untilShows('Waiting');
    await kim.type(ENTER);
    await kim.untilText('Duel: You against Normal');
    const bob = host.play('bob', 'quick');
    await kim.untilText('Duel: You against bob');
    await bob.stop();
    await kim.untilText('bob dropped: 8 s to return');
    await host.play('bob').untilText('Duel: You against kim   You are thick and red');
    await kim.until(() => !kim.text.includes('dropped'));
    expect((await boards(host)).ladder).toEqual([]);
  });

  test('a score that was shown as saved outlasts SIGKILL, and can be watched and raced by another', async () => {
    const first = await serve();
    await score(first, 'kim');
    first.child.kill('SIGKILL');
    await first.exited;
    const host = await serve([], first.home);
    expect(/SHA256:\S+/.exec(host.log())[0]).toBe(
      execFileSync('ssh-keygen', ['-lf', join(host.home, 'host/host_key')], { encoding: 'utf8' }).split(' ')[1],
    );
    expect([/SHA256:\S+/.exec(first.log())[0], statSync(join(host.home, 'host/host_key')).mode & 0o777]).toEqual([
      /SHA256:\S+/.exec(host.log())[0],
      0o600,
    ]);
    const { snake2 } = await boards(host, 'snake2');
    expect(snake2).toMatchObject([{ rank: 1, name: 'kim', score: 9, level: 9, maze: 1 }]);
    expect((await host.ssh('scores')).stdout).toMatch(new RegExp(`^Snake II\\n.*\\n1 +kim +9 .*${snake2[0].id}\\n`));
    expect(run(['verify', fileOf('a.json', (await host.ssh(`recording ${snake2[0].id}`)).stdout)]).stdout).toMatch(
      /score 9.*: ok/,
    );

    const bob = await host.play('bob', 'watch').untilShows('bob');
    await bob.type(BACKSPACE, UP, UP, ENTER, ENTER, ENTER);
    await bob.untilShows('1 kim');
    await bob.type(ENTER, ENTER);
    await bob.untilText('Replay ');
    await bob.type(BACKSPACE, DOWN, ENTER, ENTER);
    await bob.untilText('To beat 9');
  });

  test("a name stays with its key, a guest leaves nothing, and the owner's own saves are neither shown nor touched", async () => {
    const home = scratch();
    cpSync(join(ROOT, 'test/storage/version-1'), home, { recursive: true });
    const before = readIn(home, 'scores.json');
    const host = await serve([], home);
    keyFile('other', 'rsa');
    keyFile('third', 'ecdsa');
    await host.play('kim').untilText('Welcome, kim');
    await host.play('KIM', '', { key: 'other' }).untilText('Welcome, KIM2');
    await host.play('zoë', '', { key: 'third' }).untilText('Welcome, zoe');
    await host.play('somebody', 'quick', { key: 'kim' }).until(() => /arrived kim[^]*arrived kim /.test(host.log()));
    const guest = host.play('kim', SCORING, { key: null });
    await guest.untilText('You are a guest');
    expect(guest.text).toContain('Top score 0');
    await guest.startPlaying();
    await guest.untilText('Top score 9');
    expect([await guest.quit(), guest.modes]).toEqual([0, RESTORED]);
    expect([(await boards(host)).snake2, playersIn(home).length, readIn(home, 'scores.json')]).toEqual([[], 3, before]);
    expect(host.log()).toMatch(/Z arrived guest-1 from 127.0.0.1\n[^]*Z left guest-1 after 0m \ds\n/);
  });

  test('a dropped link and SIGTERM both save, and SIGTERM restores every terminal', async () => {
    const first = await serve();
    const [kim, bob] = await Promise.all(
      ['kim', 'bob'].map((user) => first.play(user, 'play snake2 --level 9').startPlaying()),
    );
    await kim.stop();
    await until(() => first.log().includes('left kim'));
    first.child.kill('SIGTERM');
    expect([await first.exited, await bob.exited, bob.modes]).toEqual([0, 1, RESTORED]);
    expect(bob.text).toContain('the host is closing');
    const host = await serve([], first.home);
    for (const user of ['kim', 'bob']) await host.play(user, 'play snake2').untilShows('Continue');
  });

  test('each visitor has a window, a look and a bell of their own', async () => {
    const host = await serve();
    const small = host.play('kim', 'daily', {
      columns: 50,
      rows: 16,
      renderer: 'braille',
      env: { TERM: 'tmux-256color' },
    });
    const plain = await host.play('bob', `${SCORING} --colours none --sound speaker`).startPlaying();
    await small.untilShows('Daily');
    await plain.until(() => plain.bells > 0);
    small.resize(100, 30);
    small.renderer = 'half';
    await small.untilShows('Daily');
    expect([small.bells, small.output.includes('48;5;'), plain.output.includes('48;5;')]).toEqual([0, true, false]);
  });

  test('a visitor reaches the game and nothing else', async () => {
    const host = await serve();
    const marker = join(scratch(), 'made');
    const commands = [
      ['', /needs a terminal/],
      ['daily', /needs a terminal/],
      ['sh', /unknown command/],
      [`scores; touch ${marker}`, /unknown command/],
      [`scores $(touch ${marker})`, /too many arguments|the board must be/],
      ['config set theme amber', /unknown command/],
      ['serve remove kim', /unknown command/],
      ['recording ../../../host_key', /there is no recording/],
      [`play --maze-file ${marker}`, /unknown option '--maze-file'/],
      [`play duel --against ${marker}`, /--against must be easy, normal, hard or friend/],
      ['join AAAAAA', /there is no room "AAAAAA"/],
      ['\x1b]2;x\x07', /unknown command '\?]2;x\?'/],
      ['scores '.repeat(100), /may have 500 characters/],
    ];
    for (const [command, message] of commands) {
      const { status, stdout, stderr } = await host.ssh(command);
      expect([command, status > 0, stdout, stderr]).toEqual([command, true, '', expect.stringMatching(message)]);
    }

    // Forwarding is aimed at a listener of our own, which must hear nothing.
    let heard = 0;
    const listener = createServer((socket) => (heard++, socket.destroy())).listen(0, '127.0.0.1');
    await once(listener, 'listening');
    const target = `127.0.0.1:${listener.address().port}`;
    const agentSocket = join(scratch(), 'agent');
    const agent = spawn('ssh-agent', ['-D', '-a', agentSocket]);
    await until(() => existsSync(agentSocket));
    const ssh = (...args) =>
      host.exec('ssh', [...args, ...host.options('kim'), '127.0.0.1', 'scores'], {
        DISPLAY: ':999',
        SSH_AUTH_SOCK: agentSocket,
      });
    const failures = [
      await host.exec('ssh', ['-W', target, ...host.options('kim'), '127.0.0.1']),
      await ssh('-R', `0:${target}`, '-o', 'ExitOnForwardFailure=yes'),
      await host.exec('sftp', [...host.options('kim'), '127.0.0.1']),
      await host.exec('scp', ['-O', ...host.options('kim'), `127.0.0.1:${join(host.home, 'host/host_key')}`, marker]),
    ];
    await ssh('-A', '-o', `IdentityAgent=${agentSocket}`);
    const x11 = await ssh('-Y', '-o', 'XAuthLocation=/nonexistent');
    agent.kill();
    listener.close();
    expect([failures.map(({ status }) => status > 0), heard, existsSync(marker)]).toEqual([
      [true, true, true, true],
      0,
      false,
    ]);
    expect(x11.stderr).toContain('X11 forwarding request failed');
    for (const what of ['forwarding', 'file transfer', 'agent forwarding', 'X11'])
      expect(host.log()).toContain(`Z refused 127.0.0.1: it asked for ${what}`);
    expect(playersIn(host.home)).toEqual([]);
  });

  test('a full host and a crowded address are refused in words', async () => {
    const host = await serve(['--max-players', '1', '--max-per-address', '2']);
    await host.play('kim').untilText('Welcome');
    const bob = host.play('bob');
    expect([await bob.exited, bob.text]).toEqual([
      1,
      expect.stringContaining('the host is full: the limit is 1 player'),
    ]);
    await until(async () => (await host.ssh('scores')).status === 0);
    const crowded = await serve(['--max-per-address', '1']);
    await crowded.play('kim').untilText('Welcome');
    expect(await crowded.ssh('scores')).toMatchObject({
      status: 255,
      stderr: expect.stringContaining('too many connections from your address: the limit is 1'),
    });
  });

  test('a private host lets in only the keys on its list, as that changes', async () => {
    const publicKey = (name) => readFileSync(`${keyFile(name)}.pub`, 'utf8');
    const list = fileOf('allowed', `# friends\r\nrestrict ${publicKey('kim')}`);
    const host = await serve(['--allow', list]);
    const refused = { status: 255, stdout: '', stderr: expect.stringContaining('this host is private') };
    expect([
      await host.ssh('scores', 'bob'),
      await host.ssh('scores', 'kim', null),
      await host.ssh('scores'),
    ]).toMatchObject([refused, refused, { status: 0 }]);
    appendFileSync(list, publicKey('bob'));
    const [kim, bob] = await Promise.all(['kim', 'bob'].map((user) => host.play(user, 'play snake2').startPlaying()));
    writeFileSync(list, publicKey('kim'));
    expect([await bob.exited, bob.modes, bob.text, kim.running]).toEqual([
      1,
      RESTORED,
      expect.stringContaining("your key is no longer on this host's list"),
      true,
    ]);
  });

  test('the owner removes a player and their entries, with the server running or not', async () => {
    const host = await serve();
    const [kim] = await Promise.all([score(host, 'kim'), score(host, 'bob')]);
    const { owner } = host;
    expect((await owner('players')).stdout).toMatch(/\nbob .* SHA256:\S+ +here\nkim /);
    expect((await owner('remove', 'KIM')).stdout).toBe('Removed kim, with their saves and entries.\n');
    expect([await kim.exited, kim.modes, (await boards(host)).snake2.map(({ name }) => name)]).toEqual([
      1,
      RESTORED,
      ['bob'],
    ]);
    host.child.kill('SIGTERM');
    await host.exited;
    expect([
      (await owner('remove', 'kim')).stderr,
      (await owner('remove', 'bob', '--data', join(host.home, 'host'))).status,
    ]).toEqual([expect.stringContaining('there is no player "kim"'), 0]);
    expect(playersIn(host.home)).toEqual([]);
  });

  test('the stored host of this format opens whole', async () => {
    const data = scratch();
    cpSync(join(ROOT, 'test/storage/version-1-host'), data, { recursive: true });
    const host = await serve(['--data', data]);
    const { snake2, ladder } = await boards(host);
    expect([snake2, ladder]).toMatchObject([
      [{ name: 'kim', score: 9 }],
      [{ name: 'kim', rating: 1016 }, { name: 'bob' }],
    ]);
    for (const { id } of [...snake2, ...ladder])
      expect(run(['verify', fileOf('a.json', (await host.ssh(`recording ${id}`)).stdout)]).status).toBe(0);
    expect(host.log()).not.toContain('trouble');
  });
});

// Without /proc, as on macOS, a socket's path must be short.
test('a second server is refused the same data, however long its path, and the same port', async () => {
  const data = join(scratch(), 'long'.repeat(existsSync('/proc/self/fd') ? 40 : 1));
  const host = await serve(['--data', data]);
  expect(host.log()).toMatch(
    /^listening on 127.0.0.1:\d+\nhost key: ED25519 SHA256:\S+\nto play: ssh -p \d+ NAME@127.0.0.1\n/,
  );
  expect(run(['serve', '--port', '0', '--data', data])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('another server is running on it'),
  });
  expect(run(['serve', '--port', String(host.port)])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the port is in use'),
  });
});

test('a host key that cannot be read is named and never replaced', () => {
  const home = scratch();
  mkdirSync(join(home, 'host'));
  writeFileSync(join(home, 'host/host_key'), 'half a key');
  expect(run(['serve', '--port', '0'], home)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('host_key: it is not an ed25519 private key'),
  });
  expect(readIn(home, 'host/host_key')).toBe('half a key');
});

test('the game neither holds the server nor depends on ssh2, and the bundle that does has its licence', () => {
  const holds = (file) =>
    ['SSH-2.0-', 'maxPerAddress:50', '/*! ssh2'].map((text) => readIn(ROOT, `dist/${file}`).includes(text));
  expect([holds('cli.js'), holds('serve.js')]).toEqual([
    [false, false, false],
    [true, true, true],
  ]);
  const installed = Object.values(jsonIn(ROOT, 'package-lock.json').packages)
    .slice(1)
    .filter(({ dev }) => !dev);
  expect(installed.filter(({ hasInstallScript }) => hasInstallScript)).toEqual([]);
});
