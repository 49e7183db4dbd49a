// Where the player's files live, and who the player is.
import { homedir, userInfo } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

export function configDirectory(env: NodeJS.ProcessEnv = process.env, platform: string = process.platform): string {
  if (env.SNAKE3310_HOME) return resolve(env.SNAKE3310_HOME);
  // The XDG specification says to ignore a relative path.
  if (env.XDG_CONFIG_HOME && isAbsolute(env.XDG_CONFIG_HOME)) return join(env.XDG_CONFIG_HOME, 'snake3310');
  if (platform === 'win32' && env.APPDATA) return join(env.APPDATA, 'snake3310');
  return join(env.HOME || homedir(), '.config', 'snake3310');
}

export function loginName(env: NodeJS.ProcessEnv = process.env): string | undefined {
  try {
    return env.LOGNAME || env.USER || userInfo().username;
  } catch {
    // A container may run as a user that has no entry.
    return undefined;
  }
}
