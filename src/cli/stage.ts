// What every command that takes over the terminal needs: a terminal, the settings, and warnings that outlast the screen.
import type { Preferences } from '../phone/preferences';
import type { Settings } from '../settings/settings';
import { configDirectory } from '../storage/home';
import { SETTINGS } from '../storage/settings-file';
import { StoredFile } from '../storage/stored-file';
import type { Look } from '../terminal/painter';
import { Session, type Show } from '../terminal/session';
import { printError, UserError } from './errors';

export interface StageFlags extends Partial<Pick<Preferences, 'renderer' | 'theme' | 'sound'>> {
  readonly queue?: boolean;
}

function requireTerminal(): void {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new UserError('playing needs a terminal on standard input and output (over SSH, use "ssh -t")');
  }
  if (process.env.TERM === 'dumb') {
    throw new UserError(
      'TERM is "dumb", a terminal that cannot move its cursor; use one that can, such as xterm-256color',
    );
  }
}

export class Stage {
  readonly home = configDirectory();
  /** The settings, with the flags laid over them for this run. */
  readonly preferences: Preferences;
  session: Session | undefined;

  private readonly settings: Settings;
  private readonly warnings = new Set<string>();

  constructor(private readonly flags: StageFlags) {
    requireTerminal();
    const { settings, problems } = new StoredFile(this.home, SETTINGS, this.warn).load();
    for (const problem of problems) this.warn(`${SETTINGS.name}: ${problem}.`);
    const {
      renderer = settings.renderer,
      theme = settings.theme,
      sound = settings.sound,
      queue = settings.turnQueue,
    } = flags;
    this.settings = settings;
    this.preferences = { renderer, theme, sound, turnQueue: queue };
  }

  /** Shown once during the session, and printed after it. */
  readonly warn = (message: string): void => {
    if (!this.warnings.has(message)) this.session?.notify(message);
    this.warnings.add(message);
  };

  /** After a change in Settings on the LCD. */
  restyle(preferences: Preferences): void {
    this.session?.restyle(this.lookOf(preferences), preferences.sound);
  }

  async run(show: Show, muted: boolean): Promise<void> {
    const look = this.lookOf(this.preferences);
    const { sound } = this.preferences;
    const session = (this.session = new Session(show, { look, sound, muted, bindings: this.settings.keys }));
    for (const warning of this.warnings) session.notify(warning);
    const ending = await session.run();
    for (const warning of this.warnings) printError(`${warning} (${this.home})`);
    if ('error' in ending) throw ending.error;
    process.exitCode = ending.exitCode;
  }

  private lookOf({ renderer, theme }: Preferences): Look {
    return { renderer, theme, rendererIsFirm: renderer === this.flags.renderer };
  }
}
