// Plays a set-up with a goal to its end, to show that it can be won and how fast.
import { createBot } from '../../src/api/create-bot';
import { Forager } from '../../src/bots/forager';
import { Planner } from '../../src/bots/planner';
import { DIRECTIONS } from '../../src/core/direction';
import { boardOf } from '../../src/match/board';
import { Match } from '../../src/match/match';
import { Runner } from '../../src/match/runner';
import { attemptOf } from '../../src/progress/records';
import { programSeat } from './bots';

const BEAM = 40;

function step(match: Match, direction) {
  match.steer(direction);
  match.advance(match.nextMoveAt);
  return match;
}

function follow(match: Match, bot) {
  while (!match.isOver && match.time < 600_000) {
    const board = boardOf(match);
    step(match, bot.next(board) ?? board.heading);
  }
  return match;
}

/** A short snake can hardly trap itself, so this takes the forager's quick ways first, and the planner's after that. */
class QuickStarter {
  private readonly bots;

  constructor(board) {
    this.bots = [new Forager(board), new Planner(board)];
  }

  next(board) {
    return this.bots[Number(board.snake.length >= 10)].next(board);
  }
}

/** Keeps the most promising copies of the match, step after step. */
function search(start: Match, caution: number) {
  const promise = (match) => {
    const {
      snake: [head],
      foods,
      monster,
    } = boardOf(match);
    return (
      30 * attemptOf(match).progress +
      caution * Math.min(4, Math.abs(monster.x - head.x) + Math.abs(monster.y - head.y)) -
      Math.min(...foods.map(({ x, y }) => Math.abs(x - head.x) + Math.abs(y - head.y)))
    );
  };
  let lines = [start];
  for (let depth = 0; depth < 300; depth++) {
    const next = lines.flatMap((line) => DIRECTIONS.map((direction) => step(line.clone(), direction)));
    const won = next.find(({ outcome }) => outcome === 'won');
    if (won) return won;
    const distinct = new Map(
      next
        .filter(({ isOver }) => !isOver)
        .map((match) => [`${match.world.snakes[0].body[0]} ${match.result.score} ${match.result.contacts}`, match]),
    );
    lines = [...distinct.values()]
      .map((match) => [promise(match), match] as const)
      .sort(([a], [b]) => b - a)
      .slice(0, BEAM)
      .map(([, match]) => match);
  }
  return undefined;
}

/** The hard bot against the set-up's own. */
export function duel(match: Match, first = 'hard', second = match.setup.against) {
  const runner = new Runner(
    match,
    [first, second].map((name) => programSeat(name, createBot(name))),
  );
  while (!match.isOver) runner.step();
  return match;
}

/** The fastest win of the bots that suit the game, or else a loss. */
export function solve(setup): Match {
  const start = () => Match.start({ ...setup, turnQueue: false });
  if (setup.game === 'duel') return duel(start());
  if (setup.game === 'monster') return search(start(), 0) ?? search(start(), 4) ?? search(start(), 20) ?? start();
  const games = (setup.game === 'snake2' ? [Forager, Planner, QuickStarter] : [Forager]).map((Bot) =>
    follow(start(), new Bot(boardOf(start()))),
  );
  return games.filter(({ outcome }) => outcome === 'won').sort((a, b) => a.time - b.time)[0] ?? games[0];
}
