// Who is let in, who is kept out, and who is sent away.
import { answerOwner } from '../../src/cli/owner-commands';
import { HostFile } from '../../src/host/players/host-file';
import { refusalOf } from '../../src/host/visitors/checks';
import { IdleTimer } from '../../src/host/visitors/idle-timer';
import { Visit } from '../../src/host/visitors/visit';
import { Lobby } from '../../src/host/rooms/lobby';
import { LIMITS } from '../../src/host/limits';
import { FakeTerminal } from '../support/fake-terminal';
import { scratch } from '../support/homes';

afterEach(() => jest.useRealTimers());

describe('a ban', () => {
  async function banning(ban) {
    const hostFile = new HostFile(scratch(), () => undefined);
    await hostFile.change(() => ({ bans: [{ ...ban, date: '2026-12-25T00:00:00Z' }] }));
    return hostFile;
  }

  test.each([
    ['2001:db8:0:1::9', true],
    ['2001:db8:0:2::1', false],
  ])('of 2001:db8:0:1::1 covers %s: %s', async (address, isBanned) => {
    expect((await banning({ address: '2001:db8:0:1::1' })).isBanned(address)).toBe(isBanned);
  });

  test('of an IPv6 address is lifted by any other of its /64', async () => {
    const hostFile = await banning({ address: '2001:db8:0:1::1' });
    await answerOwner(
      { services: { hostFile, players: { knownAs() {} }, log() {} } },
      JSON.stringify({ do: 'unban', name: '2001:db8:0:1::9' }),
    );
    expect(hostFile.bans).toEqual([]);
  });

  test('of a player covers their key once the player has been removed', async () => {
    expect((await banning({ playerId: 'kim', keys: ['SHA256:k'] })).isBanned('192.0.2.1', 'SHA256:k')).toBe(true);
  });
});

describe.each([
  ['closing', { lobby: { isClosing: true }, limits: LIMITS }],
  ['full', { lobby: {}, limits: { maxPlayers: 1 } }],
])('a host that is %s', (state, services) => {
  const answerTo = (hasSeat) => refusalOf({ terminal: { env: {} }, hasSeat }, services, 1)?.[0] ?? 'let in';

  test('refuses a newcomer', () => expect(answerTo(false)).toContain(`the host is ${state}`));
  test('lets in one whose seat waits', () => expect(answerTo(true)).toBe('let in'));
});

test('a key after the warning keeps an idle visitor', () => {
  jest.useFakeTimers();
  const disconnect = jest.fn();
  const timer = new IdleTimer(1000, { isWaiting: () => false, warn() {}, disconnect });
  jest.advanceTimersByTime(900);
  timer.reset();
  jest.advanceTimersByTime(400);
  expect(disconnect).not.toHaveBeenCalled();
});

test.each([
  ['plays in the arena', 'drop-in', 'no key was pressed for 4 seconds'],
  ['waits for a duel', 'quick', 'the test is over'],
])('why a visitor who %s and presses nothing is sent away', async (_, to, why) => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
  const lobby = new Lobby({ ...LIMITS, onError: (error) => expect(error).toBeUndefined() });
  const request = { address: '127.0.0.1', user: 'kim', allowance: { run: (work) => work(), throttle() {} } };
  const terminal = Object.assign(new FakeTerminal(), { lostForMs: 0 });
  const visit = new Visit(
    { lobby, hostFile: {}, limits: { ...LIMITS, idleMs: 4000 } },
    request,
    terminal,
    { guestName: 'guest-1' },
    () => [],
  );
  const result = visit.run({ start: { opening: { at: 'online', start: { to } } }, overrides: {} }, []);
  await jest.advanceTimersByTimeAsync(5000);
  visit.end('the test is over');
  await jest.advanceTimersByTimeAsync(3000);
  expect(await result).toMatchObject({ why, error: undefined });
});

test.each(['list', 'constructor'])('a server that is asked for "%s" says that it has no such command', async (name) => {
  expect(JSON.parse(await answerOwner({}, JSON.stringify({ do: name })))).toEqual({
    failure: `the running server has no command "${name}"; restart it after an upgrade`,
  });
});
