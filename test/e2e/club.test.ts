// A host for a club, with real visits: results are earned, members meet, and the owner can mend things.
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TINY } from '../../src/lcd/fonts/tiny';
import { BACKSPACE, ENTER, ESCAPE, Game, RESTORED, run, SCORES_ONCE, UP } from '../support/cli';
import { scratch } from '../support/homes';
import { fileOf, keyFile, scoringFor, serve, smallHost, until } from '../support/hosts';
import { describeWith } from '../support/needs';
import { BIN, sleep } from '../support/pty';
import { kindOf } from '../support/phone';

const told = (text) => ({ stderr: expect.stringContaining(text) });
const phoneOf = (host, index = 0) => host.host.router.visitors[index].phone;
const boardOf = async (host) => JSON.parse((await host.ssh('scores snake2 --json', 'guest', null)).stdout).snake2;

describeWith('ssh', 'ssh-keygen')('a place on a board is earned', () => {
  test('the window that continues a game takes it from the others', async () => {
    const host = await smallHost();
    const command = scoringFor(host.data, 'kim');
    const first = await host.play('kim', command).untilShows('Continue');
    const second = await host.play('kim', command).untilShows('Continue');
    await second.type(ENTER);
    await first.untilText('goes on in another window');
    expect(first.shows('Continue')).toBe(false);
  });

  test('a window that waits at the still screen is sent back to its menu when another opens', async () => {
    const host = await smallHost();
    const command = scoringFor(host.data, 'kim');
    const first = await host.play('kim', command).untilShows('Continue');
    await first.type(ENTER);
    await first.untilText('Steer to ');
    await host.play('kim', command).untilShows('Continue');
    await first.untilShows('Continue');
    expect(kindOf(phoneOf(host).handset.active)).toBe('menu');
  });

  test('the eleventh quick pause unranks a game, and nothing is said until three are left', async () => {
    const host = await smallHost();
    const kim = await host.play('kim', scoringFor(host.data, 'kim')).untilShows('Continue');
    for (let pause = 1; pause <= 11; pause++) {
      kim.child.write(ENTER);
      await kim.untilText('Steer to ');
      kim.child.write('0');
      await sleep(30);
      kim.child.write('p');
      await kim.untilText(
        pause < 7 ? 'Continue: Paused in' : pause < 11 ? `${10 - pause} quick pause` : 'Unranked: over 10 pauses',
      );
    }
    await kim.type(ENTER, '0');
    await kim.untilText('over 10 quick pauses');
    await kim.type('\t');
    await kim.untilShows('Unranked: pauses', TINY);
    expect([await boardOf(host), phoneOf(host).player.profile.scores.snake2.length]).toEqual([[], 1]);
  });

  test('a claimed lag unranks a game of which any part used it, and the menu says so first', async () => {
    const host = await smallHost();
    const command = scoringFor(host.data, 'kim');
    const claiming = await host.play('kim', command.replace('--lag off', '--lag 300')).untilShows('Continue');
    expect(claiming.text).toMatch(/Unranked while Lag is set/);
    await claiming.type(ENTER);
    await claiming.untilText('Steer to ');
    await claiming.quit();
    const honest = await host.play('kim', command).continuePlaying();
    await honest.untilText('Lag was set by hand');
    expect(await boardOf(host)).toEqual([]);
  });

  test("a visitor's bests are their own, and each id names a recording", async () => {
    const host = await smallHost();
    const kim = await host.play('kim', `play snake2 --level 9 ${SCORES_ONCE.join(' ')}`).startPlaying();
    await kim.untilText('the seed was chosen');
    await kim.quit();
    const [[best], none] = await Promise.all(
      ['kim', 'bob'].map(async (user) => JSON.parse((await host.ssh('bests --json', user)).stdout).snake2),
    );
    expect([best.score, none, (await host.ssh(`recording ${best.id}`, 'bob')).status]).toEqual([9, [], 1]);
    expect(JSON.parse((await host.ssh(`recording ${best.id}`)).stdout).result.score).toBe(9);
  });

  test('a maze that is pasted is kept on the host, and shared as the same text', async () => {
    const host = await smallHost();
    const rows = ['####................', ...Array(8).fill('.'.repeat(20))];
    const kim = await host.play('kim', 'play snake2').untilShows('New game');
    kim.child.write(`\x1b[200~${rows.join('\r')}\x1b[201~`);
    await kim.untilText('Add this maze?');
    await kim.type(ENTER);
    await kim.untilText('It is in My mazes as maze');
    await kim.type(UP, UP, ENTER);
    await kim.untilText('Select the text');
    await kim.type(ENTER);
    await kim.quit();
    const stored = readFileSync(join(host.players.homeOf(host.players.all[0].id), 'mazes/maze.txt'), 'utf8');
    expect([stored, kim.text.replace(/ +$/gm, '')]).toEqual([
      `${rows.join('\n')}\n`,
      expect.stringContaining(rows.join('\n')),
    ]);
  });

  test('a live game ignores a claimed lag', async () => {
    const host = await smallHost();
    await host.play('kim', 'arena --lag 300').untilText('Room code');
    const [kim] = host.host.router.visitors;
    await until(() => kim.lagMs < 150 && (kim.roundTripMs ?? 0) < 150);
    expect(kim.place.kind).toBe('room');
  });

  test("new keys' games have seeds of their own", async () => {
    const host = await smallHost();
    for (const name of ['kim', 'bob', 'cat']) await host.play(name, 'play snake2').startPlaying();
    expect(new Set([0, 1, 2].map((i) => phoneOf(host, i).game.match.setup.seed)).size).toBeGreaterThan(1);
  });
});

describeWith('ssh', 'ssh-keygen')('members meet', () => {
  test('a plain visit says who is here, and one key accepts a duel with someone who waits', async () => {
    const host = await smallHost();
    await host.play('kim', 'quick').untilShows('Waiting');
    const bob = await host.play('bob').untilShows('wants a duel', TINY);
    expect(bob.shows('Daily: no leader yet', TINY)).toBe(true);
    expect((await host.ssh('who', 'guest', null)).stdout).toMatch(/\nkim +Waiting for a duel\nbob +In the menus\n/);
    await bob.untilText('kim waits for a duel. Press Y');
    await bob.type('y');
    await bob.untilText('You against kim');
    expect(bob.text).not.toContain('waits for a duel');
  });

  test('an offer goes when someone else has taken it', async () => {
    const host = await smallHost();
    await host.play('kim', 'quick').untilShows('Waiting');
    const bob = await host.play('bob', 'play snake2').untilText('kim waits for a duel');
    host.lobby.leave(host.host.router.visitors[0]);
    await sleep(500);
    expect(bob.text).not.toContain('waits for a duel');
  });

  test('a new key is asked for its name, unseen, while the room that it came for waits', async () => {
    const host = await smallHost();
    const kim = await host.play('kim', 'room').untilText('  join ');
    const [command] = /join \w{6}/.exec(kim.text);
    const jane = await host.play('jane.doe', command, { accepts: false }).untilText('Your name: jane.doe');
    expect((await host.ssh('who', 'guest', null)).stdout).toMatch(/^Name +Doing\nkim +Waiting for a friend\n$/);
    await jane.type('KIM', ENTER);
    await jane.untilText('That name is taken');
    await jane.type(BACKSPACE, BACKSPACE, BACKSPACE, 'jd', ENTER);
    await kim.untilText('You against jd');
    expect([await jane.quit(), jane.modes, host.log()]).toEqual([0, RESTORED, expect.not.stringContaining('jane')]);
    await host.play('jane.doe', 'play micro', { accepts: false }).untilText('You against kim');
  });

  test('a new key that gives no name leaves nothing, and a script answers with "name"', async () => {
    const host = await smallHost();
    const jane = await host.play('jane', '', { accepts: false }).untilText('Your name: jane');
    await jane.type(ESCAPE);
    expect([await jane.exited, jane.modes, host.players.all]).toEqual([0, RESTORED, []]);
    expect((await host.ssh('name jd', 'jane')).stdout).toBe('You are now jd.\n');
    await host.play('jane', '', { accepts: false }).untilText('Online as jd');
  });

  test('one whose link drops just before the whistle has their entry', async () => {
    const host = await smallHost();
    const kim = await host.play('kim', 'arena').untilText('Room code');
    const { seat, match } = host.host.router.visitors[0].place;
    match().world.snakes[seat].tally.score = 500;
    await kim.stop();
    await host.untilLogged('left kim');
    match().world.stepsLeft = 3;
    await until(() => host.boards.top({ board: 'arena' }).length > 0);
    expect(host.boards.top({ board: 'arena' })).toMatchObject([{ name: 'kim', entry: { result: { outcome: 'won' } } }]);
  });

  test('a player is not told during play, nor twice in two minutes', async () => {
    const host = await smallHost();
    const kim = await host.play('kim', 'play snake2 --level 1').startPlaying();
    const notify = jest.spyOn(host.host.router.visitors[0], 'notify');
    await host.play('bob', 'quick').untilShows('Waiting');
    expect(notify).not.toHaveBeenCalled();
    await kim.type('p');
    await until(() => notify.mock.calls.length > 0);
    for (let i = 0; i < 3; i++) host.lobby.quickMatch(host.host.router.visitors[1]);
    expect(notify).toHaveBeenCalledTimes(1);
  });

  test('selecting someone who waits joins them', async () => {
    const host = await smallHost();
    await host.play('kim', 'quick').untilShows('Waiting');
    const bob = await host.play('bob', 'watch').untilShows('Join', TINY);
    await bob.type(ENTER);
    await bob.untilText('You against kim');
  });

  test('one who drops from the arena has their seat and score back', async () => {
    const host = await smallHost();
    const kim = await host.play('kim', 'arena').untilText('Room code');
    const { code, seat, match } = host.host.router.visitors[0].place;
    match().world.snakes[seat].tally.score = 500;
    await kim.stop();
    await host.untilLogged('left kim');
    await host.play('kim').untilText('Room code');
    const { place } = host.host.router.visitors[0];
    expect([place.code, place.seat, place.match().world.snakes[seat].tally.score >= 500]).toEqual([code, seat, true]);
  });

  test('once the owner has given the address, texts hold a command that works for a friend', async () => {
    const host = await serve();
    await host.owner('address', 'snake.example', '--port', '2222');
    const kim = await host.play('kim', 'daily --date 2026-12-02').untilShows('Start');
    await kim.type(ENTER, UP);
    await kim.untilText('Play it again');
    await kim.quit();
    expect((await host.ssh('link')).stdout).toMatch(/ssh -p 2222 snake.example link \w{8}/);
    expect((await host.ssh('daily --share')).stdout).toMatch(/\nssh -t -p 2222 snake.example race sn1-/);
  });
});

describeWith('ssh', 'ssh-keygen')('the owner', () => {
  test('renames, speaks, strikes an entry, and gives a player back to a new key', async () => {
    const host = await serve();
    const kim = await host.play('kim', scoringFor(join(host.home, 'host'), 'kim')).continuePlaying();
    await kim.untilText("on the host's board");
    await host.owner('say', 'Cake at four.');
    await kim.untilText('Cake at four.');
    await host.owner('rename', 'kim', 'kimberly');
    const [{ id, name }] = await boardOf(host);
    expect((await host.owner('scores', 'snake2')).stdout).toMatch(new RegExp(`\n1 +kimberly .* ${id}\n$`));
    expect([name, (await host.owner('strike', id)).status, await boardOf(host)]).toEqual(['kimberly', 0, []]);
    expect((await host.ssh('scores --level 9 --week')).stdout).toContain('Nobody yet');
    const [command] = /link \w{8}/.exec((await host.owner('relink', 'kimberly')).stdout);
    expect((await host.ssh(command, 'x', 'replacement')).stdout).toMatch(
      /^This key is now kimberly.\nThe key that you lost still works[^]* unlink NUMBER/,
    );
    expect(JSON.parse((await host.owner('players', '--json')).stdout)).toMatchObject([
      { name: 'kimberly', isHere: true },
    ]);
    expect(JSON.parse((await host.owner('bans', '--json')).stdout)).toEqual([]);
  });

  test.each([
    ['n', 1, ['kim']],
    ['y', 0, []],
  ])('is asked on a terminal before a player is removed, and answers %s', async (answer, status, names) => {
    const host = await serve();
    await host.play('kim').untilText('Welcome, kim');
    const owner = new Game(process.execPath, [BIN, 'serve', 'remove', 'kim'], { home: host.home });
    await owner.untilText('Remove them?');
    owner.child.write(`${answer}\r`);
    expect(await owner.exited).toBe(status);
    expect(JSON.parse((await host.owner('players', '--json')).stdout).map(({ name }) => name)).toEqual(names);
  });

  test("bans the guest who was kicked, and neither the next guest's name nor a member at that address", async () => {
    const first = await serve();
    const kim = await first.play('kim').untilText('Welcome, kim');
    const guest = await first.play('eve', '', { key: null }).untilText('You are a guest');
    await first.owner('kick', 'guest-1');
    await guest.exited;
    await first.play('ann', '', { key: null }).untilText('Online as guest-2');
    await first.owner('ban', 'guest-1');
    expect([
      await first.ssh('who'),
      await first.ssh('who', 'new'),
      await first.ssh('who', 'guest', null),
    ]).toMatchObject([{ stdout: expect.stringMatching(/\nkim /) }, told('banned'), told('banned')]);
    await Promise.all([first.owner('unban', 'guest-1'), kim.quit()]);
    first.child.kill('SIGKILL');
    await first.exited;
    await (await serve([], first.home)).play('eve', '', { key: null }).untilText('Online as guest-101');
  });

  test('must say which ban is meant where an earlier release gave two the same name', async () => {
    const { data, host } = await smallHost();
    await host.close();
    const date = '2026-12-01T00:00:00.000Z';
    const bans = ['192.0.2.1', '192.0.2.2'].map((address) => ({ name: 'guest-1', address, date }));
    writeFileSync(join(data, 'host.json'), JSON.stringify({ version: 1, bans }));
    expect(run(['serve', 'unban', 'guest-1', '--data', data])).toMatchObject(told('192.0.2.1 or 192.0.2.2'));
    run(['serve', 'unban', '192.0.2.1', '--data', data]);
    expect(JSON.parse(readFileSync(join(data, 'host.json'), 'utf8')).bans).toEqual([bans[1]]);
  });

  test('of a private host sees whose key was refused, and a member is told that a second key must be listed', async () => {
    const host = await serve(['--allow', fileOf('keys', readFileSync(`${keyFile('kim')}.pub`))]);
    await host.play('kim').untilText('Welcome, kim');
    await host.ssh('who', 'bob');
    expect(host.log()).toMatch(/refused 127.0.0.1: the key SHA256:\S+ of the user "bob" is not on the list/);
    expect((await host.ssh('link')).stdout).toContain("put that key on the host's list");
  });

  test('bars the name that they take away, and finds a player by any name that is held', async () => {
    const host = await serve();
    await host.ssh('name rude');
    await host.ssh('name rude2');
    await host.owner('rename', 'rude', 'member7');
    for (const name of ['a', 'b', 'c', 'troll', 'saint']) await host.ssh(`name ${name}`);
    expect(await host.ssh('name Rude')).toMatchObject({ status: 1, ...told('is taken') });
    expect((await host.owner('ban', 'troll')).stdout).toContain("Banned saint's keys");
    await host.owner('unban', 'rude');
    await host.owner('rename', 'saint', 'rude');
    expect((await host.ssh('name')).stdout).toBe('You are rude.\n');
  });

  test('gives out the port that the server listens on, unless another is given', async () => {
    const host = await serve();
    expect((await host.owner('address', 'snake.example')).stdout).toBe(
      `Friends are sent to: ssh -p ${host.port} snake.example\n`,
    );
  });

  test('warns a solo player again just before closing', async () => {
    const host = await serve();
    const kim = await host.play('kim', 'play snake2').untilShows('New game');
    const bob = await host.play('bob', 'arena').untilText('Room code');
    const stopping = host.owner('stop');
    await kim.untilText('The host is closing soon');
    await bob.quit();
    await kim.untilText('The host is closing in 5 seconds');
    expect((await stopping).status).toBe(0);
  });

  test('gives a reason for stopping', async () => {
    const host = await serve();
    const kim = await host.play('kim', 'play snake2').untilShows('New game');
    const stopping = host.owner('stop', '--reason', 'Back in a minute.');
    await kim.untilText('Back in a minute.');
    expect((await stopping).status).toBe(0);
  });

  test('can leave a host running with nohup', async () => {
    const child = spawn('nohup', [process.execPath, BIN, 'serve', '--port', '0'], {
      env: { ...process.env, SNAKE3310_HOME: scratch() },
    });
    let output = '';
    child.stdout.on('data', (text) => (output += text));
    try {
      await until(() => output.includes('data: '));
      child.kill('SIGHUP');
      child.kill('SIGTERM');
      await until(() => output.includes('closing on'));
      expect(output).toContain('closing on SIGTERM');
    } finally {
      child.kill('SIGKILL');
    }
  });
});
