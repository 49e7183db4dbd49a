// A game with a fixed set-up, such as a challenge or a race. It leaves the player's own games and generator alone.
import type { Page } from '../../lcd/widgets';
import { canBeRaced, drawGhost } from '../../match/ghost';
import type { Match } from '../../match/match';
import { Playback } from '../../match/playback';
import { type Recording, setupKey } from '../../match/recording';
import { attemptOf } from '../../progress/records';
import type { Context } from '../context';
import { GameFlow, type GameMode, type NewSetup } from '../game-flow';
import type { Screen } from '../handset/screen';
import type { ListItem } from '../screens/list';
import { pageScreen } from '../screens/pages';

export interface FixedGame extends Pick<GameMode, 'isRanked' | 'summary'> {
  readonly slot: string;
  readonly setup: NewSetup;
  readonly briefing: () => Page & { readonly title: string };
  /** Above the LCD, if not the briefing's. */
  readonly title?: string;
  /** The standing that its games count towards. The best of them can be raced. */
  readonly key?: string;
  /** A game to race every time. */
  readonly rival?: Recording;
  /** Shown in place of a new game, once this one is no longer on offer. */
  readonly successor?: () => Screen | undefined;
}

function describeLead(lead: number): string {
  if (lead === 0) return 'Even';
  return lead > 0 ? `Ahead by ${lead}` : `Behind by ${-lead}`;
}

function bestGame({ player }: Context, { key, setup }: FixedGame): Recording | undefined {
  return key === undefined || !canBeRaced(setup.game) ? undefined : player.profile.records.standings[key]?.recording;
}

function fixedMode(flow: GameFlow, fixed: FixedGame, back: () => void): GameMode {
  const { slot, setup, key, isRanked, summary, briefing } = fixed;
  const caption = briefing().title;
  let ghost = fixed.rival && new Playback(fixed.rival);
  const ghostAt = ({ time }: Match): Match | undefined => (ghost?.seek(time), ghost?.match);
  const startItem = (label: string, rival: Recording | undefined): ListItem => ({
    label,
    choose() {
      ghost = rival && new Playback(rival);
      flow.newGame();
    },
  });
  const goalItem: ListItem = { label: 'Goal', choose: (toMenu) => pageScreen(briefing(), toMenu) };
  return {
    game: setup.game,
    slot,
    isRanked,
    summary,
    title: () => fixed.title ?? caption,
    menu() {
      const best = bestGame(flow.context, fixed);
      const starts = [startItem('New game', fixed.rival), ...(best ? [startItem('Race my best', best)] : [])];
      return {
        caption,
        back,
        items: [...starts, goalItem, { label: 'Back', choose: () => back() }],
      };
    },
    setup: () => fixed.successor?.() ?? setup,
    standingKey:
      key === undefined ? undefined : (match) => (setupKey(match.setup) === setupKey(setup) ? key : undefined),
    drawOver(lcd, match) {
      const rival = ghostAt(match);
      if (rival && !ghost?.finished) drawGhost(lcd, rival);
    },
    status(match) {
      const rival = ghostAt(match);
      return rival && describeLead(attemptOf(match).progress - attemptOf(rival).progress);
    },
  };
}

/** A game of another set-up that is paused in its slot is given up. */
export function enterFixedGame(context: Context, fixed: FixedGame, back: () => void): GameFlow {
  const flow = new GameFlow(context, (own) => fixedMode(own, fixed, back));
  const paused = context.player.memory.games.get(fixed.slot);
  if (paused && setupKey(paused.setup) !== setupKey(fixed.setup)) flow.dropPausedGame();
  context.handset.owner = flow;
  return flow;
}

/** The menu if a game is paused, or else the briefing. */
export function fixedGameScreen(context: Context, fixed: FixedGame, back: () => void): Screen {
  const flow = enterFixedGame(context, fixed, back);
  if (flow.canContinue) return flow.menu();
  const run = (): void => (bestGame(context, fixed) ? context.handset.answer(flow.menu()) : flow.newGame());
  return pageScreen(fixed.briefing(), back, { label: 'Play', run });
}
