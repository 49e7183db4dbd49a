// The game inside a real tmux pane, and over a real ssh to an sshd of the test's own on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { BOLD } from '../../src/lcd/fonts/bold';
import { LARGE } from '../../src/lcd/fonts/large';
import { ENTER, Game, RESTORED, SCORES_ONCE } from '../support/cli';
import { jsonIn, readIn, scratch } from '../support/homes';
import { describeWith } from '../support/needs';
import { showsText } from '../support/phone';
import { BIN } from '../support/pty';
import { readLcd } from '../support/screen';

const SSHD = '/usr/sbin/sshd';

describeWith('tmux')('in tmux', () => {
  let socket: string;
  const tmux = (...args) => execFileSync('tmux', ['-S', socket, ...args], { encoding: 'utf8' });
  afterEach(() => tmux('kill-server'));

  test('with no locale, where tmux would spoil blocks, it plays in ASCII', async () => {
    socket = join(scratch(), 'socket');
    const command = `'${process.execPath}' '${BIN}' play snake2`;
    const options = { columns: 80, rows: 24, env: { LANG: 'C' } };
    const game = new Game('tmux', ['-S', socket, '-f', '/dev/null', 'new-session', command], options);
    await game.untilText('###');
    await game.type(ENTER);
    await game.until(() => game.lines[22].includes('o'.repeat(70)));
    expect(game.text).not.toContain('__');
  });

  test("plays in the default window's 23 rows, follows a split, and gives the pane back", async () => {
    socket = join(scratch(), 'socket');
    const command = `'${process.execPath}' '${BIN}' play snake2 --level 9 ${SCORES_ONCE.join(' ')}; echo left $?; sleep 60`;
    const game = new Game('tmux', ['-S', socket, '-f', '/dev/null', 'new-session', command], { columns: 80, rows: 24 });
    const paneShows = (text, font) => showsText(readLcd([...game.lines.slice(0, 23), ''], 'narrow'), font, text);
    await game.until(() => paneShows('New game', BOLD));
    expect(game.terminal.buffer.active.getLine(0).getCell(40).getBgColor()).toBe(149);
    await game.type(ENTER);
    await game.until(() => paneShows('Game over!', LARGE));
    expect(jsonIn(game.home, 'scores.json').games.snake2).toHaveLength(1);

    tmux('split-window', '-d', '-l', '9', 'sleep 60');
    await game.until(() => showsText(readLcd(game.terminal, 'braille', 1, 13), BOLD, 'New game'));
    await game.type('q');
    await game.untilText('left 0');
    expect(tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('0 1 1\n');
    expect(tmux('display', '-p', '#{pane_title}')).not.toContain('snake3310');
  });
});

describeWith(
  'ssh',
  'ssh-keygen',
  SSHD,
)('over ssh', () => {
  let server;
  let connect: (home: string, flags: string) => Game;

  beforeAll(async () => {
    const keys = scratch();
    for (const name of ['host', 'user'])
      execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', join(keys, name)]);
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address();
    await once(probe.close(), 'close');
    writeFileSync(join(keys, 'known'), `[127.0.0.1]:${port} ${readIn(keys, 'host.pub')}`);
    // Debian's sshd wants this when it runs as root, and only its service makes it.
    if (process.getuid() === 0) mkdirSync('/run/sshd', { recursive: true });

    const options = (...settings) => settings.flatMap((setting) => ['-o', setting]);
    const serving = options(
      `ListenAddress=127.0.0.1:${port}`,
      `AuthorizedKeysFile=${keys}/user.pub`,
      'StrictModes=no',
      'PidFile=none',
      'PasswordAuthentication=no',
      'KbdInteractiveAuthentication=no',
    );
    server = spawn(SSHD, ['-D', '-e', '-f', '/dev/null', '-h', join(keys, 'host'), ...serving]);
    expect(String(await once(server.stderr, 'data'))).toContain('listening');

    const client = [
      '-t',
      '-F',
      '/dev/null',
      '-p',
      String(port),
      '-i',
      join(keys, 'user'),
      ...options(`UserKnownHostsFile=${keys}/known`, 'IdentitiesOnly=yes', 'IdentityAgent=none', 'BatchMode=yes'),
    ];
    connect = (home, flags) => {
      const command = `env -u LANG -u LC_ALL SNAKE3310_HOME='${home}' '${process.execPath}' '${BIN}' play snake2 ${flags}`;
      return new Game('ssh', [...client, `${userInfo().username}@127.0.0.1`, command], {
        home,
        columns: 80,
        rows: 24,
        renderer: 'narrow',
      });
    };
  });
  afterAll(() => server?.kill());

  test('plays with no LANG, keeps the game when the link drops, and finishes it on the next', async () => {
    const home = scratch();
    const dropped = await connect(home, `--level 5 ${SCORES_ONCE.join(' ')}`).startPlaying();
    await dropped.stop();
    await dropped.until(() => readIn(home, 'phone.json').includes('"keys"'));

    const game = await connect(home, '').untilShows('Continue');
    await game.type(ENTER, '5');
    await game.untilShows('Game over!', LARGE);
    expect([await game.quit(), game.modes, game.bells > 1]).toEqual([0, RESTORED, true]);
    expect(jsonIn(home, 'scores.json').games.snake2).toHaveLength(1);
  });
});
