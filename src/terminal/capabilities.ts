// What the terminal can show, judged from the environment. blessed misreads current terminfo files, so none is read.
import type { Settings } from '../settings/settings';
import { isUtf8Locale } from './locale';
import { drawsOctants } from './quirks';
import type { Environment } from './terminal';

export type ColourDepth = 'true' | 256 | 16 | 8 | 0;

export interface Capabilities {
  readonly colours: ColourDepth;
  /** `console` has half-blocks, but no quadrants and no braille. `braille` is for where blocks are double width. */
  readonly glyphs: 'unicode' | 'console' | 'braille' | 'ascii';
  /** Whose control sequences it has. */
  readonly family: 'xterm' | 'console' | 'vt220' | 'vt100';
  readonly isMultiplexed: boolean;
  /** Whether it may be GNU screen. Over SSH, tmux can have the same TERM. */
  readonly mayBeScreen: boolean;
  /** Whether it is known to draw octants itself, whatever its font. */
  readonly hasOctants: boolean;
  readonly hasWheelKeys: boolean;
}

function familyOf(term: string): Capabilities['family'] {
  if (/^linux/.test(term)) return 'console';
  if (/^vt[2-5]\d\d/.test(term)) return 'vt220';
  return /^vt\d/.test(term) ? 'vt100' : 'xterm';
}

/** The version of Terminal.app before macOS 26. It garbles true colour, whatever a shell's profile claims. */
const LAST_APPLE_TERMINAL_OF_256 = 455;

/** SSH does not pass on COLORTERM, so names count too. GNU screen inherits it, but spoils true colour. */
function hasTrueColour(term: string, env: Environment): boolean {
  if (/-direct|^(xterm-kitty|xterm-ghostty|alacritty|foot|wezterm|contour)/.test(term)) return true;
  if (env.TERM_PROGRAM === 'Apple_Terminal')
    return parseInt(env.TERM_PROGRAM_VERSION ?? '') > LAST_APPLE_TERMINAL_OF_256;
  return (
    /truecolor|24bit/i.test(env.COLORTERM ?? '') ||
    ['iTerm.app', 'vscode', 'WezTerm', 'mintty'].includes(env.TERM_PROGRAM ?? '') ||
    Boolean(env.WT_SESSION)
  );
}

/** A TERM that we do not know is likely to be a new terminal, so it gets 256 colours. */
function colourDepth(term: string, env: Environment): ColourDepth {
  if (env.NO_COLOR || /^vt\d|-(m|mono)$/.test(term)) return 0;
  if (familyOf(term) === 'console') return 8;
  if (hasTrueColour(term, env)) return env.STY ? 256 : 'true';
  if (/^(rxvt|rxvt-unicode)$|-(16|88)color/.test(term)) return 16;
  if (term === 'screen' && env.TMUX) return 256;
  return /^(screen|ansi|cygwin|xterm-color|eterm-color)$|-8color/.test(term) ? 8 : 256;
}

/**
 * An unset, C or POSIX locale is usual over SSH and in containers, where the terminal itself speaks UTF-8. But tmux
 * and screen go by the locale, and then spoil every block.
 */
function speaksUtf8(env: Environment, isTmuxOrScreen: boolean): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || 'C';
  return isUtf8Locale(locale) || (!isTmuxOrScreen && /^(C|POSIX)$/.test(locale));
}

/** For text that is printed, and may be piped anywhere, so a locale that says it has no UTF-8 is believed. */
export function showsEmoji(env: Environment): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return (!locale || isUtf8Locale(locale)) && env.TERM !== 'linux';
}

export function detectCapabilities(env: Environment): Capabilities {
  const fullName = (env.TERM ?? '').toLowerCase();
  // screen puts the name of the terminal around it after its own.
  const term = fullName.replace(/^screen\./, '');
  const family = familyOf(term);
  const isTmuxOrScreen = Boolean(env.TMUX || env.STY) || /^(screen|tmux)/.test(fullName);
  const isMultiplexed = isTmuxOrScreen || Boolean(env.ZELLIJ);
  const isAscii = family.startsWith('vt') || !speaksUtf8(env, isTmuxOrScreen);
  return {
    colours: colourDepth(term, env),
    glyphs: isAscii ? 'ascii' : family === 'console' ? 'console' : 'unicode',
    family,
    isMultiplexed,
    mayBeScreen: Boolean(env.STY) || (fullName.startsWith('screen') && !env.TMUX),
    hasOctants:
      !isMultiplexed &&
      [`VTE ${env.VTE_VERSION}`, `${env.TERM_PROGRAM} ${env.TERM_PROGRAM_VERSION}`].some(drawsOctants),
    hasWheelKeys: !isMultiplexed && env.TERM_PROGRAM === 'vscode',
  };
}

/** The setting overrules the guess. */
export function depthOf(setting: Settings['colours'], { colours }: Capabilities): ColourDepth {
  return ({ auto: colours, truecolour: 'true', 256: 256, 16: 16, 8: 8, none: 0 } as const)[setting];
}
