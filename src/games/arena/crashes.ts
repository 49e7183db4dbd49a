// What shows of a crash in Arena: a burst, the points that it brought, and a line of news.
import { dotWhereClear } from '../../lcd/boxes';
import { type Lcd, TINTS } from '../../lcd/lcd';
import { sprite } from '../../lcd/sprite';
import type { Viewers } from '../game';
import { YOU } from '../opponents';
import { pixelOf } from '../walled-draw';
import { drawLabel } from './label';
import { FIELD, INSIDE } from './layout';
import type { ArenaWorld, Crash } from './world';

const BURST = sprite(`
  ......#......
  .#....#....#.
  ..#...#...#..
  ...#..#..#...
  ....#...#....
  .............
  ####.....####
  .............
  ....#...#....
  ...#..#..#...
  ..#...#...#..
  .#....#....#.
  ......#......
`);
const REACH = Math.floor(BURST.width / 2);
/** From its middle. */
const BURST_DOTS = BURST.rows.flatMap((row, y) =>
  [...row].flatMap((mark, x) => (mark === '#' ? [[x - REACH, y - REACH]] : [])),
);

interface Told extends Crash {
  readonly seat: number;
}

export interface News {
  readonly text: string;
  /** The seat in whose colour it is told. */
  readonly seat: number;
}

/** One that a late key may yet take back is left out. */
function crashesIn({ snakes }: ArenaWorld, { lengths }: Viewers): Told[] {
  return snakes.flatMap(({ crash, phase }, seat) =>
    crash && !(phase === 'crashed' && lengths?.[seat]) ? { ...crash, seat } : [],
  );
}

/** The hits that the players have made. One who only watches is told of everyone's. */
function hitsAmong(crashes: readonly Told[], { ownSeats }: Viewers): (Told & { into: number })[] {
  return crashes.flatMap(({ into, ...crash }) =>
    into !== null && into !== crash.seat && (ownSeats.length === 0 || ownSeats.includes(into))
      ? { ...crash, into }
      : [],
  );
}

/** They go round the snakes, so they hide nothing, and last until the snake is back on the field. */
export function drawCrashes(lcd: Lcd, world: ArenaWorld, viewers: Viewers): void {
  const fresh = crashesIn(world, viewers).filter(({ seat }) => world.snakes[seat].phase !== 'waiting');
  for (const { seat, cell } of fresh) {
    const [x, y] = pixelOf(FIELD, cell);
    const dots = BURST_DOTS.map(([dx, dy]) => ({ x: x + dx, y: y + dy }));
    dotWhereClear(lcd, dots, INSIDE, TINTS[seat]);
  }
  for (const { cell, into, points } of hitsAmong(fresh, viewers)) {
    const [x, y] = pixelOf(FIELD, cell);
    drawLabel(lcd, `+${points}`, { x: x + REACH, y: y - 3 }, TINTS[into]);
  }
}

function describeCrash({ seat, into }: Told, { names, ownSeats }: Viewers): string {
  const name = names[seat];
  if (into === null) return ownSeats.length === 1 ? 'Head-on!' : `${name} crashed head-on`;
  return `${name} ${into !== seat ? `hit ${names[into]}` : name === YOU ? 'bit yourself' : 'bit itself'}`;
}

/** A player's own crash comes before their hits. */
export function newsOf(world: ArenaWorld, viewers: Viewers): News | undefined {
  const { names, ownSeats } = viewers;
  const crashes = crashesIn(world, viewers);
  const own = crashes.find(({ seat }) => ownSeats.includes(seat));
  if (own) return { text: describeCrash(own, viewers), seat: own.into ?? own.seat };
  const hits = hitsAmong(crashes, viewers);
  if (hits.length === 0) return undefined;
  const [{ into, seat }] = hits;
  const count = hits.filter((hit) => hit.into === into).length;
  return { text: `${names[into]} cut off ${count > 1 ? `${count}!` : names[seat]}`, seat };
}

/** The bar has room for a lone player's news. Two friends' scores fill it, and a watcher wants to see the leader. */
export const newsOutside = (world: ArenaWorld, viewers: Viewers): string | undefined =>
  viewers.ownSeats.length === 1 ? undefined : newsOf(world, viewers)?.text;
