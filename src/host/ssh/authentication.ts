// Who a connection is: a key that has been signed for, or a guest. There are no passwords.
import type { AuthContext, AuthenticationType, PublicKeyAuthContext } from 'ssh2';
import type { Identity } from '../players/players';
import { fingerprintOf, keyIdOf, parseKey } from './keys';

/** "none" is not among them, or no client would ever show its key. */
const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive'];
/** The one user name that needs no key and no prompt, for scripts that run ssh with BatchMode. */
const GUEST_USER = 'guest';

export interface Login {
  readonly user: string;
  /** Nothing for a guest. */
  readonly identity: Identity | undefined;
}

/** With no id, it is asked about a guest. It gives nothing while its list cannot be read. */
export type IsAllowed = (keyId: string | undefined) => boolean | undefined;

export type AuthResult = Login | { readonly unlisted: string } | 'undecided' | 'private' | 'forged';

function checkKey(context: PublicKeyAuthContext, isAllowed: IsAllowed): AuthResult {
  const key = parseKey(context.key.data);
  const { signature, blob, hashAlgo, username: user } = context;
  if (!key || key.isPrivateKey() || key.type === 'ssh-dss') {
    context.reject(METHODS);
    return 'undecided';
  }
  if (!isAllowed(keyIdOf(key))) {
    context.reject(METHODS);
    return { unlisted: fingerprintOf(key) };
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
  return { user, identity: { id: keyIdOf(key), fingerprint: fingerprintOf(key) } };
}

/** Answers a request, unless the result is a login or 'private', which the caller must act on. */
export function authenticate(context: AuthContext, isAllowed: IsAllowed): AuthResult {
  if (context.method === 'publickey') return checkKey(context, isAllowed);
  if (context.method === 'none' && context.username === GUEST_USER && isAllowed(undefined))
    return { user: context.username, identity: undefined };
  if (context.method === 'keyboard-interactive')
    return isAllowed(undefined) ? { user: context.username, identity: undefined } : 'private';
  context.reject(METHODS);
  return 'undecided';
}
