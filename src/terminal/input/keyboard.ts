// Turns the terminal's bytes into commands. It keeps no timer: whoever feeds it calls `poll` at `dueAt`.
import { type AnyKey, steers } from '../../phone/handset/keys';
import { HeldKeys, mayRepeat } from './held-keys';
import { isReply, KeyDecoder, PASTE, type Token } from './key-decoder';
import type { Command, KeyMap } from './key-map';
import { REPEAT } from './key-names';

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

/** For a paste that the terminal has not marked. Enter becomes a line break, and other keys with names become spaces. */
const asPaste = (keys: readonly Token[]): Token =>
  PASTE + keys.map((key) => ([...key].length === 1 ? key : key === 'Enter' ? '\n' : ' ')).join('');

/** What the keys are wanted for at the moment. */
export interface KeyUse {
  readonly commandOf: KeyMap;
  /** While two players share the keyboard, many keys in one read do not mean a paste or the wheel. */
  readonly isShared?: () => boolean;
  readonly isSteering?: () => boolean;
}

export class Keyboard {
  private readonly decoder = new KeyDecoder();
  private readonly heldKeys = new HeldKeys();
  private readAt = 0;
  private expiresAt = Infinity;
  private isOverdue = false;

  constructor(private readonly use: KeyUse) {}

  get dueAt(): number {
    return Math.min(this.expiresAt, this.releaseAt);
  }

  feed(bytes: Buffer, now: number): Decoded[] {
    const escapeAt = this.decoder.mayHoldEscape ? this.readAt : now;
    this.readAt = now;
    return this.take(this.decoder.feed(bytes), now, escapeAt);
  }

  poll(now: number): readonly Command[] {
    const expired = now >= this.expiresAt ? this.expire(now) : [];
    return now >= this.releaseAt ? [...expired, ...this.heldKeys.release(now)] : expired;
  }

  /** An Escape that the decoder still holds may prove that the one before it was a repeat. */
  private get releaseAt(): number {
    return this.decoder.mayHoldEscape ? Infinity : this.heldKeys.dueAt;
  }

  private expire(now: number): Command[] {
    if (this.isOverdue) return commandsIn(this.take(this.decoder.expire(), now, this.readAt));
    // After a hold-up, timers fire before input is read, and the rest of a sequence may be waiting there.
    this.isOverdue = true;
    this.expiresAt = now + 1;
    return [];
  }

  /** An Escape is known for one only later, so the first token came at `firstAt`. */
  private take(tokens: readonly Token[], now: number, firstAt: number): Decoded[] {
    const { commandOf, isSteering } = this.use;
    this.isOverdue = false;
    this.expiresAt = now + this.decoder.timeoutMs;
    const keys = tokens.filter((token) => !isReply(token));
    const isShared = this.use.isShared?.();
    const isKeptInPaste = (key: Token): boolean =>
      key === 'Ctrl-C' || Boolean(isShared && /^(steer|second)-/.test(commandOf(key) ?? ''));
    const meant = this.looksPasted(keys)
      ? [...tokens.filter(isReply), asPaste(keys), ...keys.filter(isKeptInPaste)]
      : tokens;
    const wheel = isShared ? undefined : asWheel(keys);
    const counts = new Map([['Escape', Number(this.decoder.mayHoldEscape)]]);
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
    return meant.flatMap((token, i): Decoded[] => {
      if (isReply(token)) return [{ reply: token }];
      const isRepeat = token.startsWith(REPEAT);
      const key = isRepeat ? token.slice(REPEAT.length) : token;
      const command = wheel ?? commandOf(key);
      if (!command || (isRepeat && !mayRepeat(command))) return [];
      const isUrgent = Boolean(isSteering?.()) && steers(command as AnyKey);
      const press = {
        key: wheel ?? key,
        command,
        at: i === 0 ? firstAt : now,
        copies: counts.get(token) ?? 1,
        isUrgent,
      };
      return this.heldKeys.press(press).map((each) => ({ command: each }));
    });
  }

  private looksPasted(keys: readonly Token[]): boolean {
    const characters = keys.filter((key) => key.length === 1 || ['Space', 'Enter'].includes(key));
    if (characters.length > MAX_TYPED_CHARACTERS) return true;
    return characters.length >= PASTE_CHARACTERS && characters.filter((key) => !this.use.commandOf(key)).length >= 2;
  }
}
