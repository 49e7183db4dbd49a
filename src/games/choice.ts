// What a game lets the player set. Its menu items, flags, API options and score columns all follow from this.
export type ChoiceValue = number | string;
/** Such as `{ level: 9, maze: 2 }`. */
export type Choices = Readonly<Record<string, ChoiceValue>>;

export interface Choice {
  /** One lower-case word, which is also the name of its flag and of its option. */
  readonly key: string;
  /** Names it in a code. It never changes, and no other choice of the same game has it. */
  readonly codeId: number;
  readonly label: string;
  /** For the flag's help. */
  readonly description: string;
  /** A code names a value by its place here, so a new one goes at the end. */
  readonly values: readonly ChoiceValue[];
  readonly initial: ChoiceValue;
  /** For a choice that a released game gains: how the game was played before. A file or a code that lacks it means this. */
  readonly ifMissing?: ChoiceValue;
  /** With names, the values form a list. Without, they are bars, if there is room for so many. */
  readonly names?: readonly string[];
  /** Which answers on its screen end the paused game. Only the real phone's screens do that. */
  readonly endsPausedGame?: 'new-value' | 'any-value';
}

/** Such as "level 7", "no maze" and "half pace". */
export function describeChoice({ key, values, names }: Choice, value: ChoiceValue): string {
  return names?.[values.indexOf(value)]?.toLowerCase() ?? `${key} ${value}`;
}

/** Names that a choice's key must not clash with: a score entry's fields, the API's options and the flags. */
type EntryField = 'outcome' | 'score' | 'length' | 'ms' | 'contacts' | 'id' | 'date' | 'rank' | 'origin' | 'name';
type OtherOption = 'against' | 'game' | 'seed' | 'rules' | 'board' | 'memory' | 'constructor';
type OtherFlag =
  'queue' | 'renderer' | 'theme' | 'sound' | 'colours' | 'cover' | 'skin' | 'lag' | 'speed' | 'help' | 'version';

type Letter = CharactersOf<'abcdefghijklmnopqrstuvwxyz'>;
type CharactersOf<Text> = Text extends `${infer First}${infer Rest}` ? First | CharactersOf<Rest> : never;

/** Whether the text is lower-case letters, and perhaps the characters of `Others`. */
export type IsSpeltWith<Text extends string, Others extends string = ''> = string extends Text
  ? false
  : CharactersOf<Text> extends Letter | CharactersOf<Others>
    ? true
    : false;

export type IsUsableKey<Key extends string> = Key extends EntryField | OtherOption | OtherFlag | ''
  ? false
  : IsSpeltWith<Key>;
