// All that a session knows of the outside: a local tty, or anything else that carries bytes and has a size.
export interface Size {
  readonly columns: number;
  readonly rows: number;
  /** The most pixels that a picture may have each way, where many terminals share a process. */
  readonly maxPixels?: number;
}

export type Environment = Readonly<Partial<Record<string, string>>>;

export interface TerminalListener {
  data(bytes: Buffer): void;
  /** Also after a change of font, which may leave the rows and columns as they were. */
  resize(): void;
  /** All that was written has been taken, after the terminal was backed up. */
  drain(): void;
  close(): void;
}

export interface Terminal {
  readonly size: Size;
  /** The window's size, if only a part of it may be drawn in. */
  readonly wholeSize?: Size;
  readonly env: Environment;
  /** Whether earlier output is still waiting for the terminal to take it. */
  readonly isBackedUp: boolean;
  /** Never waits, and never throws. */
  write(text: string): void;
  /** Returns a function that removes the listener. */
  listen(listener: TerminalListener): () => void;
}
