// Who a connection is: a key that has been signed for, or a guest. There are no passwords.
import type { AuthContext, AuthenticationType, PublicKeyAuthContext } from 'ssh2';
import { fingerprintOf, parseKey, playerIdOf } from './keys';
import type { Identity } from './players';

/** "none" is not among them, or no client would ever show its key. */
const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive'];

export interface Login {
  readonly user: string;
  /** Nothing for a guest. */
  readonly identity: Identity | undefined;
}

/** With no id, it is asked about a guest. */
export type Admits = (playerId: string | undefined) => boolean;

export type Verdict = Login | 'undecided' | 'private' | 'forged';

function checkKey(context: PublicKeyAuthContext, admits: Admits): Verdict {
  const key = parseKey(context.key.data);
  const { signature, blob, hashAlgo, username: user } = context;
  if (!key || key.isPrivateKey() || key.type === 'ssh-dss' || !admits(playerIdOf(key))) {
    context.reject(METHODS);
    return 'undecided';
  }
  // Unsigned, it only asks whether the key is worth signing with.
  if (!signature) {
    context.accept();
    return 'undecided';
  }
  // `verify` may return an Error, which is truthy.
  if (!blob || key.verify(blob, signature, hashAlgo) !== true) {
    context.reject(METHODS);
    return 'forged';
  }
  return { user, identity: { id: playerIdOf(key), fingerprint: fingerprintOf(key) } };
}

/** Answers a request, unless the verdict is a login or 'private', which the caller must act on. */
export function judge(context: AuthContext, admits: Admits): Verdict {
  if (context.method === 'publickey') return checkKey(context, admits);
  if (context.method === 'keyboard-interactive')
    return admits(undefined) ? { user: context.username, identity: undefined } : 'private';
  context.reject(METHODS);
  return 'undecided';
}
