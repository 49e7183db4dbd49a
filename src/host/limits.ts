// What a host allows. docs/hosting.md lists them for its owner.
import { counted } from '../core/format';
import { MIB } from '../storage/document-format';

export const LIMITS = {
  maxPlayers: 200,
  maxPerAddress: 50,
  /** An address may connect this often in a minute, for each connection that it may have at once. */
  connectsPerPlace: 4,
  leastConnects: 120,
  /** Connections beyond the players': those logging in, and those that only print. */
  spareConnections: 100,
  /** How long a connection may run no game or command. It includes checking the fingerprint, and typing a passphrase. */
  loginMs: 120_000,
  /** The commands that one connection may run at once. */
  maxSessions: 10,
  /** Keys offered in one login. An agent may hold many. */
  loginTries: 40,
  idleMs: 15 * 60_000,
  keysPerSecond: 100,
  /** A link that has stalled may deliver this many keys at once. More are dropped. */
  keyBurst: 400,
  /** This many keys may be dropped, as from a long paste, before it counts as a flood. */
  floodKeys: 20_000,
  /** Every key may go into a recording, so this bounds the memory of one visit. */
  keysPerVisit: 500_000,
  /** All that a connection sends, counted at its socket. */
  bytesPerSecond: 32 * 1024,
  byteBurst: 256 * 1024,
  maxColumns: 320,
  maxRows: 100,
  maxPixels: 1280,
  /** The processor time for each visitor's moving game. Level 9 in text takes a tenth of this. */
  playMsPerSecond: 40,
  playBurstMs: 400,
  /** The processor time for all other work of one address. The burst is small, so that its turns do not come all together. */
  workMsPerSecond: 250,
  workBurstMs: 5,
  /** What a turn takes beyond `longTurnMs` delays everyone's step, so an address gets very little of that. */
  longTurnMs: 15,
  longMsPerSecond: 8,
  longBurstMs: 300,
  /** No piece of work waits longer than this, however much its address has asked for. */
  longestWaitMs: 5000,
  /** Frames are skipped while more than this waits to be sent. */
  backlogBytes: 64 * 1024,
  stallMs: 30_000,
  /** A terminal that does not answer for this long has its game paused. */
  silenceMs: 1500,
  /** A link is asked for a sign of life after this. With `silenceMs` more it counts as dropped, and at `stallMs` it is closed. */
  pingMs: 2000,
  returnMs: 10_000,
  /** How long a room that has not started waits for its opener. */
  roomReturnMs: 120_000,
  /** A host that is stopping waits this long after its last live game, so that players see its result or the warning. */
  closingNoticeMs: 5000,
  linkCodeMs: 10 * 60_000,
  relinkCodeMs: 24 * 3_600_000,
  maxKeys: 10,
  playerDiskBytes: 20 * MIB,
  diskBytes: 2048 * MIB,
};

export type Limits = Readonly<typeof LIMITS>;

export function describeTime(ms: number): string {
  const [count, unit] =
    ms > 3_600_000 ? [ms / 3_600_000, 'hour'] : ms >= 60_000 ? [ms / 60_000, 'minute'] : [ms / 1000, 'second'];
  return counted(count, unit);
}
