// Arena on a host. It runs on one core, and its visitors are in this process, on loopback.
import { stepMsAt } from '../../src/games/levels';
import { sleep } from '../support/pty';
import { newKey } from '../support/ssh-client';
import { quantile, report } from './measure';
import { withHost } from './server';
import { lateness, player } from './visitors';

const WATCH_MS = 30_000;

/** One player's visits never share a field, so each key has a seat in every one of them. */
function carry(fields: number, visitorsEach: number) {
  return withHost(async ({ port, cpuMs }) => {
    const keys = Array.from({ length: visitorsEach }, newKey);
    const players = [];
    for (let field = 0; field < fields; field++)
      for (const [i, key] of keys.entries()) players.push(await player(port, i, 0, 'arena', key));
    for (const { start } of players) await sleep(5).then(start);
    await sleep(5000);
    for (const { arrivals, sizes } of players) arrivals.length = sizes.length = 0;
    const [from, cpuBefore] = [performance.now(), cpuMs()];
    await sleep(WATCH_MS);
    const [to, cpu] = [performance.now(), (cpuMs() - cpuBefore) / WATCH_MS];
    for (const { client } of players) client.destroy();
    const slow = quantile(
      players.flatMap(({ arrivals }) => lateness(arrivals, from, to, stepMsAt(7))),
      0.99,
    );
    const figure = `${fields} fields of ${visitorsEach}`;
    report(figure, `99% within ${slow.toFixed(1)} ms, ${Math.round(100 * cpu)}% of a core`, 'the aim is 15 ms');
    const bytes = players.flatMap(({ sizes }) => sizes).reduce((sum, size) => sum + size);
    report('sent to each visitor', `${(bytes / players.length / WATCH_MS).toFixed(1)} kB a second`, 'the aim is 4');
  });
}

export async function hostArena() {
  await carry(10, 8);
  await carry(20, 1);
}
