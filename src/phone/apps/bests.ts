// Every set-up's best on one page: a block where there is one, and a dot where there is none yet.

import type { Point } from '../../core/grid';
import type { GameId } from '../../games/catalogue';
import { GAMES } from '../../games/catalogue';
import type { Choices } from '../../games/choice';
import { LEVEL } from '../../games/levels';
import { describeSetup } from '../../games/picks';
import type { Fit } from '../../lcd/fit';
import { FOOT } from '../../lcd/fit';
import { TINY } from '../../lcd/fonts/tiny';
import type { Lcd } from '../../lcd/lcd';
import { FAINT, INK, TEXT_MARGIN, TINTS } from '../../lcd/lcd';
import { drawToFit } from '../../lcd/widgets';
import { bestAt, isSameSetup, setupMap } from '../../progress/bests';
import type { Profile } from '../../progress/profile';
import type { ScoreEntry } from '../../progress/scores';
import type { Context } from '../context';
import { isScrollKey } from '../handset/keys';
import type { MenuScreen, Screen } from '../handset/screen';
import { drawMazeInset } from '../pictures/maze-map';
import { noReplayScreen } from './high-scores';
import { numberedMap } from './main-game';

const FIT: Fit = { spareRows: [37, 45], places: [FOOT] };
const MARK = { width: 3, height: 2 };
const PITCH = { x: 5, y: 4 };
/** The first column of marks, and the first row. */
const [LEFT, TOP] = [37, 8];

interface Spot {
  readonly game: GameId;
  readonly choices: Choices;
  readonly x: number;
  readonly y: number;
}

/** Where each game's name stands, and the first of its marks. */
const BLOCKS: readonly { game: GameId; name: Point; first: Point }[] = [
  { game: 'snake2', name: { x: TEXT_MARGIN, y: 1 }, first: { x: LEFT, y: TOP } },
  { game: 'micro', name: { x: TEXT_MARGIN, y: 32 }, first: { x: LEFT, y: 34 } },
  { game: 'arcade', name: { x: TEXT_MARGIN, y: 39 }, first: { x: LEFT - 7, y: 41 } },
  { game: 'monster', name: { x: 44, y: 39 }, first: { x: LEFT + 8 * PITCH.x, y: 41 } },
];

const spots = (): Spot[] =>
  BLOCKS.flatMap(({ game, first }) =>
    setupMap(game).flatMap((row, j) =>
      row.map((choices, i) => ({ game, choices, x: first.x + PITCH.x * i, y: first.y + PITCH.y * j })),
    ),
  );

/** The nearest in the row above or below, round the page. */
function inNextRow(all: readonly Spot[], { x, y }: Spot, step: number): Spot {
  const rows = [...new Set(all.map((spot) => spot.y))];
  const next = rows.at((rows.indexOf(y) + step) % rows.length);
  return all.filter((spot) => spot.y === next).sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))[0];
}

function draw(lcd: Lcd, { bests }: Profile, all: readonly Spot[], { game, choices, x, y }: Spot): void {
  for (const block of BLOCKS)
    TINY.draw(lcd, GAMES[block.game].name, block.name.x, block.name.y, block.game === game ? INK : FAINT);
  for (const [i, level] of LEVEL.values.entries())
    TINY.draw(lcd, String(level), LEFT + PITCH.x * i, 1, level === choices.level ? INK : FAINT);
  for (const spot of all) {
    if (bestAt(bests, spot.game, spot.choices)) lcd.fill(spot.x, spot.y, MARK.width, MARK.height, TINTS[0]);
    else lcd.dot(spot.x + 1, spot.y + 1, FAINT);
  }
  lcd.outline(x - 1, y - 1, MARK.width + 2, MARK.height + 2);
  if ('maze' in choices) drawMazeInset(lcd, numberedMap(Number(choices.maze)), TEXT_MARGIN + 3, TOP + 1);
  const best = bestAt(bests, game, choices);
  drawToFit(lcd, best ? GAMES[game].ranking.figure(best) : '-', TEXT_MARGIN, 28, LEFT - TEXT_MARGIN - 2);
}

/** It opens at the set-up that Snake II's menu has. */
export function bestsScreen(context: Context, index?: number): MenuScreen {
  const { handset, player, links, environment } = context;
  const all = spots();
  const isPicked = ({ game, choices }: Spot): boolean => isSameSetup(game, choices, player.memory.picked[game].choices);
  const selected = index ?? all.findIndex(isPicked);
  const spot = all[selected];
  const best = bestAt(player.profile.bests, spot.game, spot.choices);
  const reopen = (): Screen => bestsScreen(context, selected);
  const select = (next: number): void => handset.answer(bestsScreen(context, (next + all.length) % all.length));
  const race = ({ id }: ScoreEntry): void => {
    const recording = environment.findRecording(id);
    handset.open(recording ? links.race(recording) : noReplayScreen(handset), reopen);
  };
  const play = (): void => {
    handset.stack.push(reopen);
    links.play(spot.game, spot.choices);
  };
  return {
    isAtRest: true,
    hints: ['{select} play', '{escape} back'],
    more: best && { label: 'race', open: () => race(best) },
    title: 'Bests',
    fit: FIT,
    status: () => `${describeSetup(spot)}: ${best ? `best ${GAMES[spot.game].ranking.figure(best)}` : 'no best yet'}`,
    draw: (lcd) => draw(lcd, player.profile, all, spot),
    pressSideways: (step) => select(selected + step),
    press(key) {
      if (isScrollKey(key)) select(all.indexOf(inNextRow(all, spot, key === 'up' ? -1 : 1)));
      else if (key === 'menu') play();
      else if (key === 'c') handset.back();
    },
  };
}
