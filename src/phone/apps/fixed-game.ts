// A game with a fixed set-up, such as a challenge or a race. It leaves the player's own games and generator alone.
import type { Lcd } from '../../lcd/lcd';
import type { Page } from '../../lcd/widgets';
import { canBeRaced, drawGhost } from '../../match/ghost';
import type { Match } from '../../match/match';
import { Playback } from '../../match/playback';
import { type Recording, type Setup, setupKey } from '../../match/recording';
import { attemptOf } from '../../progress/records';
import type { Phone } from '../phone';
import type { Screen } from '../screen';
import type { ListItem } from '../screens/list';
import { pageScreen } from '../screens/pages';
import { GameApp, type Heading } from './game-app';

export interface Fixture {
  readonly slot: string;
  readonly setup: Omit<Setup, 'turnQueue'>;
  readonly briefing: () => Page;
  /** Above the LCD, if not the briefing's. */
  readonly title?: string;
  readonly ranked: boolean;
  /** The standing that its games count towards. The best of them can be raced. */
  readonly key?: string;
  /** A game to race every time. */
  readonly rival?: Recording;
  /** Shown in place of a new game, once this one is no longer on offer. */
  readonly successor?: () => Screen | undefined;
  /** Replaces the usual lines at the end, where it gives any. */
  readonly summary?: (match: Match) => readonly string[] | undefined;
}

function describeLead(lead: number): string {
  if (lead === 0) return 'Even';
  return lead > 0 ? `Ahead by ${lead}` : `Behind by ${-lead}`;
}

export class FixedGame extends GameApp {
  protected readonly ranked: boolean;
  protected readonly heading: Heading;
  private ghost: Playback | undefined;

  constructor(
    phone: Phone,
    private readonly fixture: Fixture,
    protected readonly back: () => void,
  ) {
    super(phone, fixture.setup.game, fixture.slot);
    this.ranked = fixture.ranked;
    this.heading = { caption: fixture.briefing().title };
    this.ghost = fixture.rival && new Playback(fixture.rival);
  }

  override get title(): string {
    return this.fixture.title ?? this.heading.caption ?? super.title;
  }

  /** The menu if a game of this very set-up is paused, else the briefing. */
  open(): Screen {
    this.enter();
    if (this.canContinue) return this.menu();
    const run = (): void => (this.bestGame ? this.handset.answer(this.menu()) : this.newGame());
    return pageScreen(this.fixture.briefing(), this.back, { label: 'Play', run });
  }

  /** Straight into a new game. */
  play(): void {
    this.enter();
    this.newGame();
  }

  override draw(lcd: Lcd, match: Match, snakeShown = true): void {
    super.draw(lcd, match, snakeShown);
    const rival = this.rivalAt(match);
    if (rival && !this.ghost?.finished) drawGhost(lcd, rival);
  }

  override status(match: Match): string | undefined {
    const rival = this.rivalAt(match);
    const lead = rival && describeLead(attemptOf(match).progress - attemptOf(rival).progress);
    return [super.status(match), lead].filter(Boolean).join('  ') || undefined;
  }

  override summary(match: Match, isBest: boolean): readonly string[] {
    return this.fixture.summary?.(match) ?? super.summary(match, isBest);
  }

  protected override standingKey(match: Match): string | undefined {
    const { key, setup } = this.fixture;
    return key !== undefined && setupKey(match.setup) === setupKey(setup) ? key : super.standingKey(match);
  }

  protected override newGame(): void {
    const successor = this.fixture.successor?.();
    if (successor) this.handset.answer(successor);
    else super.newGame();
  }

  protected newSetup(): Omit<Setup, 'turnQueue'> {
    return this.fixture.setup;
  }

  protected override newGameItems(): ListItem[] {
    const { bestGame, fixture } = this;
    const item = (label: string, rival: Recording | undefined): ListItem => ({
      label,
      choose: () => {
        this.ghost = rival && new Playback(rival);
        this.newGame();
      },
    });
    return [item('New game', fixture.rival), ...(bestGame ? [item('Race my best', bestGame)] : [])];
  }

  protected otherItems(): ListItem[] {
    const { handset, fixture } = this;
    return [
      {
        label: 'Goal',
        choose: (place) => handset.answer(pageScreen(fixture.briefing(), () => handset.answer(this.menu(place)))),
      },
      { label: 'Back', choose: this.back },
    ];
  }

  private get bestGame(): Recording | undefined {
    const { key } = this.fixture;
    return key === undefined || !canBeRaced(this.gameId)
      ? undefined
      : this.phone.profile.records.standings[key]?.recording;
  }

  private enter(): void {
    const paused = this.phone.memory.games.get(this.slot);
    if (paused && setupKey(paused.setup) !== setupKey(this.fixture.setup)) this.dropPausedGame();
    this.handset.app = this;
  }

  private rivalAt({ time }: Match): Match | undefined {
    this.ghost?.seek(time);
    return this.ghost?.match;
  }
}
