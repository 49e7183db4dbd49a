// Asynchronous work, one piece at a time and in order. A piece that fails does not stop the next.
export class WorkQueue {
  private last: Promise<unknown> = Promise.resolve();

  /** Resolves once all that has been added so far is over. It never rejects. */
  get settled(): Promise<unknown> {
    return this.last;
  }

  add<T>(work: () => Promise<T>): Promise<T> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }
}
