// Small pieces of text that the LCD and the terminal share.

/** 83456 becomes "1:23". */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** 83456 becomes "1:23.4". */
export function formatStopwatch(ms: number): string {
  return `${formatClock(ms)}.${Math.floor((ms % 1000) / 100)}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** ["a", "b", "c"] becomes "a, b or c". */
export function listAlternatives(items: readonly (string | number | boolean)[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} or ${String(items.at(-1))}`;
}

/** A value from outside, short enough to stand in a one-line message. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > 40 ? `${text.slice(0, 37)}...` : text;
}

/** Breaks text at spaces into lines that fit, and inside a word only where the word alone is too long. */
export function wrapText(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    const joined = line ? `${line} ${word}` : word;
    if (fits(joined)) {
      line = joined;
      continue;
    }
    if (line) lines.push(line);
    line = '';
    for (const character of word) {
      if (line && !fits(line + character)) {
        lines.push(line);
        line = '';
      }
      line += character;
    }
  }
  return [...lines, line];
}

/** Such as "a whole number from 1 to 9" for a run of numbers, and "full or half" for anything else. */
export function describeValues(values: readonly (string | number)[]): string {
  const isRun = values.length > 2 && values.every((value, i) => value === Number(values[0]) + i);
  return isRun ? `a whole number from ${values[0]} to ${values[values.length - 1]}` : listAlternatives(values);
}

/** The day of an ISO date in this machine's time zone, as YYYY-MM-DD. */
export function localDay(date: string): string {
  const moment = new Date(date);
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${moment.getFullYear()}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;
}

/** 83456 becomes "1m 23s", and 4000000 "1h 6m". */
export function formatDuration(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  return minutes < 60 ? `${minutes}m ${Math.floor(ms / 1000) % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

/** Such as "1 visitor" or "3 visitors". */
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** Parts the phrases of a status, which may be set on separate lines. */
export const PHRASE_GAP = '   ';

export const joinPhrases = (...phrases: readonly (string | false | undefined)[]): string | undefined =>
  phrases.filter(Boolean).join(PHRASE_GAP) || undefined;

/** Keeps room for a figure that changes, so that what follows it stays in its columns. No line breaks in that room. */
export const padded = (text: string, width: number): string => text.padEnd(width, '\u00a0');

/** For 1 to 20. */
export const ordinal = (place: number): string => place + (['st', 'nd', 'rd'][place - 1] ?? 'th');
