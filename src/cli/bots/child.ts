// A bot's process, with all that it starts in turn. None of them outlives this one.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { exitOnSignals } from '../../terminal/local/signals';

const HAS_GROUPS = process.platform !== 'win32';
const running = new Set<ChildProcessWithoutNullStreams>();

export function kill(child: ChildProcessWithoutNullStreams): void {
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    if (HAS_GROUPS) process.kill(-child.pid, 'SIGKILL');
    // Wine's taskkill has no /t, and a child that lived on would keep this process from exiting.
    else if (spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']).status !== 0) child.kill();
  } catch {
    // It has gone already.
  }
}

process.on('exit', () => running.forEach(kill));
exitOnSignals();

/**
 * Without `args`, the command is for the shell, and with them it has a fourth pipe.
 * In a group of its own, it cannot read the terminal or get its Ctrl-C.
 */
export function startChild(command: string, args?: readonly string[]): ChildProcessWithoutNullStreams {
  const child = spawn(command, args ?? [], {
    shell: args === undefined,
    stdio: Array<'pipe'>(args ? 4 : 3).fill('pipe'),
    detached: HAS_GROUPS,
    windowsHide: true,
  });
  running.add(child);
  return child;
}
