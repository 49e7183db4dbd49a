// A socket in the data directory, which carries the owner's commands. It also keeps a second server out, since the
// system releases it however the server ends.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, closeSync, existsSync, openSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { join, sep } from 'node:path';
import { errorCode } from '../../core/error-code';
import { FileError } from '../../storage/errors';
import { withLock } from '../../storage/lock';
import { giveToOwner } from '../../storage/write';

const NAME = 'host.sock';
/** The system cuts a socket's path short after about this. */
const MAX_PATH_BYTES = 100;
const MAX_REQUEST = 1024;
const REQUEST_MS = 30_000;
/** Listing the players waits until all their folders have been measured. */
const ANSWER_MS = 600_000;

/** Takes and gives one line. */
export type RequestHandler = (request: string) => Promise<string>;

export interface Control {
  answerWith(answer: RequestHandler): void;
  release(): Promise<void>;
}

function socketIn(data: string): { path: string; isFile: boolean; done: () => void } {
  const done = (): void => undefined;
  if (sep === '\\') {
    const name = createHash('sha256').update(realpathSync(data).toLowerCase()).digest('hex');
    return { path: `\\\\.\\pipe\\snake3310-${name}`, isFile: false, done };
  }
  if (Buffer.byteLength(join(data, NAME)) <= MAX_PATH_BYTES) return { path: join(data, NAME), isFile: true, done };
  if (!existsSync('/proc/self/fd')) throw new FileError(`its path is over ${MAX_PATH_BYTES - NAME.length - 1} bytes`);
  const directory = openSync(data, 'r');
  return { path: `/proc/self/fd/${directory}/${NAME}`, isFile: true, done: () => closeSync(directory) };
}

async function tryConnecting(path: string): Promise<Socket | undefined> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED'].includes(errorCode(error))) return undefined;
    throw error;
  }
}

async function readLine(socket: Socket, most: number, timeoutMs: number): Promise<string | undefined> {
  let text = '';
  socket.setTimeout(timeoutMs, () => socket.destroy());
  for await (const piece of socket.setEncoding('utf8').iterator({ destroyOnReturn: false })) {
    text += String(piece);
    if (text.endsWith('\n')) return text.slice(0, -1);
    if (text.length > most) break;
  }
  return undefined;
}

/** Nothing if a server has the directory already. */
export async function takeControl(data: string): Promise<Control | undefined> {
  const { path, isFile, done } = socketIn(data);
  let answerWith: (answer: RequestHandler) => void = () => undefined;
  const handler = new Promise<RequestHandler>((resolve) => (answerWith = resolve));
  const serve = async (socket: Socket): Promise<void> => {
    const request = await readLine(socket, MAX_REQUEST, REQUEST_MS);
    socket.setTimeout(ANSWER_MS);
    socket.end(request === undefined ? '' : `${await (await handler)(request)}\n`);
  };
  const server = await withLock(join(data, NAME), async (): Promise<Server | undefined> => {
    const other = await tryConnecting(path);
    if (other) return void other.destroy();
    if (isFile) rmSync(path, { force: true });
    const own = createServer((socket) => void serve(socket.on('error', () => undefined)).catch(() => socket.destroy()));
    await once(own.listen(path), 'listening');
    if (isFile) {
      chmodSync(path, 0o600);
      await giveToOwner(join(data, NAME));
    }
    return own;
  });
  if (!server) return void done();
  return {
    answerWith,
    async release() {
      await once(server.close(), 'close');
      done();
    },
  };
}

/** Nothing if no server is running. */
export async function askServer(data: string, request: string): Promise<string | undefined> {
  const { path, done } = socketIn(data);
  const socket = await tryConnecting(path).finally(done);
  if (!socket) return undefined;
  socket.write(`${request}\n`);
  const answer = await readLine(socket, Infinity, ANSWER_MS).finally(() => socket.destroy());
  if (answer === undefined) throw new FileError('its server gave no answer');
  return answer;
}
