// Snake II's 4 × 4 sprites. A strip by direction runs up, right, down, left.
import { type Direction, DIRECTIONS } from '../../core/direction';
import { type Sprite, sprite, spriteStrip } from '../../lcd/sprite';

export function byDirection(art: string): Readonly<Record<Direction, Sprite>> {
  const strip = spriteStrip(art);
  return Object.fromEntries(DIRECTIONS.map((direction, i) => [direction, strip[i]])) as Record<Direction, Sprite>;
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

/** By the sides that they join: top and left, top and right, bottom and left, bottom and right. */
export const CORNER = spriteStrip(`
  .##.  .##.  ....  ....
  #.#.  .#.#  ##..  ..##
  ##..  ..##  #.#.  .#.#
  ....  ....  .##.  .##.
`);

export const BULGING_CORNER = spriteStrip(`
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
