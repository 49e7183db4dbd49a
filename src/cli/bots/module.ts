// A bot that is a JavaScript module. A small wrapper makes it a program like any other.
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listAlternatives, quote } from '../../core/format';
import { printable } from '../../core/text';
import { CONTEST_IDS } from '../../games/catalogue';
import { BOT_NAMES } from '../../games/opponents';
import { checkRegularFile } from '../../storage/read';
import { UserError, usingPath } from '../errors';
import { startChild } from './child';
import { BotFault, type BotOptions, LOAD_MS, type OutsideBot } from './outside-bot';
import { Program } from './program';

const MEMORY_MB = 512;

const INTERPRETERS = new Map(
  Object.entries({ '.py': 'python3', '.rb': 'ruby', '.sh': 'sh', '.pl': 'perl', '.lua': 'lua' }),
);

/** Node names the line of a syntax error only when the file is its main program. */
const syntaxErrorIn = (file: string): string =>
  spawnSync(process.execPath, ['--check', file], { encoding: 'utf8', timeout: LOAD_MS }).stderr.split('\n\n')[0];

/** Whether it is compiled, or a script for something other than Node. */
function isProgram(file: string): boolean {
  const [descriptor, bytes] = [openSync(file, 'r'), Buffer.alloc(256)];
  try {
    const start = bytes.toString('latin1', 0, readSync(descriptor, bytes));
    return start.includes('\0') || (/^#!(?!.*node)/.test(start) && !/\.[cm]?[jt]s$/i.test(file));
  } finally {
    closeSync(descriptor);
  }
}

/** For a bot that is no file. */
function guessAt(source: string): string {
  if (CONTEST_IDS.some((game) => game === source)) return `; to pick that game, give --game ${source}`;
  if (/^[\w.-]+:\d+(\/|$)/.test(source)) return `; for a server, write http://${source}`;
  return source.includes(' ') ? `; for a command, write "run:${source}"` : '';
}

export function checkModuleFile(file: string, names: readonly string[] = BOT_NAMES): void {
  if (!existsSync(file)) {
    const kinds = listAlternatives([...names, 'a file', 'run:COMMAND', 'a URL']);
    throw new UserError(`a bot must be ${kinds}, but there is no file ${quote(file)}${guessAt(file)}`);
  }
  usingPath(file, () => checkRegularFile(statSync(file)));
  const interpreter = INTERPRETERS.get(parse(file).ext.toLowerCase());
  if (interpreter || usingPath(file, () => isProgram(file))) {
    const command = interpreter ? `${interpreter} ${file}` : basename(file) === file ? `.${sep}${file}` : file;
    throw new UserError(`${file} is no JavaScript module; name the command that runs it, as in "run:${command}"`);
  }
}

/** Resolves once it has loaded. */
export async function openModule(file: string, options: BotOptions): Promise<OutsideBot> {
  checkModuleFile(file);
  const wrapper = join(dirname(require.resolve('snake3310/package.json')), 'dist/module-wrapper.js');
  const args = [
    `--max-old-space-size=${MEMORY_MB}`,
    '--enable-source-maps',
    wrapper,
    pathToFileURL(resolve(file)).href,
  ];
  const program = new Program(file, printable(parse(file).name), startChild(process.execPath, args), options, true);
  await program.ready(LOAD_MS).catch(({ message, details }: BotFault) => {
    throw new BotFault(message, (details.startsWith('SyntaxError') && syntaxErrorIn(resolve(file))) || details);
  });
  return program;
}
