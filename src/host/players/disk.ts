// The room that players' folders take, each and in all.
import { promises as fs } from 'node:fs';
import { join } from 'node:path';
import { describeSize, FileError, unlessMissing } from '../../storage/errors';
import type { Limits } from '../limits';

/** Most disks give even the smallest file or folder this much. */
const BLOCK_BYTES = 4096;

async function sizeOf(path: string): Promise<number> {
  const stats = await fs.lstat(path).catch(unlessMissing);
  if (!stats) return 0;
  if (!stats.isDirectory()) return BLOCK_BYTES * Math.ceil(stats.size / BLOCK_BYTES);
  const names = (await fs.readdir(path).catch(unlessMissing)) ?? [];
  const sizes = await Promise.all(names.map((name) => sizeOf(join(path, name))));
  return sizes.reduce((sum, size) => sum + size, BLOCK_BYTES);
}

export class Disk {
  /** Resolves once `survey` has been through every folder. Until then the total is too low. */
  surveyed = Promise.resolve();
  private readonly sizes = new Map<string, number>();
  private total = 0;
  private isClosed = false;

  constructor(private readonly limits: Pick<Limits, 'playerDiskBytes' | 'diskBytes'>) {}

  sizeOf(folder: string): number {
    return this.sizes.get(folder) ?? 0;
  }

  async measure(folder: string): Promise<void> {
    const size = await sizeOf(folder);
    this.total += size - this.sizeOf(folder);
    if (size > 0) this.sizes.set(folder, size);
    else this.sizes.delete(folder);
  }

  /** In the background, since with many players it takes far longer than the rest of a start. */
  survey(ids: readonly string[], folderOf: (id: string) => string): void {
    this.surveyed = (async (): Promise<void> => {
      // A folder that cannot be measured is named at its next save.
      for (const id of ids) if (!this.isClosed) await this.measure(folderOf(id)).catch(() => undefined);
    })();
  }

  close(): void {
    this.isClosed = true;
  }

  /** A write that starts under the limits is finished, so a folder may pass them by one save. */
  async within<T>(folder: string, write: () => Promise<T>): Promise<T> {
    if (!this.sizes.has(folder) || this.refusal(folder)) await this.measure(folder);
    const refusal = this.refusal(folder);
    if (refusal) throw new FileError(refusal);
    try {
      return await write();
    } finally {
      await this.measure(folder);
    }
  }

  private refusal(folder: string): string | undefined {
    const { playerDiskBytes, diskBytes } = this.limits;
    if (this.sizeOf(folder) >= playerDiskBytes) return `your ${describeSize(playerDiskBytes)} on this host are used up`;
    return this.total >= diskBytes ? `the host's ${describeSize(diskBytes)} of disk are used up` : undefined;
  }
}
