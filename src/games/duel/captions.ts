// What is written over Duel's board: whose snake is whose, the count, and how a round ended. Each goes where the board is clearest.
import { capitalise } from '../../core/format';
import type { Cell } from '../../core/grid';
import { blankPlace, type Box, clearestPlace } from '../../lcd/boxes';
import type { Font } from '../../lcd/font';
import { BOLD } from '../../lcd/fonts/bold';
import { TINY } from '../../lcd/fonts/tiny';
import { INK, type Lcd, LCD_WIDTH, PAPER, type Shade, TINTS } from '../../lcd/lcd';
import { BOT_NAMES, YOU } from '../opponents';
import { left, top } from '../snake2/draw';
import type { DuelWorld, Obstacle, RoundEnd } from './rules';

const BOARD: Box = { x: 2, y: 9, width: LCD_WIDTH - 4, height: 38 };
const NAME_WIDTH = 32;
const TAG_HEIGHT = 7;
const LINE_HEIGHT = 6;
/** The same size for every digit, so that it keeps its place. */
const COUNT: Box = { x: 36, y: 23, width: 11, height: 11 };

const boxOf = (cell: Cell): Box => ({ x: left(cell), y: top(cell), width: 4, height: 4 });

function drawLabel(lcd: Lcd, box: Box, font: Font, text: string, shade: Shade): void {
  lcd.fill(box.x, box.y, box.width, box.height, PAPER);
  font.drawCentred(lcd, text, box.x + (box.width + 1) / 2, box.y + (box.height - font.capHeight) / 2, shade);
}

/** Within a row of the snake, so that it is plain whose it is. */
function placeTag(lcd: Lcd, cell: Cell, name: string, keep: readonly Box[]): Box {
  const width = TINY.measure(name) + 1;
  const wanted = { x: left(cell) + 2 - width / 2, y: top(cell) - TAG_HEIGHT, width, height: TAG_HEIGHT };
  const x = Math.max(BOARD.x, Math.min(LCD_WIDTH - 2 - width, Math.floor(wanted.x)) - 12);
  const y = Math.max(BOARD.y, wanted.y - 4);
  const right = Math.min(BOARD.x + BOARD.width, x + width + 24);
  const bottom = Math.min(BOARD.y + BOARD.height, top(cell) + 9 + TAG_HEIGHT);
  return clearestPlace(lcd, wanted, { x, y, width: right - x, height: bottom - y }, keep);
}

export function drawCountdown(lcd: Lcd, { snakes, food, countdown }: DuelWorld, names: readonly string[]): void {
  const keep = [food, ...snakes.flatMap(({ body }) => body)].map(boxOf);
  const count = blankPlace(lcd, COUNT, BOARD);
  if (!count) {
    TINY.drawCentred(lcd, String(countdown), LCD_WIDTH / 2 + 1, 0);
  } else {
    drawLabel(lcd, count, BOLD, String(countdown), INK);
    lcd.outline(count.x, count.y, count.width, count.height);
    keep.push(count);
  }
  // The name tags go before the last number, so that they hide no walls as play starts.
  if (countdown === 1) return;
  snakes.forEach(({ body }, seat) => {
    const name = TINY.cut(names[seat], NAME_WIDTH);
    const tag = placeTag(lcd, body[2], name, keep);
    drawLabel(lcd, tag, TINY, name, TINTS[seat]);
    keep.push(tag);
  });
}

/** With no name for the rival, since "You hit Hard" reads as something else. */
function describeHit(hit: Obstacle, name: string): string {
  const isYou = name === YOU;
  const what = { wall: 'hit a wall', itself: isYou ? 'bit yourself' : 'bit itself', rival: 'crashed', head: 'crashed' };
  return `${name} ${what[hit]}`;
}

/** By itself such a name reads as an adjective, as in "Normal crashed". */
const isBotName = (name: string): boolean => BOT_NAMES.some((bot) => capitalise(bot) === name);

export function describeRoundEnd({ winner, hits, isResigned }: RoundEnd, fullNames: readonly string[]): string[] {
  const names = fullNames.map((name) =>
    isBotName(name) ? (fullNames.includes(YOU) ? 'the bot' : `${name} bot`) : TINY.cut(name, NAME_WIDTH),
  );
  if (isResigned && winner !== null) return [`${names[1 - winner]} forfeited`, `Match to ${names[winner]}`];
  const crashes = hits.flatMap((hit, seat) => (hit ? describeHit(hit, names[seat]) : []));
  const causes =
    crashes.length === 0 ? 'Time is up' : hits.every((hit) => hit === 'head') ? 'Head-on!' : 'Both crashed';
  if (crashes.length === 1 && winner !== null) return [crashes[0], `Round to ${names[winner]}`];
  if (winner === null) return [causes, 'Same length: draw'];
  return [causes, `${names[winner]} ${names[winner] === YOU ? 'are' : 'is'} longer`];
}

/** The blank part of the board that is nearest to its middle, if there is one of this size. */
function roomOn(board: Lcd, width: number, height: number): Box | undefined {
  return blankPlace(board, { x: (LCD_WIDTH - width) / 2, y: 20, width, height }, BOARD);
}

/** It hides nothing on the field. Where that has no room for a banner, the verdict takes the header. Returns whether it has. */
export function drawRoundEnd(lcd: Lcd, board: Lcd, lines: readonly string[]): boolean {
  const [cause, verdict] = lines;
  // With a pixel to spare all round, so that its frame does not join a snake or a wall.
  const banner = roomOn(board, Math.max(TINY.measure(cause), TINY.measure(verdict)) + 5, 2 * LINE_HEIGHT + 5);
  if (banner) {
    const { x, y, width, height } = banner;
    lcd.outline(x + 1, y + 1, width - 2, height - 2);
    lines.forEach((line, i) => TINY.drawCentred(lcd, line, x + (width + 1) / 2, y + 3 + LINE_HEIGHT * i));
    return false;
  }
  const tag = roomOn(board, TINY.measure(cause) + 1, TAG_HEIGHT);
  if (tag) drawLabel(lcd, tag, TINY, cause, INK);
  TINY.drawCentred(lcd, verdict, LCD_WIDTH / 2 + 1, 0);
  return true;
}
