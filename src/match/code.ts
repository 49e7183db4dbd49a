// A whole game as a line of letters and digits. docs/recordings.md describes the format.
// Inputs are timed in steps, which takes far fewer bits than ms. So writing a code and reading one both play the game.
import { BitReader, BitWriter } from '../core/bits';
import { type Direction, DIRECTIONS, isDirection } from '../core/direction';
import { FormatError } from '../core/schema';
import { readId, readSetup, writeSetup } from './code-setup';
import { bodyIn, codeOf } from './code-text';
import { Match } from './match';
import { playThrough } from './playback';
import { INPUT_IDS, INPUTS, type Recording } from './recording';

/** Linux takes no more than 131,072 bytes in one argument. */
export const MAX_CODE_LENGTH = 100_000;

/** After the three ways that a direction can differ from the seat's last one. */
const OTHER_INPUT = 3;
const INPUT_ORDER = 2;
const STEPS_ORDER = 2;
const MS_ORDER = 5;

export interface CodeLimits {
  readonly length: number;
  readonly steps: number;
}

/** Reading a code plays its game, and on a host everyone waits for that. */
export const HOST_CODE_LIMITS: CodeLimits = { length: 4000, steps: 20_000 };

/** Runs every step up to `time`, and returns how many there were. */
function stepsUntil(match: Match, time: number): number {
  let steps = 0;
  for (; match.dueAt <= time; steps++) match.advance(match.dueAt);
  return steps;
}

/** `isExact` keeps the ms of turns within their steps, which few games depend on. Other inputs always keep theirs. */
function write({ setup, keys, result, seat: ownSeat = 0 }: Recording, isExact: boolean): string {
  const bits = new BitWriter();
  const match = Match.start(setup);
  const lastTurns = match.world.snakes.map(() => 0);
  const waitUntil = (time: number): void => {
    bits.number(match.waiting || match.isOver ? 0 : time - match.time, MS_ORDER);
    match.advance(time);
  };
  writeSetup(bits, setup);
  bits.choice(ownSeat, lastTurns.length);
  bits.flag(isExact);
  bits.number(keys.length, MS_ORDER);
  for (const [time, input, seat = 0] of keys) {
    bits.number(stepsUntil(match, time), STEPS_ORDER);
    bits.choice(seat, lastTurns.length);
    const direction = DIRECTIONS.indexOf(input as Direction);
    const kind = isDirection(input) ? (direction - lastTurns[seat] + 3) % 4 : OTHER_INPUT;
    bits.choice(kind, 4);
    if (kind === OTHER_INPUT) bits.number(INPUT_IDS[input], INPUT_ORDER);
    if (isDirection(input)) lastTurns[seat] = direction;
    if (isExact || !isDirection(input)) waitUntil(time);
    match.input(input, seat);
  }
  bits.number(stepsUntil(match, result.ms), STEPS_ORDER);
  if (!match.isOver) waitUntil(result.ms);
  return String(bits);
}

function read(body: string, maxSteps: number): { match: Match; ownSeat: number } {
  const bits = new BitReader(body);
  const match = Match.start(readSetup(bits));
  const lastTurns = match.world.snakes.map(() => 0);
  let stepsLeft = maxSteps;
  const runSteps = (): void => {
    const steps = bits.number(STEPS_ORDER);
    if ((stepsLeft -= steps) < 0) throw new FormatError(`its game is too long (the limit here is ${maxSteps} steps)`);
    for (let step = 0; step < steps; step++) {
      if (match.dueAt === Infinity) throw new FormatError('it goes on after its game has stopped');
      match.advance(match.dueAt);
    }
  };
  const wait = (): void => {
    const until = match.time + bits.number(MS_ORDER);
    if (until >= match.dueAt) throw new FormatError('it holds a time that is out of range');
    match.advance(until);
  };
  const [ownSeat, isExact] = [bits.choice(lastTurns.length), bits.flag()];
  for (let keysLeft = bits.number(MS_ORDER); keysLeft > 0; keysLeft--) {
    runSteps();
    const [seat, kind] = [bits.choice(lastTurns.length), bits.choice(4)];
    const input =
      kind === OTHER_INPUT
        ? readId(bits, INPUTS, (each) => INPUT_IDS[each], INPUT_ORDER)
        : DIRECTIONS[(lastTurns[seat] + kind + 1) % 4];
    if (isDirection(input)) lastTurns[seat] = DIRECTIONS.indexOf(input);
    if (isExact || !isDirection(input)) wait();
    match.input(input, seat);
  }
  runSteps();
  if (!match.isOver) wait();
  return { match, ownSeat };
}

const stateOf = ({ time, world, outcome }: Match): string => JSON.stringify([time, outcome, world]);

/** Throws a FormatError for a game that is too long to have one. */
export function toCode(recording: Recording): string {
  const played = playThrough(recording);
  const whole = played.recordingFor(recording.seat ?? 0);
  const short = write(whole, false);
  const body = stateOf(read(short, Infinity).match) === stateOf(played) ? short : write(whole, true);
  const code = codeOf(body);
  if (code.length > MAX_CODE_LENGTH)
    throw new FormatError(`its code would be over the limit of ${MAX_CODE_LENGTH} characters`);
  return code;
}

/** Takes any text that holds a code. Throws a FormatError that names the cause. */
export function readCode(text: string, limits: CodeLimits = { length: MAX_CODE_LENGTH, steps: Infinity }): Recording {
  const { match, ownSeat } = read(bodyIn(text, limits.length), limits.steps);
  return match.recordingFor(ownSeat);
}
