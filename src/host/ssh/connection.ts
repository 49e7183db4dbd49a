// One SSH connection, from the raw socket to the single shell or command that it may run. All else is refused.
import type { Socket } from 'node:net';
import type { Connection as Client, ServerChannel, Session } from 'ssh2';
import { quote } from '../../core/format';
import { monotonicMs } from '../../terminal/clock';
import type { Environment, Size } from '../../terminal/terminal';
import { describeTime, type Limits } from '../limits';
import { RateLimiter } from '../rate-limiter';
import { authenticate, type IsAllowed, type Login } from './authentication';
import { ChannelTerminal } from './channel-terminal';
import { heldBackBytes, packetSizeOf, sendDisconnect } from './internals';

/** What tells how a terminal draws. No other variable is taken, and none reaches the process. */
const TERMINAL_VARIABLE = /^(LANG|LC_ALL|LC_CTYPE|COLORTERM|NO_COLOR|TERM_PROGRAM(_VERSION)?|VTE_VERSION|WT_SESSION)$/;
const MAX_VARIABLE = 64;
const LEAST_PACKET_BYTES = 1024;
/** How long a client has to read our last message. */
const CLOSE_MS = 2000;
/** Above any one picture. */
const MOST_UNREAD_BYTES = 4 * 1024 * 1024;
/** So that one connection cannot fill the log. */
const MOST_REFUSALS = 10;

/** The shell or command that a client has asked for. */
export interface Request extends Login {
  readonly address: string;
  /** Empty for a shell. */
  readonly command: string;
  /** Nothing if they asked for none. */
  readonly terminal: ChannelTerminal | undefined;
  /** Resolves when no more keys can come, to the reason if it was the host's. */
  readonly inputEnded: Promise<string | undefined>;
  /** Prints, and ends the connection. */
  finish(exitCode: number, output: string, complaint?: string): void;
}

export interface ConnectionOptions {
  readonly limits: Limits;
  readonly isAllowed: IsAllowed;
  readonly log: (line: string) => void;
  handle(request: Request): void;
}

export class Connection {
  readonly closed: Promise<void>;
  private client: Client | undefined;
  private login: Login | undefined;
  private hasSession = false;
  private hasRequest = false;
  private refusals = 0;
  private heardAt = monotonicMs();
  private isLeaving = false;
  private deadline: NodeJS.Timeout;
  private endInput: (why?: string) => void = () => undefined;
  private readonly inputEnded = new Promise<string | undefined>((resolve) => (this.endInput = resolve));

  constructor(
    private readonly socket: Socket,
    private readonly address: string,
    private readonly options: ConnectionOptions,
  ) {
    const { loginMs } = options.limits;
    this.deadline = setTimeout(
      () => this.drop(`no game or command was started within ${describeTime(loginMs)}`),
      loginMs,
    );
    // Without this, a key's echo waits 40 ms for the next.
    socket.setNoDelay(true);
    socket.on('end', () => this.endInput());
    this.closed = new Promise((resolve) =>
      socket.on('close', () => {
        clearTimeout(this.deadline);
        if (!this.hasRequest && !this.isLeaving)
          this.refused(this.login ? 'it left with no game or command' : 'it left without logging in');
        this.endInput();
        resolve();
      }),
    );
  }

  /** After ssh2 has the socket, which it must be the first to read. */
  watchInput(): void {
    const { bytesPerSecond, byteBurst } = this.options.limits;
    const bytes = new RateLimiter(bytesPerSecond, byteBurst);
    this.socket.on('data', ({ length }: Buffer) => {
      this.heardAt = monotonicMs();
      if (!bytes.spend(length)) {
        this.drop(`too much was sent: the limit is ${bytesPerSecond / 1024} KiB a second`);
        this.socket.pause();
      } else if (this.backlog > MOST_UNREAD_BYTES) {
        this.drop('it does not read what it is sent');
        this.socket.destroy();
      }
    });
  }

  /** Once the client has said that it speaks SSH. Whatever is not listened for, ssh2 refuses. */
  serve(client: Client): void {
    let tries = 0;
    this.client = client;
    client.on('error', ({ message, level }: Error & { level?: string }) => {
      if (level === 'client-timeout') this.drop(`nothing was heard for ${describeTime(this.options.limits.stallMs)}`);
      else if (level !== 'socket') this.drop(`SSH failed: ${quote(message)}`);
    });
    client.on('authentication', (context) => {
      if (this.isLeaving) return;
      if (++tries > this.options.limits.loginTries)
        return this.drop(`more than ${this.options.limits.loginTries} tries at logging in`);
      const result = authenticate(context, this.options.isAllowed);
      if (result === 'private') this.drop('this host is private, and your key is not on its list');
      else if (result === 'forged') this.refused('a signature does not match its key');
      else if (result !== 'undecided') {
        this.login = result;
        context.accept();
      }
    });
    client.on('session', (accept, reject) => {
      if (this.hasSession) return this.refusing('a second session')(accept, reject);
      this.hasSession = true;
      this.negotiate(accept());
    });
    client.on('tcpip', this.refusing('forwarding'));
    client.on('openssh.streamlocal', this.refusing('forwarding'));
    client.on('request', (accept, reject, name: string) =>
      name === 'no-more-sessions@openssh.com' ? accept?.() : this.refusing('forwarding')(accept, reject),
    );
  }

  /** Tells the client why, if it can still be told. */
  drop(why: string): void {
    if (this.isLeaving) return;
    if (!this.hasRequest) this.refused(why);
    this.endInput(why);
    try {
      if (this.client) sendDisconnect(this.client, why);
      else this.socket.write(`${why}\r\n`);
    } catch {
      // The protocol has broken down already.
    }
    this.socket.end();
    this.closeSoon();
  }

  /** Connections with a visit under way end by themselves. */
  dropIfIdle(why: string): void {
    if (!this.hasRequest) this.drop(why);
  }

  private get backlog(): number {
    return this.socket.writableLength + (this.client ? heldBackBytes(this.client) : 0);
  }

  private closeSoon(ms = CLOSE_MS): void {
    this.isLeaving = true;
    clearTimeout(this.deadline);
    if (!this.socket.destroyed) this.deadline = setTimeout(() => this.socket.destroy(), ms);
  }

  private refused(why: string): void {
    this.options.log(`refused ${this.address}: ${why}`);
  }

  private refusing(what: string): (accept: unknown, reject?: () => void) => void {
    return (_, reject) => {
      if (this.isLeaving) return;
      this.refused(`it asked for ${what}`);
      reject?.();
      if (++this.refusals >= MOST_REFUSALS) this.drop('too many requests were refused');
    };
  }

  /** `accept` is missing where the client wants no reply. */
  private negotiate(session: Session): void {
    // Many clients send no locale, and their terminals speak UTF-8 all the same.
    const env: Record<string, string> = { LANG: 'C.UTF-8' };
    let window: Size | undefined;
    let terminal: ChannelTerminal | undefined;
    const start = (channel: ServerChannel | undefined, command: string): void => {
      if (!channel || !this.login || this.isLeaving) return;
      channel.on('error', () => undefined).stderr.on('error', () => undefined);
      if (packetSizeOf(channel) < LEAST_PACKET_BYTES) return this.drop('its packets are too small');
      terminal = window && this.terminalOn(channel, window, env);
      this.dispatch(channel, { ...this.login, command, terminal });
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
    session.on('shell', (accept) => start(accept(), ''));
    session.on('exec', (accept, _, { command }) => start(accept(), command));
    session.on('subsystem', this.refusing('file transfer or another subsystem'));
    session.on('x11', this.refusing('X11'));
    session.on('auth-agent', this.refusing('agent forwarding'));
    session.on('signal', this.refusing('a signal'));
    session.on('close', () => this.endInput());
  }

  private terminalOn(channel: ServerChannel, window: Size, env: Environment): ChannelTerminal {
    const link = {
      backlog: () => channel.writableLength + this.backlog,
      silentMs: () => monotonicMs() - this.heardAt,
      write: (text: string): void => {
        if (!channel.writable || this.isLeaving) return;
        // ssh2 writes a packet in pieces, each of which would be a system call and a segment of its own.
        this.socket.cork();
        channel.write(text);
        this.socket.uncork();
      },
    };
    return new ChannelTerminal(link, window, { ...env }, this.options.limits);
  }

  private dispatch(channel: ServerChannel, request: Omit<Request, 'address' | 'inputEnded' | 'finish'>): void {
    const { terminal } = request;
    // There is no tty here to turn a new line into a return as well.
    const lines = (text: string): string => (terminal ? text.replaceAll('\n', '\r\n') : text);
    this.hasRequest = true;
    clearTimeout(this.deadline);
    channel.on('data', (bytes: Buffer) => terminal?.receive(bytes)).on('end', () => this.endInput());
    this.options.handle({
      ...request,
      address: this.address,
      inputEnded: this.inputEnded,
      finish: (exitCode, output, complaint) => {
        if (this.isLeaving) return;
        this.closeSoon(this.options.limits.stallMs);
        const said = complaint === undefined ? '' : lines(`snake3310: ${complaint}\n`);
        // A terminal gets one stream, so that the words come after the screen is restored.
        if (said && !terminal) channel.stderr.write(said);
        channel.write(lines(output) + (terminal ? said : ''), () => {
          channel.exit(exitCode);
          channel.end();
          this.closeSoon();
        });
      },
    });
  }
}
