// Battlesnake servers of the tests' own, on loopback.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { scratch } from '../support/homes';
import { BIN } from '../support/pty';

describe('a Battlesnake server', () => {
  async function against(answer, ...flags) {
    const requests = [];
    const server = createServer(async (request, response) => {
      const body = Buffer.concat(await request.toArray()).toString();
      const state = body && JSON.parse(body);
      requests.push({ path: request.url, state });
      if (request.url === '/snake/move') answer(state, response);
      else response.end(request.url === '/snake/' ? '{"APIVersion":"1"}' : 'ok');
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const home = scratch();
    const args = [
      BIN,
      'versus',
      `http://127.0.0.1:${server.address().port}/snake`,
      'easy',
      '--games',
      '1',
      '--json',
      ...flags,
    ];
    const result = await new Promise((done) => {
      const child = execFile(process.execPath, args, { env: { SNAKE3310_HOME: home } }, (_, stdout, stderr) =>
        done({ status: child.exitCode, stdout, stderr }),
      );
    });
    server.closeAllConnections();
    server.close();
    return { ...result, requests };
  }

  /** Written from the protocol alone: y runs upwards, hazards kill, and "wrapped" wraps. */
  function forage({ board, you }, response) {
    const deadly = [...board.hazards, ...board.snakes.flatMap(({ body }) => body)];
    const options = Object.entries({ up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] }).map(
      ([move, [dx, dy]]) => {
        const [x, y] = [(you.head.x + dx + board.width) % board.width, (you.head.y + dy + board.height) % board.height];
        const distance = Math.min(...board.food.map((food) => Math.abs(food.x - x) + Math.abs(food.y - y)));
        return { move, cost: deadly.some((cell) => cell.x === x && cell.y === y) ? 999 : distance };
      },
    );
    response.end(JSON.stringify({ move: options.sort((a, b) => a.cost - b.cost)[0].move }));
  }

  test('plays unchanged, and each of our rounds is one of its games', async () => {
    const { stdout, requests } = await against(forage, '--maze', '1');
    const [{ rounds, winner }] = JSON.parse(stdout).matches;
    const moves = requests.filter(({ path }) => path.endsWith('move')).map(({ state }) => state);
    expect([winner, requests.map(({ path }) => path.slice(7, 8)).join('')]).toEqual([
      0,
      expect.stringMatching(new RegExp(`^(sm+e){${rounds.length}}$`)),
    ]);
    const ends = requests
      .filter(({ path }) => path.endsWith('end'))
      .map(({ state }) => state.board.snakes.map(({ id }) => id));
    expect(ends).toEqual(rounds.map((round) => (round.winner === null ? [] : [`seat-${round.winner}`])));
    expect(new Set(moves.map(({ game }) => game.id)).size).toBe(rounds.length);
    expect(moves[1]).toMatchObject({
      turn: 1,
      game: { ruleset: { name: 'wrapped', settings: { hazardDamagePerTurn: 100 } }, timeout: 500, source: 'custom' },
      board: { width: 20, height: 9, hazards: { length: 54 }, snakes: { length: 2 } },
      you: { health: 99, length: 5, latency: expect.stringMatching(/^\d+$/) },
    });
    const { you } = moves.find((state) => state.you.length === 6);
    expect([you.health, you.body[5]]).toEqual([100, you.body[4]]);
  });

  test('is asked about one game at a time', async () => {
    const { requests } = await against(forage, '--games', '4', '--rounds', '1');
    expect(requests.map(({ path }) => path.slice(7, 8)).join('')).toMatch(/^(sm+e){4,}$/);
  });

  test('plays in the arena, where snakes come and go', async () => {
    const { stdout } = await against(forage, '--game', 'arena');
    expect(JSON.parse(stdout).matches[0].scores[0]).toBeGreaterThan(40);
  });

  test('has its keys read in any case', async () => {
    const { stdout } = await against((_, response) => response.end('{"Move":"up"}'), '--rounds', '1');
    expect(JSON.parse(stdout).table[0]).toMatchObject({ misses: 0, forfeits: 0 });
  });

  test('plays on after a late answer and a lost one, and is told its latency', async () => {
    let asked = 0;
    const unsteady = (state, response) => {
      if (++asked === 1) setTimeout(forage, 150, state, response);
      else if (asked === 2) response.destroy();
      else if (asked > 3) forage(state, response);
    };
    const { status, stdout, requests } = await against(unsteady, '--rounds', '1', '--think-ms', '40');
    const [row] = JSON.parse(stdout).table;
    const moves = requests.filter(({ path }) => path.endsWith('move')).map(({ state }) => state);
    expect([status, row.misses, row.forfeits, moves[0].game.timeout, moves[0].you.latency]).toEqual([0, 2, 0, 40, '0']);
    expect(Number(moves[1].you.latency)).toBeGreaterThanOrEqual(149);
    expect(row.answerMs.longest).toBeGreaterThan(990);
  });

  test('forfeits only the match in which it stops answering, and hears of its end', async () => {
    let asked = 0;
    const failing = (state, response) => (++asked <= 5 ? response.destroy() : forage(state, response));
    const { status, stdout, requests } = await against(failing, '--games', '2', '--rounds', '1', '--no-restart');
    expect([status, JSON.parse(stdout).matches.map(({ failures }) => failures.length)]).toEqual([1, [1, 0]]);
    expect(requests.map(({ path }) => path.slice(7, 8)).join('')).toMatch(/^sm{5}e(sm+e)+$/);
  });

  test.each([
    [
      (_, response) => response.writeHead(500).end('oops'),
      /missed 5 moves in a row; the last time, it answered with status 500 and "oops", .* \(seed 1, step 5\)/,
    ],
    [() => undefined, /the last time, it gave no answer within 0.3 s/],
    [(_, response) => response.end('x'.repeat(1e6)), /floods its answer/],
    [(_, response) => response.destroy(), /cannot be reached/],
  ])('is named for its fault, number %#', async (answer, message) => {
    expect(await against(answer, '--move-ms', '300')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});
