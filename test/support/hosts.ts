// Hosts of the tests' own, each on a free port of loopback, and the real ssh to visit them with.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readVisitorCommand } from '../../src/cli/visitor-commands';
import { answerOwner } from '../../src/cli/owner-commands';
import { Host } from '../../src/host/host';
import { LIMITS } from '../../src/host/limits';
import { keepHostKey, keyIdOf, parseKey } from '../../src/host/ssh/keys';
import { Match } from '../../src/match/match';
import { storedPlay } from '../../src/match/recording-format';
import { Game } from './cli';
import { scratch } from './homes';
import { BIN, sleep } from './pty';
import { acceptingName } from './ssh-client';

const KEYS = scratch();
const stops: (() => Promise<unknown>)[] = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

export function keyFile(name: string, type = 'ed25519') {
  const path = resolve(KEYS, name);
  if (!existsSync(path)) execFileSync('ssh-keygen', ['-q', '-t', type, '-N', '', '-f', path]);
  return path;
}

/** A command whose paused snake eats once if it is continued and left alone. A new game's seed cannot be known. */
export function scoringFor(data: string, key: string) {
  const home = join(data, 'players', keyIdOf(parseKey(readFileSync(keyFile(key)))));
  const { recording } = Match.start({ game: 'snake2', choices: { level: 9, maze: 1 }, seed: 13, turnQueue: true });
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, 'phone.json'), JSON.stringify({ version: 3, paused: { snake2: storedPlay(recording) } }));
  return 'play snake2 --level 9 --maze 1 --lag off';
}

export async function until(condition: () => unknown) {
  for (const deadline = Date.now() + 20_000; !(await condition()); await sleep(20))
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${condition}`);
}

/** `key` is the name of one, and null for none. Nothing of the user's own ssh set-up is read. */
function visiting(port: number) {
  // A port may come round again with another key.
  const known = join(scratch(), 'known');
  const options = (user, key = user) => [
    ...['-F', '/dev/null'],
    ...[
      `Port=${port}`,
      `User=${user}`,
      `UserKnownHostsFile=${known}`,
      'StrictHostKeyChecking=accept-new',
      'IdentitiesOnly=yes',
      'IdentityAgent=none',
      key === null ? 'PubkeyAuthentication=no' : `IdentityFile=${keyFile(key)}`,
      'LogLevel=ERROR',
    ].flatMap((option) => ['-o', option]),
  ];
  const exec = (program, args, env = {}) =>
    new Promise<{ status: number; stdout: string; stderr: string }>((done) => {
      const child = execFile(
        program,
        args,
        { timeout: 20_000, env: { PATH: process.env.PATH, ...env } },
        (_, stdout, stderr) => done({ status: child.exitCode, stdout, stderr }),
      );
    });
  return {
    port,
    options,
    exec,
    ssh: (command, user = 'kim', key = user) => exec('ssh', [...options(user, key), '127.0.0.1', command]),
    /** A new key accepts the name that it is offered, unless `accepts` is false. */
    play(user, command = '', { key = user, accepts = true, ...more } = {}) {
      const game = new Game('ssh', [...options(user, key), '-t', '127.0.0.1', ...(command ? [command] : [])], more);
      if (accepts) game.child.onData(acceptingName((keys) => game.child.write(keys)));
      return game;
    },
  };
}

/** The built command. */
export async function serve(args: string[] = [], home = scratch(), bin = BIN) {
  const child = spawn(process.execPath, [bin, 'serve', '--port', '0', ...args], { env: { SNAKE3310_HOME: home } });
  const exited = once(child, 'close').then(([code]) => code);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  stops.push(() => (child.kill('SIGKILL'), exited));
  await until(() => output.includes('data: '));
  return {
    ...visiting(Number(/listening on 127.0.0.1:(\d+)\n/.exec(output)[1])),
    child,
    exited,
    home,
    log: () => output,
    owner: (...args) => visiting(0).exec(process.execPath, [BIN, 'serve', ...args], { SNAKE3310_HOME: home }),
  };
}

/** In the test's own process, so that its limits can be small. */
export async function smallHost(limits = {}, data = scratch()) {
  const lines: string[] = [];
  const host = await Host.open({
    data,
    // Under jest, work takes many times as long.
    limits: { ...LIMITS, longTurnMs: Infinity, ...limits },
    readCommand: readVisitorCommand,
    answerOwner,
    log: (line) => lines.push(line),
  });
  const { port } = await host.listen('127.0.0.1', 0, (await keepHostKey(join(data, 'host_key'))).text, () => true);
  stops.push(() => host.close());
  const log = () => lines.join('\n');
  return {
    ...visiting(port),
    ...host.services,
    host,
    data,
    log,
    untilLogged: (text) => until(() => log().includes(text)),
  };
}

export function fileOf(name: string, content: string | Buffer) {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}
