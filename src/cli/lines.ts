// Cuts a stream's text into lines, none of which may be endless.
export class Lines {
  private rest = '';

  constructor(private readonly maxLength: number) {}

  /** Whether the line that has not ended yet is over the limit. What more comes of it is dropped. */
  get isOverlong(): boolean {
    return this.rest.length > this.maxLength;
  }

  /** Returns the lines that the text completes, without the empty ones. One that is over the limit is cut just past it. */
  feed(text: string): string[] {
    const [first, ...others] = text.split('\n');
    const lines = [this.isOverlong ? this.rest : this.rest + first, ...others];
    this.rest = lines.pop() ?? '';
    return lines.filter((line) => line.trim() !== '');
  }
}
