// The least that a host could cost: ssh2 lets anyone in, and writes BYTES to each visitor every EVERY_MS.
const { Server, utils } = require('ssh2');

const picture = Buffer.alloc(Number(process.env.BYTES), '█');
const hostKeys = [utils.generateKeyPairSync('ed25519').private];

function feed(channel) {
  const timer = setInterval(() => channel.write(picture), Number(process.env.EVERY_MS));
  channel.resume().on('close', () => clearInterval(timer));
}

const server = new Server({ hostKeys }, (client) => {
  client.setNoDelay(true);
  client.on('error', () => undefined);
  client.on('authentication', (context) => context.accept());
  client.on('session', (accept) => {
    accept()
      .on('pty', (allow) => allow())
      .on('exec', (start) => feed(start()));
  });
});
server.listen(0, '127.0.0.1', () => console.log(`listening on 127.0.0.1:${server.address().port}`));
