// Picks the renderer for a window and the player's settings.
import { bindingsOf } from '../../settings/bindings';
import type { Settings } from '../../settings/settings';
import type { Capabilities } from '../capabilities';
import { chooseLayout, neededSize } from '../picture/layout';
import { type Label, tooSmallLabels } from '../picture/words';
import type { Size } from '../terminal';
import { writeLabel } from './labels';
import type { Look, Renderer } from './renderer';
import { TextRenderer } from './text-renderer';
import { TextScreen } from './text-screen';

export interface Chosen {
  readonly renderer: Renderer;
  /** If not, the renderer only says what size is needed. */
  readonly fits: boolean;
  readonly usesBlocks: boolean;
  /** Why it is not the one that the player asked for. */
  readonly notice?: string;
}

function messageRenderer(window: Size, labels: readonly Label[]): Renderer {
  const screen = new TextScreen(window, 0);
  for (const label of labels) writeLabel(screen, label);
  return { hasRoomFor: () => false, draw: () => screen.flush() };
}

/** A renderer that `isFirm` was asked for by a flag. A saved one gives way, or Settings could not be reached to change it. */
export function chooseRenderer(window: Size, capabilities: Capabilities, settings: Settings, isFirm: boolean): Chosen {
  const { glyphs } = capabilities;
  const look: Look = { theme: settings.theme, depth: capabilities.colours, bindings: bindingsOf(settings) };
  const wanted = chooseLayout(settings.renderer, glyphs, window);
  const layout = wanted ?? (isFirm ? undefined : chooseLayout('auto', glyphs, window));
  if (!layout) {
    const choice = isFirm ? settings.renderer : 'auto';
    const labels = tooSmallLabels(
      window,
      neededSize(choice, glyphs),
      choice === 'auto' ? 'snake3310' : `The ${choice} renderer`,
    );
    return { renderer: messageRenderer(window, labels), fits: false, usesBlocks: false };
  }
  const { columns, rows } = neededSize(settings.renderer, glyphs);
  return {
    renderer: new TextRenderer(window, layout, look),
    fits: true,
    usesBlocks: layout.renderer === 'half' || layout.renderer === 'narrow',
    notice: wanted
      ? undefined
      : `The ${settings.renderer} renderer needs ${columns}x${rows}, so this is ${layout.renderer}.`,
  };
}
