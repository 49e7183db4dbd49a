// The program's entry for no arguments. It is a bundle of its own, without the parser and the other commands.
import { runCommand } from './run';
import { runPhone, startOfGame } from './screen';

export const main = (): Promise<void> => runCommand(() => runPhone(startOfGame(undefined, {}), {}));
