// What one nuisance costs a player at level 9. Each does its worst for half a minute, to a host of our own on loopback.
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyIdOf, parseKey } from '../../src/host/ssh/keys';
import { printRecording } from '../../src/match/recording-format';
import { emulate } from '../support/fake-terminal';
import { longGame } from '../support/long-game';
import { sleep } from '../support/pty';
import { screenLines } from '../support/screen';
import { connect, newKey } from '../support/ssh-client';
import { quantile, report } from './measure';
import { withHost } from './server';
import { lateness, player, visit } from './visitors';

const WATCH_MS = 30_000;
const [UP, DOWN, LEFT, ENTER, BACKSPACE] = ['\x1b[A', '\x1b[B', '\x1b[D', '\r', '\x7f'];
const PLAYERS = 50_000;
const DATE = new Date().toISOString();

function write(folder: string, name: string, text: string) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
}

/** As release b4aef26 wrote them. Returns the player's folder. */
function addPlayer(data: string, number: number, entries: object) {
  const id = number.toString(16).padStart(32, '0');
  const player = { version: 1, entries, name: `old${number}`, fingerprint: `SHA256:${id}`, joined: DATE };
  write(join(data, 'players', id), 'player.json', JSON.stringify(player, null, 2));
  return join(data, 'players', id);
}

/** `round` is run over and over while the bystander is watched. */
async function beside(port: number, figure: string, round: (count: number) => Promise<unknown>) {
  const { client, arrivals, start } = await player(port, 0, 0);
  start();
  await sleep(2000);
  const from = performance.now();
  let rounds = 0;
  while (performance.now() < from + WATCH_MS) await round(rounds++);
  const late = lateness(
    arrivals.filter((at) => at > from),
    from,
    performance.now(),
  );
  const slow = quantile(late, 0.99);
  report(
    figure,
    `99% within ${slow.toFixed(1)} ms, all in ${Math.max(...late).toFixed(0)}`,
    `the aim is 25 ms (${rounds} rounds)`,
  );
  client.destroy();
}

async function type(channel, keys: string[], gapMs = 200) {
  for (const key of keys) await sleep(gapMs).then(() => channel.write(key));
}

/** So that a nuisance who has lost their way measures nothing. Returns what checks the visitor's output, as `read` gives it. */
function mustSee(channel, pattern: RegExp, read = async (output: string) => output) {
  const pieces: Buffer[] = [];
  channel.on('data', (bytes) => pieces.push(bytes));
  return async () => {
    if (!pattern.test(await read(String(Buffer.concat(pieces))))) throw new Error(`the nuisance never saw ${pattern}`);
  };
}

const lastScreen = async (output: string) => screenLines(await emulate(output, { columns: 100, rows: 30 })).join('\n');

export function besideSeeking() {
  const recording = longGame(8);
  const prepare = (data) => {
    const entry = { ...recording.result, score: 9, level: 9, maze: 0, date: DATE, id: 'long' };
    write(join(addPlayer(data, 1, { snake2: entry }), 'board'), 'long.json', printRecording(recording));
  };
  const work = async ({ port }) => {
    const { client, channel } = await visit(port, 'eve', 'watch', null);
    const confirm = mustSee(channel, /43[01]:\d\d\/480:00 paused/, lastScreen);
    await type(channel, [BACKSPACE, UP, UP, ENTER, ENTER, ENTER]);
    await beside(port, 'beside 50 steps back a second, in 8 hours', async (count) => {
      if (count === 0) await type(channel, [ENTER, ENTER, 'p', '9']).then(() => sleep(1500));
      await type(channel, [LEFT], 20);
    });
    await confirm();
    client.destroy();
  };
  return withHost(work, {}, prepare);
}

export function besideResizing() {
  return withHost(async ({ port }) => {
    const eight = await Promise.all(
      Array.from({ length: 8 }, (_, i) =>
        visit(port, `eve${i}`, 'play snake2 --renderer sixel', null, { cols: 160, rows: 80 }),
      ),
    );
    const confirms = eight.map(({ channel }) => mustSee(channel, /P0;1q/));
    await beside(port, 'beside eight who resize in sixel', (count) => {
      for (const { channel } of eight) channel.setWindow(80 - (count % 7), 160 - (count % 5), 0, 0);
      return sleep(50);
    });
    for (const confirm of confirms) await confirm();
    for (const { client } of eight) client.destroy();
  });
}

/** More mazes than the host remembers, so that each choice is a new search. */
export function besideMazeChecks() {
  const key = newKey();
  const prepare = (data) => {
    for (let i = 0; i < 40; i++) {
      const row = () => Array.from({ length: 20 }, () => (Math.random() < i / 100 ? '#' : '.')).join('');
      const folder = join(data, 'players', keyIdOf(parseKey(key)), 'mazes');
      write(folder, `m${i}.txt`, Array.from({ length: 9 }, row).join('\n'));
    }
  };
  const work = async ({ port }) => {
    const { client, channel } = await visit(port, 'eve', 'play duel', key);
    await type(channel, [DOWN, DOWN, DOWN]);
    await beside(port, 'beside one who has mazes checked for Duel', () =>
      type(channel, [ENTER, DOWN, ENTER, ENTER], 120),
    );
    client.destroy();
  };
  return withHost(work, {}, prepare);
}

export function besideManyPlayers() {
  const key = newKey();
  const prepare = (data) => {
    write(join(data, 'players', keyIdOf(parseKey(key))), 'phone.json', '{ "version": 3, "seed": 13 }');
    for (let i = 1; i <= PLAYERS; i++) {
      const result = { outcome: 'lost', score: 1 + ((7919 * i) % 3000), length: 9, ms: 9000, contacts: 0, date: DATE };
      const ladder = { ...result, id: `d${i}`, seat: 0, rating: 800 + (i % 400), wins: 3, losses: 3, draws: 0 };
      addPlayer(data, i, { snake2: { ...result, level: 1 + (i % 9), maze: 0, id: `s${i}` }, ladder });
    }
  };
  const work = async ({ port, listenedAfterMs, megabytes }) => {
    report(
      `a host of ${PLAYERS} players listens after`,
      `${(listenedAfterMs / 1000).toFixed(1)} s, in ${megabytes().toFixed(0)} MB`,
    );
    const { client, channel } = await visit(port, 'eve', 'play snake2 --level 9 --maze 1', key);
    const reader = await connect(port, 'eve');
    // It scores once, and so stands on the boards.
    await type(channel.resume(), [ENTER]);
    const run = async (from, command) => {
      const stream = await new Promise<NodeJS.ReadableStream>((resolve, reject) =>
        from.exec(command, (error, opened) => (error ? reject(error) : resolve(opened))),
      );
      const [code] = await once(stream.resume(), 'close');
      if (code !== 0) throw new Error(`"${command}" failed`);
    };
    // A change of name puts the player on each of their boards afresh, as a new score does.
    await beside(port, 'beside "scores" after each change', async (count) => {
      await run(client, `name eve${count}`);
      await run(reader, 'scores --json');
      await sleep(100);
    });
    for (const each of [client, reader]) each.destroy();
  };
  return withHost(work, {}, prepare);
}
