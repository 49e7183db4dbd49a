// A terminal's screen of pixels, decoded by libraries that are not ours.
import { inflateSync } from 'node:zlib';
import { decode } from 'sixel';

const TOKEN =
  /\x1b\[(\d+);(\d+)H|\x1bP0;1q([^\x1b]*)\x1b\\|((?:\x1b_G[^\x1b]*m=1[^\x1b]*\x1b\\)*\x1b_G[^\x1b]*\x1b\\)|\x1b\[2J/g;

const OPAQUE_BLACK = Buffer.of(0, 0, 0, 255).readUInt32LE();

/**
 * Sixels go when the screen is cleared. kitty's images are taken to stay until they are replaced or deleted. The last
 * argument gives it the habits of iTerm2 and Konsole.
 */
export function showPixels(output: string, { columns, rows }, cell, { fillsHoles = false, padsBands = false } = {}) {
  const [width, height] = [columns * cell.width, rows * cell.height];
  const kept = new Map();
  let [sixels, x, y] = [[], 0, 0];
  for (const [whole, row, column, sixel, kitty] of output.matchAll(TOKEN)) {
    if (row) [x, y] = [(Number(column) - 1) * cell.width, (Number(row) - 1) * cell.height];
    else if (sixel) {
      const image = decode(sixel, { fillColor: fillsHoles ? OPAQUE_BLACK : 0 });
      if (image.width > 1000 || image.height > 1000) throw new Error('xterm would cut this image off');
      if (y + 6 * Math.ceil(image.height / 6) > height - cell.height)
        throw new Error('this image would scroll the screen');
      const padding = new Uint32Array(padsBands ? image.width * ((6 - (image.height % 6)) % 6) : 0).fill(OPAQUE_BLACK);
      sixels.push({
        x,
        y,
        width: image.width,
        data: Buffer.concat([Buffer.from(image.data8), Buffer.from(padding.buffer)]),
      });
    } else if (kitty) {
      const commands = [...kitty.matchAll(/_G([^;\x1b]*);?([^\x1b]*)/g)];
      const keys = Object.fromEntries(commands[0][1].split(',').map((pair) => pair.split('=')));
      const payload = Buffer.from(commands.map((command) => command[2]).join(''), 'base64');
      if (keys.a === 'd') kept.clear();
      if (keys.a === 'T') kept.set(keys.i, { x, y, width: Number(keys.s), data: inflateSync(payload) });
    } else if (whole) sixels = [];
  }
  const data = Buffer.alloc(4 * width * height);
  for (const image of [...sixels, ...kept.values()]) {
    for (let i = 0; i < image.data.length; i += 4) {
      const at = 4 * ((image.y + Math.floor(i / 4 / image.width)) * width + image.x + ((i / 4) % image.width));
      if (image.data[i + 3]) for (let channel = 0; channel < 4; channel++) data[at + channel] = image.data[i + channel];
    }
  }
  return { width, height, data, isEmpty: sixels.length + kept.size === 0 };
}

/** Finds the LCD of the green theme by its ink, which must reach its top, bottom and left, and reads each pixel's middle. */
export function findLcd({ width, height, data }) {
  const isInk = (x, y) => [0x1a, 0x26, 0x16].every((level, i) => Math.abs(data[4 * (y * width + x) + i] - level) <= 2);
  let [left, top, bottom] = [width, height, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (isInk(x, y)) [left, top, bottom] = [Math.min(left, x), Math.min(top, y), y];
  }
  const scale = Math.round((bottom - top + 1) / 48);
  const middle = (start, pixel) => start + pixel * scale + (scale >> 1);
  return {
    scale,
    frame: Uint8Array.from({ length: 84 * 48 }, (_, i) =>
      Number(isInk(middle(left, i % 84), middle(top, Math.floor(i / 84)))),
    ),
  };
}
