// Loaded into a server. At its exit it writes down when each read from a socket began and each write ended.
const { writeFileSync } = require('node:fs');
const { Socket } = require('node:net');

const times = { reads: [], writes: [] };
const now = () => Number(process.hrtime.bigint()) / 1e6;
const { push, uncork } = Socket.prototype;

Socket.prototype.push = function (...parts) {
  times.reads.push(now());
  return push.apply(this, parts);
};
Socket.prototype.uncork = function () {
  uncork.call(this);
  times.writes.push(now());
};
process.on('exit', () => writeFileSync(process.env.SOCKET_TIMES, JSON.stringify(times)));
