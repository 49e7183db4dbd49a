// A game as the Games list offers it: with its choices, its top score and its instructions.
import { toSeed } from '../../core/random';
import { type GameId, GAMES } from '../../games/catalogue';
import type { Choice, Choices, ChoiceValue } from '../../games/choice';
import type { Match } from '../../match/match';
import { type Setup, withLatestRules } from '../../match/recording';
import { LIST_ROWS, MAX_BARS } from '../../lcd/widgets';
import { GameApp, type Heading } from './game-app';
import type { Phone } from '../phone';
import type { Screen } from '../screen';
import { barsScreen } from '../screens/level';
import { type ListItem, type ListPlace, reveal } from '../screens/list';
import { pagesScreen, PAGE_TURN_MS } from '../screens/pages';
import { pickerScreen } from '../screens/picker';
import { topScoreScreen } from '../screens/top-score';

const KEYPAD_LEAVES_MS = 48;
const INSTRUCTIONS_CLOSE_MS = 88;

export class MainGame extends GameApp {
  protected readonly ranked = true;

  constructor(
    phone: Phone,
    gameId: GameId,
    protected readonly path: string,
    private readonly toGamesList: (msAfterKey?: number) => void,
    slot: string = gameId,
  ) {
    super(phone, gameId, slot);
  }

  /** As if chosen in the menu, except that the current value changes nothing. */
  choose(key: string, value: ChoiceValue): void {
    if (this.choices[key] === value) return;
    this.phone.memory.choices[this.gameId] = { ...this.choices, [key]: value };
    this.dropPausedGame();
    this.handset.emit({ type: 'remember' });
  }

  override progressed(match: Match): void {
    this.phone.memory.seed = toSeed(match.world.random.state);
    super.progressed(match);
  }

  protected get heading(): Heading {
    return { kind: 'menu', path: this.path };
  }

  protected newSetup(): Omit<Setup, 'turnQueue'> {
    return withLatestRules({ game: this.gameId, choices: this.choices, seed: this.phone.memory.seed });
  }

  protected otherItems(): ListItem[] {
    const { handset } = this;
    return [
      ...this.offered.map((choice) => ({
        label: choice.label,
        choose: (place: ListPlace) => handset.answer(this.choiceScreen(choice, place)),
      })),
      this.bestItem(),
      { label: 'Instructions', choose: (place) => handset.answer(this.instructions(place), PAGE_TURN_MS) },
    ];
  }

  protected bestItem(): ListItem {
    return { label: GAMES[this.gameId].ranking.label, choose: (place) => this.handset.answer(this.topScore(place)) };
  }

  protected get offered(): readonly Choice[] {
    return GAMES[this.gameId].choices;
  }

  protected back(): void {
    this.toGamesList();
  }

  protected override readonly leave = (): void => this.toGamesList(KEYPAD_LEAVES_MS);

  protected get choices(): Choices {
    return this.phone.memory.choices[this.gameId];
  }

  protected choiceScreen({ key, label, values, names, alwaysEndsGame }: Choice, place: ListPlace): Screen {
    const { handset, leave } = this;
    const current = values.indexOf(this.choices[key]);
    const parent = (): Screen => this.menu(place);
    const choose = (index: number): void => {
      if (alwaysEndsGame) this.dropPausedGame();
      this.choose(key, values[index]);
    };
    if (names || values.length > MAX_BARS)
      return pickerScreen(handset, {
        path: `${this.path}-${place.selected + 1}`,
        names: names ?? values.map((value) => `${label} ${value}`),
        current,
        choose,
        parent,
        leave,
      });

    const back = (): void => handset.answer(parent());
    const chooseAndReturn = (index: number): void => {
      choose(index);
      back();
    };
    return barsScreen(handset, { label, count: values.length, choose: chooseAndReturn, back, leave }, current);
  }

  private topScore(place: ListPlace): Screen {
    const { ranking } = GAMES[this.gameId];
    const lines = [`${ranking.label}:`, ranking.figure(this.best)];
    const menu = (): Screen => this.menu(reveal(place, 0, this.menuItems().length, LIST_ROWS - 1));
    return topScoreScreen(this.handset, lines, menu, this.leave);
  }

  private instructions(place: ListPlace): Screen {
    const back = (): void => this.handset.answer(this.menu(place), INSTRUCTIONS_CLOSE_MS);
    return pagesScreen(
      this.handset,
      GAMES[this.gameId].instructions.map((text) => ({ text })),
      { back, leave: this.leave },
    );
  }
}
