// The bar above Arena's field: the time that is left, and how the players stand.
import { formatClock, ordinal } from '../../core/format';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH, TINTS } from '../../lcd/lcd';
import type { Place, Viewers } from '../game';
import { newsOf } from './crashes';
import { OWN_HEADS, STAR } from './layout';
import { leaderIn, standingsIn } from './standings';
import type { ArenaWorld } from './world';

const [LEFT, AFTER_CLOCK, RIGHT] = [3, 20, LCD_WIDTH - 2];
/** Room for any colour's name. */
const LEAST_NAME = 18;
/** For a small snake, and the gap after it. */
const SNAKE_ROOM = 11;

/** It is rounded up, and leaves out the step that is under way, so a round starts at 2:00. */
const clockOf = ({ stepsLeft, stepMs }: ArenaWorld): string =>
  formatClock(1000 * Math.ceil((Math.max(0, stepsLeft - 1) * stepMs) / 1000));

/** Each has a side, with a picture of their snake, so that the scores can be told apart with no colour. */
function drawFriends(lcd: Lcd, [first, second]: readonly Place[]): void {
  lcd.fill(LEFT, 2, 4, 2, TINTS[first.seat]);
  lcd.stamp(OWN_HEADS[0].right, LEFT + 4, 1, TINTS[first.seat]);
  TINY.draw(lcd, String(first.score), LEFT + SNAKE_ROOM, 0, TINTS[first.seat]);
  lcd.fill(RIGHT - 5, 2, 4, 2, TINTS[second.seat]);
  lcd.stamp(OWN_HEADS[1].left, RIGHT - 9, 1, TINTS[second.seat]);
  TINY.drawRight(lcd, String(second.score), RIGHT - SNAKE_ROOM, 0, TINTS[second.seat]);
}

/** The player's place and score, and then the leader. */
function drawStanding(lcd: Lcd, own: Place | undefined, leader: Place, names: readonly string[]): void {
  let x = AFTER_CLOCK;
  if (own) {
    const text = own === leader ? ordinal(own.place) : `${ordinal(own.place)} ${own.score}`;
    TINY.draw(lcd, text, x, 0, TINTS[own.seat]);
    x += TINY.measure(text) + 3;
  }
  const room = RIGHT - x - STAR.width - 1 - TINY.measure(` ${leader.score}`);
  // The star is on their snake too, so the name gives way to it.
  const text = room < LEAST_NAME ? String(leader.score) : `${TINY.cut(names[leader.seat], room)} ${leader.score}`;
  lcd.stamp(STAR, RIGHT - TINY.measure(text) - STAR.width - 1, 0, TINTS[leader.seat]);
  TINY.drawRight(lcd, text, RIGHT, 0, TINTS[leader.seat]);
}

export function drawBar(lcd: Lcd, world: ArenaWorld, viewers: Viewers): void {
  const { names, ownSeats } = viewers;
  const standings = standingsIn(world);
  const own = ownSeats.flatMap((seat) => standings.find((each) => each.seat === seat) ?? []);
  if (own.length > 1) {
    TINY.drawCentred(lcd, clockOf(world), LCD_WIDTH / 2 + 1, 0);
    return drawFriends(lcd, own);
  }
  const news = ownSeats.length === 1 ? newsOf(world, viewers) : undefined;
  if (TINY.measure(news?.text ?? '') <= RIGHT - AFTER_CLOCK) TINY.draw(lcd, clockOf(world), LEFT, 0);
  if (news) return TINY.drawRight(lcd, TINY.cut(news.text, RIGHT - LEFT), RIGHT, 0, TINTS[news.seat]);
  const leader = leaderIn(standings, ownSeats);
  if (leader) drawStanding(lcd, own.at(0), leader, names);
}
