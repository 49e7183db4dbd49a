// Scratch directories that are removed when a test file ends.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const made: string[] = [];
afterAll(() => made.forEach((directory) => rmSync(directory, { recursive: true, force: true, maxRetries: 3 })));

export function scratch(files: Record<string, string | Buffer> = {}): string {
  const directory = mkdtempSync(join(tmpdir(), 'snake3310-test-'));
  made.push(directory);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(directory, name), content);
  return directory;
}

export const readIn = (directory: string, name: string) => readFileSync(join(directory, name), 'utf8');
export const jsonIn = (directory: string, name: string) => JSON.parse(readIn(directory, name));

/** Every file under the directory, with its content. */
export function contentsOf(directory: string) {
  const files = readdirSync(directory, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(files.map((file) => [file.name, readIn(file.parentPath, file.name)]));
}
