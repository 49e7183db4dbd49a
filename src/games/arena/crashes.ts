// What shows of a crash in Arena: a burst, the points that it brought, and a line of news.
import { type Box, clearestPlace, darkPixelsIn } from '../../lcd/boxes';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, TINTS } from '../../lcd/lcd';
import { sprite } from '../../lcd/sprite';
import type { Moment } from '../game';
import { YOU } from '../opponents';
import { type Field, pixelOf, stampOn } from '../walled-draw';
import type { ArenaWorld, Crash } from './world';

const BURST = sprite(`
  #..#..#
  .#.#.#.
  .......
  ##...##
  .......
  .#.#.#.
  #..#..#
`);

interface Told extends Crash {
  readonly seat: number;
}

/** One that a late key may yet take back is left out. */
function crashesIn({ snakes }: ArenaWorld, { lengths }: Moment): Told[] {
  return snakes.flatMap(({ crash, phase }, seat) =>
    crash && !(phase === 'crashed' && lengths?.[seat]) ? { ...crash, seat } : [],
  );
}

/** Until the snake is back on the field. */
const freshCrashesIn = (world: ArenaWorld, moment: Moment): Told[] =>
  crashesIn(world, moment).filter(({ seat }) => world.snakes[seat].phase !== 'waiting');

export function drawBursts(lcd: Lcd, world: ArenaWorld, moment: Moment, field: Field): void {
  for (const { seat, cell } of freshCrashesIn(world, moment)) stampOn(lcd, field, cell, BURST, TINTS[seat]);
}

/** Only a player's own, or a busy field would be full of figures. */
export function drawPoints(lcd: Lcd, world: ArenaWorld, moment: Moment, field: Field, area: Box): void {
  for (const { seat, cell, into, points } of freshCrashesIn(world, moment)) {
    if (into === null || into === seat || !moment.ownSeats.includes(into)) continue;
    const [text, [x, y]] = [`+${points}`, pixelOf(field, cell)];
    const box = clearestPlace(lcd, { x: x + 4, y: y - 3, width: TINY.measure(text) + 1, height: 7 }, area);
    if (darkPixelsIn(lcd.pixels, box) === 0) TINY.draw(lcd, text, box.x + 1, box.y + 1, TINTS[into]);
  }
}

/** Of a crash that a player had a part in. `seat` is the one in whose colour it is told. */
export function newsOf(world: ArenaWorld, moment: Moment): { text: string; seat: number } | undefined {
  const { names, ownSeats } = moment;
  const crashes = crashesIn(world, moment);
  const own = crashes.find(({ seat }) => ownSeats.includes(seat));
  if (own) {
    const { seat, into } = own;
    const name = names[seat];
    if (into === null) return { text: 'Head-on!', seat };
    const what = into !== seat ? `hit ${names[into]}` : name === YOU ? 'bit yourself' : 'bit itself';
    return { text: `${name} ${what}`, seat: into };
  }
  const [first, ...others] = crashes.filter(({ into }) => into !== null && ownSeats.includes(into));
  if (!first || first.into === null) return undefined;
  return {
    text: `${names[first.into]} cut off ${others.length > 0 ? `${others.length + 1}!` : names[first.seat]}`,
    seat: first.seat,
  };
}
