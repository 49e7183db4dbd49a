// Carries a message to each running game that has the same config directory. Each listens on a socket of its own.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { promises as fs, lstatSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { basename, dirname, join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { errorCode } from '../core/error-code';
import { graphemes, MAX_GRAPHEME_UNITS, printable } from '../core/text';
import { FileError } from '../storage/errors';
import { exists, makeDirectory, randomLetters } from '../storage/write';
import { configDirectory } from './home';

/** As in an SMS. */
const MAX_CHARACTERS = 160;
const UID = process.getuid?.();
/** Not in the config directory, whose path may be too long for a socket, nor in TMPDIR, which differs between shells. */
const FOLDER = UID === undefined ? '\\\\.\\pipe\\' : `/tmp/snake3310-${UID}/`;

/** Anyone may have made a folder of that name first. */
function isPrivate(): boolean {
  if (UID === undefined) return true;
  const stats = lstatSync(FOLDER.slice(0, -1), { throwIfNoEntry: false });
  return stats?.isDirectory() === true && stats.uid === UID && (stats.mode & 0o077) === 0;
}

/** The same before and after the directory is made. */
const realPath = (path: string): string =>
  exists(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));

const prefixFor = (home: string): string =>
  `snake3310-${createHash('sha256').update(realPath(home)).digest('hex').slice(0, 16)}-`;

function asOneLine(text: string): string {
  const line = stripVTControlCharacters(text.slice(0, MAX_CHARACTERS * MAX_GRAPHEME_UNITS)).replace(/\s+/g, ' ');
  const characters = graphemes(printable(line.trim()));
  return characters.length > MAX_CHARACTERS
    ? `${characters.slice(0, MAX_CHARACTERS - 2).join('')}..`
    : characters.join('');
}

export async function listenForMessages(home: string, receive: (text: string) => void): Promise<void> {
  if (UID !== undefined) await makeDirectory(FOLDER);
  if (!isPrivate()) throw new FileError(`${FOLDER} is not yours alone`);
  const path = FOLDER + prefixFor(home) + randomLetters(8);
  const server = createServer(
    (socket) =>
      void readText(socket).then(
        (text) => receive(asOneLine(text)),
        () => undefined,
      ),
  );
  await once(server.listen(path).unref(), 'listening');
  if (UID !== undefined) process.on('exit', () => rmSync(path, { force: true }));
}

/** It waits for no answer, since the game may be stopped. */
function send(path: string, text: string): Promise<unknown> {
  const socket = connect(path).on('error', (error) => {
    // A game that was killed has left its socket behind.
    if (errorCode(error) === 'ECONNREFUSED') rmSync(path, { force: true });
  });
  socket.end(text, () => socket.destroy());
  return new Promise((resolve) => socket.on('close', resolve));
}

/** It never fails, since it is made to stand in a build or a hook. */
export async function sendMessage(words: readonly string[]): Promise<void> {
  const sendToAll = async (): Promise<unknown> => {
    const [prefix, names] = [prefixFor(configDirectory()), isPrivate() ? await fs.readdir(FOLDER) : []];
    const text = asOneLine(words.join(' '));
    return Promise.all(names.filter((name) => name.startsWith(prefix)).map((name) => send(FOLDER + name, text)));
  };
  await sendToAll().catch(() => undefined);
}
