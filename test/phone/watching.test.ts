import { join } from 'node:path';
import { BOLD } from '../../src/lcd/fonts/bold';
import { TINY } from '../../src/lcd/fonts/tiny';
import { FAINT } from '../../src/lcd/lcd';
import { Playback } from '../../src/match/playback';
import { verify } from '../../src/match/verify';
import { Memory } from '../../src/phone/memory';
import { readSnapshot } from '../../src/phone/memory-format';
import { readRecordingFile } from '../../src/storage/recordings';
import { playOut } from '../support/bots';
import { newGame, showsText, steps, tap, wait, wholePhone, statusOf } from '../support/phone';

const run = readRecordingFile(join(__dirname, '../../recordings/snake2-maze.json'));
const STEP_MS = 136;
const aboveProgressLine = (frame) => frame.slice(0, 47 * 84);

function frameAt(ms) {
  const playback = new Playback(run);
  playback.seek(ms);
  return aboveProgressLine(playback.match.frame());
}

describe('a replay', () => {
  const watch = () => wholePhone({ at: 'replay', recording: run });
  const expectAt = (phone, ms) => expect(aboveProgressLine(phone.frame())).toEqual(frameAt(ms));

  test('plays in true time, with sound, to its end', () => {
    const phone = watch();
    wait(phone, 7000);
    expectAt(phone, 7000);
    wait(phone, 600_000);
    expectAt(phone, Infinity);
    expect(statusOf(phone)).toMatch(/end$/);
    expect(new Set(phone.events.map(({ type }) => type))).toEqual(new Set(['tone']));
    expect(phone.nextChangeAt).toBe(Infinity);
  });

  test('pauses, and then steps both ways', () => {
    const phone = watch();
    wait(phone, 10 * STEP_MS - 18);
    tap(phone, 'pause');
    wait(phone, 5000);
    expectAt(phone, 10 * STEP_MS);
    tap(phone, 'steer-right', 'steer-right');
    expectAt(phone, 12 * STEP_MS);
    tap(phone, 'steer-left', 'steer-left', 'steer-left');
    expectAt(phone, 9 * STEP_MS);
  });

  test('seeks both ways, and by tenths', () => {
    const phone = watch();
    tap(phone, 'steer-right', 'steer-right', 'steer-left');
    expectAt(phone, 5000 + 450);
    tap(phone, 'pause', '5');
    expectAt(phone, run.result.ms / 2);
    expect(
      phone
        .frame()
        .slice(47 * 84)
        .indexOf(0),
    ).toBe(43);
  });

  test('changes speed', () => {
    const phone = watch();
    phone.press('steer-up');
    phone.press('steer-up');
    phone.advance(18 + 2000);
    expectAt(phone, 18 + 4 * 2000);
    expect(statusOf(phone)).toMatch(/^0:08\/.* x4$/);
  });
});

describe('a race', () => {
  const startRace = (options = {}) => {
    const phone = wholePhone({ at: 'race', recording: run }, options);
    phone.press('menu');
    wait(phone, 50);
    return phone;
  };

  test("starts from the recording's board, and shows the lead as it goes", () => {
    const phone = startRace();
    expect(aboveProgressLine(phone.frame())).toEqual(frameAt(0));
    expect(statusOf(phone)).toBe('Even');
    phone.press('5');
    wait(phone, 6000);
    expect(statusOf(phone)).toMatch(/^Behind by \d+$/);

    const winner = startRace();
    playOut(winner, undefined, (board) => board.score > run.result.score);
    expect(statusOf(winner)).toBe(`Ahead by ${winner.board.score - run.result.score}`);
  });

  test("is recorded, but leaves the player's own game alone", () => {
    const memory = new Memory(readSnapshot(newGame({ level: 2 }).memory())).snapshot();
    const phone = startRace({ memory });
    for (const key of ['#', '#', '#'] as const) {
      phone.press(key);
      steps(phone);
    }
    wait(phone, 2200);
    expect([showsText(phone.frame(), BOLD, 'Race lost'), showsText(phone.frame(), TINY, 'Rival: 125')]).toEqual([
      true,
      true,
    ]);
    expect([...phone.recordings.values()]).toMatchObject([{ result: { score: 0 } }]);
    expect(phone.inner.player.memory.snapshot()).toEqual(memory);
  });
});

test.each([
  ['Race won!', 'You won by', (rival) => rival + 1, 5500],
  // With no fireworks first, though it is a top score.
  ['Race lost', 'Rival won by', () => 1, 2200],
])('a race ends with "%s", and its results say "%s"', (verdict, words, targetFor, afterMs) => {
  const phone = wholePhone({ at: 'race', recording: run });
  phone.press('menu');
  wait(phone, 50);
  playOut(phone, undefined, (board) => board.score >= targetFor(run.result.score));
  while (phone.board.outcome === 'unfinished') tap(phone, '#');
  wait(phone, afterMs);
  expect(showsText(phone.frame(), BOLD, verdict)).toBe(true);
  expect(showsText(phone.frame(), TINY, `${words} ${Math.abs(phone.board.score - run.result.score)}`)).toBe(true);
  expect(phone.inner.player.profile.scores.snake2).toHaveLength(1);
});

test.each(['snake2-maze', 'arcade-half-pace', 'micro-fast', 'monster-won'])(
  'the ghost of %s shows, faint and clear of all else, and changes nothing',
  (name) => {
    const recording = readRecordingFile(join(__dirname, '../../recordings', `${name}.json`));
    const phone = wholePhone({ at: 'race', recording });
    phone.press('menu');
    wait(phone, 50);
    let faintFrames = 0;
    const strayer = ({ steps }) => ['up', 'up', 'left', 'left', 'left', 'up'][steps];
    playOut(phone, strayer, ({ steps }) => {
      const [frame, alone] = [phone.frame(), phone.inner.game.match.frame()];
      expect(frame.map((shade) => shade & 1)).toEqual(alone);
      expect(
        frame.some(
          (shade, i) => shade === FAINT && [-85, -84, -83, -1, 1, 83, 84, 85].some((offset) => alone[i + offset]),
        ),
      ).toBe(false);
      faintFrames += Number(frame.includes(FAINT));
      return steps > 25;
    });
    expect(faintFrames).toBeGreaterThan(3);
    expect(verify(phone.inner.game.match.recording).falseClaims).toEqual([]);
  },
);
