// The host under load. It runs on one core, its visitors are in this process, and all of it is on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { sleep } from '../support/pty';
import { connect, newKey, openTerminal } from '../support/ssh-client';
import { median, quantile, report, snake3310 } from './measure';

const STEP_MS = 88;
const WATCH_MS = 30_000;
const WARM_UP_KEYS = 30;
const COUNTS = (process.env.PLAYERS ?? '200,225,250,275,300,350,400').split(',').map(Number);

async function withHost(work: (host: { port: number; megabytes(): number; cpuMs(): number }) => Promise<void>) {
  const home = mkdtempSync(join(tmpdir(), 'snake3310-bench-'));
  const cores = availableParallelism();
  const pin = (list) => execFileSync('taskset', ['-apc', list, String(process.pid)]);
  const command = snake3310('serve', '--port', '0', '--max-players', '1000', '--max-per-address', '1000');
  const server = spawn('taskset', ['-c', '0', ...command], {
    env: { PATH: process.env.PATH, SNAKE3310_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const proc = (file) => readFileSync(`/proc/${server.pid}/${file}`, 'utf8');
  try {
    pin(`${Math.min(1, cores - 1)}-${cores - 1}`);
    const port = Number(/:(\d+)/.exec(String((await once(server.stdout, 'data'))[0]))[1]);
    server.stdout.resume();
    await work({
      port,
      megabytes: () => Number(/VmRSS:\s+(\d+)/.exec(proc('status'))[1]) / 1024,
      cpuMs: () =>
        10 *
        proc('stat')
          .split(' ')
          .slice(13, 15)
          .reduce((sum, ticks) => sum + Number(ticks), 0),
    });
  } finally {
    pin(`0-${cores - 1}`);
    server.kill('SIGTERM');
    await once(server, 'exit');
    rmSync(home, { recursive: true, force: true });
  }
}

async function visit(port, name, command, key = newKey()) {
  const client = await connect(port, name, key);
  const channel = await openTerminal(client, command);
  await once(channel, 'data');
  return { client, channel };
}

/** Weaves to the right for ever, with two keys a second. */
async function player(port, number) {
  const { client, channel } = await visit(port, `p${number}`, 'play snake2 --level 9');
  const arrivals: number[] = [];
  let turn = 0;
  channel.on('data', (bytes) => bytes.includes(0xe2) && arrivals.push(performance.now()));
  const start = () => {
    channel.write('\r');
    const steering = setInterval(() => channel.write('wdsd'[turn++ % 4]), 500);
    client.on('close', () => clearInterval(steering));
  };
  return { client, arrivals, start };
}

/** How long after each step's time the next picture came. The grid is the one that suits a player's arrivals best. */
function lateness(arrivals: number[], from: number, to: number): number[] {
  const behind = (phase) => (at) => (at - phase + 0.5 + 1e4 * STEP_MS) % STEP_MS;
  const total = (phase) => arrivals.map(behind(phase)).reduce((sum, ms) => sum + ms, 0);
  const phase = arrivals.map((at) => [total(at), at]).sort(([a], [b]) => a - b)[0]?.[1] ?? from;
  const late = [];
  for (let due = phase - STEP_MS * Math.floor((phase - from) / STEP_MS); due < to - 1000; due += STEP_MS)
    late.push((arrivals.find((at) => at >= due - 0.5) ?? to) - due);
  return late;
}

export function hostPlayers() {
  return withHost(async ({ port, megabytes, cpuMs }) => {
    const players = [];
    const emptyMb = megabytes();
    for (const count of COUNTS) {
      const first = players.length;
      while (players.length < count) players.push(await player(port, players.length));
      for (const { start } of players.slice(first)) await sleep(10).then(start);
      await sleep(5000);
      for (const { arrivals } of players) arrivals.length = 0;
      const [from, cpuBefore] = [performance.now(), cpuMs()];
      await sleep(WATCH_MS);
      const [to, cpu, each] = [performance.now(), (cpuMs() - cpuBefore) / WATCH_MS, (megabytes() - emptyMb) / count];
      const late = players.flatMap(({ arrivals }) => lateness([...arrivals], from, to));
      const slow = quantile(late, 0.99);
      const isTarget = count === 200;
      report(
        `${count} players at level 9`,
        `99% within ${slow.toFixed(1)} ms, ${Math.round(100 * cpu)}% of a core`,
        isTarget ? '15 ms' : undefined,
        slow <= 15,
      );
      if (isTarget) report('memory for each', `${each.toFixed(2)} MB`, '2 MB', each <= 2);
      if (slow > 15) break;
    }
    for (const { client } of players) client.destroy();
  });
}

/** The phone itself answers 72 ms after a key. The rest is ours, and the loopback's both ways. */
export function hostKeys() {
  return withHost(async ({ port }) => {
    const { client, channel } = await visit(port, 'kim', 'play snake2');
    const extra = [];
    await sleep(5000);
    for (let i = 0; i < WARM_UP_KEYS + 200; i++) {
      const pressedAt = performance.now();
      channel.write('\x1b[B');
      while (!(await once(channel, 'data'))[0].includes(0xe2));
      if (i >= WARM_UP_KEYS) extra.push(performance.now() - pressedAt - 72);
      await sleep(60);
    }
    client.end();
    const slow = quantile(extra, 0.99);
    report(
      "a menu's answer, beyond the phone's delay",
      `median ${median(extra).toFixed(1)} ms, 99% within ${slow.toFixed(1)}`,
      '5 ms',
      slow <= 5,
    );
  });
}

/** Fifty players and as many guests come and go. Each starts a game, and half of them drop the link. */
export function hostVisits() {
  return withHost(async ({ port, megabytes }) => {
    const keys = Array.from({ length: 100 }, (_, i) => (i % 2 ? newKey() : null));
    const readings = [];
    const come = async (number) => {
      const { client, channel } = await visit(
        port,
        `v${number % 100}`,
        number % 5 ? 'play snake2 --level 9' : 'quick',
        keys[number % 100],
      );
      channel.write('\r');
      await sleep(150);
      if (number % 4 < 2) return client.destroy();
      channel.write('q');
      await once(channel, 'close');
      client.end();
    };
    for (let done = 0; done < 2000; done += 10) {
      await Promise.all(Array.from({ length: 10 }, (_, i) => come(done + i)));
      readings.push(megabytes());
    }
    const quarters = [0, 1, 2, 3].map((i) => median(readings.slice(50 * i, 50 * i + 50)));
    report(
      'memory in each quarter of 2,000 visits',
      `${quarters.map((mb) => mb.toFixed(0)).join(', ')} MB`,
      'under 5% more in the second half',
      quarters[3] < 1.05 * quarters[1],
    );
  });
}
