// Tables for the commands that print.
import chalk from 'chalk';
import stringWidth from 'string-width';
import { printable } from '../core/text';
import { printLine } from './print';

/** chalk 4 does not know NO_COLOR. */
export const paint = new chalk.Instance({ level: process.env.NO_COLOR ? 0 : chalk.level });

export interface TableRow {
  readonly cells: readonly (string | number)[];
  readonly style?: (line: string) => string;
}

/** A column of figures is set to the right. */
export function tableLines(headings: readonly string[], rows: readonly TableRow[]): string[] {
  const texts = rows.map(({ cells }) => cells.map((cell) => printable(String(cell))));
  const columns = headings.map((heading, i) => ({
    width: Math.max(heading.length, ...texts.map((cells) => stringWidth(cells[i]))),
    figures: texts.every((cells) => /^([\d:.]+|-)$/.test(cells[i])),
  }));
  const padded = (cell: string, i: number): string => {
    const padding = ' '.repeat(columns[i].width - stringWidth(cell));
    return columns[i].figures ? padding + cell : cell + padding;
  };
  const line = (cells: readonly string[]): string => cells.map(padded).join('  ').trimEnd();
  return [headings, ...texts].map(line);
}

export function printTable(headings: readonly string[], rows: readonly TableRow[]): void {
  const [head, ...lines] = tableLines(headings, rows);
  printLine(paint.bold(head));
  rows.forEach(({ style }, i) => printLine(style ? style(lines[i]) : lines[i]));
}
