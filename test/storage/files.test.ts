// Locks, links, owners and leftovers.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { JsonFile } from '../../src/storage/json-file';
import { PROGRESS_FILE } from '../../src/storage/progress-file';
import { withLock } from '../../src/storage/lock';
import { replaceFile } from '../../src/storage/write';
import { contentsOf, jsonIn, readIn, scratch } from '../support/homes';
import { describeWith, testWith } from '../support/needs';
import { sleep } from '../support/pty';
import { copy, loseAGame } from '../support/saves';

afterEach(() => jest.restoreAllMocks());

function lockedHome(seconds = Date.now() / 1000) {
  const home = scratch();
  const lock = join(home, 'scores.json.lock');
  fs.mkdirSync(lock);
  fs.utimesSync(lock, seconds, seconds);
  return { home, lock };
}

describe('a lock', () => {
  test.each([
    ['long ago', 0],
    ['in the future', Date.now() / 1000 + 3600],
  ])('left by a killed copy, dated %s, is taken over and then removed', async (_, seconds) => {
    const { home, lock } = lockedHome(seconds);
    await loseAGame(copy(home));
    expect([jsonIn(home, 'scores.json').games.snake2.length, fs.existsSync(lock)]).toEqual([1, false]);
  });

  test.each([-10, 10])(
    'that is kept alive on a file server whose clock is %d s off is not taken over',
    async (offset) => {
      const { home, lock } = lockedHome(Date.now() / 1000 + offset);
      let isTaken = false;
      const waiting = withLock(join(home, 'scores.json'), async () => (isTaken = true));
      for (let beat = 0; beat < 8; beat++) {
        await sleep(450);
        fs.utimesSync(lock, Date.now() / 1000 + offset, Date.now() / 1000 + offset);
      }
      expect(isTaken).toBe(false);
      fs.rmdirSync(lock);
      expect(await waiting).toBe(true);
    },
  );

  test('that another copy holds is waited for, while the phone plays on, and what that copy wrote is kept', async () => {
    const { home, lock } = lockedHome();
    const game = copy(home);
    const saved = loseAGame(game, 1);
    await sleep(300);
    void loseAGame(game, 2);
    expect([game.saves.profile.scores.snake2.length, fs.existsSync(join(home, 'scores.json'))]).toEqual([2, false]);
    fs.copyFileSync(join(__dirname, 'version-1/scores.json'), join(home, 'scores.json'));
    fs.rmdirSync(lock);
    await saved;
    expect([jsonIn(home, 'scores.json').games.snake2.length, game.warnings]).toEqual([3, []]);
  });

  test('lets one at a time through, even when all find it stale together', async () => {
    const { home } = lockedHome(0);
    let [inside, most] = [0, 0];
    const work = async () => {
      most = Math.max(most, ++inside);
      await sleep(3);
      inside--;
    };
    await Promise.all(Array.from({ length: 12 }, () => withLock(join(home, 'scores.json'), work)));
    expect([most, fs.readdirSync(home)]).toEqual([1, []]);
  });

  test("that is lost during a save keeps that save from replacing the other copy's", async () => {
    const home = scratch();
    const file = new JsonFile(home, PROGRESS_FILE, () => undefined);
    const won = (id) => (stored) => ({ ...stored, trophies: { ...stored.trophies, [id]: '2026-12-25T00:00:00Z' } });
    let isFirst = true;
    await file.update(async (stored) => {
      if (isFirst) {
        isFirst = false;
        fs.rmdirSync(`${file.path}.lock`);
        await sleep(20);
        await file.update(won('theirs'));
      }
      return won('ours')(stored);
    });
    expect(Object.keys(file.peek().trophies)).toEqual(['theirs', 'ours']);
  });

  test('that was taken from a stopped copy has it start again, and not commit', async () => {
    const path = join(scratch(), 'file');
    const log = [];
    await withLock(path, async (confirm) => {
      if (log.push('read') === 1) fs.utimesSync(`${path}.lock`, 0, 0);
      await confirm();
      log.push('commit');
    });
    expect(log).toEqual(['read', 'read', 'commit']);
  });
});

describeWith('Unix')('a file that is a link', () => {
  function linked(name, content) {
    const [home, dotfiles] = [scratch(), scratch(content === undefined ? {} : { [name]: content })];
    fs.symlinkSync(join(dotfiles, name), join(home, name));
    return { home, dotfiles, isLink: () => fs.lstatSync(join(home, name)).isSymbolicLink() };
  }

  test.each([['{"version":1,"games":{}}'], [undefined], ['{"version":1,"ga']])('to %j stays one', async (content) => {
    const { home, dotfiles, isLink } = linked('scores.json', content);
    await loseAGame(copy(home));
    expect([isLink(), jsonIn(dotfiles, 'scores.json').games.snake2.length]).toEqual([true, 1]);
    expect(contentsOf(home)['scores.json.damaged-1']).toBe(content?.endsWith('ga') ? content : undefined);
  });

  test('to settings with a slip is named by line, and left as it is', async () => {
    const text = '{\n"theme": "amber"\n"sound": "off" }';
    const { home, dotfiles, isLink } = linked('settings.json', text);
    const game = copy(home);
    game.phone.inner.player.changeSetting('sound', 'speaker');
    await game.exit();
    expect([isLink(), readIn(dotfiles, 'settings.json'), game.saves.settings.theme]).toEqual([true, text, 'green']);
    expect(game.warnings[0]).toBe('settings.json is left untouched and not used: comma expected on line 3.');
    expect(fs.readdirSync(home)).toEqual(['settings.json']);
  });
});

test.each(['{"version":1,"games":{}}', 'damaged'])('a read-only file that holds %j stays as it is', async (text) => {
  const home = scratch({ 'scores.json': text });
  fs.chmodSync(join(home, 'scores.json'), 0o444);
  const game = copy(home);
  await loseAGame(game);
  expect([readIn(home, 'scores.json'), game.warnings.at(-1)]).toEqual([
    text,
    'Cannot save scores.json: it is read-only.',
  ]);
});

testWith('Unix')('a file keeps its mode', async () => {
  const path = join(scratch({ a: '' }), 'a');
  fs.chmodSync(path, 0o660);
  await replaceFile(path, 'new');
  expect([fs.statSync(path).mode & 0o777, fs.readFileSync(path, 'utf8')]).toEqual([0o660, 'new']);
});

test('a rename that is refused for a moment is tried again', async () => {
  const home = scratch({ a: 'old' });
  const refusal = Object.assign(new Error(), { code: 'EPERM' });
  jest.spyOn(fs.promises, 'rename').mockRejectedValueOnce(refusal).mockRejectedValueOnce(refusal);
  await replaceFile(join(home, 'a'), 'new');
  expect(contentsOf(home)).toEqual({ a: 'new' });
});

test("killed copies' temporary files are cleared away, and a player's back-ups are not", async () => {
  const backUps = { 'scores.json.20261224': '{"version":1,"games":{}}', 'scores.json.1': 'mine' };
  const home = scratch({ ...backUps, '.scores.json.abc123.snake3310-tmp': '{' });
  const leftover = join(home, 'recordings/.20260101-000000000-micro-abcd.json.abc123.snake3310-tmp');
  fs.mkdirSync(join(home, 'recordings'));
  fs.writeFileSync(leftover, '{');
  fs.utimesSync(leftover, 0, 0);
  await loseAGame(copy(home));
  expect(fs.readdirSync(home).sort()).toEqual([
    'phone.json',
    'progress.json',
    'recordings',
    'records.json',
    'scores.json',
    ...Object.keys(backUps).sort(),
  ]);
  expect(fs.existsSync(leftover)).toBe(false);
});

testWith('root')("what root makes in another user's home belongs to that user", async () => {
  const userHome = scratch();
  fs.chownSync(userHome, 4321, 4322);
  const game = copy(join(userHome, '.config/snake3310'));
  game.phone.inner.player.changeSetting('theme', 'blue');
  await loseAGame(game, 1);
  const owners = fs.readdirSync(userHome, { recursive: true }).map((name) => fs.statSync(join(userHome, name)));
  expect(owners.map(({ uid, gid }) => [uid, gid])).toEqual(Array(9).fill([4321, 4322]));
});

test('a copy whose write is slow keeps its lock from one that waits', async () => {
  const path = join(scratch(), 'file');
  const log = [];
  const slow = withLock(path, async (confirm) => {
    log.push('slow starts');
    await sleep(3600);
    await confirm();
    log.push('slow commits');
  });
  await sleep(50);
  await Promise.all([slow, withLock(path, async () => log.push('other'))]);
  expect(log).toEqual(['slow starts', 'slow commits', 'other']);
});
