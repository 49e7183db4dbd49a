// A bot that is a JavaScript module. A small wrapper makes it a program like any other.
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { basename, parse, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listAlternatives, quote } from '../../core/format';
import { printable } from '../../core/text';
import { CONTEST_IDS } from '../../games/catalogue';
import { BOT_NAMES } from '../../games/opponents';
import { checkRegularFile } from '../../storage/read';
import { UserError, usingPath } from '../errors';
import { startChild } from './child';
import { BotFault, type BotOptions, LOAD_MS, type OutsideBot } from './outside-bot';
import { FAULT_MARK, MEMORY_MB, Program } from './program';

/** As text, since the command is one bundle and has no file to start a process from. */
const WRAPPER = String.raw`
  const { writeSync } = require('node:fs');
  const { inspect } = require('node:util');
  // On a pipe of its own, so that nothing that the bot prints can pass for an answer.
  const say = (text) => writeSync(3, text);
  // Node's own streams would hold back the log of a bot that never returns.
  const log = new (require('node:stream').Writable)({ write: (bytes, _, done) => (writeSync(2, bytes), done()) });
  for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { value: log });
  const fail = (what, stack = '') => {
    say('${FAULT_MARK}' + JSON.stringify({ message: what, stack: stack.slice(0, 3000) }) + '\n');
    process.exit(1);
  };
  const failWith = (what) => (error) => {
    const stack = String(error?.stack ?? '').split('\n').filter((line) => !/^ +at .*(node:|\[eval\])/.test(line));
    fail(what + ': ' + String(error?.message ?? error).split('\n')[0].slice(0, 200), stack.join('\n'));
  };
  process.on('uncaughtException', failWith('threw an error'));
  import(process.argv[1]).then(async (module) => {
    const exported = { ...module.default, ...module };
    const bot = module.default?.default ?? module.default;
    if (typeof bot !== 'function') fail('has no function as its default export');
    say('ready\n');
    for await (const line of require('node:readline').createInterface({ input: process.stdin })) {
      const { type, board, seat } = JSON.parse(line);
      if (type !== 'move') {
        const hook = async () => typeof exported[type] === 'function' && exported[type](board, seat);
        await hook().catch(failWith('threw an error in ' + type));
        say('ready\n');
        continue;
      }
      const value = await bot(board, seat);
      if (['up', 'right', 'down', 'left'].includes(value)) say(value + '\n');
      else fail('returned ' + (typeof value === 'string' ? JSON.stringify(value) : inspect(value, { depth: 0 })).slice(0, 40) + ', not up, right, down or left');
    }
    process.exit();
  }, failWith('cannot be loaded')).catch(failWith('threw an error'));
`;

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
  const args = [
    `--max-old-space-size=${MEMORY_MB}`,
    '--enable-source-maps',
    '-e',
    WRAPPER,
    pathToFileURL(resolve(file)).href,
  ];
  const program = new Program(file, printable(parse(file).name), startChild(process.execPath, args), options, true);
  await program.ready(LOAD_MS).catch(({ message, details }: BotFault) => {
    throw new BotFault(message, (details.startsWith('SyntaxError') && syntaxErrorIn(resolve(file))) || details);
  });
  return program;
}
