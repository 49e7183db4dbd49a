// The figures that need no terminal.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createMatch } from '../../dist';
import { Planner } from '../../src/bots/planner';
import { printRecording } from '../../src/match/recording-format';
import { longGame } from '../support/long-game';
import { check, median, report, snake3310 } from './measure';

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function plan(match, until) {
  const planner = new Planner(match.board);
  for (let { board } = match; !until(board); { board } = match) {
    match.steer(planner.next(board) ?? board.heading);
    match.step();
  }
  return match;
}

/** A snake of length 20 that weaves between two rows with no food in them, turning at every step. */
function weaver() {
  const turns = ['up', 'right', 'down', 'right'] as const;
  for (let seed = 1; ; seed++) {
    const match = plan(createMatch({ level: 9, seed }), ({ snake, growth }) => snake.length === 20 && growth === 0);
    const weave = (copy, steps, each = () => undefined) => {
      for (let i = 0; i < steps; i++) {
        copy.steer(turns[i & 3]);
        copy.step();
        each(copy);
      }
      return copy;
    };
    const { steps, snake } = weave(match.clone(), 400).board;
    if (snake.length === 20 && steps === match.board.steps + 400) return { match, weave };
  }
}

export function plainSnakeRate() {
  const { match, weave } = weaver();
  return median(Array.from({ length: 7 }, () => (1000 * 150_000) / timed(() => weave(match.clone(), 150_000))));
}

export function api() {
  const { match, weave } = weaver();
  let cells = 0;
  const rate = (figure, count, work) => {
    const perSecond = median(Array.from({ length: 7 }, () => (1000 * count) / timed(work)));
    report(figure, `${Math.round(perSecond / 1000)} thousand a second`);
  };
  const weaveAlive = (each) => {
    if (weave(match.clone(), 150_000, each).outcome !== 'unfinished')
      throw new Error('the game ended, so the figure would be false');
  };
  rate('steer and step, length 20', 150_000, () => weaveAlive(undefined));
  rate('the same, reading the board at each', 150_000, () => weaveAlive((copy) => (cells += copy.board.snake.length)));
  rate('clones', 100_000, () => {
    for (let i = 0; i < 100_000; i++) cells += match.clone().outcome.length;
  });
  if (cells === 0) throw new Error('nothing was read');
}

/** The example for Python, which plays at random and starts a new game for each that ends. */
export function engineFromPython() {
  const example = join(__dirname, '../../examples/engine.py');
  const rates = Array.from({ length: 5 }, () =>
    parseInt(String(spawnSync('python3', [example, ...snake3310()]).stdout)),
  );
  report(
    'steps with their boards, from Python',
    `${Math.round(median(rates) / 1000)} thousand a second`,
    'the aim is 50',
  );
}

/** A snake at level 9 that weaves between two rows, with two keys every five steps. */
export function verify() {
  const directory = mkdtempSync(join(tmpdir(), 'snake3310-bench-'));
  const [one, ten] = [1, 10].map((hours) => {
    const file = join(directory, `${hours}.json`);
    writeFileSync(file, printRecording(longGame(hours)));
    const [node, ...args] = snake3310('verify', file);
    const once = () => {
      if (spawnSync(node, args, { env: {} }).status !== 0) throw new Error('verify failed');
    };
    return median(Array.from({ length: 5 }, () => timed(once)));
  });
  rmSync(directory, { recursive: true });
  report('verify, an hour at level 9', `${one.toFixed(0)} ms`);
  check('verify, ten hours', `${ten.toFixed(0)} ms, ${(ten / one).toFixed(1)} ×`, 'at most 10 ×', ten <= 10 * one);
}
