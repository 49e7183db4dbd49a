// Who a connection is: a key that has been signed for, or a guest. There are no passwords.
import type { AuthContext, AuthenticationType, PublicKeyAuthContext } from 'ssh2';
import type { Identity } from '../players';
import { fingerprintOf, parseKey, playerIdOf } from './keys';

/** "none" is not among them, or no client would ever show its key. */
const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive'];

export interface Login {
  readonly user: string;
  /** Nothing for a guest. */
  readonly identity: Identity | undefined;
}

/** With no id, it is asked about a guest. */
export type IsAllowed = (playerId: string | undefined) => boolean;

export type AuthResult = Login | 'undecided' | 'private' | 'forged';

function checkKey(context: PublicKeyAuthContext, isAllowed: IsAllowed): AuthResult {
  const key = parseKey(context.key.data);
  const { signature, blob, hashAlgo, username: user } = context;
  if (!key || key.isPrivateKey() || key.type === 'ssh-dss' || !isAllowed(playerIdOf(key))) {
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

/** Answers a request, unless the result is a login or 'private', which the caller must act on. */
export function authenticate(context: AuthContext, isAllowed: IsAllowed): AuthResult {
  if (context.method === 'publickey') return checkKey(context, isAllowed);
  if (context.method === 'keyboard-interactive')
    return isAllowed(undefined) ? { user: context.username, identity: undefined } : 'private';
  context.reject(METHODS);
  return 'undecided';
}
