import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { TINY } from '../../src/lcd/fonts/tiny';
import { ENTER, launch, run } from '../support/cli';
import { contentsOf, readIn, scratch } from '../support/homes';
import { showsText } from '../support/phone';
import { ROOT } from '../support/pty';
import { readHeader } from '../support/screen';

const RECORDING = join(ROOT, 'recordings/snake2-maze.json');
const TEXT = readFileSync(RECORDING, 'utf8');

function usedHome() {
  const home = scratch();
  cpSync(join(ROOT, 'test/storage/version-1'), home, { recursive: true });
  return home;
}

test('--help and --version', () => {
  expect(run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(run(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Snake II[^]*Examples:[^]*\n {2}arena [^]*Recordings:\n {2}replay/),
  });
  expect([run(['--help']), run(['play', '--help'])].map(({ stdout }) => stdout.includes('--no-queue'))).toEqual([
    false,
    true,
  ]);
});

test.each([
  ['', /needs a terminal on standard input and output/],
  ['--level 0', /--level must be a whole number from 1 to 9, not "0"/],
  ['--level 2.5', /from 1 to 9/],
  ['--maze 6', /--maze must be a whole number from 0 to 5/],
  ['--seed 45988', /from 0 to 65520 other than 45988/],
  ['--seed -1', /from 0 to 65520/],
  ['--renderer opengl', /auto, half, narrow, braille, ascii, octant, sixel or kitty/],
  ['--colours 12', /auto, truecolour, 256, 16, 8 or none/],
  ['export -o a.cast --look lcd', /--look lcd applies only to a .gif or a .png/],
  ['--sound loud', /bell, speaker or off/],
  ['--levle 3', /unknown option.*--level/],
  ['--level', /argument missing/],
  ['uninstall', /unknown command 'uninstall'\n$/],
  ['config sett theme', /Did you mean set\?/],
  ['arnea', /Did you mean arena\?/],
  ['maze lst', /unknown command 'lst' \(Did you mean list\?/],
  ['arena --pace half', /unknown option '--pace'/],
  ['play tetris', /snake2, arcade, micro, monster, duel or arena/],
  ['play duel --rounds 6', /--rounds must be a whole number from 1 to 5/],
  [
    'play duel --against nobody',
    /a bot must be easy, normal, hard, friend, a file, run:COMMAND or a URL, but there is no file "nobody"/,
  ],
  ['play duel --against .', /it is a directory/],
  ['play micro --against hard', /--against does not apply to Micro/],
  ['versus easy friend', /a bot must be easy, normal, hard, a file, run:COMMAND or a URL/],
  ['versus easy hard --games 0', /--games must be a whole number from 1 to/],
  ['serve --port 70000', /--port must be a whole number from 0 to 65535/],
  ['serve --port 0 --max-players 0', /--max-players must be a whole number from 1/],
  ['serve --port 0 --allow missing', /cannot use missing: there is no such file/],
  ['demo --rounds 2', /--rounds does not apply to Snake II/],
  ['play arcade --maze 1', /--maze does not apply to Arcade/],
  ['--level 3 scores', /--level does not apply to "scores"/],
  ['demo --speed 0', /from 0.1 to 100/],
  ['config set theme pink', /theme must be green, blue, amber, night or contrast, not "pink"/],
  ['export -o out.mp4', /must end in .gif, .png, .cast or .json/],
  ['verify missing.json', /missing.json: there is no such file/],
  ['verify .', /it is a directory/],
])('"%s" gets one line and exit code 2', (line, message) => {
  const home = scratch();
  const { status, stdout, stderr } = run(line.split(' ').filter(Boolean), home);
  expect([status, stdout, readdirSync(home)]).toEqual([2, '', []]);
  expect(stderr).toMatch(/^snake3310: [^\n]+\n$/);
  expect(stderr).toMatch(message);
});

test('config shows its path and values, and config set keeps comments', () => {
  const home = scratch({ 'settings.json': '{\n  // my eyes\n  "theme": "Night",\n}\n' });
  expect(run(['config', 'set', 'sound', 'OFF'], home)).toMatchObject({ status: 0, stdout: 'sound is now off\n' });
  expect(run(['config', 'set', 'keys.up', 'p'], home).stdout).toContain('leaves keys.pause with no key');
  expect(readIn(home, 'settings.json')).toContain('// my eyes');
  expect(run(['config'], home).stdout).toMatch(
    new RegExp(`^${home}/settings.json[^]*sound +off[^]*theme +night[^]*keys.quit +q`),
  );
});

test('config names a wrong value, and config set leaves a broken file alone', () => {
  expect(run(['config'], scratch({ 'settings.json': '{ "sound": 11 }' }))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bell, speaker or off'),
  });
  const home = scratch({ 'settings.json': '{ "sound" }' });
  expect(run(['config', 'set', 'theme', 'blue'], home)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('colon expected on line 1'),
  });
  expect(contentsOf(home)).toEqual({ 'settings.json': '{ "sound" }' });
});

test('scores prints a table, in colour where asked, or JSON; trophies prints its own', () => {
  const home = usedHome();
  expect(run(['scores'], home).stdout).toMatch(/Snake II\n# +Score +Time +Length +Level +Maze +Date\n1 +\d+ .* new\n$/);
  expect(run(['scores', 'snake2'], home, { FORCE_COLOR: '1' }).stdout).toContain('\x1b[32m');
  const { snake2, ...others } = JSON.parse(run(['scores', 'snake2', '--json'], home).stdout);
  expect([Object.keys(snake2[0]).join(), others]).toEqual([
    'rank,score,date,length,level,maze,ms,contacts,outcome,id',
    {},
  ]);
  expect(run(['trophies'], home).stdout).toMatch(/Hatchling +\d{4}-\d\d-\d\d[^]*Explorer +1 of 5/);
});

describe('verify', () => {
  test('takes a file that was pretty-printed and saved with a BOM and CRLF', () => {
    const home = scratch({ 'a.json': `\uFEFF${JSON.stringify(JSON.parse(TEXT), null, 4).replaceAll('\n', '\r\n')}` });
    expect(run(['verify', 'a.json'], home)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^a.json: Snake II, lost, score \d+.*: ok\n$/),
    });
  });

  test('prints the true result of each file, and exits 1 if one claims another', () => {
    const { score } = JSON.parse(TEXT).result;
    const home = scratch({ 'boast.json': TEXT.replace(/"score":\d+/, '"score":9999') });
    const { status, stdout } = run(['verify', 'boast.json', RECORDING], home);
    expect(status).toBe(1);
    expect(stdout).toMatch(new RegExp(`score ${score},.*MISMATCH, the file claims score 9999\n.*: ok\n$`));
  });

  test.each([
    [TEXT.slice(0, 200), /truncated/],
    ['{"name":"other"}', /not a snake3310 recording/],
    ['GIF89a\0\x1b[2J', /not valid JSON/],
    [TEXT.replace('"version":1', '"version":7'), /newer snake3310/],
    [' '.repeat(17 * 2 ** 20), /too large \(the limit is 16 MiB\)/],
  ])('refuses bad file %# in one line', (content, cause) => {
    const { status, stderr } = run(['verify', 'bad.json'], scratch({ 'bad.json': content }));
    expect([status, stderr.split('\n').length]).toEqual([2, 2]);
    expect(stderr).toMatch(cause);
  });
});

describe('export', () => {
  test.each([
    ['out.gif', 'GIF89a'],
    ['out.PNG', '\x89PNG'],
    ['out.cast', '{"version":2'],
    ['out.json', TEXT.replace('"version":1', '"version":2')],
  ])('writes %s, and overwrites it only with --force', (name, start) => {
    const home = scratch({ [name]: 'mine' });
    expect(run(['export', RECORDING, '-o', name], home)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect(readIn(home, name)).toBe('mine');
    expect(run(['export', RECORDING, '-o', name, '--force'], home).status).toBe(0);
    expect(readFileSync(join(home, name), 'latin1').startsWith(start)).toBe(true);
    expect(readdirSync(home)).toEqual([name]);
  });

  test('shows progress on long work, and leaves nothing behind when interrupted', async () => {
    const home = scratch();
    const game = launch(
      ['export', join(ROOT, 'recordings/snake2-full-board.json'), '-o', 'long.gif', '--scale', '16'],
      { cwd: home },
    );
    await game.untilText('Exporting:');
    await game.type('\x03');
    expect([await game.exited, readdirSync(home)]).toEqual([130, []]);
  });

  test('says so when there is nothing to export', () => {
    expect(run(['export', 'best', '--game', 'micro', '-o', 'a.gif'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no best Micro recording yet'),
    });
  });
});

test('listing, watching, exporting and the demo change nothing that is stored', async () => {
  const home = usedHome();
  const before = contentsOf(home);
  expect(run(['replay', '--list'], home).stdout).toMatch(/-snake2-\w{4}.json +Snake II +\d+/);
  expect(run(['verify', ...readdirSync(join(home, 'recordings'))], home).status).toBe(0);
  expect(run(['export', 'last', '-o', join(scratch(), 'last.gif')], home).status).toBe(0);

  const replay = launch(['replay', 'best'], { home });
  await replay.untilText('0:01/');
  await replay.type(' ');
  await replay.untilText('paused');
  await replay.type('9', ' ');
  await replay.untilText(' end');
  await replay.quit();

  const demo = launch(['demo', '--speed', '100', '--maze', '1'], { home });
  await demo.until(() => /top score [1-9]/.test(demo.text));
  expect([await demo.quit(), demo.bells]).toEqual([0, 0]);
  expect(contentsOf(home)).toEqual(before);
});

test('a race shows the gap live, even with no spare row', async () => {
  const game = await launch(['race', RECORDING], { columns: 80, rows: 24, renderer: 'narrow' }).untilShows('Race');
  await game.type(ENTER, '0');
  await game.untilText('Behind by');
  expect(showsText(readHeader(game.lines), TINY, '0000')).toBe(true);
});
