// A game with a fixed set-up, such as a challenge or a race. It leaves the player's own games and generator alone.
import { joinPhrases } from '../../core/format';
import type { Page } from '../../lcd/widgets';
import { seatsFor } from '../../match/line-up';
import { setupKey } from '../../match/recording';
import type { Context } from '../context';
import { GameFlow } from '../game-flow';
import type { GameMode, NewSetup } from '../game-mode';
import type { More, Screen } from '../handset/screen';
import type { ListItem } from '../screens/list';
import { pageScreen, summaryOf } from '../screens/pages';

export interface Briefing extends Page {
  readonly title: string;
  /** How long until it is out of date. */
  readonly lastsMs?: number;
  /** Another page, which the briefing and the menu lead to. */
  readonly link?: { readonly label: string; readonly note: string; choose(): Screen };
}

export interface FixedMode extends GameMode {
  readonly setup: NewSetup;
  readonly briefing: () => Briefing;
}

/** `page` is made again whenever the briefing is out of date. */
function refreshing(flow: GameFlow, briefing: () => Briefing, page: () => Screen): Screen {
  const { handset } = flow.context;
  const refresh = (): void => handset.show(flow.mode.successor?.()?.() ?? refreshing(flow, briefing, page));
  return { ...page(), enter: () => handset.setAlarm(handset.now + (briefing().lastsMs ?? Infinity), refresh) };
}

const canRaceBest = (flow: GameFlow, setup: NewSetup): boolean =>
  !flow.mode.rival && flow.bestGame(setup) !== undefined;

export function fixedMode(
  flow: GameFlow,
  slot: string,
  setup: NewSetup,
  briefing: () => Briefing,
  back: () => void = flow.context.handset.back,
): FixedMode {
  const { handset } = flow.context;
  const { title, link } = briefing();
  const startItem = (label: string, isRace: boolean): ListItem => ({
    label,
    note: flow.startWarning('It') ?? (isRace ? 'Play against the dotted snake of your best try' : 'Start a new try'),
    choose: () => flow.newGame({ isRace }),
  });
  return {
    game: setup.game,
    setup,
    briefing,
    slot: () => slot,
    isQuickToRetry: true,
    continues: (paused) => setupKey(paused) === setupKey(setup),
    title: () => title,
    menu: () => ({
      title,
      back,
      items: [
        startItem('New game', false),
        ...(canRaceBest(flow, setup) ? [startItem('Race my best', true)] : []),
        {
          label: 'Goal',
          note: briefing().summary ?? briefing().text,
          choose: () => refreshing(flow, briefing, () => pageScreen(briefing(), handset.back)),
        },
        ...(link ? [link] : []),
        { label: 'Back', note: 'Leave this game', choose: () => back() },
      ],
    }),
    seats: seatsFor,
    newGame: () => ({ setup }),
    counting: () => ({}),
  };
}

/** The menu if its game is paused, or else the briefing. */
export function fixedGameScreen(context: Context, createMode: (flow: GameFlow) => FixedMode): Screen {
  const { handset } = context;
  const flow = new GameFlow(context, createMode);
  if (flow.canContinue) return flow.menu();
  const mode = flow.mode as FixedMode;
  const hasBest = canRaceBest(flow, mode.setup);
  const run = (): void => (hasBest ? handset.answer(flow.menu()) : flow.newGame());
  const { link } = mode.briefing();
  const more: More | undefined = link && {
    label: link.label.toLowerCase(),
    open: () => handset.open(link.choose(), () => fixedGameScreen(context, createMode)),
  };
  return refreshing(flow, mode.briefing, () => ({
    ...pageScreen(mode.briefing(), handset.back, { label: 'Start', run }),
    owner: flow,
    more,
    status: () =>
      joinPhrases(
        !hasBest && flow.startWarning('Start'),
        summaryOf(mode.briefing()),
        mode.rival && 'Your rival is dotted',
      ),
  }));
}
