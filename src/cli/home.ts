// Where the player's files live, and who the player is.
import { homedir, userInfo } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

/** A shell leaves the tilde alone in quotes, and after "--flag=". */
export function expandHome(path: string, env: NodeJS.ProcessEnv = process.env): string {
  return path.replace(/^~(?=$|[/\\])/, () => env.HOME || homedir());
}

export function configDirectory(env: NodeJS.ProcessEnv = process.env, platform: string = process.platform): string {
  if (env.SNAKE3310_HOME) return resolve(expandHome(env.SNAKE3310_HOME, env));
  const xdg = expandHome(env.XDG_CONFIG_HOME ?? '', env);
  // The XDG specification says to ignore a relative path.
  if (isAbsolute(xdg)) return join(xdg, 'snake3310');
  if (platform === 'win32' && env.APPDATA) return join(env.APPDATA, 'snake3310');
  return join(expandHome('~', env), '.config', 'snake3310');
}

export function loginName(env: NodeJS.ProcessEnv = process.env): string | undefined {
  try {
    return env.LOGNAME || env.USER || userInfo().username;
  } catch {
    // A container may run as a user that has no entry.
    return undefined;
  }
}
