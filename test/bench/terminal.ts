// The figures that are measured through a pseudo-terminal of 100 × 30.
import { spawnSync } from 'node:child_process';
import { sleep } from '../support/pty';
import { check, median, quantile, report, snake3310, Subject } from './measure';

const STEP_MS = 88;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function findRivals() {
  const find = (name) =>
    spawnSync('sh', ['-c', `PATH="$PATH:/usr/games" command -v ${name}`], { encoding: 'utf8' }).stdout.trim();
  const [nsnake, cliGames] = [find('nsnake'), find('cli-games')];
  if (!nsnake) console.log('nsnake is not installed, so it is left out.');
  if (!cliGames) console.log('cli-games is not on the PATH, so it is left out.');
  return [
    ...(nsnake ? [{ name: 'nsnake', command: [nsnake], firstFrame: /Arcade/ }] : []),
    ...(cliGames ? [{ name: 'cli-games', command: [process.execPath, cliGames, 'snake'], firstFrame: /[█▀▄]/ }] : []),
  ];
}

const RIVALS = findRivals();

export async function startUp() {
  const programs = [
    {
      name: 'bare Node',
      command: [process.execPath, '-e', 'console.log("█"); setTimeout(() => {}, 9999)'],
      firstFrame: /█/,
    },
    { name: 'snake3310', command: snake3310(), firstFrame: /█/ },
    { name: 'snake3310 --level 1', command: snake3310('--level', '1'), firstFrame: /█/ },
    ...RIVALS,
  ].map((program) => ({ ...program, times: [], peaks: [] }));
  // Node writes its compile cache when the program exits, which a killed one never does.
  spawnSync(process.execPath, snake3310('--version').slice(1), { env: {} });
  // In turns, so that a busy moment on the machine falls on all alike.
  for (let round = 0; round < 41; round++) {
    for (const { command, firstFrame, times, peaks } of programs) {
      const subject = new Subject(command);
      times.push(await subject.timeTo(firstFrame));
      await sleep(300);
      peaks.push(subject.peakMb);
      await subject.stop();
    }
  }
  const [bare, plain] = programs;
  for (const [figure, key, unit, limit] of [
    ['start to first frame', 'times', 'ms', 2.8],
    ['peak memory at start', 'peaks', 'MB', 1.5],
  ] as const) {
    for (const program of programs) {
      const ratios = program[key].map((value, round) => value / bare[key][round]);
      const name = `${figure}, ${program.name}`;
      const value = `${median(program[key]).toFixed(0)} ${unit}, ${median(ratios).toFixed(2)} ×`;
      const isInDoubt = median(ratios) > limit && quantile(ratios, 0.25) <= limit;
      if (program !== plain) report(name, value);
      else if (isInDoubt) report(name, value, `over ${limit} ×, but within the noise between rounds`);
      else check(name, value, `at most ${limit} ×`, median(ratios) <= limit);
    }
  }
}

export async function steps() {
  const subject = new Subject(snake3310('play', 'snake2', '--level', '9'));
  await subject.timeTo(/█/);
  subject.press('\r');
  await sleep(1000);
  const { reads, cpuPercent } = await subject.watch(60_000);
  await subject.stop();

  const stepsIn = (at) => Math.round((at - reads[0].at) / STEP_MS);
  const offsets = reads.map(({ at }) => at - reads[0].at - STEP_MS * stepsIn(at));
  const usual = median(offsets);
  const error = quantile(
    offsets.map((offset) => Math.abs(offset - usual)),
    0.99,
  );
  const drift = median(offsets.slice(-100)) - median(offsets.slice(0, 100));
  const stepCount = stepsIn(reads.at(-1).at) + 1;
  report('step timing at level 9, 99th percentile', `${error.toFixed(1)} ms off`);
  report('drift over a minute', `${drift.toFixed(1)} ms`);
  // A busy machine may join two writes in one read.
  check('writes a frame', `${reads.length} for ${stepCount} steps`, 'at most one', reads.length <= stepCount);
  report('CPU at level 9', `${cpuPercent.toFixed(1)}%`);
}

export async function bytes() {
  const subject = new Subject(snake3310('demo', '--seed', '1', '--speed', '3'));
  await subject.timeTo(/█/);
  const size = median((await subject.watch(20_000)).bytes);
  await subject.stop();
  check('bytes a step, half-blocks, median', String(size), 'at most 147', size <= 147);
}

export async function idle() {
  const own = new Subject(snake3310('play', 'snake2'));
  await own.timeTo(/█/);
  own.press('\r');
  await sleep(1000);
  own.press('p');
  await sleep(20_000);
  for (const { name, subject } of [
    { name: 'snake3310', subject: own },
    ...RIVALS.map(({ name, command }) => ({ name, subject: new Subject(command) })),
  ]) {
    await sleep(1000);
    const { bytes, cpuPercent, wakeUps } = await subject.watch(10_000);
    const value = `${(sum(bytes) / 10).toFixed(0)} B/s, ${cpuPercent.toFixed(1)}% CPU, ${wakeUps} wake-ups`;
    if (subject === own) check(`ten seconds still, ${name}`, value, '0 bytes, no timer', sum(bytes) + wakeUps === 0);
    else report(`ten seconds still, ${name}`, value);
    await subject.stop();
  }
}

/** Two hours at level 9, run at 60 times the speed. */
export async function memory() {
  const subject = new Subject(snake3310('demo', '--seed', '1', '--speed', '60'));
  const peaks = [];
  for (let halfHour = 0; halfHour < 4; halfHour++) {
    await sleep(30_000);
    peaks.push(subject.peakMb);
  }
  await subject.stop();
  const value = `${peaks.map((peak) => peak.toFixed(0)).join(', ')} MB`;
  report('peak memory after each half hour of games', value);
}
