// What the terminal can show, judged from the environment. blessed misreads current terminfo files, so none is read.
export type ColourDepth = 256 | 16 | 8 | 0;

export interface Capabilities {
  readonly colours: ColourDepth;
  /** `console` has half-blocks, but no quadrants and no braille. `braille` is for where blocks are double width. */
  readonly glyphs: 'unicode' | 'console' | 'braille' | 'ascii';
  readonly hasWindowTitle: boolean;
}

const isConsole = (term: string): boolean => /^linux/.test(term);
const isHardwareTerminal = (term: string): boolean => /^vt\d/.test(term);

/** A TERM that we do not know is likely to be a new terminal, so it gets 256 colours. */
function colourDepth(term: string, env: NodeJS.ProcessEnv): ColourDepth {
  if (env.NO_COLOR || isHardwareTerminal(term) || /-(m|mono)$/.test(term)) return 0;
  if (isConsole(term)) return 8;
  if (/truecolor|24bit/i.test(env.COLORTERM ?? '')) return 256;
  if (/^(xterm|tmux|rxvt|rxvt-unicode|putty)$|-(16|88)color/.test(term)) return 16;
  return /^(screen|ansi|cygwin|xterm-color|eterm-color)$|-8color/.test(term) ? 8 : 256;
}

/** An unset, C or POSIX locale is usual over SSH and in containers, where the terminal itself speaks UTF-8. */
function namesOtherCharset(env: NodeJS.ProcessEnv): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  const charset = /\.([^@]+)/.exec(locale)?.[1];
  return charset !== undefined && !/^utf-?8$/i.test(charset);
}

export function detectCapabilities(env: NodeJS.ProcessEnv): Capabilities {
  const term = (env.TERM ?? '').toLowerCase();
  return {
    colours: colourDepth(term, env),
    glyphs: namesOtherCharset(env) ? 'ascii' : isConsole(term) ? 'console' : 'unicode',
    hasWindowTitle: !isConsole(term) && !isHardwareTerminal(term),
  };
}
