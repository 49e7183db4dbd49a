// The built server's owner, and the clients and habits that visitors have.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'ssh2';
import { BACKSPACE, DOWN, ENTER, Game, RESTORED, SCORES_ONCE, UP } from '../support/cli';
import { scratch } from '../support/homes';
import { scoringFor, serve, smallHost, until } from '../support/hosts';
import { describeWith } from '../support/needs';
import { ROOT } from '../support/pty';

const told = (text) => ({ stderr: expect.stringContaining(text) });

describeWith('ssh', 'ssh-keygen')('the owner', () => {
  test('sees who is here, greets them, and kicks a guest', async () => {
    const host = await serve();
    await host.owner('welcome', 'Lunch league at noon');
    await host.play('kim', 'quick').untilText('Lunch league at noon');
    const guest = await host.play('eve', 'play micro', { key: null }).untilShows('New game');
    expect((await host.owner('who')).stdout).toMatch(
      /\nkim +127.0.0.1 .*Waiting for a duel\nguest-1 +127.0.0.1 .*In Micro\n$/,
    );
    expect((await host.owner('kick', 'guest-1')).status).toBe(0);
    expect([await guest.exited, guest.modes, guest.text]).toEqual([
      1,
      RESTORED,
      expect.stringContaining('has sent you away'),
    ]);
    expect(await host.owner('kick', 'guest-1')).toMatchObject({
      status: 2,
      ...told('nobody called "guest-1" is here'),
    });
    expect(await host.owner('welcome', '\x1b[2J')).toMatchObject({ status: 2, ...told('plain text') });
  });

  test("bans a player's keys and a guest's address, through a restart and until it is lifted", async () => {
    const first = await serve();
    const kim = await first.play('kim', 'play snake2').startPlaying();
    await first.owner('ban', 'Kim');
    expect([await kim.exited, kim.modes, kim.text]).toEqual([1, RESTORED, expect.stringContaining('has banned you')]);
    const guest = await first.play('eve', 'play snake2', { key: null }).startPlaying();
    expect((await first.owner('ban', 'guest-1')).stdout).toContain('Banned guests and new keys at 127.0.0.1');
    expect(await guest.exited).toBe(1);
    first.child.kill('SIGKILL');
    await first.exited;

    const host = await serve([], first.home);
    expect((await host.owner('bans')).stdout).toMatch(/\nkim .*\nguest-1 +127.0.0.1 /);
    expect(await host.ssh('scores', 'bob')).toMatchObject(told('has banned you'));
    await host.owner('unban', '127.0.0.1');
    expect([await host.ssh('scores', 'bob'), await host.ssh('scores')]).toMatchObject([
      { status: 0 },
      told('has banned you'),
    ]);
    await host.owner('unban', 'kim');
    await host.play('kim', 'play snake2').untilShows('Continue');
  });

  test('stops the host once its duel is over, and everyone is warned even at 80×24', async () => {
    const host = await serve();
    const kim = host.play('kim', 'room --rounds 5');
    await kim.untilText('  join ');
    const bob = host.play('bob', / (join \w{6})/.exec(kim.text)[1], { columns: 80, rows: 24, renderer: 'narrow' });
    await kim.untilText('You against bob');
    const stopping = host.owner('stop', '--within', '60');
    await Promise.all([kim, bob].map((game) => game.untilText('The host is closing')));
    const late = host.play('cat', 'quick');
    expect([await late.exited, late.text]).toEqual([1, expect.stringContaining('the host is closing')]);
    await bob.type(BACKSPACE, ENTER);
    await kim.untilShows('You won!');
    expect([await host.exited, await kim.exited, kim.modes]).toEqual([0, 1, RESTORED]);
    expect((await stopping).stdout).toBe('Stopping. 1 live game is under way, and has 1 minute to finish.\nStopped.\n');
    expect(await host.owner('stop')).toMatchObject({ status: 1, ...told('no server is running') });
  });

  test("the docs' back-up copies the data, and not the link to it", async () => {
    const root = scratch();
    symlinkSync((await smallHost()).data, join(root, 'snake3310'));
    const [command] = /tar .*\/var\/lib\/snake3310.*/.exec(readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8'));
    execFileSync('sh', ['-c', command.replace('/var/lib', root)], { cwd: root });
    expect(String(execFileSync('sh', ['-c', 'tar -tf *.tar.gz'], { cwd: root }))).toBe('./\n./host_key\n');
  });
});

describeWith('ssh', 'ssh-keygen')('a visitor', () => {
  test('links a second key, is told how, changes their name, and unlinks it', async () => {
    const host = await serve();
    await host.play('kim').untilText('Welcome, kim');
    const laptop = host.play('kim', '', { key: 'laptop' });
    await laptop.untilText('Welcome, kim2');
    await laptop.quit();
    expect(laptop.text).toMatch(/ssh HOST link[^]*agent may have offered another key/);
    const [command] = /link \w{8}/.exec((await host.ssh('link')).stdout);
    expect((await host.ssh(command, 'kim', 'laptop')).stdout).toMatch(/^This key is now kim\./);
    expect((await host.ssh('keys', 'x', 'laptop')).stdout).toMatch(
      /^kim's keys:\n1 {2}SHA256:\S+\n2 {2}\S+ {2}\(this key\)\n$/,
    );
    expect([await host.ssh('name kim2'), await host.ssh('name a/b'), await host.ssh('name Søren')]).toMatchObject([
      told('is taken'),
      told('cannot be used'),
      { stdout: 'You are now Soren.\n' },
    ]);
    const again = host.play('x', 'quick', { key: 'laptop' });
    await until(() => host.log().includes('arrived Soren'));
    await host.ssh('unlink 2');
    expect([await again.exited, again.text]).toEqual([1, expect.stringContaining('this key has been unlinked')]);
    expect([await host.ssh('unlink 1'), await host.ssh('link', 'kim', null)]).toMatchObject([
      told('only key'),
      told('needs an SSH key'),
    ]);
  });

  test('sees boards by week and by level, on which a chosen seed does not rank', async () => {
    const host = await serve();
    const [kim, bob] = await Promise.all([
      host.play('kim', scoringFor(join(host.home, 'host'), 'kim')).continuePlaying(),
      host.play('bob', `play snake2 --level 9 ${SCORES_ONCE.join(' ')}`).startPlaying(),
    ]);
    await Promise.all([kim.untilText("number 1 on the host's board"), bob.untilText('the seed was chosen')]);
    const names = async (flags) =>
      JSON.parse((await host.ssh(`scores --json ${flags}`)).stdout).snake2.map(({ name }) => name);
    expect([await names(''), await names('--week --level 9'), await names('--level 8')]).toEqual([
      ['kim'],
      ['kim'],
      [],
    ]);
    expect(await host.ssh('scores micro --level 2')).toMatchObject({ status: 2, ...told('only snake2') });
    const cat = await host.play('cat', 'watch').untilShows('kim');
    await cat.type(BACKSPACE, UP, UP, ENTER, ENTER, DOWN, DOWN, ENTER);
    await cat.untilText('Level 9, maze 1');
  });

  test("prints the Daily's set-up, and their own result", async () => {
    const host = await serve();
    expect(await host.ssh('daily --share')).toMatchObject({ status: 1, ...told('play it first') });
    // One that ends by itself.
    const kim = await host.play('kim', 'daily --date 2026-12-02').untilShows('Start');
    await kim.type(ENTER, UP);
    await kim.untilText('Play it again');
    await kim.quit();
    expect((await host.ssh('daily --share')).stdout).toMatch(/^snake3310 Daily 2026-12-02\n[^]*practice/);
    expect(JSON.parse((await host.ssh('daily --json --date 2026-12-02', 'guest', null)).stdout)).toMatchObject({
      date: '2026-12-02',
      tries: 0,
    });
  });

  test('needs no key in a script, as the user guest', async () => {
    const host = await serve();
    const script = (user) =>
      host.exec('ssh', ['-o', 'BatchMode=yes', ...host.options(user, null), '127.0.0.1', 'scores']);
    expect([await script('guest'), await script('kim')]).toMatchObject([{ status: 0, stderr: '' }, { status: 255 }]);
  });

  test.each(['hmac-sha2-512', 'hmac-sha2-512-etm@openssh.com'])('may pin %s', async (mac) => {
    const host = await smallHost();
    const args = ['-m', mac, '-c', 'aes256-ctr', ...host.options('kim'), '127.0.0.1', 'who'];
    expect(await host.exec('ssh', args)).toMatchObject({ status: 0, stdout: 'Nobody is here.\n' });
  });

  test('shares one connection through ControlMaster, with no complaint', async () => {
    const host = await serve();
    const socket = join(scratch(), 'master');
    const shared = [...host.options('kim'), '-S', socket];
    const master = new Game('ssh', [...shared, '-M', '-t', '127.0.0.1', 'play snake2']);
    await master.untilText('Your name: kim');
    await master.type(ENTER);
    await master.startPlaying();
    for (let i = 0; i < 12; i++)
      expect(await host.exec('ssh', [...shared, '127.0.0.1', 'name'])).toEqual({
        status: 0,
        stdout: 'You are kim.\n',
        stderr: '',
      });
    expect([await master.quit(), master.modes]).toEqual([0, RESTORED]);
    expect(host.log()).not.toContain('refused');
  });

  test('who is too slow over the fingerprint sees a closed connection, and nothing like tampering', async () => {
    const host = await smallHost({ loginMs: 1000 });
    const asked = new Game('ssh', ['-o', 'StrictHostKeyChecking=ask', ...host.options('kim'), '127.0.0.1', 'scores']);
    await asked.untilText('(yes/no');
    await host.untilLogged('no game or command was started');
    await asked.type('yes\r');
    expect([await asked.exited, asked.text]).toEqual([
      255,
      expect.not.stringMatching(/authentication code|corrupt|Bad packet/i),
    ]);
  });

  test('may ask to log in afresh after a refused key, as Paramiko does', async () => {
    const host = await smallHost();
    const client = new Client().on('error', () => undefined);
    const tries = [
      { type: 'password', username: 'guest', password: '' },
      { type: 'none', username: 'guest' },
    ];
    const authHandler = (_methods, _partial, next) => {
      if (tries.length === 1 && !client.hasAskedAgain) {
        client.hasAskedAgain = true;
        return client._protocol.service('ssh-userauth');
      }
      next(tries.shift());
    };
    client.connect({ host: '127.0.0.1', port: host.port, username: 'kim', authHandler });
    await once(client, 'ready');
    client.end();
    expect([tries, client.hasAskedAgain]).toEqual([[], true]);
  });
});

describeWith('dbclient')('Dropbear', () => {
  test('gets in at once', async () => {
    const host = await serve();
    const args = ['-y', '-y', '-p', String(host.port), 'guest@127.0.0.1', 'scores ladder'];
    expect(await host.exec('dbclient', args, { HOME: scratch() })).toMatchObject({
      status: 0,
      stdout: 'Ladder\nNobody yet.\n',
    });
  });
});
