// snake3310 engine
import { pipeline } from 'node:stream/promises';
import { Engine } from '../../api/engine';
import { errorCode } from '../../core/error-code';
import { FormatError } from '../../core/schema';
import { parseJson } from '../../storage/json';
import { Lines } from '../lines';

const MAX_LINE = 16 * 1024 * 1024;

/** A longer answer is written in pieces of about this many characters. */
const PIECE = 256 * 1024;

function* inPieces(matches: Iterable<object>): Generator<string> {
  let [piece, separator] = ['{"matches":[', ''];
  for (const match of matches) {
    piece += separator + JSON.stringify(match);
    separator = ',';
    if (piece.length < PIECE) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}]}\n`;
}

function answer(engine: Engine, line: string): Iterable<string> {
  const refusal = (error: string): string[] => [`${JSON.stringify({ error })}\n`];
  try {
    if (line.length > MAX_LINE) throw new RangeError(`a line may have ${MAX_LINE} characters`);
    return inPieces(engine.answer(parseJson(line.replace(/^\uFEFF/, ''))));
  } catch (error) {
    if (error instanceof FormatError) return refusal(`cannot read the line: ${error.message}`);
    if (error instanceof RangeError) return refusal(error.message);
    throw error;
  }
}

async function* answers(input: AsyncIterable<string>): AsyncGenerator<string> {
  const [engine, lines] = [new Engine(), new Lines(MAX_LINE)];
  for await (const text of input) for (const line of lines.feed(text)) yield* answer(engine, line);
  for (const line of lines.feed('\n')) yield* answer(engine, line);
}

/** It ends with its input, or when nobody reads its output any more. */
export async function engine(): Promise<void> {
  await pipeline(process.stdin.setEncoding('utf8'), answers, process.stdout, { end: false }).catch((error: unknown) => {
    if (errorCode(error) !== 'EPIPE') throw error;
  });
}
