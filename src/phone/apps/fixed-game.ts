// A game with a fixed set-up, such as a challenge or a race. It leaves the player's own games and generator alone.
import type { Match } from '../../match/match';
import { type Setup, setupKey } from '../../match/recording';
import type { Page } from '../../lcd/widgets';
import { GameApp } from './game-app';
import type { Phone } from '../phone';
import type { Screen } from '../screen';
import type { ListItem } from '../screens/list';
import { pageScreen } from '../screens/pages';

export interface Fixture {
  readonly slot: string;
  readonly setup: Omit<Setup, 'turnQueue'>;
  readonly briefing: Page;
  readonly ranked: boolean;
  /** These replace the usual live figure, and the usual lines at the end. */
  readonly status?: (match: Match) => string;
  readonly summary?: (match: Match) => readonly string[];
}

export class FixedGame extends GameApp {
  protected readonly ranked: boolean;
  protected readonly heading: GameApp['heading'];

  constructor(
    phone: Phone,
    private readonly fixture: Fixture,
    protected readonly back: () => void,
  ) {
    super(phone, fixture.setup.game, fixture.slot);
    this.ranked = fixture.ranked;
    this.heading = { caption: fixture.briefing.title };
  }

  /** The menu if a game of this very set-up is paused, else the briefing. */
  open(): Screen {
    const paused = this.phone.memory.games.get(this.slot);
    if (paused && setupKey(paused.setup) !== setupKey(this.fixture.setup)) this.dropPausedGame();
    this.handset.app = this;
    if (this.canContinue) return this.menu();
    return pageScreen(this.fixture.briefing, this.back, { label: 'Play', run: () => this.newGame() });
  }

  override status(match: Match): string | undefined {
    return this.fixture.status?.(match) ?? super.status(match);
  }

  override summary(match: Match, isBest: boolean): readonly string[] {
    return this.fixture.summary?.(match) ?? super.summary(match, isBest);
  }

  protected newSetup(): Omit<Setup, 'turnQueue'> {
    return this.fixture.setup;
  }

  protected otherItems(): ListItem[] {
    const { handset, fixture } = this;
    return [
      {
        label: 'Goal',
        choose: (place) => handset.answer(pageScreen(fixture.briefing, () => handset.answer(this.menu(place)))),
      },
      { label: 'Back', choose: this.back },
    ];
  }
}
