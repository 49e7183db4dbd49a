// What outside bots are told and allowed. test/e2e runs them through the command.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { openBattlesnake } from '../../src/cli/bots/battlesnake';
import { BotLog } from '../../src/cli/bots/bot-log';
import { BattlesnakeGame } from '../../src/cli/bots/battlesnake-state';
import { withSeats } from '../../src/cli/bots/seats';
import { createMatch } from '../../src/index';
import { scratch } from '../support/homes';

const { board } = createMatch({ game: 'duel' });
const [own, rival] = board.snakes;

describe("a Battlesnake's state", () => {
  const stateOf = (snakes, game = new BattlesnakeGame('id', 1, 500)) => game.stateOf({ ...board, snakes }, 0);

  test('counts y upwards', () => {
    expect(stateOf([{ ...own, cells: [{ x: 3, y: 1 }] }, rival]).you.head).toEqual({ x: 3, y: 7 });
  });

  test('stacks the tail of a snake that is growing', () => {
    expect(stateOf([{ ...own, growth: 2 }, rival]).you.length).toBe(own.cells.length + 2);
  });

  test('leaves out a snake that is off the field', () => {
    expect(stateOf([own, { ...rival, cells: [] }]).board.snakes).toHaveLength(1);
  });

  test('never starves a snake', () => {
    const game = new BattlesnakeGame('id', 1, 500);
    stateOf(board.snakes, game);
    for (let turn = 0; turn < 200; turn++) game.nextTurn();
    expect(stateOf(board.snakes, game).you.health).toBe(20);
  });
});

describe('a Battlesnake server', () => {
  const paths = [];
  const moves = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.end(JSON.stringify({ apiversion: '1', move: request.url.startsWith('/move') && moves.shift() }));
  });
  const open = (query = '') => openBattlesnake(`http://127.0.0.1:${server.address().port}/${query}`, { moveMs: 5000 });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => (server.closeAllConnections(), once(server.close(), 'close')));

  test('is sent the query of its address with each request', async () => {
    await (await open('?token=1')).move(board, 0);
    expect(paths.at(-1)).toBe('/move?token=1');
  });

  test('may give many bad answers, unless five come in a row', async () => {
    const pending = [];
    const options = { moveMs: 5000, waitFor: (work) => pending.push(work) };
    moves.push(0, 0, 0, 0, 'up');
    await withSeats(
      'duel',
      [`http://127.0.0.1:${server.address().port}`],
      async ([seat]) => {
        const ask = () => (seat.ask(board, 0, () => undefined), pending.pop());
        for (let answer = 0; answer < 9; answer++) await ask();
        await expect(ask()).rejects.toThrow('missed 5 moves in a row');
      },
      options,
    );
  });

  test('keeps its port in its name', async () => {
    expect((await open()).name).toBe(`:${server.address().port}`);
  });
});

describe('a module', () => {
  const moduleOf = (source) => join(scratch({ 'bot.mjs': source }), 'bot.mjs');
  const ask = (seat, step) => new Promise((answer) => seat.ask({ ...board, step }, 0, answer));

  test('that is still thinking is asked only the newest question, and is called late', async () => {
    const counting = moduleOf(`let asked = 0; export default () => ['up', 'down', 'left'][asked++];`);
    await withSeats('duel', [counting], async ([seat]) => {
      const [, , newest] = [1, 2, 3].map((step) => ask(seat, step));
      expect(seat.status()).toBe('bot was late');
      expect(await newest).toBe('down');
    });
  });

  test('may log more in a match than it may in one move', async () => {
    const chatty = moduleOf(`export default () => (console.log('x'.repeat(50_000)), 'up');`);
    const failures = [];
    const options = { moveMs: 5000, waitFor: (work) => failures.push(work.catch(({ message }) => message)) };
    const play = async ([seat]) => {
      for (let step = 1; step <= 30; step++)
        await Promise.race([ask(seat, step), failures.at(-1)]).then(() => failures.at(-1));
    };
    await withSeats('duel', [chatty], play, options);
    expect((await Promise.all(failures)).filter(Boolean)).toEqual([]);
  });
});

test("a bot's log is shown after a second, though no answer has come", () => {
  jest.useFakeTimers();
  const shown = [];
  new BotLog((text) => shown.push(text)).add('thinking\n');
  expect(shown).toEqual([]);
  jest.advanceTimersByTime(1000);
  jest.useRealTimers();
  expect(shown).toEqual(['thinking\n']);
});
