// Turns pictures into the bytes that show them. A renderer is made for one window size and one look.
import type { PhoneKey } from '../../phone/handset/keys';
import type { Bindings } from '../../settings/bindings';
import type { ColourDepth } from '../capabilities';
import type { CoverName, ThemeName } from '../picture/themes';
import type { Scene } from '../show';

export interface Look {
  readonly theme: ThemeName;
  readonly cover: CoverName;
  readonly depth: ColourDepth;
  /** For the hints. */
  readonly bindings: Bindings;
}

/** A scene, with what the session adds to it. */
export interface Picture extends Scene {
  notice?: string;
  readonly help?: boolean;
  /** The first that fits is all that is shown. */
  readonly texts?: readonly string[];
  /** Not on a host, or on Windows. */
  readonly canSuspend?: boolean;
  /** The key of the handset that has just been pressed. */
  readonly litKey?: PhoneKey;
}

export interface Renderer {
  /** Whether it draws any of the handset's keys, which light when pressed. */
  readonly showsKeys?: boolean;
  /** Whether it has left a part of the last picture for the next `draw`. */
  readonly isUnfinished?: boolean;
  /** Whether the notice could show with this picture, and cover nothing. */
  hasRoomFor(notice: string, picture: Picture): boolean;
  /** What to send to turn the last picture into this one, or a cleared screen into the first. */
  draw(picture: Picture): string;
  /** What to send to remove anything that clearing the screen would leave. */
  erase?(): string;
}
