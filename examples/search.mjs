// A bot for Duel that beats Normal. It tries every pair of moves with the real rules, and picks the one whose worst outcome is best.
import { createMatch } from 'snake3310';

const MOVES = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const BACK = { up: 'down', right: 'left', down: 'up', left: 'right' };

/** Spreads out from both heads at once. For each cell, who gets there first and in how many steps. */
function race({ snakes, walls, width, height }) {
  const reached = new Map([...walls, ...snakes.flatMap(({ cells }) => cells)].map(({ x, y }) => [y * width + x, {}]));
  const queue = snakes.map(({ cells: [head] }, seat) => ({ ...head, seat, steps: 0 }));
  for (const { x, y, seat, steps } of queue) {
    for (const [dx, dy] of Object.values(MOVES)) {
      const next = { x: (x + dx + width) % width, y: (y + dy + height) % height, seat, steps: steps + 1 };
      if (reached.has(next.y * width + next.x)) continue;
      reached.set(next.y * width + next.x, next);
      queue.push(next);
    }
  }
  return queue;
}

function worth(board, seat) {
  const { cells, growth, blocked } = board.snakes[seat];
  const own = race(board).filter((cell) => cell.seat === seat);
  const food = own.find(({ x, y }) => board.foods.some((each) => each.x === x && each.y === y));
  const cramped = Math.max(0, cells.length + 4 - own.length);
  return (
    own.length + 60 * (cells.length + growth) + (food ? 40 - 2 * food.steps : 0) - 50 * cramped - (blocked ? 100 : 0)
  );
}

export default function bot(board, seat) {
  const now = createMatch({ board });
  const outcome = (own, theirs) => {
    const match = now.clone();
    match.steer(own, seat);
    match.steer(theirs, 1 - seat);
    const round = match.step().find(({ type }) => type === 'round');
    if (round) return round.winner === seat ? 1e6 : round.winner === null ? 0 : -1e6;
    const after = match.board;
    return worth(after, seat) - worth(after, 1 - seat);
  };
  const movesOf = ({ heading, blocked }) => Object.keys(MOVES).filter((move) => blocked || move !== BACK[heading]);
  const [moves, replies] = [seat, 1 - seat].map((each) => movesOf(board.snakes[each]));
  const worst = moves.map((own) => Math.min(...replies.map((theirs) => outcome(own, theirs))));
  return moves[worst.indexOf(Math.max(...worst))];
}
