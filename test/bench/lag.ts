// Play at a distance: the real ssh, a delaying relay on loopback, and players that read only their screens.
import { DIRECTIONS, isVertical, opposite } from '../../src/core/direction';
import { BEAD_HEAD } from '../../src/games/duel/draw';
import { stepMsAt } from '../../src/games/levels';
import { GRID } from '../../src/games/numbered-mazes';
import { FOOD, HEAD, OPEN_HEAD } from '../../src/games/snake2/sprites';
import { BOLD } from '../../src/lcd/fonts/bold';
import { showsText } from '../support/phone';
import { sleep } from '../support/pty';
import { relay } from '../support/relay';
import { FarPlayer, findHead, findSprite, KEYS } from './far-player';
import { check, report } from './measure';
import { withHost } from './server';

const TURNS = 200;
/** Long enough for the last turn's correction to have come. */
const STEPS_A_TURN = 5;
const DUELS = 100;
const DUELS_AT_ONCE = 20;
const EMPTY = '.'.repeat(16);

/** Goes down a staircase. A turn is late if the snake then runs along another line than the one it was seen on. */
async function shareOfLateTurns(port: number, level: number, flags = '') {
  const player = new FarPlayer(port, `play snake2 --level ${level} ${flags}`);
  const verdicts: boolean[] = [];
  let [steps, turn] = [0, undefined];
  try {
    await player.until(() => showsText(player.lcd(), BOLD, 'New game'));
    await player.type('\r');
    player.eachStep(stepMsAt(level), (cells) => {
      const head = findHead(cells, HEAD, OPEN_HEAD);
      if (!head || ++steps < STEPS_A_TURN) return;
      const lineOf = (cell) => (isVertical(turn.facing) ? GRID.x(cell) : GRID.y(cell));
      if (turn) verdicts.push(head.facing !== turn.facing || lineOf(head.cell) !== lineOf(turn.cell));
      [steps, turn] = [0, { cell: head.cell, facing: isVertical(head.facing) ? 'right' : 'down' }];
      player.child.write(KEYS[turn.facing]);
    });
    await player.until(() => verdicts.length >= TURNS, 2 * TURNS * STEPS_A_TURN * stepMsAt(level));
  } finally {
    await player.stop();
  }
  return (100 * verdicts.slice(0, TURNS).filter(Boolean).length) / TURNS;
}

export function lateTurns() {
  return withHost(async ({ port }) => {
    const trips = [0, 50, 100, 200];
    const ports = await Promise.all(trips.map((ms) => relay(port, ms)));
    for (const level of [6, 9]) {
      const [off, ...shares] = await Promise.all([
        shareOfLateTurns(ports[2], level, '--lag off'),
        ...ports.map((relayed) => shareOfLateTurns(relayed, level)),
      ]);
      const figure = (ms) => `late turns at level ${level}, ${ms} ms away`;
      report(figure(0), `${shares[0]}%`);
      for (const i of [1, 2, 3])
        check(figure(trips[i]), `${shares[i]}%`, 'within 3 points of no delay', shares[i] - shares[0] <= 3);
      report(`${figure(100)}, lag off`, `${off}%`);
    }
  });
}

/** The steps from a cell to each free cell that can be reached from it. */
function distancesFrom(start: number, isFree: (cell: number) => boolean) {
  const distances = new Map([[start, 0]]);
  for (const [cell, distance] of distances)
    for (const next of DIRECTIONS.map((direction) => GRID.neighbour(cell, direction)))
      if (isFree(next) && !distances.has(next)) distances.set(next, distance + 1);
  return distances;
}

/** The shortest way to the food that leaves room, and keeps clear of the rival's head if it can. */
function duelMove(cells: string[], seat: number) {
  const heads = [findHead(cells, HEAD, OPEN_HEAD), findHead(cells, BEAD_HEAD)];
  const [own, rival, food] = [heads[seat], heads[1 - seat], findSprite(cells, FOOD)];
  if (!own || !rival) return undefined;
  const isFree = (cell) => cells[cell] === EMPTY || cell === food;
  const cost = (direction) => {
    const next = GRID.neighbour(own.cell, direction);
    if (!isFree(next)) return 1e6;
    const distances = distancesFrom(next, isFree);
    const isContested = DIRECTIONS.some((way) => GRID.neighbour(rival.cell, way) === next);
    return (
      1000 * Math.max(0, 30 - distances.size) + 100 * Number(isContested) + (distances.get(food) ?? 50) + Math.random()
    );
  };
  const [[, best]] = DIRECTIONS.filter((direction) => direction !== opposite(own.facing))
    .map((direction) => [cost(direction), direction] as const)
    .sort(([a], [b]) => a - b);
  return best === own.facing ? undefined : best;
}

/** One round at level 6. `ports` is by seat. Resolves to the seat that won, or -1. */
async function duel(ports: number[]) {
  const players = [new FarPlayer(ports[0], 'room --level 6 --rounds 1')];
  try {
    await players[0].until(() => /join \w{6}/.test(players[0].text));
    players.push(new FarPlayer(ports[1], /join \w{6}/.exec(players[0].text)[0]));
    players.forEach((player, seat) =>
      player.eachStep(stepMsAt(6), (cells) => {
        const direction = duelMove(cells, seat);
        if (direction) player.child.write(KEYS[direction]);
      }),
    );
    const giveUpAt = performance.now() + 600_000;
    while (!players.every((player) => showsText(player.lcd(), BOLD, 'Rematch'))) {
      if (performance.now() > giveUpAt) throw new Error(`A duel did not end:\n${players[0].text}`);
      await sleep(3000);
    }
    return players.findIndex((player) => showsText(player.lcd(), BOLD, 'You won!'));
  } finally {
    await Promise.all(players.map((player) => player.stop()));
  }
}

export function farDuels() {
  return withHost(async ({ port }) => {
    const near = await relay(port, 0);
    for (const ms of [100, 200]) {
      const far = await relay(port, ms);
      const tally = { won: 0, lost: 0, drawn: 0 };
      let started = 0;
      const playOn = async (_, table: number) => {
        await sleep(500 * table);
        while (started < DUELS) {
          const farSeat = started++ % 2;
          const winner = await duel(farSeat === 0 ? [far, near] : [near, far]);
          tally[winner === -1 ? 'drawn' : winner === farSeat ? 'won' : 'lost']++;
        }
      };
      await Promise.all(Array.from({ length: DUELS_AT_ONCE }, playOn));
      const figure = [
        `duels against a near twin, ${ms} ms away`,
        `${tally.won} won, ${tally.lost} lost, ${tally.drawn} drawn`,
      ] as const;
      if (ms === 100) check(...figure, 'at least 40% won', tally.won >= 0.4 * DUELS);
      else report(...figure);
    }
  });
}
