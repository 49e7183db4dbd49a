// The part of gifenc that we use. It has no types of its own.
declare module 'gifenc' {
  interface FrameOptions {
    /** Only for the first frame. */
    readonly palette?: readonly (readonly number[])[];
    readonly colorDepth: number;
    /** In ms. */
    readonly delay: number;
    readonly dispose: number;
    /** Negative for none. */
    readonly transparentIndex: number;
    readonly transparent: boolean;
  }

  export function GIFEncoder(): {
    readonly stream: { reset(): void };
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
