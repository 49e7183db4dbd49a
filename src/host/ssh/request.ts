// One session on a connection: its terminal, and the shell or command that it asks for. All else is refused.
import type { ServerChannel, Session } from 'ssh2';
import type { Size } from '../../terminal/terminal';
import type { Limits } from '../limits';
import type { Allowance } from '../visitors/allowance';
import type { Login } from './authentication';
import { ChannelTerminal, type Link } from './channel-terminal';
import { packetSizeOf } from './internals';

/** What tells how a terminal draws. No other variable is taken, and none reaches the process. */
const TERMINAL_VARIABLE =
  /^(LANG|LC_ALL|LC_CTYPE|COLORTERM|NO_COLOR|TERM_PROGRAM(_VERSION)?|VTE_VERSION|WT_SESSION|ZELLIJ)$/;
const MAX_VARIABLE = 64;
const LEAST_PACKET_BYTES = 1024;

/** The shell or command that a client has asked for. */
export interface Request extends Login {
  readonly address: string;
  readonly allowance: Allowance;
  /** Empty for a shell. */
  readonly command: string;
  /** Nothing if they asked for none. */
  readonly terminal: ChannelTerminal | undefined;
  /** Resolves when no more keys can come, to the reason if it was the host's. */
  readonly inputEnded: Promise<string | undefined>;
  /** Prints, and ends the session. */
  finish(exitCode: number, output: string, complaint?: string): void;
}

/** What a session needs of the connection that it runs on. */
export interface ParentConnection {
  readonly limits: Limits;
  linkOver(channel: ServerChannel): Link;
  refusing(what: string): (accept: unknown, reject?: () => void) => void;
  drop(why: string): void;
}

export type Started = Pick<Request, 'command' | 'terminal' | 'inputEnded' | 'finish'> & {
  endInput(why?: string): void;
  /** Resolves once the last words have been sent, or the channel has closed. */
  readonly done: Promise<void>;
  markDone(): void;
};

function start(
  channel: ServerChannel,
  command: string,
  terminal: ChannelTerminal | undefined,
  connection: ParentConnection,
): Started {
  let endInput: Started['endInput'] = () => undefined;
  let markDone = (): void => undefined;
  const inputEnded = new Promise<string | undefined>((resolve) => (endInput = resolve));
  const done = new Promise<void>((resolve) => (markDone = resolve));
  // There is no tty here to turn a new line into a return as well.
  const lines = (text: string): string => (terminal ? text.replaceAll('\n', '\r\n') : text);
  channel.on('data', (bytes: Buffer) => terminal?.receive(bytes)).on('end', () => endInput());
  channel.on('close', () => {
    endInput();
    markDone();
  });
  const finish: Request['finish'] = (exitCode, output, complaint) => {
    if (!channel.writable) return markDone();
    const unread = setTimeout(
      () => connection.drop('it does not read what it is sent'),
      connection.limits.stallMs,
    ).unref();
    void done.then(() => clearTimeout(unread));
    const said = complaint === undefined ? '' : lines(`snake3310: ${complaint}\n`);
    // A terminal gets one stream, so that the words come after the screen is restored.
    if (said && !terminal) channel.stderr.write(said);
    channel.write(lines(output) + (terminal ? said : ''), () => {
      channel.exit(exitCode);
      channel.end();
      markDone();
    });
  };
  return { command, terminal, inputEnded, finish, endInput, done, markDone };
}

/** `accept` is missing where the client wants no reply. */
export function negotiate(session: Session, connection: ParentConnection, onStart: (started: Started) => void): void {
  // Many clients send no locale, and their terminals speak UTF-8 all the same.
  const env: Record<string, string> = { LANG: 'C.UTF-8' };
  let window: Size | undefined;
  let terminal: ChannelTerminal | undefined;
  const run = (channel: ServerChannel | undefined, command: string): void => {
    if (!channel) return;
    channel.on('error', () => undefined).stderr.on('error', () => undefined);
    if (packetSizeOf(channel) < LEAST_PACKET_BYTES) return connection.drop('its packets are too small');
    terminal = window && new ChannelTerminal(connection.linkOver(channel), window, { ...env }, connection.limits);
    onStart(start(channel, command, terminal, connection));
  };
  session.on('pty', (accept, _, info) => {
    window = { columns: info.cols, rows: info.rows };
    env.TERM = String((info as { term?: string }).term ?? '').slice(0, MAX_VARIABLE);
    accept?.();
  });
  session.on('env', (accept, _, { key, val }) => {
    if (TERMINAL_VARIABLE.test(key)) env[key] = val.slice(0, MAX_VARIABLE);
    accept?.();
  });
  session.on('window-change', (_accept, _reject, { cols, rows }) => terminal?.resize({ columns: cols, rows }));
  session.on('shell', (accept) => run(accept(), ''));
  session.on('exec', (accept, _, { command }) => run(accept(), command));
  session.on('subsystem', connection.refusing('file transfer or another subsystem'));
  session.on('x11', connection.refusing('X11'));
  session.on('auth-agent', connection.refusing('agent forwarding'));
  session.on('signal', connection.refusing('a signal'));
}
