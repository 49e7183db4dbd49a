// Running `versus` on bots that a test writes.
import { run } from './cli';

export const PATH = { PATH: process.env.PATH };
export const ONE_ROUND = ['--games', '1', '--rounds', '1'];
export const versus = (home, ...args) => run(['versus', ...args], home, PATH);
export const resultOf = (home, ...args) => JSON.parse(versus(home, ...args, '--json').stdout);
export const program = (source) => ({
  'bot.cjs': `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => { const { type } = JSON.parse(line); ${source} });`,
});
export const PROGRAM = `run:"${process.execPath}" bot.cjs`;
