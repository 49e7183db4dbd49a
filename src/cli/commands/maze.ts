// snake3310 maze list, import, show, edit and remove
import { rm } from 'node:fs/promises';
import { environmentOf } from '../../app/environment';
import { quote } from '../../core/format';
import { GAMES } from '../../games/catalogue';
import { draftName, isMazeName, mazeSlot } from '../../mazes/own-mazes';
import { fieldOf, type Plan } from '../../mazes/plan';
import { printPlan, sizeOf } from '../../mazes/plan-text';
import { isShipped, SHIPPED_MAZES, shippedPlan } from '../../mazes/shipped';
import { Player } from '../../phone/player';
import { mazeKey } from '../../progress/records';
import { rewardsOf } from '../../progress/rewards';
import { reasonOf } from '../../storage/errors';
import type { MazeFolder } from '../../storage/maze-folder';
import { Saves } from '../../storage/saves';
import { cannot, FAILURE, UserError, usingPath } from '../errors';
import { peekProfile } from '../files';
import { configDirectory } from '../home';
import { keptPlan, ownMazes, playableMaze, typedName } from '../mazes';
import { print, printError, printLine } from '../print';
import { runPhone, type ScreenFlags } from '../screen';
import { paint, printTable, type TableRow } from '../table';

const storedNames = (folder: MazeFolder): string[] => usingPath(folder.directory, () => folder.names(), FAILURE);

function tryFinding(folder: MazeFolder, name: string): Plan | string {
  try {
    return folder.find(name) ?? 'it is gone';
  } catch (error) {
    return reasonOf(error);
  }
}

export function listMazes(): void {
  const [folder, profile] = [ownMazes(), peekProfile()];
  const rewards = rewardsOf(profile);
  const row = (name: string, plan: Plan | string, from: string): TableRow => {
    if (typeof plan === 'string') return { cells: [name, '?', '-', plan], style: paint.red };
    const lock = rewards.lockOn('maze', name);
    const best = profile.records.standings[mazeKey(plan)]?.best.score ?? '-';
    return {
      cells: [name, GAMES[fieldOf(plan).game].name, best, lock ? `locked: win ${lock}` : from],
      style: lock ? paint.dim : undefined,
    };
  };
  printTable(
    ['Maze', 'Plays as', 'Best', ''],
    [
      ...storedNames(folder).map((name) => row(name, tryFinding(folder, name), 'yours')),
      ...SHIPPED_MAZES.map((name) => row(name, shippedPlan(name), 'built in')),
    ],
  );
  for (const file of folder.otherFiles())
    printError(`mazes/${file} is not listed, since its name does not end in .txt; "snake3310 maze import" adds it`);
}

export const showMaze = async (source: string): Promise<void> => print(printPlan((await playableMaze(source)).plan));

/** Another maze of the same name is never replaced. */
export async function importMaze(file: string): Promise<void> {
  const { name: wanted, plan, drawing } = await playableMaze(file);
  const folder = ownMazes();
  const name = await folder.save(wanted, plan).catch(cannot('write', folder.pathOf(wanted)));
  const { width, height } = sizeOf(drawing);
  printLine(`Imported as ${name}. It is ${width}x${height}, and plays as ${GAMES[fieldOf(plan).game].name}.`);
  printLine(`Play it from My mazes, or with "snake3310 play --maze-file ${name}".`);
}

/** Ends any game that is paused in the maze, and keeps it as a recording. */
async function endPausedGame(name: string): Promise<void> {
  const saves = new Saves(configDirectory(), printError);
  new Player(saves, environmentOf(saves)).endPausedGame(mazeSlot(name));
  if (!(await saves.flush())) throw new UserError(`${name} stays, since its paused game cannot be kept`, FAILURE);
}

export async function removeMaze(typed: string): Promise<void> {
  const [folder, name] = [ownMazes(), typedName(typed)];
  if (isShipped(name)) throw new UserError(`${name} comes with the phone, and cannot be removed`);
  if (!storedNames(folder).includes(name))
    throw new UserError(`there is no maze ${quote(typed)}; "snake3310 maze list" names them`);
  await endPausedGame(name);
  await rm(folder.pathOf(name), { force: true }).catch(cannot('remove', folder.pathOf(name)));
  printLine(`Removed ${name}`);
}

export function editMaze(typed: string | undefined, flags: ScreenFlags): Promise<void> {
  if (typed === undefined) return runPhone({ opening: { at: 'editor' } }, flags);
  const name = typedName(typed);
  if (!isMazeName(name))
    throw new UserError(`a maze's name must have a letter or a digit, and no dot or slash, not ${quote(typed)}`);
  // A drawing that was left unsaved is taken up again.
  const latest = storedNames(ownMazes()).includes(draftName(name)) ? draftName(name) : name;
  return runPhone({ opening: { at: 'editor', name: latest, plan: keptPlan(latest) } }, flags);
}
