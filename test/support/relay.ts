// A slow link on loopback. Each way takes half of the round trip, give or take a share of jitter, and keeps its order.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

function forward(from: Socket, to: Socket, delay: () => number) {
  const queue: { at: number; bytes: Buffer | undefined }[] = [];
  const deliver = () => {
    while (queue.length > 0 && queue[0].at <= performance.now() + 1) {
      const { bytes } = queue.shift();
      if (bytes) to.write(bytes);
      else to.end();
    }
    if (queue.length > 0) setTimeout(deliver, queue[0].at - performance.now());
  };
  const send = (bytes?: Buffer) => queue.push({ at: performance.now() + delay(), bytes }) === 1 && deliver();
  from
    .setNoDelay(true)
    .on('data', send)
    .on('close', () => send())
    .on('error', () => undefined);
}

export async function relay(toPort: number, roundTripMs: number, jitter = 0.1) {
  const delay = () => (roundTripMs / 2) * (1 + jitter * (2 * Math.random() - 1));
  const server = createServer((client) => {
    const host = connect(toPort, '127.0.0.1');
    forward(client, host, delay);
    forward(host, client, delay);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return (server.address() as AddressInfo).port;
}
