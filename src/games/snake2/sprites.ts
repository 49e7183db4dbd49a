// Snake II's 4 × 4 sprites.
import { sprite, spritesByDirection, spriteStrip } from '../../lcd/sprite';

export const HEAD = spritesByDirection(`
  ....  #...  #.#.  ...#
  .##.  .##.  .##.  .##.
  .##.  ###.  .##.  .###
  #.#.  ....  ....  ....
`);

/** With food or a creature in the next cell. */
export const OPEN_HEAD = spritesByDirection(`
  ....  #.#.  #.#.  .#.#
  #..#  .#..  .##.  ..#.
  .##.  ##..  #..#  ..##
  #.#.  ..#.  ....  .#..
`);

export const BODY = spritesByDirection(`
  .##.  ....  .##.  ....
  ..#.  ##.#  .#..  #.##
  .#..  #.##  ..#.  ##.#
  .##.  ....  .##.  ....
`);

export const BULGE = spritesByDirection(`
  .##.  .##.  .##.  .##.
  #.##  ##.#  ##.#  #.##
  ##.#  #.##  #.##  ##.#
  .##.  .##.  .##.  .##.
`);

export const TAIL = spritesByDirection(`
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
