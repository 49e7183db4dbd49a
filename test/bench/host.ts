// The host under load. It runs on one core, its visitors are in this process, and all of it is on loopback.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sleep } from '../support/pty';
import { newKey } from '../support/ssh-client';
import { check, median, quantile, report } from './measure';
import { withHost } from './server';
import { lateness, player, visit } from './visitors';

const WATCH_MS = 30_000;
const WARM_UP_KEYS = 30;
const countsOr = (usual: number[]) => process.env.PLAYERS?.split(',').map(Number) ?? usual;

/** Resolves to whether every count was carried. */
async function carry(counts: number[], roundTripMs: number) {
  let isCarried = true;
  await withHost(async ({ port, megabytes, cpuMs }) => {
    const players = [];
    const emptyMb = megabytes();
    for (const count of counts) {
      const first = players.length;
      while (players.length < count) players.push(await player(port, players.length, roundTripMs));
      for (const { start } of players.slice(first)) await sleep(10).then(start);
      await sleep(5000);
      for (const { arrivals } of players) arrivals.length = 0;
      const [from, cpuBefore] = [performance.now(), cpuMs()];
      await sleep(WATCH_MS);
      const [to, cpu, each] = [performance.now(), (cpuMs() - cpuBefore) / WATCH_MS, (megabytes() - emptyMb) / count];
      // A player at a time, or these terminals would fall silent and have their games paused.
      const late = [];
      for (const { arrivals } of players)
        late.push(
          ...(await sleep(5).then(() =>
            lateness(
              arrivals.filter((at) => at < to),
              from,
              to,
            ),
          )),
        );
      const slow = quantile(late, 0.99);
      report(
        `${count} players at level 9, ${roundTripMs} ms away`,
        `99% within ${slow.toFixed(1)} ms, ${Math.round(100 * cpu)}% of a core`,
      );
      if (count === counts[0]) report('memory for each', `${each.toFixed(2)} MB`);
      isCarried = slow <= 15;
      if (!isCarried) break;
    }
    for (const { client } of players) client.destroy();
  });
  return isCarried;
}

export const hostPlayers = () => carry(countsOr([200, 225, 250, 275, 300, 350, 400]), 0);

/** What 120 players cost a server: its share of the core, and what it wrote to each. */
async function costOf(env = {}, command?: string[]) {
  const cost = { cpu: 0, bytes: 0, everyMs: 0 };
  const measure = async ({ port, cpuMs }) => {
    const players = [];
    while (players.length < 120) players.push(await player(port, players.length, 0));
    for (const { start } of players) await sleep(10).then(start);
    await sleep(5000);
    for (const { sizes } of players) sizes.length = 0;
    const cpuBefore = cpuMs();
    await sleep(WATCH_MS);
    cost.cpu = (cpuMs() - cpuBefore) / WATCH_MS;
    const sizes = players.flatMap((each) => each.sizes);
    cost.bytes = Math.round(sizes.reduce((sum, size) => sum + size) / sizes.length);
    cost.everyMs = Math.round((WATCH_MS * players.length) / sizes.length);
    for (const { client } of players) client.destroy();
  };
  await withHost(measure, env, undefined, command);
  return cost;
}

/** The host beside a bare ssh2 server that writes as many bytes as often. */
export async function hostOverhead() {
  const host = await costOf();
  const bare = await costOf({ BYTES: host.bytes, EVERY_MS: host.everyMs }, [
    process.execPath,
    join(__dirname, 'bare-server.js'),
  ]);
  for (const [name, { cpu, bytes, everyMs }] of Object.entries({ 'the host': host, 'a bare server': bare }))
    report(`120 players on ${name}`, `${(100 * cpu).toFixed(1)}% of a core`, `${bytes} bytes every ${everyMs} ms`);
  report("the host's time over the bare server's", `${(host.cpu / bare.cpu).toFixed(2)} times`, 'the aim is 2');
}

/** A new host for each count, since working out the figures is itself a hiccup that would pause these games. */
export async function hostFarPlayers() {
  for (const count of countsOr([100, 125, 150, 175, 200])) if (!(await carry([count], 100))) break;
}

/** The phone itself answers 72 ms after a key. Both processes read the system's one steady clock. */
export async function hostKeys() {
  const now = () => Number(process.hrtime.bigint()) / 1e6;
  const file = join(mkdtempSync(join(tmpdir(), 'snake3310-bench-')), 'times.json');
  const presses = [];
  await withHost(
    async ({ port }) => {
      const { client, channel } = await visit(port, 'kim', 'play snake2');
      await sleep(5000);
      for (let i = 0; i < WARM_UP_KEYS + 300; i++) {
        const sentAt = now();
        channel.write('\x1b[B');
        while (!(await once(channel, 'data'))[0].includes(0xe2));
        presses.push({ sentAt, answeredAt: now() });
        await sleep(60);
      }
      client.end();
    },
    { NODE_OPTIONS: `--require ${join(__dirname, 'socket-times.js')}`, SOCKET_TIMES: file },
  );
  const { reads, writes } = JSON.parse(readFileSync(file, 'utf8'));
  rmSync(dirname(file), { recursive: true });
  const after = (times, from) => times.find((at) => at > from);
  const inHost = presses.map(({ sentAt }) => after(writes, sentAt) - after(reads, sentAt) - 72);
  const roundTrip = presses.map(({ sentAt, answeredAt }) => answeredAt - sentAt - 72);
  const [settled, whole] = [inHost, roundTrip].map((list) => list.slice(WARM_UP_KEYS));
  const spread = (list) => `median ${median(list).toFixed(1)} ms, 99% within ${quantile(list, 0.99).toFixed(1)}`;
  report("a menu's answer, beyond the phone's delay", spread(settled));
  report('the same, there and back', spread(whole));
  report(
    `the slowest of a new host's first ${WARM_UP_KEYS}`,
    `${Math.max(...inHost.slice(0, WARM_UP_KEYS)).toFixed(1)} ms`,
  );
}

/** Fifty players and as many guests come and go. Each starts a game, and half of them drop the link. */
export function hostVisits() {
  const env = { NODE_OPTIONS: `--expose-gc --require ${join(__dirname, 'collector.js')}` };
  return withHost(async ({ port, megabytes, collect }) => {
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
      if ((done + 10) % 500 > 0) continue;
      // Where V8 is in its round of collections says nothing of what the host keeps.
      await sleep(1000);
      const heap = await collect();
      await sleep(1000);
      readings.push({ heap, resident: megabytes() });
    }
    const list = (name, digits) => `${readings.map((reading) => reading[name].toFixed(digits)).join(', ')} MB`;
    report('memory after each 500 visits', list('resident', 0));
    check(
      'of which the heap',
      list('heap', 1),
      'under 5% more in the second half',
      readings[3].heap < 1.05 * readings[1].heap,
    );
    report('at its peak', `${megabytes('VmHWM').toFixed(0)} MB`);
  }, env);
}
