// One SSH connection, from the raw socket through the login to its sessions. ControlMaster opens several of those.
import type { Socket } from 'node:net';
import type { Connection as Client, ServerChannel, Session } from 'ssh2';
import { quote } from '../../core/format';
import { monotonicMs } from '../../terminal/clock';
import { describeTime, type Limits } from '../limits';
import type { Allowance } from '../visitors/allowance';
import { RateLimiter } from '../visitors/rate-limiter';
import { authenticate, type IsAllowed, type Login } from './authentication';
import type { Link } from './channel-terminal';
import { allowRepeatedServiceRequest, heldBackBytes, sendDisconnect } from './internals';
import { negotiate, type ParentConnection, type Request, type Started } from './request';

/** How long a client has to read our last message. */
const CLOSE_MS = 2000;
/** This is more than any one picture takes. */
const MOST_UNREAD_BYTES = 4 * 1024 * 1024;
/** The most refusals between one command and the next, so that one connection cannot fill the log. */
const MOST_REFUSALS = 10;

export interface ConnectionOptions {
  readonly limits: Limits;
  readonly isAllowed: IsAllowed;
  /** Why they may not come in, if they are banned. */
  readonly banOn: (address: string, login?: Login) => string | undefined;
  readonly log: (line: string) => void;
  handle(request: Request): void;
}

export class Connection implements ParentConnection {
  readonly closed: Promise<void>;
  readonly limits: Limits;
  readonly openedAt = monotonicMs();
  login: Login | undefined;
  isLeaving = false;

  private client: Client | undefined;
  private isEncrypted = false;
  private sessions = 0;
  private readonly running = new Set<Started>();
  private hasHadRequest = false;
  /** Why no further session may start. */
  private endingFor: string | undefined;
  private refusals = 0;
  private heardAt = monotonicMs();
  private deadline: NodeJS.Timeout | undefined;

  constructor(
    private readonly socket: Socket,
    readonly address: string,
    private readonly allowance: Allowance,
    private readonly options: ConnectionOptions,
  ) {
    this.limits = options.limits;
    this.awaitRequest();
    // Without this, a key's echo waits 40 ms for the next.
    socket.setNoDelay(true);
    socket.on('end', () => this.endInput());
    this.closed = new Promise((resolve) =>
      socket.on('close', () => {
        clearTimeout(this.deadline);
        if (!this.hasHadRequest && !this.isLeaving)
          this.refused(this.login ? 'it left with no game or command' : 'it left without logging in');
        this.isLeaving = true;
        this.endInput();
        for (const started of this.running) started.markDone();
        resolve();
      }),
    );
  }

  /** Call it after ssh2 has been given the socket, since ssh2 must be the first to read it. */
  watchInput(): void {
    const { bytesPerSecond, byteBurst } = this.limits;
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

  /** Called once the client has said that it speaks SSH. Whatever is not listened for, ssh2 refuses. */
  serve(client: Client): void {
    const { limits, isAllowed, banOn } = this.options;
    let tries = 0;
    this.client = client;
    client.on('handshake', () => (this.isEncrypted = true));
    client.on('error', ({ message, level }: Error & { level?: string }) => {
      if (level === 'client-timeout') this.drop(`nothing was heard for ${describeTime(limits.stallMs)}`);
      else if (level !== 'socket') this.drop(`SSH failed: ${quote(message)}`);
    });
    client.on('authentication', (context) => {
      if (this.isLeaving) return;
      if (tries === 0) allowRepeatedServiceRequest(client);
      if (++tries > limits.loginTries) return this.drop(`more than ${limits.loginTries} tries at logging in`);
      const result = authenticate(context, isAllowed);
      if (result === 'undecided') return;
      if (typeof result === 'object' && 'unlisted' in result)
        return this.refused(`the key ${result.unlisted} of the user ${quote(context.username)} is not on the list`);
      if (result === 'private') return this.drop('this host is private, and your key is not on its list');
      if (result === 'forged') return this.refused('a signature does not match its key');
      // Dropped and not just rejected, or the client would go on to log in as a guest.
      const ban = banOn(this.address, result);
      if (ban) return this.drop(ban);
      this.login = result;
      context.accept();
    });
    client.on('session', (accept, reject) => {
      if (this.sessions >= limits.maxSessions)
        this.refusing(`more than ${limits.maxSessions} sessions`)(accept, reject);
      else this.open(accept());
    });
    client.on('tcpip', this.refusing('forwarding'));
    client.on('openssh.streamlocal', this.refusing('forwarding'));
    client.on('request', (accept, reject, name: string) =>
      name === 'no-more-sessions@openssh.com' ? accept?.() : this.refusing('forwarding')(accept, reject),
    );
  }

  /** Lets its visits save, restore their terminals and say why, and then closes. */
  end(why: string): void {
    this.endingFor ??= why;
    if (this.running.size === 0) this.drop(why);
    else this.endInput(why);
  }

  /** Closes the connection at once, and tells the client why if it can still be told. */
  drop(why: string): void {
    if (this.isLeaving) return;
    if (!this.hasHadRequest) this.refused(why);
    this.endInput(why);
    try {
      // Halfway through the key exchange, a client would take any message for tampering.
      if (this.client && this.isEncrypted) sendDisconnect(this.client, why);
      else if (!this.client) this.socket.write(`${why}\r\n`);
    } catch {
      // The protocol has broken down already.
    }
    this.socket.end();
    this.closeSoon();
  }

  refusing(what: string): (accept: unknown, reject?: () => void) => void {
    return (_, reject) => {
      if (this.isLeaving) return;
      this.refused(`it asked for ${what}`);
      reject?.();
      if (++this.refusals >= MOST_REFUSALS) this.drop('too many requests were refused');
    };
  }

  linkOver(channel: ServerChannel): Link {
    return {
      backlog: () => channel.writableLength + this.backlog,
      silentMs: () => monotonicMs() - this.heardAt,
      write: (text) => {
        if (!channel.writable || this.isLeaving) return;
        // ssh2 writes a packet in pieces, each of which would be a system call and a segment of its own.
        this.socket.cork();
        channel.write(text);
        this.socket.uncork();
      },
    };
  }

  private get backlog(): number {
    return this.socket.writableLength + (this.client ? heldBackBytes(this.client) : 0);
  }

  private open(session: Session): void {
    this.sessions++;
    session.once('close', () => this.sessions--);
    negotiate(session, this, (started) => this.dispatch(started));
  }

  /** Each request after the first counts as a connection of its own, so that sharing one gains nothing. */
  private dispatch(started: Started): void {
    const { login, address, allowance, hasHadRequest } = this;
    if (!login || this.isLeaving) return;
    const refusal = this.endingFor ?? (hasHadRequest ? allowance.admit() : undefined);
    if (refusal) {
      this.refusing(`a session, but ${refusal}`)(undefined);
      return started.finish(1, '', refusal);
    }
    this.hasHadRequest = true;
    this.refusals = 0;
    clearTimeout(this.deadline);
    this.running.add(started);
    void started.done.then(() => {
      if (hasHadRequest) allowance.release();
      this.running.delete(started);
      if (this.running.size > 0 || this.isLeaving) return;
      if (this.endingFor) this.closeSoon();
      else this.awaitRequest();
    });
    this.options.handle({ ...login, ...started, address, allowance });
  }

  private awaitRequest(): void {
    const { loginMs } = this.limits;
    const why = `no game or command was started within ${describeTime(loginMs)}`;
    this.deadline = setTimeout(() => this.drop(why), loginMs);
  }

  private endInput(why?: string): void {
    for (const started of this.running) started.endInput(why);
  }

  private closeSoon(): void {
    this.isLeaving = true;
    clearTimeout(this.deadline);
    if (!this.socket.destroyed) this.deadline = setTimeout(() => this.socket.destroy(), CLOSE_MS);
  }

  private refused(why: string): void {
    this.options.log(`refused ${this.address}: ${why}`);
  }
}
