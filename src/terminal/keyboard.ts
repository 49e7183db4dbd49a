// The way from the terminal's bytes to commands, with the timers that decoding and held keys need.
import type { Bindings } from '../settings/bindings';
import { monotonicMs } from './clock';
import { HeldKeys } from './held-keys';
import { BLOCKS_ARE_WIDE, FOCUS_LOST, KeyDecoder, STATUS_OK, type Token } from './key-decoder';
import { type Command, createKeyMap } from './key-map';

const REPORTS = [FOCUS_LOST, STATUS_OK, BLOCKS_ARE_WIDE] as const;
export type Report = (typeof REPORTS)[number];

/** Where the terminal does not mark a paste, it shows as a long read with letters that do nothing here. */
const PASTE_CHARACTERS = 8;

export interface KeyboardListener {
  commands(commands: readonly Command[]): void;
  report(report: Report): void;
}

export class Keyboard {
  private readonly decoder = new KeyDecoder();
  private readonly heldKeys = new HeldKeys();
  private readonly commandOf: (token: Token) => Command | undefined;
  private decoderTimer: NodeJS.Timeout | undefined;
  private heldTimer: NodeJS.Timeout | undefined;

  constructor(
    bindings: Bindings,
    private readonly listener: KeyboardListener,
  ) {
    this.commandOf = createKeyMap(bindings);
  }

  feed(bytes: Buffer): void {
    clearTimeout(this.decoderTimer);
    const tokens = this.decoder.feed(bytes);
    const { patienceMs } = this.decoder;
    if (patienceMs !== undefined) this.decoderTimer = setTimeout(() => this.expireAfterPendingInput(), patienceMs);
    this.take(tokens);
  }

  /** After a hold-up, timers fire before input is read, and the rest of a sequence may be waiting there. */
  private expireAfterPendingInput(): void {
    this.decoderTimer = setTimeout(() => this.take(this.decoder.expire()), 1);
  }

  private take(tokens: readonly Token[]): void {
    for (const token of tokens) if (REPORTS.includes(token as Report)) this.listener.report(token as Report);
    if (this.looksPasted(tokens)) return;
    const commands = tokens.flatMap((token) => this.commandOf(token) ?? []);
    if (commands.length > 0) this.pass(this.heldKeys.filter(commands, monotonicMs()));
  }

  private looksPasted(tokens: readonly Token[]): boolean {
    const characters = tokens.filter((token) => token.length === 1 || token === 'Space');
    return characters.length >= PASTE_CHARACTERS && characters.filter((token) => !this.commandOf(token)).length >= 2;
  }

  private pass(commands: readonly Command[]): void {
    clearTimeout(this.heldTimer);
    const wait = this.heldKeys.dueAt - monotonicMs();
    if (wait !== Infinity) this.heldTimer = setTimeout(() => this.pass(this.heldKeys.release()), Math.max(0, wait));
    if (commands.length > 0) this.listener.commands(commands);
  }
}
