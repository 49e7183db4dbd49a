// A duel on the host's clock. Nothing here can stop it.
import { duelTitle } from '../../games/duel/opponents';
import type { Handset } from '../handset';
import type { TableView } from '../network';
import type { BoardScreen } from '../screen';
import { directionFor } from './play';

/** How long a word about a key stays, which is also the time to confirm giving up. */
const REMARK_MS = 2500;
const GIVE_UP = 'Press it again to give up';
const LOOKS = ['thin and blue', 'beaded and red'];

export function liveScreen(
  handset: Handset,
  table: TableView,
  names: readonly string[],
  leave: () => void,
): BoardScreen {
  const { seat } = table;
  const { match } = table.state();
  let remark = { text: '', until: 0 };
  const remarkNow = (): string | undefined => (handset.now < remark.until ? remark.text : undefined);
  const say = (text: string): void => void (remark = { text, until: handset.now + REMARK_MS });
  // One who comes back has missed the countdown.
  if (seat !== undefined && match.time > 0) say(`You are ${LOOKS[seat]}`);
  return {
    kind: seat === undefined ? 'watching' : 'live',
    dark: true,
    title: seat === undefined ? 'Live' : duelTitle(names),
    spareRows: match.game.spareRows,
    headerRows: match.game.headerRows,
    draw: (lcd) => match.draw(lcd, true, names),
    status: () => remarkNow() ?? table.state().news ?? (seat === undefined ? names.join(' v ') : undefined),
    pressOnBoard(key) {
      if (key === 'c' || key === 'escape')
        return seat === undefined || match.isOver || remarkNow() === GIVE_UP ? leave() : say(GIVE_UP);
      if (seat === undefined) return;
      if (key === 'restart') return table.rematch();
      if (key === 'pause' && !match.isOver) return say('A live duel does not pause');
      const direction = directionFor(match, seat, key);
      if (direction) table.steer(direction);
    },
  };
}
