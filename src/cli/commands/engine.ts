// snake3310 engine
import { pipeline } from 'node:stream/promises';
import { Engine } from '../../api/engine';
import { errorCode } from '../../core/error-code';
import { FormatError } from '../../core/schema';
import { parseJson } from '../../storage/json';
import { Lines } from '../lines';

const MAX_LINE = 16 * 1024 * 1024;

function answer(engine: Engine, line: string): object {
  try {
    if (line.length > MAX_LINE) throw new RangeError(`a line may have ${MAX_LINE} characters`);
    return engine.answer(parseJson(line));
  } catch (error) {
    if (error instanceof FormatError) return { error: `cannot read the line: ${error.message}` };
    if (error instanceof RangeError) return { error: error.message };
    throw error;
  }
}

async function* answers(input: AsyncIterable<string>): AsyncGenerator<string> {
  const [engine, lines] = [new Engine(), new Lines(MAX_LINE)];
  const answerTo = (line: string): string => `${JSON.stringify(answer(engine, line.replace(/^\uFEFF/, '')))}\n`;
  for await (const text of input) for (const line of lines.feed(text)) yield answerTo(line);
  yield* lines.feed('\n').map(answerTo);
}

/** It ends with its input, or when nobody reads its output any more. */
export async function engine(): Promise<void> {
  await pipeline(process.stdin.setEncoding('utf8'), answers, process.stdout, { end: false }).catch((error: unknown) => {
    if (errorCode(error) !== 'EPIPE') throw error;
  });
}
