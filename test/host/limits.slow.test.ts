// What one visitor can cost the others. Each host here has a small limit, and another visitor who must play on.
import { readdirSync, readFileSync } from 'node:fs';
import { connect as connectSocket } from 'node:net';
import { join } from 'node:path';
import { BaseAgent, utils } from 'ssh2';
import { Player } from '../../src/phone/player';
import { RESTORED } from '../support/cli';
import { contentsOf, jsonIn } from '../support/homes';
import { describeWith } from '../support/needs';
import { fileOf, keyFile, scoringFor, smallHost, until } from '../support/hosts';
import { emulate } from '../support/fake-terminal';
import { sleep } from '../support/pty';
import { screenLines } from '../support/screen';
import { connect, newKey, openTerminal } from '../support/ssh-client';

async function visitor(host, command = 'play snake2 --level 9', terminal = {}) {
  const client = await connect(host.port, 'eve', newKey());
  const channel = await openTerminal(client, command, terminal);
  const seen = { output: '' };
  channel.on('data', (bytes) => (seen.output += bytes)).on('close', () => client.end());
  // The greeting follows the question of the name, which has a title too.
  await until(() => seen.output.includes('Welcome, eve'));
  return { client, channel, seen };
}

async function rawSocket(host, bytes) {
  const socket = connectSocket(host.port, '127.0.0.1').on('error', () => undefined);
  let heard = '';
  socket.on('data', (text) => (heard += text)).write(bytes);
  await new Promise((resolve) => socket.on('close', resolve));
  return heard;
}

async function expectStillPlaying(game) {
  const before = game.output.length;
  await game.until(() => game.output.length > before + 200);
  expect([game.running, game.shows('Continue')]).toEqual([true, false]);
}

describeWith('ssh', 'ssh-keygen')('a host', () => {
  test("a key that is offered but not signed for gets nobody's profile", async () => {
    const host = await smallHost();
    const own = newKey();
    const owner = await connect(host.port, 'kim', own);
    await openTerminal(owner, 'play snake2');
    await host.untilLogged('arrived kim');
    const [claimed, held] = [own, newKey()].map((key) => utils.parseKey(key));
    const agent = Object.assign(new BaseAgent(), {
      getIdentities: (done) => done(null, [claimed]),
      sign: (_, data, options, done) => (done ?? options)(null, held.sign(data)),
    });
    await expect(connect(host.port, 'kim', undefined, { agent, tryKeyboard: false })).rejects.toThrow(
      /authentication methods failed/,
    );
    await openTerminal(await connect(host.port, 'kim', undefined, { agent }), 'play snake2');
    await host.untilLogged('arrived guest-1');
    expect(host.log()).toContain('a signature does not match its key');

    // The real ssh, with a public key alone, asks about it and then has nothing to sign with.
    await host.play('bob').untilText('Welcome, bob');
    const publicOnly = fileOf('bob.pub', readFileSync(`${keyFile('bob')}.pub`));
    await host.play('bob', '', { key: publicOnly }).untilText('You are a guest');
    expect(host.log().match(/arrived \S+/g)).toEqual([
      'arrived kim',
      'arrived guest-1',
      'arrived bob',
      'arrived guest-2',
    ]);
  });

  test('rubbish, silence, floods and odd requests cost only their own connection', async () => {
    const host = await smallHost({ loginMs: 1500 });
    const kim = await host.play('kim', 'play snake2 --level 9').startPlaying();
    let told = '';
    const idler = await connect(host.port, 'eve', undefined, { debug: (line) => (told += line) });
    const [silent] = await Promise.all([
      rawSocket(host, ''),
      new Promise((resolve) => idler.on('close', resolve)),
      rawSocket(host, 'GET / HTTP/1.0\r\n\r\n'),
      rawSocket(host, `SSH-2.0-x\r\n${'\xff'.repeat(500)}`),
      rawSocket(host, 'x'.repeat(1_000_000)),
      expect(
        connect(host.port, 'eve', undefined, { algorithms: { kex: ['diffie-hellman-group14-sha256'] } }),
      ).rejects.toThrow(/key exchange/),
      expect(connect(host.port, 'eve', undefined, { password: 'secret', tryKeyboard: false })).rejects.toThrow(
        /methods failed/,
      ),
    ]);
    expect([silent, told]).toEqual([
      expect.stringContaining('started within 1.5 seconds'),
      expect.stringContaining('started within 1.5 seconds'),
    ]);
    expect(host.log()).toContain('refused 127.0.0.1: SSH failed: ');

    const { client, channel, seen } = await visitor(host);
    await Promise.all(Array.from({ length: 9 }, () => openTerminal(client, 'play')));
    await expect(openTerminal(client, 'scores')).rejects.toThrow(/open failure/);
    channel.signal('KILL');
    channel.write('5'.repeat(3000));
    const screen = async () => screenLines(await emulate(seen.output, { columns: 100, rows: 30 })).join();
    await until(async () => (await screen()).includes('Some keys were dropped: the limit is 100 keys a second'));
    channel.write('5'.repeat(30_000));
    await until(() => seen.output.includes('too many keys'));
    expect(host.log().replace(/^arrived .*\n/gm, '')).toMatch(
      /it asked for more than 10 sessions\n.*it asked for a signal/,
    );
    await expectStillPlaying(kim);
  });

  test.each([
    [
      'bytes',
      { floodKeys: 1e6, byteBurst: 20_000, bytesPerSecond: 1024 },
      ({ channel }) => channel.write('\x1b[0n'.repeat(6000)),
      'too much was sent: the limit is 1 KiB a second',
    ],
    ['keys in a visit', { keysPerVisit: 3 }, ({ channel }) => channel.write('wsws'), 'a visit may have 3 keys'],
  ])('one who passes the limit on %s is told so', async (_, limits, act, message) => {
    const host = await smallHost(limits);
    act(await visitor(host));
    await host.untilLogged('left eve');
    expect(host.log()).toContain(message);
  });

  test.each([
    [0, 'Invalid channel packet size'],
    [1, 'its packets are too small'],
  ])('packets of %i bytes are refused', async (size, why) => {
    const host = await smallHost();
    const client = await connect(host.port, 'eve');
    const { _protocol: protocol } = client;
    const open = protocol.session.bind(protocol);
    protocol.session = (channel, window) => open(channel, window, size);
    client.exec('scores', () => undefined);
    await host.untilLogged(why);
    expect((await host.ssh('scores')).status).toBe(0);
  });

  test('one who stops reading gets no more frames, and is then dropped with the game saved', async () => {
    const host = await smallHost({ backlogBytes: 2000, stallMs: 1000 });
    const client = await connect(host.port, 'eve', newKey());
    client.exec('name eve', (_, channel) => channel.resume());
    await host.untilLogged('named eve');
    const { _protocol: protocol } = client;
    const open = protocol.session.bind(protocol);
    protocol.session = (channel, _, packetSize) => open(channel, 100, packetSize);
    const channel = await openTerminal(client, 'play snake2 --level 9');
    await host.untilLogged('arrived eve');
    channel.write('\r');
    await host.untilLogged('left eve');
    expect(host.log()).toContain('the terminal took nothing for 1 second');
    expect(Object.keys(JSON.parse(contentsOf(host.data)['phone.json']).paused)).toEqual(['snake2']);
    client.destroy();
  });

  test('a terminal that falls silent has its game paused and saved', async () => {
    const host = await smallHost({ silenceMs: 400 });
    const kim = await host.play('kim', 'play snake2 --level 9').startPlaying();
    await kim.until(() => kim.output.split('\x1b[5n').length > 4);
    kim.link = () => undefined;
    const [id] = readdirSync(join(host.data, 'players'));
    await until(
      () =>
        readdirSync(join(host.data, 'players', id)).includes('phone.json') &&
        jsonIn(host.data, `players/${id}/phone.json`).paused.snake2,
    );
    expect(kim.running).toBe(true);
  });

  test('a link that dies without closing gives way to its own key on a full host, and is closed in the end', async () => {
    const host = await smallHost({ maxPlayers: 2, pingMs: 200, silenceMs: 200, stallMs: 4000 });
    const games = await Promise.all(['kim', 'bob'].map((user) => host.play(user, 'play snake2').startPlaying()));
    for (const { child } of games) child.kill('SIGSTOP');
    await sleep(800);
    await host.play('kim', 'play snake2').untilShows('Continue');
    await host.untilLogged('nothing was heard for 4 seconds');
    expect(host.log()).toMatch(/left kim[^]*left bob/);
  });

  test('an idle visitor is sent away, though their terminal still answers', async () => {
    const host = await smallHost({ idleMs: 2000 });
    const kim = host.play('kim', 'play snake2 --level 9');
    await kim.untilText('Top score');
    await kim.type('\r');
    await kim.untilText('Idle: press a key within 1 second to stay');
    expect([await kim.exited, kim.modes, kim.text]).toEqual([
      1,
      RESTORED,
      expect.stringContaining('no key was pressed for 2 seconds'),
    ]);
  });

  test('a huge window is cut down', async () => {
    const host = await smallHost({ maxColumns: 100, maxRows: 30 });
    await visitor(host, 'play', { cols: 2 ** 31, rows: 2 ** 31 });
    const kim = host.play('kim', 'play snake2', { columns: 140, rows: 40 });
    await kim.untilText('This host draws in at most 100x30 of a window.');
    expect(kim.lines.filter((line, y) => (y < 30 ? line.slice(100) : line).trim() !== '')).toEqual([]);
  });

  test('a full disk is named, for one player and for all', async () => {
    const host = await smallHost({ playerDiskBytes: 12_288, diskBytes: 12_288 });
    const kim = await host.play('kim', scoringFor(host.data, 'kim')).continuePlaying();
    await host.play('bob').untilText("You are a guest, since the host's 12 KiB of disk are used up");
    await kim.untilText('Top score 9');
    await kim.quit();
    expect(kim.text).toContain('Cannot put your score on the board: your 12 KiB on this host are used up');
    expect([host.boards.top({ board: 'snake2' }), Object.keys(contentsOf(join(host.data, 'players')))]).toEqual([
      [],
      ['phone.json', 'player.json'],
    ]);
  });

  test("a bug in one visitor's phone ends that visit alone, with the terminal restored", async () => {
    const host = await smallHost();
    const [kim, bob] = await Promise.all(
      ['kim', 'bob'].map((user) =>
        host.play(user, `play snake2 --level ${user === 'kim' ? 9 : '3 --maze 1'}`).startPlaying(),
      ),
    );
    const record = jest.spyOn(Player.prototype, 'record').mockImplementation(() => {
      throw new Error('a bug');
    });
    const exitCode = await bob.exited;
    record.mockRestore();
    expect([exitCode, bob.modes, bob.text.trim()]).toEqual([
      1,
      RESTORED,
      expect.stringContaining('something went wrong on the host'),
    ]);
    expect(host.log()).toMatch(/left bob .*a bug/);
    await expectStillPlaying(kim);
  });
});
