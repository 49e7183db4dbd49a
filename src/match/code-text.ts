// A code's outer form, and finding one in whatever a chat has made of it. The checksum says when the right letters
// have been found, so all marks and spaces can be ignored.
import { BitWriter } from '../core/bits';
import { hash } from '../core/hash';
import { FormatError, NewerFormatError } from '../core/schema';

export const CODE_VERSION = 1;
const CHECKSUM_LENGTH = 6;

/** It only looks ahead, since a word that begins like a code may run into the real one. */
const CANDIDATE = new RegExp(`sn(?=(\\d{1,3})-([a-z0-9]*)(?:-([a-z0-9]{${CHECKSUM_LENGTH}}))?)`, 'g');
const START = /(?<![a-z0-9])sn\d{1,3}[^a-z0-9]*(-|$)/;

interface Candidate {
  /** Where it starts among the text's letters. */
  readonly index: number;
  readonly version: number;
  readonly body: string;
  readonly checksum: string | undefined;
}

function checksumOf(body: string): string {
  const bits = new BitWriter();
  bits.choice(hash(body) >>> 2, 2 ** 30);
  return String(bits);
}

export const codeOf = (body: string): string => `sn${CODE_VERSION}-${body}-${checksumOf(body)}`;

function plainly(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}\u2212\u2043]/gu, '-');
}

/** Only what a code is made of: letters, digits and single hyphens. */
function lettersOf(text: string): string {
  return plainly(text)
    .replace(/[^a-z0-9-]/g, '')
    .replace(/-+/g, '-');
}

function candidatesIn(text: string): Candidate[] {
  return [...lettersOf(text).matchAll(CANDIDATE)].map(({ index, 1: version, 2: body, 3: checksum }) => ({
    index,
    version: Number(version),
    body,
    checksum,
  }));
}

const isSound = ({ body, checksum }: Candidate): boolean => checksum === checksumOf(body);

/** The first sound one, or else the longest. */
function bestIn(text: string): Candidate | undefined {
  const candidates = candidatesIn(text);
  return candidates.find(isSound) ?? candidates.toSorted((a, b) => b.body.length - a.body.length).at(0);
}

/** Whether a word of the text begins as a code does. */
export const startsCode = (text: string): boolean => START.test(plainly(text));
/** Whether it has all the parts of a code, though they may be wrong. */
export const holdsWholeCode = (text: string): boolean => bestIn(text)?.checksum !== undefined;
export const holdsSoundCode = (text: string): boolean => candidatesIn(text).some(isSound);
/** Whether a code was meant, though it may be damaged. */
export const holdsCode = (text: string): boolean => startsCode(text) || holdsSoundCode(text);

/** The code alone. Until a sound one is there, it is all that may yet become one. */
export function codeIn(text: string): string {
  const candidates = candidatesIn(text);
  const sound = candidates.find(isSound);
  return sound ? `sn${sound.version}-${sound.body}-${sound.checksum}` : lettersOf(text).slice(candidates.at(0)?.index);
}

/** Throws a FormatError that names the cause. */
export function bodyIn(text: string, maxLength: number): string {
  const best = bestIn(text);
  if (!best) throw new FormatError(`a code starts with sn${CODE_VERSION}-`);
  const { version, body, checksum } = best;
  if (version !== CODE_VERSION)
    throw new NewerFormatError(`it is of version ${version}, and this snake3310 reads version ${CODE_VERSION}`);
  if (codeOf(body).length > maxLength)
    throw new FormatError(`it is too long (the limit here is ${maxLength} characters)`);
  if (checksum === undefined) throw new FormatError('its end is missing; copy all of it');
  if (!isSound(best)) throw new FormatError('a part of it is wrong or missing; copy it again');
  return body;
}
