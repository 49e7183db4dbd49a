// The listening socket. It counts connections before ssh2 sees them, since ssh2 has no limits of its own.
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import ipaddr from 'ipaddr.js';
import { type Algorithms, Server } from 'ssh2';
import { Connection, type ConnectionOptions } from './connection';
import { plainRefusal } from './internals';

const GREETING = 'snake3310';
const REFUSAL_MS = 1000;

/** No group exchange, which ssh2 offers but cannot serve. No compression, by which a small packet could be a large one. */
const ALGORITHMS: Algorithms = {
  kex: ['curve25519-sha256', 'curve25519-sha256@libssh.org', 'ecdh-sha2-nistp256'],
  cipher: ['aes128-gcm@openssh.com', 'aes256-gcm@openssh.com', 'aes128-ctr', 'aes256-ctr'],
  hmac: ['hmac-sha2-256-etm@openssh.com', 'hmac-sha2-256'],
  compress: ['none'],
};

/** One household has a whole /64 of IPv6. */
export function networkOf(address: string): string {
  return ipaddr.IPv6.isValid(address) ? ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`).toString() : address;
}

export class Listener {
  private readonly server = createServer((socket) => this.accept(socket));
  private readonly ssh: Server;
  /** By the client's address and port. */
  private readonly connections = new Map<string, Connection>();
  private readonly countByNetwork = new Map<string, number>();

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
    return this.server.address() as AddressInfo;
  }

  /** Resolves once every connection has gone, which those with a visit under way do when it ends. */
  async close(why: string): Promise<void> {
    this.server.close();
    for (const connection of this.connections.values()) connection.dropIfIdle(why);
    await Promise.all([...this.connections.values()].map(({ closed }) => closed));
  }

  private accept(socket: Socket): void {
    const { limits, log } = this.options;
    const { remoteAddress, remotePort } = socket;
    socket.on('error', () => undefined);
    const key = `${remoteAddress} ${remotePort}`;
    if (!remoteAddress || this.connections.has(key)) return void socket.destroy();
    const address = ipaddr.process(remoteAddress).toString();
    const network = networkOf(address);
    const refusal =
      (this.countByNetwork.get(network) ?? 0) >= limits.maxPerAddress
        ? `too many connections from your address: the limit is ${limits.maxPerAddress}`
        : this.connections.size >= limits.maxPlayers + limits.spareConnections
          ? 'the host has too many connections; try again soon'
          : undefined;
    if (refusal) {
      log(`refused ${address}: ${refusal}`);
      // Read on, since closing on unread bytes would take the words back.
      socket.resume().end(plainRefusal(GREETING, refusal));
      setTimeout(() => socket.destroy(), REFUSAL_MS).unref();
      return;
    }
    const connection = new Connection(socket, address, this.options);
    this.connections.set(key, connection);
    this.count(network, 1);
    void connection.closed.then(() => {
      this.connections.delete(key);
      this.count(network, -1);
    });
    this.ssh.injectSocket(socket);
    connection.watchInput();
  }

  private count(network: string, change: number): void {
    const count = (this.countByNetwork.get(network) ?? 0) + change;
    if (count > 0) this.countByNetwork.set(network, count);
    else this.countByNetwork.delete(network);
  }
}
