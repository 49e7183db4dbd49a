// The command line. A command's own code loads only when it is run.
import { Command, CommanderError } from 'commander';
import { listAlternatives } from '../core/format';
import { CONTEST_IDS, GAME_IDS, type GameId, GAMES, listNames } from '../games/catalogue';
import { joinCodes } from './codes';
import type * as MazeCommands from './commands/maze';
import type * as ServeCommands from './commands/serve';
import type { VersusFlags } from './commands/versus';
import { BAD_USAGE, UserError } from './errors';
import { expandHome } from './home';
import {
  bestsCommand,
  boardOptions,
  dateOption,
  gameOption,
  numberOption,
  paintOptions,
  parseGame,
  plainOption,
  screenOptions,
  steeringOptions,
  usageMessage,
  wholeNumberOption,
  withOptions,
  wordOption,
} from './options';
import { print, printError } from './print';

const SOURCE = 'a file, - for standard input, a code, "last" (the default) or "best"';
const BOT = "easy, normal, hard, a module's file, run:COMMAND or a Battlesnake's URL";
const DEMO_GAMES: readonly GameId[] = ['snake2', ...CONTEST_IDS];
const GAME_NAMES = listAlternatives(GAME_IDS);

const INTRODUCTION = `Snake II as the Nokia 3310 plays it, and five more games on the same phone.

Examples:
  snake3310                    switch the phone on
  snake3310 snake2 --level 9   open a game; "play --help" lists the options
  snake3310 daily              play today's game, the same for everyone
  snake3310 race CODE          race a friend's game
  snake3310 serve              let friends play here over ssh
`;

/** commander gives an action the command's arguments, and then its options. */
function lazily<Name extends string>(load: () => Promise<Record<Name, (...args: never[]) => unknown>>, name: Name) {
  return async (...args: unknown[]): Promise<void> => void (await (await load())[name](...(args as never[])));
}

/** Lets "snake3310 --theme amber demo" mean what it says, and refuses an option that the command would ignore. */
function passOptionsDown(program: Command, command: Command): void {
  for (const [name, value] of Object.entries(program.opts())) {
    if (!command.options.some((option) => option.attributeName() === name))
      throw new UserError(`--${name} does not apply to "${command.name()}"`);
    if (command.getOptionValue(name) === undefined) command.setOptionValue(name, value);
  }
}

/** commander names the nearest command by itself only where the one above it has no action. */
function refuseUnknownCommand(command: Command): void {
  if (command.commands.length > 0 && command.args.length > 0)
    (command as Command & { unknownCommand(): never }).unknownCommand();
}

/** The arguments and options that hold a person's own words. In any other, a leading "~/" can only start a path. */
const FREE_TEXTS = ['text', 'value', 'reason'];

function expandPaths(command: Command): void {
  const expanded = (name: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((each) => expanded(name, each));
    return typeof value === 'string' && !FREE_TEXTS.includes(name) ? expandHome(value) : value;
  };
  command.processedArgs = command.registeredArguments.map((each, i) => expanded(each.name(), command.processedArgs[i]));
  for (const [name, value] of Object.entries(command.opts())) command.setOptionValue(name, expanded(name, value));
  if (command.parent) expandPaths(command.parent);
}

function addPlayingCommands(program: Command): void {
  const play = async (game: GameId | undefined, flags: object): Promise<void> =>
    (await import('./commands/play')).play(game, flags);
  for (const game of GAME_IDS)
    withOptions(program.command(game).helpGroup('Games:'), boardOptions([game]), steeringOptions(), screenOptions())
      .description(GAMES[game].description)
      .action((flags: object) => play(game, flags));
  withOptions(program.command('play'), boardOptions(GAME_IDS), steeringOptions(), screenOptions())
    .description("open a game's menu")
    .argument('[game]', GAME_NAMES, parseGame)
    .action(play);
  withOptions(program.command('daily'), dateOption(), plainOption(), steeringOptions(), screenOptions())
    .description("play today's game, the same for everyone")
    .option('--json', 'print it, with your best and your streak')
    .option('--share', 'print your result, to paste to friends')
    .action(lazily(() => import('./commands/daily'), 'daily'));
  withOptions(program.command('challenges'), steeringOptions(), screenOptions())
    .description('print the challenges and your medals, or play one')
    .argument('[number]', 'the one to play')
    .action(lazily(() => import('./commands/challenges'), 'challenges'));
  withOptions(program.command('race'), gameOption(), steeringOptions(), screenOptions())
    .description("play against a recording's snake")
    .argument('[recording]', SOURCE)
    .action(lazily(() => import('./commands/race'), 'race'));
}

function addBotCommands(program: Command): void {
  const speedOption = numberOption(
    '--speed <n>',
    'times the true speed',
    'a number from 0.1 to 100',
    (speed) => speed >= 0.1 && speed <= 100,
  );
  withOptions(
    program.command('demo'),
    wordOption('--game <game>', 'what it plays', DEMO_GAMES),
    boardOptions(DEMO_GAMES, ['against']),
    speedOption,
    screenOptions(),
  )
    .description(`watch the phone play ${listNames(DEMO_GAMES)} by itself`)
    .argument('[bots...]', `${BOT}; a game's name may come first`)
    .option('--against <bot>', 'one more bot')
    .action(async (words: string[], flags: { game?: GameId }) => {
      const game = flags.game ? undefined : DEMO_GAMES.find((id) => id === words.at(0));
      const { demo } = await import('./commands/demo');
      return game ? demo(words.slice(1), { ...flags, game }) : demo(words, flags);
    });

  withOptions(
    program.command('versus'),
    wordOption('--game <game>', 'what they play', CONTEST_IDS),
    wholeNumberOption('--games <n>', 'how many matches, for each pair in a game for two', 1, 100_000).default(10),
    boardOptions(CONTEST_IDS, ['against', 'seats']),
    wholeNumberOption('--move-ms <n>', 'how long a move may take', 1, 3_600_000).default(1000),
    wholeNumberOption('--think-ms <n>', 'the timeout that a server is told (default 500 at most)', 1, 3_600_000),
    wholeNumberOption('--jobs <n>', 'matches at once (default one for each core, or 1 with a URL)', 1, 64),
  )
    .description('have bots play each other, and print how they did')
    .argument('<a>', BOT)
    .argument('<b>', 'another')
    .argument('[more...]', 'and more')
    .option('--no-restart', 'have one copy of each bot play every match, on one core')
    .option('--save <dir>', 'keep each match there as a recording')
    .option('--json', 'print JSON')
    .action(async (a: string, b: string, more: string[], flags: VersusFlags) =>
      (await import('./commands/versus')).versus([a, b, ...more], flags),
    );
  program
    .command('engine')
    .description('play matches for another program, over lines of JSON')
    .action(lazily(() => import('./commands/engine'), 'engine'));
}

function addRecordingCommands(program: Command): void {
  withOptions(program.command('replay'), gameOption(), screenOptions())
    .description('watch a recording')
    .argument('[recording]', SOURCE)
    .option('--list', 'list the recordings that are kept')
    .action(lazily(() => import('./commands/replay'), 'replay'));
  withOptions(program.command('share'), gameOption(), plainOption())
    .description('print a game as a text to paste, with a code that races it')
    .argument('[recording]', SOURCE)
    .option('--json', 'print JSON')
    .action(lazily(() => import('./commands/share'), 'share'));
  program
    .command('verify')
    .description('check that recordings lead to the results they claim')
    .argument('<recording...>', 'files, codes, or - for standard input')
    .action(lazily(() => import('./commands/verify'), 'verifyFiles'));
  withOptions(
    program.command('export').requiredOption('-o, --output <file>', 'a .gif, .png, .cast or .json file'),
    gameOption(),
    wordOption('--look <look>', 'how an image is drawn', ['flat', 'lcd']),
    paintOptions(),
    wholeNumberOption('--scale <1-16>', 'image pixels to an LCD pixel (default 4, or 6 with --look lcd)', 1, 16),
    numberOption('--at <seconds>', 'the moment for a .png (default the end)', 'a number of seconds', Number.isFinite),
    numberOption(
      '--last <seconds>',
      'only the end of the game',
      'a number of seconds above 0',
      (seconds) => seconds > 0,
    ),
  )
    .description('write a recording as a GIF, a PNG, an asciinema cast or JSON')
    .argument('[recording]', SOURCE)
    .option('--end-card', 'end with the result')
    .option('--force', 'overwrite the file if it exists')
    .action(lazily(() => import('./commands/export'), 'exportRecording'));
}

function addPrintingCommands(program: Command): void {
  program
    .command('scores')
    .description('print the high scores')
    .argument('[game]', GAME_NAMES, parseGame)
    .option('--json', 'print JSON')
    .action(lazily(() => import('./commands/scores'), 'scores'));
  bestsCommand(program).action(lazily(() => import('./commands/bests'), 'bests'));
  program
    .command('trophies')
    .description('print the trophies')
    .action(lazily(() => import('./commands/trophies'), 'trophies'));
  program
    .command('stats')
    .description('print lifetime figures for each game')
    .option('--json', 'print JSON')
    .action(lazily(() => import('./commands/stats'), 'stats'));
  program
    .command('message')
    .description('send a text to each running game, as when a build has ended')
    .argument('<text...>', 'cut to 160 characters')
    .allowUnknownOption()
    .passThroughOptions()
    .action(lazily(() => import('./messages'), 'sendMessage'));
  program
    .command('config')
    .description('print the settings and the path of their file')
    .action(lazily(() => import('./commands/config'), 'showConfig'))
    .command('set')
    .description('change one setting')
    .argument('<key>', 'such as theme or keys.up')
    .argument('<value>', 'such as amber or z,i')
    .action(lazily(() => import('./commands/config'), 'setConfig'));
}

function addMazeCommands(program: Command): void {
  const load = (): Promise<typeof MazeCommands> => import('./commands/maze');
  const maze = program.command('maze').description('list, import, show, edit or remove your own mazes');
  maze
    .action(lazily(load, 'listMazes'))
    .command('list')
    .description('list the mazes, with your best scores')
    .action(lazily(load, 'listMazes'));
  maze
    .command('import')
    .description("add a file, ours or nsnake's, to My mazes")
    .argument('<file>')
    .action(lazily(load, 'importMaze'));
  maze.command('show').description('print a maze').argument('<name|file>').action(lazily(load, 'showMaze'));
  withOptions(maze.command('edit'), steeringOptions(), screenOptions())
    .description('draw a maze')
    .argument('[name]')
    .action(lazily(load, 'editMaze'));
  maze.command('remove').description('delete a maze').argument('<name>').action(lazily(load, 'removeMaze'));
}

function addHostCommands(program: Command, args: readonly string[]): void {
  // The build makes this a bundle of its own, so that no other command reads any of it.
  const load = (): typeof ServeCommands => require('./commands/serve') as typeof ServeCommands;
  const serve = withOptions(
    program
      .command('serve')
      .option('--host <address>', 'the address to listen on; 0.0.0.0 opens it to the network', '127.0.0.1'),
    wholeNumberOption('--port <n>', 'the port, or 0 for any that is free', 0, 65_535).default(3310),
    wholeNumberOption('--max-players <n>', 'visitors at once (default 200)', 1, 100_000),
    wholeNumberOption('--max-per-address <n>', 'connections at once from one address (default 50)', 1, 100_000),
    wholeNumberOption('--max-idle <minutes>', 'time without a key (default 15)', 1, 10_000),
    wholeNumberOption('--max-disk <MiB>', 'disk for all players (default 2048)', 1, 10_000_000),
    wholeNumberOption('--max-disk-per-player <MiB>', 'disk for each (default 20)', 1, 10_000),
  )
    .description('let anyone with ssh play on this machine')
    .option('--data <dir>', 'where it keeps its key and its players (default "host" in the config directory)')
    .option('--allow <file>', 'an authorized_keys file: only these keys may come in')
    .action((flags: ServeCommands.ServeFlags) => load().serve(flags));
  if (args.includes('serve')) load().addOwnerCommands(serve);
}

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command('snake3310')
    .usage('[game or command] [options]')
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .version((require('../../package.json') as { version: string }).version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: print,
      outputError: (text) => printError(usageMessage(text)),
    });
  addPlayingCommands(program.commandsGroup('Playing:'));
  addRecordingCommands(program.commandsGroup('Recordings:'));
  addPrintingCommands(program.commandsGroup('Your phone:'));
  addMazeCommands(program);
  addBotCommands(program.commandsGroup('Bots:'));
  addHostCommands(program.commandsGroup('More:'), args);

  const playOptions = [boardOptions(GAME_IDS), steeringOptions(), screenOptions()].flat();
  const introduce = (): string => {
    // Not before now, or a mistyped one would get no suggestion.
    for (const option of playOptions) option.hideHelp();
    return INTRODUCTION;
  };
  withOptions(program, playOptions)
    .addHelpText('before', introduce)
    .helpCommand(true)
    .hook('preAction', (_, command) => refuseUnknownCommand(command))
    .hook('preAction', (_, command) => (command === program ? undefined : passOptionsDown(program, command)))
    .hook('preAction', (_, command) => expandPaths(command))
    .action(async (flags: object) => (await import('./commands/play')).play(undefined, flags));
  for (const command of [program, ...program.commands]) command.allowExcessArguments(command.commands.length > 0);

  try {
    await program.parseAsync(joinCodes(args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  }
}
