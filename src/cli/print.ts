// Standard output and standard error, either of which may be closed or full.
import { fstatSync, writeFileSync } from 'node:fs';
import { errorCode } from '../core/error-code';
import { printable } from '../core/text';
import { reasonOf } from '../storage/errors';
import { FAILURE } from './errors';

let outputFailed = false;

export function printError(message: string, details = ''): void {
  const lines = details ? details.split(/\r?\n/).map((line) => `  ${printable(line.replaceAll('\t', '  '))}\n`) : [];
  process.stderr.write(`snake3310: ${printable(message)}\n${lines.join('')}`);
}

function failOutput(error: unknown): void {
  // A reader such as "head" may close the pipe early, and a session sees to its own terminal.
  if (outputFailed || errorCode(error) === 'EPIPE' || process.stdout.isTTY) return;
  outputFailed = true;
  printError(`cannot write to standard output: ${reasonOf(error)}`);
  process.on('exit', () => (process.exitCode ||= FAILURE));
}

export function watchOutputs(): void {
  process.stdout.on('error', failOutput);
  // Work goes on without its messages.
  process.stderr.on('error', () => undefined);
}

export function print(text: string): void {
  try {
    // Node's stream for a file takes a short write for a whole one.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    failOutput(error);
  }
}

export const printLine = (text = ''): void => print(`${text}\n`);
export const printJson = (value: unknown): void => printLine(JSON.stringify(value, null, 2));
