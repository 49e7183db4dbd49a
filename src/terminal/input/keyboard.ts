// Turns the terminal's bytes into commands. It keeps no timer: whoever feeds it calls `poll` at `dueAt`.
import { HeldKeys } from './held-keys';
import { isReply, KeyDecoder, PASTE, type Token } from './key-decoder';
import type { Command, KeyMap } from './key-map';

/** Where the terminal does not mark a paste, it shows as a long read with letters that do nothing here. */
const PASTE_CHARACTERS = 8;
/** A read with more characters than this is a paste, since even a slow link does not buffer so much typing. */
const MAX_TYPED_CHARACTERS = 64;
/** What one notch of the wheel sends, in terminals that cannot be told not to. */
const WHEEL_ARROWS = 3;

/** In the order in which they came, which shows what was on the screen at each key. */
export type Decoded = { readonly command: Command } | { readonly reply: Token };

export const commandsIn = (decoded: readonly Decoded[]): Command[] =>
  decoded.flatMap((each) => ('command' in each ? each.command : []));

function asWheel(keys: readonly Token[]): Command | undefined {
  const [first] = keys;
  if (keys.length < WHEEL_ARROWS || (first !== 'Up' && first !== 'Down') || keys.some((key) => key !== first))
    return undefined;
  return first === 'Up' ? 'wheel-up' : 'wheel-down';
}

/** For a paste that the terminal has not marked. Keys with names, such as Enter, become spaces. */
const asPaste = (keys: readonly Token[]): Token =>
  PASTE + keys.map((key) => ([...key].length === 1 ? key : ' ')).join('');

export class Keyboard {
  private readonly decoder = new KeyDecoder();
  private readonly heldKeys = new HeldKeys();
  private expiresAt = Infinity;
  private isOverdue = false;

  /** While two players share it, many keys in one read do not mean a paste or the wheel. */
  constructor(
    private readonly commandOf: KeyMap,
    private readonly isShared: () => boolean = () => false,
  ) {}

  get dueAt(): number {
    return Math.min(this.expiresAt, this.heldKeys.dueAt);
  }

  feed(bytes: Buffer, now: number): Decoded[] {
    return this.take(this.decoder.feed(bytes), now);
  }

  poll(now: number): readonly Command[] {
    const released = now >= this.heldKeys.dueAt ? this.heldKeys.release() : [];
    if (now < this.expiresAt) return released;
    if (this.isOverdue) return [...released, ...commandsIn(this.take(this.decoder.expire(), now))];
    // After a hold-up, timers fire before input is read, and the rest of a sequence may be waiting there.
    this.isOverdue = true;
    this.expiresAt = now + 1;
    return released;
  }

  private take(tokens: readonly Token[], now: number): Decoded[] {
    this.isOverdue = false;
    this.expiresAt = now + this.decoder.timeoutMs;
    const keys = tokens.filter((token) => !isReply(token));
    const isShared = this.isShared();
    const isKeptInPaste = (key: Token): boolean =>
      key === 'Ctrl-C' || (isShared && /^(steer|second)-/.test(this.commandOf(key) ?? ''));
    const meant = this.looksPasted(keys)
      ? [...tokens.filter(isReply), asPaste(keys), ...keys.filter(isKeptInPaste)]
      : tokens;
    const wheel = isShared ? undefined : asWheel(keys);
    let count = 0;
    return meant.flatMap((token): Decoded[] => {
      if (isReply(token)) return [{ reply: token }];
      const command = wheel ?? this.commandOf(token);
      return command ? this.heldKeys.press(command, now, count++ > 0).map((each) => ({ command: each })) : [];
    });
  }

  private looksPasted(keys: readonly Token[]): boolean {
    const characters = keys.filter((key) => key.length === 1 || ['Space', 'Enter'].includes(key));
    if (characters.length > MAX_TYPED_CHARACTERS) return true;
    return characters.length >= PASTE_CHARACTERS && characters.filter((key) => !this.commandOf(key)).length >= 2;
  }
}
