// The figures that are measured through a pseudo-terminal of 100 × 30.
import { spawnSync } from 'node:child_process';
import { sleep } from '../support/pty';
import { median, quantile, report, snake3310, Subject } from './measure';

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
  // In turns, so that a busy moment on the machine falls on all alike.
  for (let round = 0; round < 21; round++) {
    for (const { command, firstFrame, times, peaks } of programs) {
      const subject = new Subject(command);
      times.push(await subject.timeTo(firstFrame));
      await sleep(300);
      peaks.push(subject.peakMb);
      await subject.stop();
    }
  }
  for (const [figure, key, unit, limit] of [
    ['start to first frame', 'times', 'ms', 2.4],
    ['peak memory at start', 'peaks', 'MB', 1.5],
  ] as const) {
    for (const program of programs) {
      const ratio = median(program[key]) / median(programs[0][key]);
      const target = program.name.startsWith('snake3310') ? `at most ${limit} ×` : undefined;
      report(
        `${figure}, ${program.name}`,
        `${median(program[key]).toFixed(0)} ${unit}, ${ratio.toFixed(2)} ×`,
        target,
        ratio <= limit,
      );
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
  report('step timing at level 9, 99th percentile', `${error.toFixed(1)} ms off`, 'within 5 ms', error <= 5);
  report('drift over a minute', `${drift.toFixed(1)} ms`, 'none (under 1 ms)', Math.abs(drift) < 1);
  report('writes a frame', `${reads.length} for ${stepCount} steps`, 'one', reads.length === stepCount);
  report('CPU at level 9', `${cpuPercent.toFixed(1)}%`);
}

export async function bytes() {
  const subject = new Subject(snake3310('demo', '--seed', '1', '--speed', '3'));
  await subject.timeTo(/█/);
  const size = median((await subject.watch(20_000)).bytes);
  await subject.stop();
  report('bytes a step, half-blocks, median', String(size), 'at most 147', size <= 147);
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
    report(
      `ten seconds still, ${name}`,
      value,
      subject === own ? '0 bytes, no timer' : undefined,
      sum(bytes) + wakeUps === 0,
    );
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
  report('peak memory after each half hour of games', value, 'flat (second hour under 5%)', peaks[3] < 1.05 * peaks[1]);
}
