// A game with a fixed set-up, such as a challenge or a race. It leaves the player's own games and generator alone.
import type { Page } from '../../lcd/widgets';
import { canBeRaced, drawGhost } from '../../match/ghost';
import type { Match } from '../../match/match';
import { Playback } from '../../match/playback';
import { type Recording, setupKey } from '../../match/recording';
import { attemptOf } from '../../progress/records';
import type { Context } from '../context';
import { GameFlow, type GameMode, type NewSetup } from '../game-flow';
import type { Handset } from '../handset/handset';
import type { Screen } from '../handset/screen';
import type { ListItem } from '../screens/list';
import { pageScreen } from '../screens/pages';

export interface FixedGame extends Pick<GameMode, 'isRanked' | 'isSeedChosen' | 'summary' | 'continues'> {
  readonly slot: string;
  readonly setup: NewSetup;
  readonly briefing: () => Page & { readonly title: string };
  /** Above the LCD, if not the briefing's. */
  readonly title?: string;
  /** The standing that a game of this set-up counts towards. Its best game can be raced. */
  readonly keyOf?: (setup: NewSetup) => string | undefined;
  /** How long until the briefing is out of date. */
  readonly refreshMs?: () => number;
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
  const { slot, setup, keyOf, isRanked, isSeedChosen, summary, briefing } = fixed;
  const caption = briefing().title;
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
    warning: flow.warning(label),
    choose: () => flow.newGame(isRace),
  });
  return {
    game: setup.game,
    slot,
    isRanked,
    isSeedChosen,
    summary,
    continues: fixed.continues ?? ((paused) => setupKey(paused) === setupKey(setup)),
    title: () => fixed.title ?? caption,
    menu: () => ({
      caption,
      back,
      items: [
        startItem('New game', false),
        ...(bestGame(context, fixed, setup) ? [startItem('Race my best', true)] : []),
        { label: 'Goal', choose: (toMenu) => refreshing(context.handset, fixed, () => pageScreen(briefing(), toMenu)) },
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
      return ghost && describeLead(attemptOf(shown).progress - attemptOf(ghost.match).progress);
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
  return refreshing(context.handset, fixed, () => ({
    ...pageScreen(fixed.briefing(), back, { label: 'Play', run }),
    status: () => (hasBest ? undefined : flow.warning('Play')),
  }));
}
