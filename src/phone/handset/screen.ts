// What the handset needs to know about a screen.
import type { Fit } from '../../lcd/fit';
import type { Lcd } from '../../lcd/lcd';
import type { Settings } from '../../settings/settings';
import type { AnyKey, KeysFor, PhoneKey } from './keys';

/** Of a game that runs, and so costs the player something if it runs unseen. */
export interface Motion {
  readonly isSteered: boolean;
  readonly canPause: boolean;
}

export const HELP_AND_QUIT = ['{help} keys', '{quit} quit'];
export const MENU_HINTS = ['{escape} back', ...HELP_AND_QUIT];

/** Settings to draw with while a screen shows, in place of the player's. */
export type Preview = Partial<Pick<Settings, 'theme' | 'cover'>>;

/** Where our "more" key leads. */
export interface More {
  readonly label: string;
  readonly open: () => void;
}

interface ScreenBase {
  /** Stands above the LCD, in place of the game's. */
  readonly title?: string;
  /** For one of an app's main screens, such as a game's menu or its board. */
  readonly owner?: ScreenOwner;
  readonly fit: Fit;
  readonly more?: More;
  readonly preview?: Preview;
  /** The most needed first. "{pause}" stands for the key of that action. */
  readonly hints: readonly string[];
  /** Whether they show on the LCD even while it moves, since the player may not know the keys yet. */
  readonly needsHints?: boolean;
  /** For the help, in place of a game's keys: a heading, and then lines of keys, a tab and what they do. */
  readonly ownKeys?: readonly string[];
  /** One player, unless given. */
  readonly keysFor?: KeysFor;
  /** Only while it moves. */
  readonly motion?: Motion;
  /** Whether it can be left for a pasted code or a duel, with nothing lost. */
  readonly isAtRest?: boolean;
  /** The ages at which the picture changes, in order. A screen's age counts from when it shows. */
  readonly changes?: readonly number[];
  /** Whether the picture goes on changing while the next screen is on its way. */
  readonly runsOn?: boolean;
  /** Whether the backlight goes off when it shows. */
  readonly dark?: boolean;
  draw(lcd: Lcd, age: number): void;
  /** What a front end adds in a blank corner, where the frame must stay as the real phone has it. */
  drawInset?(lcd: Lcd): void;
  /** Called when the screen starts taking keys, which is a little before it shows. The place to set alarms. */
  enter?(showsAt: number): void;
  /** Stops whatever moves, for good reasons outside the phone. */
  interrupt?(): void;
  /** Goes back a page, on a screen where the phone's C does not. */
  goBack?(): void;
  /** Its line of small text: live figures, the selected row and what that does, or a page's main facts. */
  status?(): string | undefined;
  /** Whether the picture stands still before a crash, which a key on its way may yet avoid. */
  isHolding?(): boolean;
}

/** Takes the phone's own keys, each of which lights the backlight. */
export interface MenuScreen extends ScreenBase {
  press(key: PhoneKey): void;
  /** Left is -1 and right is 1. The phone has no such keys. */
  pressSideways?(step: number): void;
}

/** Shows a board. It takes every key as it is, and sees to the backlight itself. */
export interface BoardScreen extends ScreenBase {
  /** The key should have acted `lagMs` ago. */
  pressOnBoard(key: AnyKey, lagMs: number): void;
}

export type Screen = MenuScreen | BoardScreen;

/** What a run of screens belongs to, such as a game. */
export interface ScreenOwner {
  /** Stands above the LCD, unless the screen has a title of its own. */
  readonly title?: string;
  /** Takes the keys that mean nothing on a menu. */
  pressOnMenu?(key: AnyKey): void;
}

/** How many of `changes` have passed, which is the number of the picture to draw. */
export function stageAt(changes: readonly number[], age: number): number {
  return changes.filter((change) => change <= age).length;
}
