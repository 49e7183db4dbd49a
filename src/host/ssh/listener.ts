// The listening socket. It counts connections before ssh2 sees them, since ssh2 has no limits of its own.
import ipaddr from 'ipaddr.js';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { type Algorithms, type KexAlgorithm, Server } from 'ssh2';
import { monotonicMs } from '../../terminal/clock';
import { Allowance, networkOf } from '../visitors/allowance';
import { Connection, type ConnectionOptions } from './connection';
import { HAS_ML_KEM, plainRefusal } from './internals';

const GREETING = 'snake3310';
const REFUSAL_MS = 1000;
const REVIEW_MS = 1000;
/** On a full host, a login that has taken this long gives way to a new one. */
const SLOW_LOGIN_MS = 10_000;
/** About what a key exchange costs. One address's logins are spaced out by their share of that. */
const HANDSHAKE_MS = 3;

/** ssh2's published types do not know this one yet. */
const POST_QUANTUM = HAS_ML_KEM ? ['mlkem768x25519-sha256' as KexAlgorithm] : [];

/** Only those that cost little. No compression, by which a small packet could be a large one. */
const ALGORITHMS: Algorithms = {
  // The client's order decides. But if our first were also Dropbear's, it would count on a guessed packet that ssh2 discards.
  kex: ['ecdh-sha2-nistp256', ...POST_QUANTUM, 'curve25519-sha256', 'curve25519-sha256@libssh.org'],
  cipher: ['aes128-gcm@openssh.com', 'aes256-gcm@openssh.com', 'aes128-ctr', 'aes256-ctr'],
  hmac: ['hmac-sha2-256-etm@openssh.com', 'hmac-sha2-256', 'hmac-sha2-512-etm@openssh.com', 'hmac-sha2-512'],
  compress: ['none'],
};

export class Listener {
  private readonly server = createServer((socket) => this.accept(socket));
  private readonly ssh: Server;
  /** By the client's address and port. */
  private readonly connections = new Map<string, Connection>();
  private readonly allowances = new Map<string, Allowance>();
  /** Those whose key was not on the list at the last review. */
  private unlisted = new Set<Connection>();
  private reviews: NodeJS.Timeout | undefined;

  constructor(
    hostKey: string,
    private readonly options: ConnectionOptions,
  ) {
    const { pingMs, stallMs } = options.limits;
    const config = {
      hostKeys: [hostKey],
      algorithms: ALGORITHMS,
      ident: GREETING,
      keepaliveInterval: pingMs,
      keepaliveCountMax: Math.ceil(stallMs / pingMs),
    };
    this.ssh = new Server(config, (client, { ip, port }) => {
      const connection = this.connections.get(`${ip} ${port}`);
      if (connection) connection.serve(client);
      else client.on('error', () => undefined).end();
    });
  }

  async open(host: string, port: number): Promise<AddressInfo> {
    await once(this.server.listen(port, host), 'listening');
    this.server.on('error', ({ message }) => this.options.log(`trouble accepting a connection: ${message}`));
    this.reviews = setInterval(() => this.review(), REVIEW_MS);
    return this.server.address() as AddressInfo;
  }

  /** Ends each connection for which `reasonFor` gives a reason. */
  expel(reasonFor: (connection: Connection) => string | undefined): void {
    for (const connection of this.connections.values()) {
      const why = reasonFor(connection);
      if (why) connection.end(why);
    }
  }

  /** Resolves once every connection has gone. */
  async close(why: string): Promise<void> {
    clearInterval(this.reviews);
    this.server.close();
    this.expel(() => why);
    await Promise.all([...this.connections.values()].map(({ closed }) => closed));
  }

  /** A key must be missing twice running, since an editor may leave the list empty for a moment as it saves. */
  private review(): void {
    const isUnlisted = ({ login }: Connection): boolean =>
      login !== undefined && this.options.isAllowed(login.identity?.id) === false;
    const [before, now] = [this.unlisted, new Set([...this.connections.values()].filter(isUnlisted))];
    this.unlisted = now;
    this.expel((each) => (before.has(each) && now.has(each) ? "your key is no longer on this host's list" : undefined));
    for (const [network, { isUnused }] of this.allowances) if (isUnused) this.allowances.delete(network);
  }

  /** Returns whether there is room for one more connection. */
  private makeRoom(): boolean {
    const { maxPlayers, spareConnections } = this.options.limits;
    if (this.connections.size < maxPlayers + spareConnections) return true;
    const slow = [...this.connections.values()].find(
      ({ login, isLeaving, openedAt }) => !login && !isLeaving && monotonicMs() - openedAt > SLOW_LOGIN_MS,
    );
    slow?.drop('the host is too busy to wait for this login');
    return slow !== undefined;
  }

  private accept(socket: Socket): void {
    const { limits, log, banOn } = this.options;
    const { remoteAddress, remotePort } = socket;
    socket.on('error', () => undefined);
    const key = `${remoteAddress} ${remotePort}`;
    if (!remoteAddress || this.connections.has(key)) return void socket.destroy();
    const address = ipaddr.process(remoteAddress).toString();
    const allowance = this.allowances.get(networkOf(address)) ?? new Allowance(limits);
    this.allowances.set(networkOf(address), allowance);
    const refuse = (why: string): void => {
      log(`refused ${address}: ${why}`);
      // Read on, since closing on unread bytes would take the words back.
      socket.resume().end(plainRefusal(GREETING, why));
      setTimeout(() => socket.destroy(), REFUSAL_MS).unref();
    };
    const refusal = banOn(address) ?? allowance.admit();
    if (refusal) return refuse(refusal);
    socket.on('close', () => allowance.release());
    if (!this.makeRoom()) return refuse('the host has too many connections; try again soon');
    const connection = new Connection(socket, address, allowance, this.options);
    this.connections.set(key, connection);
    void connection.closed.then(() => this.connections.delete(key));
    void allowance.run(() => {
      if (connection.isLeaving) return;
      this.ssh.injectSocket(socket);
      connection.watchInput();
    }, HANDSHAKE_MS);
  }
}
