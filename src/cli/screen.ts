// What every command that takes over the terminal needs: a terminal, the flags, and warnings that outlast the screen.
import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import type { AppOptions } from '../app/app-session';
import { openPhoneSession, type PhoneStart } from '../app/phone-session';
import { printable } from '../core/text';
import type { GameId } from '../games/catalogue';
import { SETTING_NAMES, type Settings } from '../settings/settings';
import { reasonOf } from '../storage/errors';
import { runLocally } from '../terminal/local/run-locally';
import type { Session } from '../terminal/session';
import { FAILURE, UserError } from './errors';
import { checkUnlocked } from './files';
import { configDirectory, loginName } from './home';
import { hasReadStandardInput } from './input';
import { picksFrom } from './pick-flags';
import { printError, printLine } from './print';
import type { SavedGif } from './save-gif';

export interface ScreenFlags extends Partial<Omit<Settings, 'turnQueue' | 'keys' | 'name'>> {
  readonly queue?: boolean;
}

/** As a pager does, a game whose file came through standard input opens the terminal itself for its keys. */
function keyboardInput(): ReadStream | undefined {
  if (!hasReadStandardInput()) return process.stdin;
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
  } catch {
    return undefined;
  }
}

/** Returns the terminal's input. */
function requireTerminal(): ReadStream {
  const input = keyboardInput();
  if (!input?.isTTY || !process.stdout.isTTY) {
    throw new UserError('playing needs a terminal on standard input and output (over SSH, use "ssh -t")');
  }
  if (process.env.TERM === 'dumb') {
    throw new UserError(
      'TERM is "dumb", a terminal that cannot move its cursor; use one that can, such as xterm-256color',
    );
  }
  return input;
}

export function overridesOf(flags: ScreenFlags): Partial<Settings> {
  const values: Partial<Settings> = { ...flags, turnQueue: flags.queue };
  return Object.fromEntries(
    SETTING_NAMES.flatMap((name) => (values[name] === undefined ? [] : [[name, values[name]]])),
  );
}

export async function runInTerminal(flags: ScreenFlags, open: (options: AppOptions) => Session): Promise<void> {
  checkUnlocked('theme', flags.theme);
  checkUnlocked('cover', flags.cover);
  const input = requireTerminal();
  let result: string | undefined;
  const share = (text: string): void => void (result = text);
  const home = configDirectory();
  const warnings = new Set<string>();
  let isSaved = true;
  const saved = (isAllSaved: boolean): void => void (isSaved = isAllSaved);
  const gifs: SavedGif[] = [];
  const saveGif: AppOptions['saveGif'] = async (...what) => {
    const gif = await (await import('./save-gif')).saveGif(...what);
    gifs.push(gif);
    return gif.note;
  };
  // After the first frame, which needs none of it.
  const onInbox: AppOptions['onInbox'] = (receive) =>
    void setImmediate(() => {
      import('./messages')
        .then(({ listenForMessages }) => listenForMessages(home, receive))
        .catch((error: unknown) => warnings.add(`No message could be received: ${reasonOf(error)}`));
    });
  try {
    const { exitCode, isStalled } = await runLocally(input, (terminal, parts) =>
      open({
        terminal,
        home,
        overrides: overridesOf(flags),
        warn: (message) => warnings.add(message),
        withdraw: (message) => warnings.delete(message),
        share,
        saved,
        saveGif,
        onInbox,
        loginName: loginName(),
        ...parts,
      }),
    );
    process.exitCode = exitCode || (isSaved && gifs.every((gif) => gif.isSaved) ? 0 : FAILURE);
    if (isStalled) process.exit();
    for (const { note } of gifs) printLine(printable(note));
    if (result) printLine(result);
  } finally {
    for (const warning of warnings) printError(`${warning} (${home})`);
  }
}

/** With no game, Snake II opens at its splash. */
export function startOfGame(named: GameId | undefined, flags: { readonly seed?: number }): PhoneStart {
  const game = named ?? 'snake2';
  const chosen = { game, picks: picksFrom(game, flags) };
  return { opening: named ? { at: 'menu', game } : { at: 'splash' }, seed: flags.seed, chosen };
}

export function runPhone(start: PhoneStart, flags: ScreenFlags): Promise<void> {
  return runInTerminal(flags, (options) => openPhoneSession(options, start));
}
