// A game with a fixed set-up, such as a challenge or a race. It leaves the player's own games and generator alone.
import { joinPhrases } from '../../core/format';
import type { Page } from '../../lcd/widgets';
import { canBeRaced, drawGhost } from '../../match/ghost';
import { seatsFor } from '../../match/line-up';
import type { Match } from '../../match/match';
import { Playback } from '../../match/playback';
import { type Recording, type Setup, setupKey } from '../../match/recording';
import { attemptOf, mazeKey } from '../../progress/records';
import type { Context } from '../context';
import { GameFlow } from '../game-flow';
import type { GameMode, NewSetup } from '../game-mode';
import type { Handset } from '../handset/handset';
import type { More, Screen } from '../handset/screen';
import type { UnrankedReason } from '../paused-game';
import type { Counting } from '../player';
import type { ListItem } from '../screens/list';
import { pageScreen } from '../screens/pages';

export interface FixedGame extends Pick<GameMode, 'slot' | 'continues' | 'finale'> {
  readonly setup: NewSetup;
  /** Whether a result may enter the score table, or be the best in its maze. */
  readonly isRanked?: boolean;
  readonly unranked?: UnrankedReason;
  readonly briefing: () => Page & { readonly title: string };
  /** Above the LCD, if not the briefing's. */
  readonly title?: string;
  /** The standing that a game of this set-up counts towards. Its best game can be raced. */
  readonly keyOf?: (setup: NewSetup) => string | undefined;
  /** How long until the briefing is out of date. */
  readonly refreshMs?: () => number;
  /** The time to beat, as it stands at this time of play. */
  readonly pace?: (match: Match) => string | undefined;
  /** Another page of its own, which the menu and the briefing lead to. */
  readonly extra?: { readonly label: string; open(): Screen };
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

/** It takes the place of all the game's screens. */
function successorOf(handset: Handset, fixed: FixedGame): Screen | undefined {
  const successor = fixed.successor?.();
  if (successor) handset.stack.unwind();
  return successor;
}

/** `page` is made again whenever the briefing is out of date. */
function refreshing(handset: Handset, fixed: FixedGame, page: () => Screen): Screen {
  const refresh = (): void => handset.show(successorOf(handset, fixed) ?? refreshing(handset, fixed, page));
  return { ...page(), enter: () => handset.setAlarm(handset.now + (fixed.refreshMs?.() ?? Infinity), refresh) };
}

function countingOf({ keyOf, isRanked }: FixedGame, setup: Setup): Counting {
  if (keyOf) return { key: keyOf(setup) };
  return { isInTable: isRanked, key: isRanked && setup.plan && !setup.goal ? mazeKey(setup.plan) : undefined };
}

function fixedMode(flow: GameFlow, fixed: FixedGame, back: () => void): GameMode {
  const { context } = flow;
  const { handset } = context;
  const { slot, setup, unranked, briefing, extra } = fixed;
  const { title } = briefing();
  let race: { readonly match: Match; readonly ghost: Playback | undefined } | undefined;
  const ghostBeside = (shown: Match): Playback | undefined => {
    race?.ghost?.seek(shown.time);
    return race?.ghost;
  };
  const startItem = (label: string, isRace: boolean): ListItem => ({
    label,
    note: flow.warning(label) ?? (isRace ? 'Play against the dotted snake of your best try' : 'Start a new try'),
    choose: () => flow.newGame(isRace),
  });
  return {
    game: setup.game,
    slot,
    isQuickToRetry: true,
    continues: fixed.continues ?? ((paused) => setupKey(paused) === setupKey(setup)),
    title: () => fixed.title ?? title,
    menu: () => ({
      title,
      back,
      items: [
        startItem('New game', false),
        ...(!fixed.rival && bestGame(context, fixed, setup) ? [startItem('Race my best', true)] : []),
        { label: 'Goal', choose: () => refreshing(handset, fixed, () => pageScreen(briefing(), handset.back)) },
        ...(extra ? [{ label: extra.label, choose: () => extra.open() }] : []),
        { label: 'Back', choose: () => back() },
      ],
    }),
    seats: seatsFor,
    successor: () => successorOf(handset, fixed),
    newGame: () => ({ setup, unranked }),
    counting: (match) => countingOf(fixed, match.setup),
    // The ghost is found before the game can end, and so become the best itself.
    onAttach({ play: match, isRace }) {
      if (race?.match === match) return;
      const rival = isRace ? bestGame(context, fixed, match.setup) : fixed.rival;
      // A Daily that was paused on an earlier day is not the rival's game.
      race = {
        match,
        ghost: rival && setupKey(rival.setup) === setupKey(match.setup) ? new Playback(rival) : undefined,
      };
    },
    overlay: {
      draw(lcd, shown) {
        const ghost = ghostBeside(shown);
        if (ghost && !ghost.finished) drawGhost(lcd, ghost.match);
      },
      status(shown) {
        const ghost = ghostBeside(shown);
        const lead = ghost && describeLead(attemptOf(shown).progress - attemptOf(ghost.match).progress);
        return joinPhrases(fixed.pace?.(shown), lead);
      },
    },
    finale: fixed.finale,
  };
}

export function fixedFlow(context: Context, fixed: FixedGame, back: () => void = context.handset.back): GameFlow {
  return new GameFlow(context, (flow) => fixedMode(flow, fixed, back));
}

/** The menu if its game is paused, or else the briefing. */
export function fixedGameScreen(context: Context, fixed: FixedGame): Screen {
  const { handset } = context;
  const flow = fixedFlow(context, fixed);
  if (flow.canContinue) return flow.menu();
  const hasBest = !fixed.rival && bestGame(context, fixed, fixed.setup) !== undefined;
  const run = (): void => (hasBest ? handset.answer(flow.menu()) : flow.newGame());
  const { extra } = fixed;
  const more: More | undefined = extra && {
    label: extra.label.toLowerCase(),
    open: () => handset.open(extra.open(), () => fixedGameScreen(context, fixed)),
  };
  return refreshing(handset, fixed, () => ({
    ...pageScreen(fixed.briefing(), handset.back, { label: 'Play', run }),
    owner: flow,
    more,
    status: () =>
      (hasBest ? undefined : flow.warning('Play')) ??
      flow.lagWarning ??
      joinPhrases(fixed.title, fixed.rival && 'Your rival is dotted'),
  }));
}
