// Asks before something is lost for good.
import type { Handset } from '../handset/handset';
import type { Screen } from '../handset/screen';
import { listScreen } from './list';

/** The harmless answer is selected, so that a double tap of the key that asked does no harm. */
export function confirmScreen(
  handset: Handset,
  verb: string,
  note: string,
  run: () => void,
  title = `${verb}?`,
): Screen {
  const items = [
    { label: 'Keep it', note: 'Nothing changes', choose: () => handset.back() },
    { label: `${verb} it`, note, choose: run },
  ];
  return listScreen(handset, () => ({ title, softKey: 'OK', items }));
}
