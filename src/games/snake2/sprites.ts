// Snake II's 4 × 4 sprites. A strip by direction runs up, right, down, left.
import { type Direction, DIRECTIONS } from '../../core/direction';
import { type Sprite, sprite, spriteStrip } from '../../lcd/sprite';

function byDirection(art: string): Readonly<Record<Direction, Sprite>> {
  const strip = spriteStrip(art);
  return Object.fromEntries(DIRECTIONS.map((direction, i) => [direction, strip[i]])) as Record<Direction, Sprite>;
}

/** By the sides that they join: top and left, top and right, bottom and left, bottom and right. */
function byCorner(art: string): Readonly<Record<string, Sprite>> {
  const strip = spriteStrip(art);
  return { 'up-left': strip[0], 'up-right': strip[1], 'down-left': strip[2], 'down-right': strip[3] };
}

export const HEAD = byDirection(`
  ....  #...  #.#.  ...#
  .##.  .##.  .##.  .##.
  .##.  ###.  .##.  .###
  #.#.  ....  ....  ....
`);

/** With food or a creature in the next cell. */
export const OPEN_HEAD = byDirection(`
  ....  #.#.  #.#.  .#.#
  #..#  .#..  .##.  ..#.
  .##.  ##..  #..#  ..##
  #.#.  ..#.  ....  .#..
`);

export const BODY = byDirection(`
  .##.  ....  .##.  ....
  ..#.  ##.#  .#..  #.##
  .#..  #.##  ..#.  ##.#
  .##.  ....  .##.  ....
`);

export const BULGE = byDirection(`
  .##.  .##.  .##.  .##.
  #.##  ##.#  ##.#  #.##
  ##.#  #.##  #.##  ##.#
  .##.  .##.  .##.  .##.
`);

export const TAIL = byDirection(`
  .##.  ....  ..#.  ....
  .##.  ..##  ..#.  ##..
  ..#.  ####  .##.  ####
  ..#.  ....  .##.  ....
`);

export const CORNER = byCorner(`
  .##.  .##.  ....  ....
  #.#.  .#.#  ##..  ..##
  ##..  ..##  #.#.  .#.#
  ....  ....  .##.  .##.
`);

export const BULGING_CORNER = byCorner(`
  ###.  .###  ....  ....
  #.#.  .#.#  ##..  ..##
  ##..  ..##  #.#.  .#.#
  ....  ....  ###.  .###
`);

export const FOOD = sprite(`
  .#..
  #.#.
  .#..
  ....
`);

/** Two cells wide. */
export const CREATURES = spriteStrip(`
  ##...#..  ....##..  ..####..  ..##....  .#.#.#..  ........
  ##..###.  #..##.#.  ########  .#.##.#.  #.#####.  #.......
  ..######  #.#####.  #.####.#  #######.  ########  ########
  ....#.#.  .#######  #.#..#.#  ..####..  ..#..#..  .#.#.#.#
`);
