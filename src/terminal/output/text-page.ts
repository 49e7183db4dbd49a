// A page of plain text in the terminal's own colours, to be selected with the mouse.
import type { Size } from '../terminal';
import { withWrapping } from './modes';
import type { Renderer } from './renderer';

const FOOTER = 'Enter goes back.';

/** The terminal wraps a long line itself, so that a selection of it has no break. It is written once, so that one lasts. */
export function textPage(texts: readonly string[], { columns, rows }: Size): Renderer {
  const pages = texts.map((text) => [...text.split('\n'), FOOTER]);
  const heightOf = (lines: readonly string[]): number =>
    lines.reduce((sum, { length }) => sum + Math.max(1, Math.ceil(length / columns)), 0);
  const lines = pages.find((page) => heightOf(page) <= rows) ?? pages[pages.length - 1];
  const unsent = [withWrapping(lines.join('\r\n'))];
  return { hasRoomFor: () => false, draw: () => unsent.pop() ?? '' };
}
