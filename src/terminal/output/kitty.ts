// kitty's graphics protocol. The picture is a grid of tiles, each an image that is replaced when it changes, so that
// the terminal never holds more than one screenful.
import type * as Zlib from 'node:zlib';
import type { Box } from '../../lcd/boxes';
import { channelsOf } from '../picture/colour';
import { PARTS, type Raster } from '../picture/raster';
import type { PartColours } from '../picture/themes';
import { moveTo } from './modes';
import type { PixelProtocol, Placing } from './pixel-protocol';

const TILE_COLUMNS = 8;
export const TILE_ROWS = 4;
const FIRST_ID = 33_100;
/** The protocol's limit for one command. */
const CHUNK = 4096;
const OPAQUE = 255;

/** q=2 asks for no answer, not even to an error. */
const command = (keys: string, payload = ''): string => `\x1b_G${keys},q=2${payload && ';'}${payload}\x1b\\`;

function transmit(keys: string, payload: string): string {
  let text = '';
  for (let start = 0; start < payload.length; start += CHUNK) {
    const more = start + CHUNK < payload.length ? 1 : 0;
    text += command(start === 0 ? `${keys},m=${more}` : `m=${more}`, payload.slice(start, start + CHUNK));
  }
  return text;
}

/** The raster must be whole cells. */
export class Kitty implements PixelProtocol {
  private readonly deflate = (require('node:zlib') as typeof Zlib).deflateSync;
  private readonly tile: Pick<Box, 'width' | 'height'>;
  private readonly tilesAcross: number;
  private hasSent = false;

  constructor(
    private readonly raster: Raster,
    private readonly placing: Placing,
  ) {
    this.tile = { width: TILE_COLUMNS * placing.cell.width, height: TILE_ROWS * placing.cell.height };
    this.tilesAcross = Math.ceil(raster.width / this.tile.width);
  }

  send(changed: readonly Box[], colours: PartColours): string {
    const { tile, tilesAcross } = this;
    const tiles = new Set<number>();
    for (const { x, y, width, height } of changed) {
      for (let row = Math.floor(y / tile.height); row * tile.height < y + height; row++) {
        for (let column = Math.floor(x / tile.width); column * tile.width < x + width; column++)
          tiles.add(row * tilesAcross + column);
      }
    }
    const rgba = PARTS.flatMap((part) => (colours[part] ? [...channelsOf(colours[part].rgb), OPAQUE] : [0, 0, 0, 0]));
    const palette = new Uint32Array(Uint8Array.from(rgba).buffer);
    this.hasSent ||= tiles.size > 0;
    return [...tiles].map((number) => this.sendTile(number, palette)).join('');
  }

  erase(): string {
    return this.hasSent ? command('a=d,d=A') : '';
  }

  private sendTile(number: number, palette: Uint32Array): string {
    const { raster, tile, tilesAcross } = this;
    const { cell, column, row } = this.placing;
    const [x, y] = [(number % tilesAcross) * tile.width, Math.floor(number / tilesAcross) * tile.height];
    const [width, height] = [Math.min(tile.width, raster.width - x), Math.min(tile.height, raster.height - y)];
    const dots = raster.crop({ x, y, width, height });
    const pixels = new Uint32Array(dots.length);
    for (let i = 0; i < dots.length; i++) pixels[i] = palette[dots[i]];
    // Sized in cells as well, so that the tiles meet even if the size of a cell was guessed.
    const keys = `a=T,i=${FIRST_ID + number},p=1,f=32,o=z,s=${width},v=${height},c=${width / cell.width},r=${height / cell.height},C=1`;
    return (
      moveTo(column + x / cell.width, row + y / cell.height) + transmit(keys, this.deflate(pixels).toString('base64'))
    );
  }
}
