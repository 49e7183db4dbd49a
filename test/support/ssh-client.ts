// Visitors made with ssh2's client, for load and for what the real ssh will not do. Only ever to a port of our own on loopback.
import { once } from 'node:events';
import { Client, type ClientChannel, utils } from 'ssh2';

export const newKey = (): string => utils.generateKeyPairSync('ed25519').private;

/** With no key, a guest. */
export async function connect(port: number, username: string, privateKey?: string, more = {}): Promise<Client> {
  const client = new Client();
  client.connect({ host: '127.0.0.1', port, username, privateKey, tryKeyboard: !privateKey, ...more });
  client.setNoDelay(true);
  await once(client, 'ready');
  return client.on('error', () => undefined);
}

/** Takes a terminal's output, and presses Enter when a new key is asked for its name. */
export function acceptingName(press: (keys: string) => unknown) {
  let isAsked = false;
  return (output) => {
    if (isAsked || !String(output).includes('What should others call you?')) return;
    isAsked = true;
    press('\r');
  };
}

/** Its terminal answers status requests and the question of its name, and nothing else. */
export function openTerminal(
  client: Client,
  command: string,
  { cols = 100, rows = 30, answers = true, roundTripMs = 0 } = {},
): Promise<ClientChannel> {
  return new Promise((resolve, reject) =>
    client.exec(command, { pty: { term: 'xterm-256color', cols, rows } }, (error, channel) => {
      if (error) return reject(error);
      const answer = (count) => channel.writable && channel.write('\x1b[0n'.repeat(count));
      channel.on('data', (bytes) => {
        const count = answers ? bytes.toString('latin1').split('\x1b[5n').length - 1 : 0;
        if (count > 0 && roundTripMs > 0) setTimeout(answer, roundTripMs, count);
        else if (count > 0) answer(count);
      });
      channel.on(
        'data',
        acceptingName((keys) => channel.write(keys)),
      );
      resolve(channel);
    }),
  );
}
