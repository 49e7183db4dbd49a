// SSH keys: the host's own, visitors' fingerprints, and the list of those that a private host lets in.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { type ParsedKey, utils } from 'ssh2';
import { FormatError } from '../../core/schema';
import { readText, readTextSync } from '../../storage/read';
import { replaceFile } from '../../storage/write';

const MAX_KEY_BYTES = 16 * 1024;
const MAX_LIST_BYTES = 4 * 1024 * 1024;
/** In a line of authorized_keys: any options, which may quote spaces, then the key's type and its text. */
const LISTED_KEY = /^(?:((?:[^\s"]|"(?:\\.|[^"\\])*")+)\s+)??((?:ssh|ecdsa|sk)-\S+)\s+([A-Za-z0-9+/]+=*)(?:\s|$)/;
const ANY_KEY = /(ssh|ecdsa|sk)-\S{1,60}\s+AAAA[A-Za-z0-9+/]{20}/;
/** To ignore one of these would let in more than the line means to. */
const NARROWING_OPTION = /(?:^|,)(from|expiry-time|cert-authority|principals)(?:[=,]|$)/i;

export function parseKey(data: Buffer | string): ParsedKey | undefined {
  try {
    const key = utils.parseKey(data);
    return key instanceof Error ? undefined : key;
  } catch {
    return undefined;
  }
}

const digestOf = (key: ParsedKey): Buffer => createHash('sha256').update(key.getPublicSSH()).digest();

/** As ssh prints it. */
export const fingerprintOf = (key: ParsedKey): string =>
  `SHA256:${digestOf(key).toString('base64').replaceAll('=', '')}`;

/** Also the name of the folder of a player who first came with it. */
export const keyIdOf = (key: ParsedKey): string => digestOf(key).toString('hex').slice(0, 32);

/** Made at the first start. One that cannot be read is never replaced, since visitors have come to trust it. */
export async function keepHostKey(path: string): Promise<{ text: string; fingerprint: string }> {
  if (!existsSync(path)) await replaceFile(path, utils.generateKeyPairSync('ed25519').private, { mode: 0o600 });
  const { text } = await readText(path, MAX_KEY_BYTES);
  const key = parseKey(text);
  if (key?.type !== 'ssh-ed25519' || !key.isPrivateKey())
    throw new FormatError('it is not an ed25519 private key without a passphrase');
  return { text, fingerprint: fingerprintOf(key) };
}

export interface AllowList {
  readonly ids: ReadonlySet<string>;
  /** Why lines let nobody in. */
  readonly problems: readonly string[];
}

export function readAllowList(path: string): AllowList {
  const ids = new Set<string>();
  const problems: string[] = [];
  const file = readTextSync(path, MAX_LIST_BYTES);
  file.text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .forEach((line, i) => {
      if (line === '' || line.startsWith('#')) return;
      const [, options = '', type, text] = LISTED_KEY.exec(line) ?? [];
      const narrowing = NARROWING_OPTION.exec(options.replace(/"(?:\\.|[^"\\])*"/g, ''))?.[1];
      const key = type ? parseKey(`${type} ${text}`) : undefined;
      if (!key) problems.push(`line ${i + 1} is not an ed25519, ECDSA or RSA public key`);
      else if (narrowing) problems.push(`line ${i + 1} has the option ${narrowing}, which is not supported`);
      else ids.add(keyIdOf(key));
      // As when two files are joined and the first has no line break at its end.
      if (text && ANY_KEY.test(line.slice(line.indexOf(text) + text.length)))
        problems.push(`a second key on line ${i + 1} needs a line of its own`);
    });
  return { ids, problems: ids.size === 0 && file.fault ? [file.fault] : problems };
}
