// Visitors for the host's benchmarks, made with ssh2's client.
import { once } from 'node:events';
import { connect, newKey, openTerminal } from '../support/ssh-client';

const STEP_MS = 88;

export async function visit(port, name, command, key = newKey(), terminal = {}) {
  const client = await connect(port, name, key);
  // Or a new key would be asked for its name first.
  if (key) await new Promise((named) => client.exec(`name ${name}`, (_, asked) => asked.resume().on('close', named)));
  const channel = await openTerminal(client, command, terminal);
  await once(channel, 'data');
  return { client, channel };
}

/** Weaves to the right for ever, with two keys a second. */
export async function player(port, number, roundTripMs, command = 'play snake2 --level 9', key = newKey()) {
  const { client, channel } = await visit(port, `p${number}`, command, key, { roundTripMs });
  const arrivals: number[] = [];
  let turn = 0;
  const sizes: number[] = [];
  channel.on('data', (bytes) => bytes.includes(0xe2) && arrivals.push(performance.now()) && sizes.push(bytes.length));
  const start = () => {
    channel.write('\r');
    const steering = setInterval(() => channel.write('wdsd'[turn++ % 4]), 500);
    client.on('close', () => clearInterval(steering));
  };
  return { client, arrivals, sizes, start };
}

/** How long after each step's time the next picture came. The grid is the one that suits a player's arrivals best. */
export function lateness(arrivals: number[], from: number, to: number, stepMs = STEP_MS): number[] {
  const behind = (phase) => (at) => (at - phase + 0.5 + 1e4 * stepMs) % stepMs;
  const total = (phase) => arrivals.map(behind(phase)).reduce((sum, ms) => sum + ms, 0);
  const phase = arrivals.map((at) => [total(at), at]).sort(([a], [b]) => a - b)[0]?.[1] ?? from;
  const late = [];
  for (let due = phase - stepMs * Math.floor((phase - from) / stepMs); due < to - 1000; due += stepMs)
    late.push((arrivals.find((at) => at >= due - 0.5) ?? to) - due);
  return late;
}
