// However the phone was opened, here or on a host, what a results page says was counted is on the disk afterwards.
import { join } from 'node:path';
import fc from 'fast-check';
import { openPhoneSession } from '../../src/app/phone-session';
import { localToday } from '../../src/app/today';
import { readVisitorCommand } from '../../src/cli/visitor-commands';
import { Visit } from '../../src/host/visitors/visit';
import { BOLD } from '../../src/lcd/fonts/bold';
import { TINY } from '../../src/lcd/fonts/tiny';
import { HOST_CODE_LIMITS, toCode } from '../../src/match/code';
import { playThrough } from '../../src/match/playback';
import { shippedPlan } from '../../src/mazes/shipped';
import { Phone } from '../../src/phone/phone';
import { dailyChallenge } from '../../src/progress/daily';
import { readRecordingFile } from '../../src/storage/recordings';
import { Saves } from '../../src/storage/saves';
import { FakeTerminal } from '../support/fake-terminal';
import { contentsOf, scratch } from '../support/homes';
import { smallHost } from '../support/hosts';
import { longGame } from '../support/long-game';
import { showsText } from '../support/phone';
import { ROOT } from '../support/pty';

const opened = jest.spyOn(Phone.prototype, 'open');
const recordingOf = (setup) =>
  playThrough({ setup: { ...setup, turnQueue: true }, keys: [[0, 'right']], result: { ms: 3000 } }).recording;
/** A snake that is left alone there eats once, and hits the wall. */
const SOLO = recordingOf({ game: 'snake2', choices: { level: 9, maze: 1 }, seed: 13 });
const DUEL = readRecordingFile(join(ROOT, 'recordings/duel-lost.json'));
const [solo, duel, daily] = [SOLO, DUEL, recordingOf(dailyChallenge(localToday()).setup)].map(toCode);

const HERE = [
  { at: 'splash' },
  { at: 'menu', game: 'arcade' },
  { at: 'daily' },
  { at: 'challenge', index: 0 },
  { at: 'maze', maze: { name: 'hourglass', plan: shippedPlan('hourglass') } },
  { at: 'editor' },
  { at: 'race', recording: SOLO },
  { at: 'replay', recording: SOLO },
  { at: 'replay', recording: DUEL },
];
const ON_A_HOST = ['', 'play', 'play arcade', 'daily', 'watch', `race ${solo}`, `race ${duel}`];

const WAIT = 5000;
const step = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom('menu', 'c', 'up', 'down', 'steer-up', 'more', 'pause', 'restart', '0') },
  { weight: 1, arbitrary: fc.constantFrom(solo, duel, daily).map((code) => `type-${code}`) },
  { weight: 2, arbitrary: fc.constant(WAIT) },
);
/** From wherever the random keys have led to a race that is finished, so that no run is empty. */
const LAST_RACE = ['go-back', 'pause', 'more', 'pause', `type-${solo}`, 'menu', '0', WAIT, WAIT];

/** Returns the games that a results page gave a rank or a number of tries. */
function play(phone, steps) {
  const { handset } = phone;
  const counted = new Map();
  const shows = (words) => [...'123456789'].some((digit) => showsText(handset.frame(), TINY, `${words} ${digit}`));
  for (const each of steps) {
    if (each !== WAIT) handset.press(each);
    handset.advance(handset.now + (each === WAIT ? WAIT : 150));
    const match = phone.game?.match;
    if (match?.isOver && !counted.has(match) && (shows('Rank') || shows('Try'))) counted.set(match, shows('Rank'));
  }
  return [...counted].map(([{ recording }, isInTable]) => ({ recording, isInTable }));
}

function expectOnDisk(home, counted) {
  const saves = new Saves(home, (warning) => expect(warning).toBeUndefined());
  const { scores, records } = saves.profile;
  const stored = Object.values(contentsOf(home))
    .filter((text) => text.includes('snake3310-recording'))
    .map((text) => JSON.parse(text).result);
  const tries = Object.values(records.standings).reduce((sum, standing) => sum + standing.tries, 0);
  for (const { recording, isInTable } of counted) {
    expect(stored).toContainEqual(recording.result);
    if (isInTable) expect(scores[recording.setup.game]).toContainEqual(expect.objectContaining(recording.result));
  }
  expect(tries).toBeGreaterThanOrEqual(counted.filter(({ isInTable }) => !isInTable).length);
  return saves;
}

/** `open` gives the home, and what ends the session. */
async function check(open) {
  let count = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async (steps) => {
      const { home, end } = await open();
      const phone = opened.mock.contexts.at(-1);
      const counted = play(phone, [...steps, ...LAST_RACE]);
      await end();
      const saves = expectOnDisk(home, counted);
      // A game that has been finished is not there to finish again.
      expect(Object.keys(saves.memory.snapshot().paused).sort()).toEqual(
        Object.keys(phone.player.memory.snapshot().paused).sort(),
      );
      count += counted.length;
    }),
    { numRuns: 8, examples: [[[]], [['more', WAIT, WAIT]], [['c']], [['menu']]] },
  );
  expect(count).toBeGreaterThan(0);
}

function openHere(opening) {
  const home = scratch();
  const session = openPhoneSession({ terminal: new FakeTerminal(), home }, { opening });
  return { home, end: () => (session.end(), session.ended) };
}

test.each(HERE)('opened here at $at', (opening) => check(() => openHere(opening)));

test.each(ON_A_HOST.map((line) => [line.slice(0, 20), line]))('opened on a host with "%s"', async (_, line) => {
  const { host, players } = await smallHost();
  let visits = 0;
  await check(async () => {
    const name = `kim${++visits}`;
    const { id } = await players.admit({ id: String(visits).padStart(32, '0'), fingerprint: `SHA256:${name}` }, name);
    const action = await readVisitorCommand(line, host.services);
    const { promise: isOpen, resolve } = withResolvers();
    const request = {
      address: '127.0.0.1',
      user: name,
      allowance: { run: (work) => [work(), resolve()][0], throttle() {} },
    };
    const terminal = Object.assign(new FakeTerminal(), { lostForMs: 0 });
    const visit = new Visit(host.services, request, terminal, { playerId: id }, () => []);
    const result = visit.run(action, []);
    await isOpen;
    return { home: players.homeOf(id), end: () => (visit.end('the test is over'), result) };
  });
});

function withResolvers() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

test('watching writes nothing', async () => {
  const { home, end } = openHere({ at: 'replay', recording: SOLO });
  play(opened.mock.contexts.at(-1), ['5', 'more', '0', WAIT, 'c', 'c']);
  await end();
  expect(contentsOf(home)).toEqual({});
});

test("a pasted code that is over a host's limit opens here, and not there", async () => {
  const code = toCode(longGame(0.5));
  const terminal = new FakeTerminal();
  const session = openPhoneSession({ terminal, home: undefined }, { opening: { at: 'menu', game: 'snake2' } });
  const phone = opened.mock.contexts.at(-1);
  session.start();
  terminal.type(`\x1b[200~${code}\x1b[201~`);
  play(phone, [WAIT]);
  expect([code.length > 2 * HOST_CODE_LIMITS.length, showsText(phone.handset.frame(), BOLD, 'Race')]).toEqual([
    true,
    true,
  ]);
  const host = { attach() {}, listen() {}, ssh() {}, freshSeed: () => 1 };
  const visit = openPhoneSession(
    { terminal: new FakeTerminal(), home: undefined, host },
    { opening: { at: 'splash' } },
  );
  const far = opened.mock.contexts.at(-1);
  play(far, [`type-${code}`]);
  expect(showsText(far.handset.frame(), BOLD, 'Bad code')).toBe(true);
  await Promise.all([session, visit].map((each) => (each.end(), each.ended)));
});
