// What may follow "ssh HOST". It is a list of its own, so that nothing added to the local command reaches a visitor.
import { Command, CommanderError } from 'commander';
import type { PhoneStart } from '../app/phone-session';
import { dayOf } from '../core/days';
import { listAlternatives, quote } from '../core/format';
import { printable } from '../core/text';
import { GAME_IDS, type GameId } from '../games/catalogue';
import type { Action } from '../host/router';
import type { Services } from '../host/visit';
import { printRecording } from '../match/recording-format';
import type { BoardName } from '../phone/network';
import type { Opening } from '../phone/phone';
import { choicesFrom } from './choice-flags';
import { BAD_USAGE, FAILURE, isUserError, UserError } from './errors';
import { BOARD_NAMES, hostScores } from './host-scores';
import {
  choiceOptions,
  dateOption,
  parseGame,
  parseWord,
  steeringOptions,
  screenOptions,
  seedOption,
  usageMessage,
  withOptions,
} from './options';
import { overridesOf, type ScreenFlags, startOfGame } from './screen';

const MAX_LINE = 500;

interface Flags extends ScreenFlags {
  readonly seed?: number;
  readonly date?: string;
  readonly json?: boolean;
}

function addCommands(program: Command, { lobby, boards, players }: Services, give: (action: Action) => void): void {
  const phone = (start: PhoneStart, flags: Flags): void => give({ start, overrides: overridesOf(flags) });
  const open = (opening: Opening, flags: Flags): void => phone({ opening }, flags);
  const playing = (name: string, description: string): Command =>
    withOptions(program.command(name).description(description), steeringOptions(), screenOptions());

  withOptions(playing('play', "open a game's menu"), choiceOptions(GAME_IDS), seedOption())
    .argument('[game]', listAlternatives(GAME_IDS), parseGame)
    .action((named: GameId | undefined, flags: Flags) => phone(startOfGame(named, flags), flags));
  withOptions(playing('daily', "play today's challenge"), dateOption()).action((flags: Flags) => {
    if (flags.date && flags.date > dayOf(new Date().toISOString()))
      throw new UserError(`the Daily of ${flags.date} is still to come`);
    open({ at: 'daily', day: flags.date }, flags);
  });
  playing('quick', 'duel whoever waits').action((flags: Flags) =>
    open({ at: 'online', start: { to: 'quick' } }, flags),
  );
  withOptions(playing('room', 'open a room, to duel a friend'), choiceOptions(['duel'], ['against'])).action(
    (flags: Flags) =>
      phone(
        {
          opening: { at: 'online', start: { to: 'room' } },
          chosen: { game: 'duel', choices: choicesFrom('duel', flags) },
        },
        flags,
      ),
  );
  playing('join', "duel in a friend's room, or watch if it is full")
    .argument('<code>')
    .action((code: string, flags: Flags) => {
      if (!lobby.hasRoom(code)) throw new UserError(`there is no room ${quote(code)}`, FAILURE);
      open({ at: 'online', start: { to: 'join', code } }, flags);
    });
  playing('watch', 'see who is here, and watch a duel').action((flags: Flags) =>
    open({ at: 'online', start: { to: 'watch' } }, flags),
  );
  program
    .command('scores')
    .description("print the host's boards")
    .argument('[game]', listAlternatives(BOARD_NAMES), (text) => parseWord('the board', BOARD_NAMES, text))
    .option('--json', 'print JSON')
    .action((board: BoardName | undefined, flags: Flags) =>
      give({ output: hostScores(boards, board, Boolean(flags.json)) }),
    );
  program
    .command('recording')
    .description("print an entry's recording")
    .argument('<id>', 'from "scores"')
    .action((id: string) => {
      const recording = players.findRecording(id);
      if (!recording) throw new UserError(`there is no recording ${quote(id)}; "scores" names them`, FAILURE);
      give({ output: printRecording(recording) });
    });
}

/** There is no shell, so the line is only cut at its spaces. */
export function readVisitorCommand(line: string, services: Services): Action {
  if (line.trim() === '') return { start: { opening: { at: 'splash' } }, overrides: {} };
  if (line.length > MAX_LINE) return { refusal: `a command may have ${MAX_LINE} characters`, exitCode: BAD_USAGE };
  const words = printable(line.trim().replace(/\s+/g, ' ')).split(' ');
  let action: Action = { refusal: '"help" lists the commands', exitCode: BAD_USAGE };
  const program = new Command('ssh -t HOST')
    .description('With no command, it opens the phone. "scores" and "recording" need no -t.')
    .helpCommand(true)
    .exitOverride()
    .configureOutput({
      writeOut: (output) => (action = { output }),
      writeErr: () => undefined,
      outputError: (text) => (action = { refusal: usageMessage(text), exitCode: BAD_USAGE }),
      getOutHelpWidth: () => 80,
      getOutHasColors: () => false,
    });
  addCommands(program, services, (given) => (action = given));
  try {
    const names = [...program.commands.map((command) => command.name()), 'help'];
    if (!['--help', '-h', ...names].includes(words[0]))
      throw new UserError(`the command must be ${listAlternatives(names)}, not ${quote(words[0])}`);
    program.parse(words, { from: 'user' });
  } catch (error) {
    if (isUserError(error)) return { refusal: error.message, exitCode: error.exitCode };
    if (!(error instanceof CommanderError)) throw error;
  }
  return action;
}
