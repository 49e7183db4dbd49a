// What may follow "ssh HOST". It is a list of its own, so that nothing added to the local command reaches a visitor.
import { Command, CommanderError } from 'commander';
import type { PhoneStart } from '../app/phone-session';
import { today } from '../app/today';
import { listAlternatives, quote } from '../core/format';
import { printable } from '../core/text';
import { canBeRaced, GAME_IDS, type GameId, ROOM_GAMES, USUAL_FOR_MANY, USUAL_FOR_TWO } from '../games/catalogue';
import type { Identity } from '../host/players/players';
import type { Services } from '../host/services';
import type { VisitorAction } from '../host/visitors/router';
import { HOST_CODE_LIMITS, readCode } from '../match/code';
import { holdsCode } from '../match/code-text';
import type { Recording } from '../match/recording';
import { printRecording } from '../match/recording-format';
import { describePresence } from '../phone/apps/online/wording';
import type { BoardName } from '../phone/network';
import type { Opening } from '../phone/phone';
import { memoryStore, type Store } from '../phone/store';
import { gameOfRecording } from '../storage/recordings';
import { Saves } from '../storage/saves';
import { AccountCommands } from './account-commands';
import { bestsOutput } from './commands/bests';
import { type DailyFlags, dailyOutput } from './commands/daily';
import { BAD_USAGE, FAILURE, isUserError, UserError, usingPath } from './errors';
import { boardArgument, hostScores, type ScoresFlags, scoresOptions } from './host-scores';
import {
  bestsCommand,
  dateOption,
  parseGame,
  pickOptions,
  plainOption,
  screenOptions,
  seedOption,
  steeringOptions,
  usageMessage,
  withOptions,
  wordOption,
} from './options';
import { picksFrom } from './pick-flags';
import { overridesOf, type ScreenFlags, startOfGame } from './screen';
import { tableLines } from './table';

/** The longest command. One that holds a game's code may be longer by twice the longest code, for a chat's marks. */
const MAX_LINE = 500;

interface Flags extends ScreenFlags {
  readonly seed?: number;
}

/** `give` takes what the command has led to. */
interface Visitor {
  readonly services: Services;
  readonly identity: Identity | undefined;
  readonly give: (action: VisitorAction) => void;
}

function savesOf({ services: { players }, identity }: Visitor): Store {
  const player = identity && players.withKey(identity.fingerprint);
  return player ? new Saves(players.homeOf(player.id), () => undefined) : memoryStore();
}

/** Of an entry on a board, or one of the visitor's own. Nothing else is opened, so no id can be a path. */
function recordingOf(visitor: Visitor, id: string): Recording | undefined {
  const onBoard = visitor.services.boards.recordings.find(id);
  if (onBoard || !gameOfRecording(id)) return onBoard;
  return savesOf(visitor).findRecording(id);
}

function addAccountCommands(program: Command, { services, identity, give }: Visitor): void {
  const account = new AccountCommands(services, identity);
  const print = (text: string): void => give({ output: `${text}\n` });
  program
    .command('link')
    .description('get a code to link another key, or use one')
    .argument('[code]')
    .action(async (code?: string) => print(await (code === undefined ? account.offerLink() : account.link(code))));
  program
    .command('keys')
    .description('list your keys')
    .action(() => print(account.keys()));
  program
    .command('unlink')
    .description('remove one of your keys')
    .argument('<key>', 'its number or fingerprint, from "keys"')
    .action(async (key: string) => print(await account.unlink(key)));
  program
    .command('name')
    .description('print your name, or choose one')
    .argument('[new]')
    .action(async (name?: string) => print(await account.rename(name)));
}

function addGameCommands(program: Command, visitor: Visitor): void {
  const { give } = visitor;
  const { lobby, boards } = visitor.services;
  const phone = (start: PhoneStart, flags: Flags): void => give({ start, overrides: overridesOf(flags) });
  const open = (opening: Opening, flags: Flags): void => phone({ opening }, flags);
  const join = (code: string, flags: Flags): void => {
    if (!lobby.hasRoom(code)) throw new UserError(`there is no room ${quote(code)}`, FAILURE);
    open({ at: 'online', start: { to: 'join', code } }, flags);
  };
  const playing = (name: string, description: string): Command =>
    withOptions(program.command(name).description(description), steeringOptions(), screenOptions());

  withOptions(playing('play', "open a game's menu"), pickOptions(GAME_IDS), seedOption())
    .argument('[game]', listAlternatives(GAME_IDS), parseGame)
    .action((named: GameId | undefined, flags: Flags) => phone(startOfGame(named, flags), flags));
  withOptions(playing('daily', "play today's game"), dateOption(), plainOption())
    .option('--share', 'print your result, to paste to friends')
    .option('--json', "print the day's set-up and your result")
    .action((flags: DailyFlags) => {
      const output = dailyOutput(flags, {
        today: today(),
        ssh: visitor.services.hostFile.ssh('-t'),
        profile: () => savesOf(visitor).profile,
        turnQueue: () => savesOf(visitor).settings.turnQueue,
      });
      if (output) give({ output: `${output}\n` });
      else open({ at: 'daily', day: flags.date }, flags);
    });
  playing('race', "race a friend's game")
    .argument('<code...>', 'a code, a text that holds one, or an id from "scores"')
    // A chat's hyphens may start a word.
    .allowUnknownOption()
    .action((words: string[], flags: Flags) => {
      const text = words.join(' ');
      const option = words.find((word) => /^--[a-z]/.test(word));
      if (option) throw new UserError(`unknown option '${option}'`);
      const recording = recordingOf(visitor, text) ?? usingPath('the code', () => readCode(text, HOST_CODE_LIMITS));
      open({ at: canBeRaced(recording.setup.game) ? 'race' : 'replay', recording }, flags);
    });
  playing(USUAL_FOR_MANY, 'drop into a round with others, or into the room with this code')
    .argument('[code]')
    .action((code: string | undefined, flags: Flags) =>
      code === undefined ? open({ at: 'online', start: { to: 'drop-in' } }, flags) : join(code, flags),
    );
  playing('quick', 'duel whoever waits').action((flags: Flags) =>
    open({ at: 'online', start: { to: 'quick' } }, flags),
  );
  const roomGame = wordOption('--game <game>', 'what to play', ROOM_GAMES).hideHelp(ROOM_GAMES.length === 1);
  withOptions(playing('room', 'open a room, to duel a friend'), roomGame, pickOptions(ROOM_GAMES, ['against'])).action(
    ({ game = USUAL_FOR_TWO, ...flags }: Flags & { readonly game?: GameId }) => {
      const chosen = { game, picks: picksFrom(game, flags) };
      phone({ opening: { at: 'online', start: { to: 'room', game } }, chosen }, flags);
    },
  );
  playing('join', "play in a friend's room, or watch if it is full").argument('<code>').action(join);
  playing('watch', 'see who is here, and watch them play').action((flags: Flags) =>
    open({ at: 'online', start: { to: 'watch' } }, flags),
  );
  withOptions(program.command('scores'), scoresOptions())
    .description("print the host's boards")
    .addArgument(boardArgument())
    .action((board: BoardName | undefined, flags: ScoresFlags) => give({ output: hostScores(boards, board, flags) }));
  bestsCommand(program).action((game: GameId | undefined, flags: { readonly json?: boolean }) =>
    give({ output: `${bestsOutput(savesOf(visitor).profile, game, flags)}\n` }),
  );
  program
    .command('who')
    .description('print who is here, and what they are doing')
    .option('--json', 'print JSON')
    .action(({ json }: { readonly json?: boolean }) => {
      const here = lobby.presences().map((presence) => ({ name: presence.name, doing: describePresence(presence) }));
      const table = tableLines(
        ['Name', 'Doing'],
        here.map(({ name, doing }) => ({ cells: [name, doing] })),
      );
      const text = here.length === 0 ? 'Nobody is here.' : table.join('\n');
      give({ output: `${json ? JSON.stringify(here, null, 2) : text}\n` });
    });
  program
    .command('recording')
    .description("print an entry's recording")
    .argument('<id>', 'from "scores" or "bests"')
    .action((id: string) => {
      const recording = recordingOf(visitor, id);
      if (!recording) throw new UserError(`there is no recording ${quote(id)}; "scores" names them`, FAILURE);
      give({ output: printRecording(recording) });
    });
}

/** There is no shell, so the line is only cut at its spaces. */
export async function readVisitorCommand(
  line: string,
  services: Services,
  identity?: Identity,
): Promise<VisitorAction> {
  if (line.trim() === '') return { start: { opening: { at: 'arrival' } }, overrides: {} };
  if (line.length > MAX_LINE + (holdsCode(line) ? 2 * HOST_CODE_LIMITS.length : 0))
    return { refusal: `a command may have ${MAX_LINE} characters`, exitCode: BAD_USAGE };
  const words = printable(line.trim().replace(/\s+/g, ' ')).split(' ');
  let action: VisitorAction = { refusal: '"help" lists the commands', exitCode: BAD_USAGE };
  const program = new Command('ssh -t HOST')
    .description('With no command, it opens the phone. Commands that only print need no -t.')
    .helpCommand(true)
    .exitOverride()
    .configureOutput({
      writeOut: (output) => (action = { output }),
      writeErr: () => undefined,
      outputError: (text) => (action = { refusal: usageMessage(text), exitCode: BAD_USAGE }),
      getOutHelpWidth: () => 80,
      getOutHasColors: () => false,
    });
  const visitor = { services, identity, give: (given: VisitorAction) => void (action = given) };
  addGameCommands(program, visitor);
  addAccountCommands(program, visitor);
  try {
    await program.parseAsync(words, { from: 'user' });
  } catch (error) {
    if (isUserError(error)) return { refusal: error.message, exitCode: error.exitCode };
    if (!(error instanceof CommanderError)) throw error;
  }
  return action;
}
