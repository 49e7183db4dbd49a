// What ssh2 has no public way to. It is bundled at one exact version, so read its source again before raising that.
import type { Connection, ServerChannel } from 'ssh2';

/** Node has ML-KEM from 24.7. */
export const { mlkem768x25519Supported: HAS_ML_KEM } = require('ssh2/lib/protocol/constants') as {
  mlkem768x25519Supported: boolean;
};

const DISCONNECT = 1;
const BY_APPLICATION = 11;
const BLOCK = 8;

interface Protocol {
  /** Packets held back while keys are exchanged, which a client may start and never finish. */
  readonly _queue?: readonly Buffer[];
  readonly _packetRW?: {
    readonly write: {
      readonly allocStartKEX: number;
      alloc(length: number, force: true): Buffer;
      finalize(packet: Buffer, force: true): Buffer;
    };
  };
  readonly _cipher?: { encrypt(packet: Buffer): void };
  readonly _handlers: { SERVICE_REQUEST: (protocol: Protocol, service: string) => void };
  serviceAccept(service: string): void;
}

const protocolOf = (client: Connection): Protocol => (client as unknown as { _protocol: Protocol })._protocol;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** RFC 4253, section 11.1. ssh prints the words. */
function disconnection(words: string): Buffer {
  const text = Buffer.from(words);
  return Buffer.concat([Buffer.of(DISCONNECT), uint32(BY_APPLICATION), uint32(text.length), text, uint32(0)]);
}

/** The same with no keys yet, after our own greeting, for a socket that ssh2 is not given. */
export function plainRefusal(greeting: string, words: string): Buffer {
  const payload = disconnection(words);
  const padding = 2 * BLOCK - ((payload.length + 5) % BLOCK);
  const packet = [uint32(payload.length + padding + 1), Buffer.of(padding), payload, Buffer.alloc(padding)];
  return Buffer.concat([Buffer.from(`SSH-2.0-${greeting}\r\n`), ...packet]);
}

/** ssh2's own `end` gives no reason. */
export function sendDisconnect(client: Connection, words: string): void {
  const { _packetRW: packets, _cipher: cipher } = protocolOf(client);
  if (!packets || !cipher) return;
  const payload = disconnection(words);
  const packet = packets.write.alloc(payload.length, true);
  packet.set(payload, packets.write.allocStartKEX);
  cipher.encrypt(packets.write.finalize(packet, true));
}

/** Paramiko asks to log in afresh after each refused key, which ssh2 takes for an error. Call it at the first try. */
export function allowRepeatedServiceRequest(client: Connection): void {
  const { _handlers: handlers } = protocolOf(client);
  const refuse = handlers.SERVICE_REQUEST;
  handlers.SERVICE_REQUEST = (protocol, service) =>
    service === 'ssh-userauth' ? protocol.serviceAccept(service) : refuse(protocol, service);
}

export const heldBackBytes = (client: Connection): number =>
  protocolOf(client)._queue?.reduce((sum, { length }) => sum + length, 0) ?? 0;

/** The client chooses it, and could have every byte of a picture encrypted as a packet of its own. */
export const packetSizeOf = (channel: ServerChannel): number => (channel.outgoing as { packetSize: number }).packetSize;
