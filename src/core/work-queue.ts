// Asynchronous work, one piece at a time and in order. A piece that fails does not stop the next.
export class WorkQueue {
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  get isIdle(): boolean {
    return this.waiting === 0;
  }

  add<T>(work: () => Promise<T>): Promise<T> {
    this.waiting++;
    const result = this.last.then(work).finally(() => this.waiting--);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Resolves once the queue is idle, also of work that is added meanwhile. It never rejects. */
  async drain(): Promise<void> {
    while (!this.isIdle) await this.last;
  }
}
