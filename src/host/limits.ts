// What a host allows. docs/hosting.md says what happens beyond each.
import { MIB } from '../storage/document-format';

export const LIMITS = {
  maxPlayers: 200,
  maxPerAddress: 10,
  /** Connections beyond the players': those logging in, and those that only print. */
  spareConnections: 100,
  /** From connecting until a game or a command has started. */
  loginMs: 30_000,
  /** Keys offered in one login. An agent may hold many. */
  loginTries: 40,
  idleMs: 15 * 60_000,
  keysPerSecond: 100,
  /** What a link that has stalled may deliver at once. More is dropped. */
  keyBurst: 400,
  /** Dropped keys, as of a paste, before it counts as a flood. */
  floodKeys: 20_000,
  /** With the rest, this bounds what one visit can make the host remember. */
  keysPerVisit: 500_000,
  /** Of anything, at the socket. */
  bytesPerSecond: 32 * 1024,
  byteBurst: 256 * 1024,
  maxColumns: 320,
  maxRows: 100,
  maxPixels: 1280,
  /** Of the processor. Play takes a hundredth of this. */
  workMsPerSecond: 250,
  workBurstMs: 4000,
  /** Output that waits, before frames are skipped. */
  backlogBytes: 64 * 1024,
  stallMs: 30_000,
  /** A terminal that does not answer for this long has its game paused. */
  silenceMs: 1500,
  /** A link is asked for a sign of life after this. With `silenceMs` more it counts as dropped, and at `stallMs` it is closed. */
  pingMs: 2000,
  returnMs: 10_000,
  playerDiskBytes: 20 * MIB,
  diskBytes: 2048 * MIB,
};

export type Limits = Readonly<typeof LIMITS>;

export function describeTime(ms: number): string {
  const [count, unit] = ms >= 60_000 ? [ms / 60_000, 'minute'] : [ms / 1000, 'second'];
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}
