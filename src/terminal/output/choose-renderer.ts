// Chooses the renderer for a window, from the player's settings and what is known of the terminal.
import { bindingsOf } from '../../settings/bindings';
import type { Settings } from '../../settings/settings';
import { type Capabilities, depthOf } from '../capabilities';
import { chooseLayout, neededSize, SOLID_ROWS, type TextChoice } from '../picture/layout';
import { tooSmallLabels } from '../picture/words';
import { drawsOctants } from '../quirks';
import type { Size } from '../terminal';
import type { Answers } from './inquiry';
import { writeLabel } from './labels';
import type * as Pixels from './pixel-renderer';
import type { Look, Renderer } from './renderer';
import { TextRenderer } from './text-renderer';
import { TextScreen } from './text-screen';

/** Below this, pixels are no better than text. */
const MIN_AUTO_SCALE = 2;

interface Conditions {
  readonly window: Size;
  readonly capabilities: Capabilities;
  readonly answers: Answers;
  readonly settings: Settings;
  /** Whether a flag asked for the renderer. A saved choice has a fallback, so that Settings stays reachable. */
  readonly isForced: boolean;
  /** Whether answers are still awaited. */
  readonly isAsking?: boolean;
  readonly isLinkSlow?: boolean;
  /** For a page of words, such as the help. */
  readonly wantsText?: boolean;
}

export interface Chosen {
  /** With `none`, the renderer only says what size is needed. */
  readonly name: Exclude<Settings['renderer'], 'auto'> | 'none';
  readonly create: () => Renderer;
  /** Why it is not the one that the player asked for, or would want. */
  readonly notice?: string;
}

export const isPixels = (name: string): name is 'sixel' | 'kitty' => name === 'sixel' || name === 'kitty';

/** Whether the terminal's answers could change the choice, or tell tmux from GNU screen. */
export function isWorthAsking({ family, isMultiplexed, mayBeScreen }: Capabilities, { renderer }: Settings): boolean {
  return family === 'xterm' && (mayBeScreen || isPixels(renderer) || (renderer === 'auto' && !isMultiplexed));
}

function lookOf({ settings, capabilities }: Conditions): Look {
  return {
    theme: settings.theme,
    cover: settings.cover,
    depth: depthOf(settings.colours, capabilities),
    bindings: bindingsOf(settings),
  };
}

function pixelProtocol(conditions: Conditions): 'sixel' | 'kitty' | undefined {
  const { settings, answers, capabilities, isForced, isLinkSlow } = conditions;
  const { renderer } = settings;
  if (isPixels(renderer))
    return isForced || (renderer === 'sixel' ? answers.hasSixel : answers.hasKitty) ? renderer : undefined;
  if (renderer !== 'auto' || !answers.cell || isLinkSlow) return undefined;
  if (capabilities.isMultiplexed || answers.quirks?.isMultiplexer) return undefined;
  if (depthOf(settings.colours, capabilities) === 0) return undefined;
  // kitty's images are stretched to whole cells, so they need no exact size.
  const isSixelRight = answers.hasSixel && answers.isCellSure && !answers.quirks?.padsBands;
  return isSixelRight ? 'sixel' : answers.hasKitty ? 'kitty' : undefined;
}

function choosePixels(conditions: Conditions): Chosen | undefined {
  const { window, answers, settings } = conditions;
  const name = pixelProtocol(conditions);
  if (!name) return undefined;
  const { PixelRenderer, pixelScale } = require('./pixel-renderer') as typeof Pixels;
  if (pixelScale(window, answers.cell) < (settings.renderer === 'auto' ? MIN_AUTO_SCALE : 1)) return undefined;
  return { name, create: () => new PixelRenderer(name, window, answers, lookOf(conditions)) };
}

function tooSmall(window: Size, needed: Size, choice: TextChoice): Chosen {
  const create = (): Renderer => {
    const screen = new TextScreen(window, 0);
    for (const label of tooSmallLabels(window, needed, choice === 'auto' ? 'snake3310' : `The ${choice} renderer`))
      writeLabel(screen, label);
    return { hasRoomFor: () => false, draw: () => screen.flush() };
  };
  return { name: 'none', create };
}

function chooseText(conditions: Conditions): Chosen {
  const { window, capabilities, answers, settings, isForced } = conditions;
  const fonts = {
    glyphs: answers.blocksAreWide ? ('braille' as const) : capabilities.glyphs,
    // The environment may be inherited from another terminal, so an answer overrules it, even one with no name.
    hasOctants: answers.quirks ? drawsOctants(answers.name ?? '') : capabilities.hasOctants,
  };
  const choice = isPixels(settings.renderer) ? 'auto' : settings.renderer;
  const fallback = isForced ? choice : 'auto';
  const [wanted, other] = [choice, fallback].map((each) =>
    chooseLayout(each, fonts, window, settings.cover !== 'none'),
  );
  const layout = wanted ?? other;
  if (!layout) return tooSmall(window, neededSize(fallback, fonts), fallback);
  const create = (): Renderer => new TextRenderer(window, layout, lookOf(conditions));
  const { columns, rows } = neededSize(choice, fonts);
  const name = layout.renderer;
  if (!wanted) return { name, create, notice: `The ${choice} renderer needs ${columns}x${rows}, so this is ${name}.` };
  const isFaint = name === 'braille' && choice === 'auto' && fonts.glyphs === 'unicode' && !conditions.isAsking;
  return { name, create, notice: isFaint ? `${SOLID_ROWS} rows give a solid picture.` : undefined };
}

export function chooseRenderer(conditions: Conditions): Chosen {
  if (conditions.wantsText) return chooseText(conditions);
  const chosen = choosePixels(conditions) ?? chooseText(conditions);
  const { renderer } = conditions.settings;
  const isDenied = isPixels(renderer) && chosen.name !== renderer && !conditions.isAsking;
  return isDenied
    ? { ...chosen, notice: `The ${renderer} renderer cannot draw in this terminal, so this is text.` }
    : chosen;
}
