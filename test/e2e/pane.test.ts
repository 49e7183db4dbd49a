// The game beside one's work: in a tmux that has its default settings, and with messages from a shell.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ENTER, Game, launch, run } from '../support/cli';
import { scratch } from '../support/homes';
import { describeWith } from '../support/needs';
import { BIN, sleep } from '../support/pty';

describeWith('tmux')('in tmux as it comes', () => {
  let socket;
  const tmux = (...args) => execFileSync('tmux', ['-S', socket, ...args], { encoding: 'utf8' });
  afterEach(() => tmux('kill-server'));
  // With no maze, a snake that is left alone runs for ever.
  const PLAY = `'${process.execPath}' '${BIN}' play snake2 --level 9 --lag off`;
  const pane = () => tmux('capture-pane', '-p', '-t', '%0');

  function attach(command) {
    socket = join(scratch(), 'socket');
    return new Game('tmux', ['-S', socket, '-f', '/dev/null', 'new-session', command], { columns: 120, rows: 40 });
  }

  test.each([
    ['another pane', ['split-window', '-l', '2', 'sleep 60']],
    ['another window', ['new-window', 'sleep 60']],
    ['copy mode', ['copy-mode']],
    ['detaching', ['detach-client']],
  ])('%s pauses the game', async (_, leaving) => {
    const game = await attach(PLAY).untilText('New game:');
    await game.type(ENTER);
    await sleep(1000);
    expect(pane()).not.toMatch(/Continue:|New game:/);
    tmux(...leaving);
    await game.until(() => pane().includes('Continue: Paused'));
    expect(tmux('show', '-g', 'focus-events')).toBe('focus-events off\n');
  });

  test("a game in a popup plays on, though it has inherited a hidden pane's name", async () => {
    const game = await attach('sleep 60').untilText('[0]');
    tmux('new-window', 'sleep 60');
    tmux('bind', 'g', 'display-popup', '-E', '-w', '82', '-h', '26', `TMUX_PANE=%0 ${PLAY}`);
    await game.type('\x02', 'g');
    await game.untilText('New game:');
    await game.type(ENTER);
    await sleep(1000);
    expect(game.text).not.toMatch(/Continue:|New game:/);
    await game.type('p');
    await game.untilText('Continue: Paused');
  });
});

describeWith('Unix')('a message', () => {
  const send = (home, ...words) => run(['message', ...words], home);

  test('reaches each copy with the same config directory, by any path, and no other, then or later', async () => {
    const [home, link] = [join(scratch(), 'long'.repeat(40)), join(scratch(), 'link')];
    mkdirSync(home);
    symlinkSync(home, link);
    expect(send(home, 'too early')).toMatchObject({ status: 0, stdout: '', stderr: '' });
    const games = [launch(['snake2'], { home }), launch(['demo'], { home }), launch(['snake2'])];
    for (const game of games) await game.untilText('core');
    await sleep(500);
    expect(send(link, '--- 2\nfailed', '\x1b[31mred\x1b[m!\x07', 'x'.repeat(5000)).status).toBe(0);
    const title = `snake3310 - 1 message received: ${'--- 2 failed red!? '.padEnd(158, 'x')}..`;
    for (const game of games.slice(0, 2)) await game.until(() => game.title === title);
    expect([games[2].title, readdirSync(home)]).toEqual(['snake3310 - Top score 0', []]);
  });

  test('does not wait for a game that is stopped or has been killed', async () => {
    const home = scratch();
    const [stopped, killed] = [launch(['snake2'], { home }), launch(['snake2'], { home })];
    for (const game of [stopped, killed]) await game.untilShows('New game');
    await sleep(500);
    await killed.stop();
    stopped.child.kill('SIGSTOP');
    expect(send(home, 'done')).toMatchObject({ status: 0, stdout: '', stderr: '' });
    stopped.child.kill('SIGCONT');
    await stopped.until(() => stopped.title.endsWith('received: done'));
  });
});

test('any key that has no other use ends the demo', async () => {
  const demo = await launch(['demo']).untilText('Any key');
  await demo.type('m');
  await demo.untilText('Muted');
  await demo.type('z');
  expect(await demo.exited).toBe(0);
});
