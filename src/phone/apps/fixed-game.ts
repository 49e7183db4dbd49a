// A game with a fixed set-up, such as a challenge or a race. It leaves the player's own games and generator alone.
import { formatStopwatch, joinPhrases } from '../../core/format';
import type { Page } from '../../lcd/widgets';
import { canBeRaced, drawGhost } from '../../match/ghost';
import type { Match } from '../../match/match';
import { Playback } from '../../match/playback';
import { type Recording, setupKey } from '../../match/recording';
import { attemptOf } from '../../progress/records';
import type { Context } from '../context';
import { GameFlow } from '../game-flow';
import type { GameMode, NewSetup } from '../game-mode';
import type { Handset } from '../handset/handset';
import type { More, Screen } from '../handset/screen';
import type { ListItem } from '../screens/list';
import { type Medal, medalScreen } from '../screens/medal';
import { pageScreen } from '../screens/pages';

export interface FixedGame extends Pick<
  GameMode,
  'isRanked' | 'isSeedChosen' | 'summary' | 'comparison' | 'celebrates' | 'continues'
> {
  readonly slot: string;
  readonly setup: NewSetup;
  readonly briefing: () => Page & { readonly title: string };
  /** Above the LCD, if not the briefing's. */
  readonly title?: string;
  /** The standing that a game of this set-up counts towards. Its best game can be raced. */
  readonly keyOf?: (setup: NewSetup) => string | undefined;
  /** How long until the briefing is out of date. */
  readonly refreshMs?: () => number;
  /** The time to beat, as it stands at this time of play. */
  readonly pace?: (match: Match) => string | undefined;
  /** For a goal that has been met. Without `select`, its soft key opens the results. */
  readonly medal?: (match: Match) => Omit<Medal, 'back' | 'select' | 'time'> & Partial<Pick<Medal, 'select'>>;
  /** Another page of its own, which the menu and the briefing lead to. */
  readonly extra?: { readonly label: string; open(back: () => void): Screen };
  /** A game to race every time. */
  readonly rival?: Recording;
  /** Shown in place of a new game, once this one is no longer on offer. */
  readonly successor?: () => Screen | undefined;
}

function describeLead(lead: number): string {
  if (lead === 0) return 'Even';
  return lead > 0 ? `Ahead by ${lead}` : `Behind by ${-lead}`;
}

function bestGame({ player }: Context, { keyOf }: FixedGame, setup: NewSetup): Recording | undefined {
  const key = keyOf?.(setup);
  return key === undefined || !canBeRaced(setup.game) ? undefined : player.profile.records.standings[key]?.recording;
}

/** `page` is made again whenever the briefing is out of date. */
function refreshing(handset: Handset, fixed: FixedGame, page: () => Screen): Screen {
  const refresh = (): void => handset.show(fixed.successor?.() ?? refreshing(handset, fixed, page));
  return { ...page(), enter: () => handset.setAlarm(handset.now + (fixed.refreshMs?.() ?? Infinity), refresh) };
}

function fixedMode(flow: GameFlow, fixed: FixedGame, back: () => void): GameMode {
  const { context } = flow;
  const { slot, setup, keyOf, isRanked, isSeedChosen, summary, comparison, celebrates, briefing, extra } = fixed;
  const { title } = briefing();
  const ghosts = new WeakMap<Match, Playback | undefined>();
  const ghostOf = (match: Match): Playback | undefined => {
    if (!ghosts.has(match)) {
      const rival = flow.isRace ? bestGame(context, fixed, match.setup) : fixed.rival;
      ghosts.set(match, rival && new Playback(rival));
    }
    return ghosts.get(match);
  };
  const ghostBeside = (shown: Match): Playback | undefined => {
    const ghost = flow.match && ghostOf(flow.match);
    ghost?.seek(shown.time);
    return ghost;
  };
  const startItem = (label: string, isRace: boolean): ListItem => ({
    label,
    note: flow.warning(label),
    choose: () => flow.newGame(isRace),
  });
  return {
    game: setup.game,
    slot,
    isRanked,
    isSeedChosen,
    summary,
    comparison,
    celebrates,
    continues: fixed.continues ?? ((paused) => setupKey(paused) === setupKey(setup)),
    title: () => fixed.title ?? title,
    menu: () => ({
      title,
      back,
      items: [
        startItem('New game', false),
        ...(bestGame(context, fixed, setup) ? [startItem('Race my best', true)] : []),
        { label: 'Goal', choose: (toMenu) => refreshing(context.handset, fixed, () => pageScreen(briefing(), toMenu)) },
        ...(extra ? [{ label: extra.label, choose: (toMenu: () => void) => extra.open(toMenu) }] : []),
        { label: 'Back', choose: () => back() },
      ],
    }),
    setup: () => fixed.successor?.() ?? setup,
    standingKey: keyOf && ((match) => keyOf(match.setup)),
    // The ghost is found before the game can end, and so become the best itself.
    onProgress: ghostOf,
    drawOver(lcd, shown) {
      const ghost = ghostBeside(shown);
      if (ghost && !ghost.finished) drawGhost(lcd, ghost.match);
    },
    status(shown) {
      const ghost = ghostBeside(shown);
      return joinPhrases(
        fixed.pace?.(shown),
        ghost && describeLead(attemptOf(shown).progress - attemptOf(ghost.match).progress),
      );
    },
    resultPage(match) {
      const medal = match.outcome === 'won' ? fixed.medal?.(match) : undefined;
      const toMenu = (): void => context.handset.answer(flow.menu());
      const select = (): void => flow.toResults()?.open();
      return medal && medalScreen({ time: formatStopwatch(match.time), select, back: toMenu, ...medal });
    },
  };
}

export function enterFixedGame(context: Context, fixed: FixedGame, back: () => void): GameFlow {
  const flow = new GameFlow(context, (own) => fixedMode(own, fixed, back));
  context.handset.owner = flow;
  return flow;
}

/** The menu if its game is paused, or else the briefing. */
export function fixedGameScreen(context: Context, fixed: FixedGame, back: () => void): Screen {
  const flow = enterFixedGame(context, fixed, back);
  if (flow.canContinue) return flow.menu();
  const hasBest = bestGame(context, fixed, fixed.setup) !== undefined;
  const run = (): void => (hasBest ? context.handset.answer(flow.menu()) : flow.newGame());
  const { extra } = fixed;
  const again = (): void => context.handset.answer(fixedGameScreen(context, fixed, back));
  const more: More | undefined = extra && {
    label: extra.label.toLowerCase(),
    open: () => context.handset.answer(extra.open(again)),
  };
  return refreshing(context.handset, fixed, () => ({
    ...pageScreen(fixed.briefing(), back, { label: 'Play', run }),
    more,
    status: () => (hasBest ? undefined : flow.warning('Play')),
  }));
}
