// Whole numbers packed into bits, and written as text with five bits to a character.
import { FormatError } from './schema';

/** Without i, l, o and u, which are easily misread. */
const DIGITS = '0123456789abcdefghjkmnpqrstvwxyz';
const DIGIT_BITS = 5;
/** Room for any whole number that JavaScript holds exactly. */
const MOST_BITS = 53;

const bitsFor = (count: number): number => Math.ceil(Math.log2(count));

export class BitWriter {
  private bits = '';

  /** One of `count` values. */
  choice(value: number, count: number): void {
    if (count > 1) this.bits += value.toString(2).padStart(bitsFor(count), '0');
  }

  flag(value: boolean): void {
    this.choice(Number(value), 2);
  }

  /** Exponential-Golomb: a number below 2 to the power `order` is the shortest. */
  number(value: number, order = 0): void {
    const digits = (value + 2 ** order).toString(2);
    this.bits += '0'.repeat(digits.length - 1 - order) + digits;
  }

  toString(): string {
    const groups = this.bits.match(/.{1,5}/g) ?? [];
    return groups.map((group) => DIGITS[parseInt(group.padEnd(DIGIT_BITS, '0'), 2)]).join('');
  }
}

/** Throws a FormatError for text that no `BitWriter` wrote. */
export class BitReader {
  private readonly bits: string;
  private position = 0;

  constructor(text: string) {
    const values = [...text].map((digit) => DIGITS.indexOf(digit));
    if (values.includes(-1)) throw new FormatError('it has a letter that no code has');
    this.bits = values.map((value) => value.toString(2).padStart(DIGIT_BITS, '0')).join('');
  }

  choice(count: number): number {
    const value = this.take(bitsFor(count));
    if (value >= count) throw new FormatError('it holds a value that is out of range');
    return value;
  }

  flag(): boolean {
    return this.choice(2) === 1;
  }

  number(order = 0): number {
    let length = order;
    while (this.take(1) === 0) if (++length >= MOST_BITS) throw new FormatError('it holds a number that is too large');
    return 2 ** length + this.take(length) - 2 ** order;
  }

  private take(count: number): number {
    if (this.position + count > this.bits.length) throw new FormatError('it stops short');
    return parseInt(`0${this.bits.slice(this.position, (this.position += count))}`, 2);
  }
}
