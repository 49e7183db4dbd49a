// A bot's process, with all that it starts in turn. None of them outlives this one.
import { type ChildProcessWithoutNullStreams, execFile, spawn, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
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

/** 0 where there is no `ps` to ask. */
export async function megabytesOf({ pid }: ChildProcessWithoutNullStreams): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pgid=', '-o', 'rss=']).catch(() => ({ stdout: '' }));
  const rows = stdout.split('\n').map((line) => line.trim().split(/ +/).map(Number));
  return Math.round(rows.reduce((sum, [group, kilobytes]) => sum + (group === pid ? kilobytes : 0), 0) / 1024);
}
