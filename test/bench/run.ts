// npm run bench [-- NAME...]. docs/performance.md gives the method and the figures. Linux only, since it reads /proc.
import { cpus } from 'node:os';
import * as arena from './arena';
import * as bots from './bots';
import * as bystander from './bystander';
import { api, engineFromPython, verify } from './engine';
import { gifs } from './export';
import * as fairness from './fairness';
import * as frames from './frames';
import * as host from './host';
import * as lag from './lag';
import { cpuTicks, report } from './measure';
import * as speeds from './speeds';
import * as terminal from './terminal';
import { years } from './years';

const BENCHMARKS = {
  ...terminal,
  ...frames,
  api,
  engineFromPython,
  verify,
  ...speeds,
  years,
  gifs,
  ...bots,
  ...host,
  ...lag,
  ...bystander,
  ...arena,
  ...fairness,
};

/** Above this, the slowest hundredth of steps says more about the machine than about the game. */
const MOST_STOLEN = 0.02;

async function run(name: string) {
  const before = cpuTicks();
  await BENCHMARKS[name]();
  const after = cpuTicks();
  const [stolen, busy] = [after.stolen - before.stolen, after.busy - before.busy];
  const share = stolen / (stolen + busy);
  if (share > MOST_STOLEN)
    report(`steal time during ${name}`, `${Math.round(100 * share)}% of the work`, 'so its times are too long');
}

async function main(names: string[]) {
  const unknown = names.find((name) => !(name in BENCHMARKS));
  if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(BENCHMARKS).join(', ')}`);
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
  for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) await run(name);
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
