// The figures that need no terminal. They run the built code.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPhone } from '../../dist';
import { Autopilot } from '../../dist/autopilot/autopilot';
import { Random } from '../../dist/core/random';
import { Match } from '../../dist/games/match';
import { GRID } from '../../dist/games/snake2/mazes';
import { Snake2Round } from '../../dist/games/snake2/rules';
import { printRecording } from '../../dist/replay/recording';
import { median, report, snake3310 } from './measure';

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function rules() {
  // A lap of the whole board: down one column and up the next.
  const column = (x) => [...Array(GRID.height - 1).fill(x % 2 === 0 ? 'down' : 'up'), 'right'];
  const lap = Array.from({ length: GRID.width }, (_, x) => column(x)).flat();
  for (const length of [7, 170]) {
    const snake = [0];
    for (let i = 0; i < length - 1; i++) snake.push(GRID.neighbour(snake[i], lap[i]));
    const context = { choices: { level: 9 }, turnQueue: true, random: new Random(1), emit: () => undefined };
    const round = new Snake2Round(context, { walls: [], snake, heading: lap[length - 2], food: -1 });
    const count = 5_000_000;
    const ms = timed(() => {
      for (let i = length - 1; i < count + length - 1; i++) {
        round.steer(lap[i % lap.length]);
        round.step();
      }
    });
    if (round.tally.steps !== count) throw new Error('the snake was blocked, so the figure would be false');
    const millions = count / ms / 1000;
    report(
      `the rules alone, length ${length}`,
      `${millions.toFixed(1)} million steps a second`,
      'a million',
      millions >= 1,
    );
  }
}

/** A snake at level 9 that weaves between two rows, with two keys every five steps. */
function weavingRun(hours: number) {
  const match = new Match({ game: 'snake2', choices: { level: 9, maze: 0 }, seed: 1, turnQueue: true });
  const turns = ['up', 'right', 'down', 'right'] as const;
  for (let i = 0; match.time < hours * 3_600_000 && !match.isOver; i++) {
    match.input(turns[i % 4]);
    match.advance(match.time + 88 * (i % 2 === 0 ? 1 : 4));
  }
  if (match.isOver) throw new Error('the snake crashed, so the figure would be false');
  return match.run;
}

export function verify() {
  const directory = mkdtempSync(join(tmpdir(), 'snake3310-bench-'));
  const [one, ten] = [1, 10].map((hours) => {
    const file = join(directory, `${hours}.json`);
    writeFileSync(file, printRecording(weavingRun(hours)));
    const [node, ...args] = snake3310('verify', file);
    const once = () => {
      if (spawnSync(node, args, { env: {} }).status !== 0) throw new Error('verify failed');
    };
    return median(Array.from({ length: 5 }, () => timed(once)));
  });
  rmSync(directory, { recursive: true });
  report('verify, an hour at level 9', `${one.toFixed(0)} ms`, 'under a second', one < 1000);
  report('verify, ten hours', `${ten.toFixed(0)} ms, ${(ten / one).toFixed(1)} ×`, 'at most 10 ×', ten <= 10 * one);
}

export function autopilot() {
  for (let maze = 0; maze <= 5; maze++) {
    const boards = Array.from({ length: 100 }, (_, i) => {
      const phone = createPhone({ game: 'snake2', level: 9, maze, seed: i + 1 });
      const pilot = new Autopilot(phone);
      while (!pilot.advance(phone.now + 1000).some(({ type }) => type === 'over'));
      return phone.board;
    });
    const mean = (figure) => (boards.reduce((total, board) => total + figure(board), 0) / boards.length).toFixed(0);
    const filled = boards.filter(({ outcome }) => outcome === 'won').length;
    const cover = mean(({ snake, walls }) => (100 * snake.length) / (GRID.size - walls.length));
    const value = `${filled} filled, ${cover}% covered, ${mean(({ steps }) => steps)} steps, score ${mean(({ score }) => score)} `;
    report(`autopilot, 100 seeds, maze ${maze}`, value, maze === 0 ? '99 filled' : undefined, filled >= 99);
  }
}
