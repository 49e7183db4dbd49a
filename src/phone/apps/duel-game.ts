// Duel as the Games list offers it: with an opponent, the player's own mazes, and a record in place of a top score.
import { capitalise } from '../../core/format';
import { fitsIn } from '../../games/catalogue';
import type { Choice, ChoiceValue } from '../../games/choice';
import {
  AGAINST,
  BOT_NAMES,
  botIn,
  duelTitle,
  isBetweenFriends,
  seatNames,
  withoutOpponent,
  YOU,
} from '../../games/duel/opponents';
import { MAZE } from '../../games/snake2';
import type { Lcd } from '../../lcd/lcd';
import type { Bot } from '../../match/bot-seat';
import type { Match } from '../../match/match';
import type { Setup } from '../../match/recording';
import { FIELDS, fieldOf } from '../../mazes/plan';
import { SHIPPED_MAZES } from '../../mazes/shipped';
import { duelKey, recordAgainst } from '../../progress/duel-record';
import { bindingsOf, steeringNames } from '../../settings/bindings';
import type { Phone } from '../phone';
import type { Screen } from '../screen';
import type { ListItem, ListPlace } from '../screens/list';
import { pageScreen } from '../screens/pages';
import { pickerScreen } from '../screens/picker';
import { verdictScreen } from '../screens/verdict';
import type { Heading } from './game-app';
import { MainGame } from './main-game';
import type { NamedPlan } from './maze-game';
import { planOf } from './my-mazes';

export interface NamedBot {
  readonly name: string;
  readonly bot: Bot;
}

/** A game against a bot's file has a Continue of its own, since it cannot go on without one. */
const FILE_SLOT = 'duel/file';

/** The player's own and those that they have won, where they have Snake II's size. */
function smallMazes(phone: Phone): NamedPlan[] {
  const names = [...phone.mazes.names(), ...SHIPPED_MAZES.filter((name) => !phone.rewards.lockOn('maze', name))];
  return names.flatMap((name) => {
    const plan = planOf(phone, name);
    return plan instanceof Error || fieldOf(plan) !== FIELDS[0] ? [] : { name, plan };
  });
}

export class DuelGame extends MainGame {
  /** The matches that each seat has won against this opponent since the phone was switched on. */
  private series = [0, 0];

  constructor(
    phone: Phone,
    path: string,
    toGamesList: (msAfterKey?: number) => void,
    private readonly rival?: NamedBot,
    /** In place of the numbered maze. */
    private maze?: NamedPlan,
  ) {
    super(phone, 'duel', path, toGamesList, rival ? FILE_SLOT : 'duel');
  }

  override get title(): string {
    return duelTitle(this.names);
  }

  override choose(key: string, value: ChoiceValue): void {
    if (key === AGAINST.key && value !== this.choices[key]) this.series = [0, 0];
    super.choose(key, value);
  }

  override draw(lcd: Lcd, match: Match, snakeShown = true): void {
    match.draw(lcd, snakeShown, this.names);
  }

  override progressed(match: Match): void {
    if (typeof match.winner === 'number') this.series[match.winner]++;
    super.progressed(match);
  }

  override celebrates(match: Match): boolean {
    return match.outcome === 'won' && !isBetweenFriends(match.setup.choices);
  }

  override result(match: Match): Screen {
    const bot = this.standingKey(match) === undefined ? undefined : botIn(match.setup.choices);
    const record = bot && recordAgainst(this.phone.profile.records, bot);
    const screen = verdictScreen({
      match,
      names: this.names,
      note: record ? `Won ${record.wins}, lost ${record.losses}` : `Matches ${this.series.join('-')}`,
      softKey: 'Rematch',
      select: () => this.newGame(),
      back: () => this.handset.answer(this.menu()),
    });
    return { ...screen, enter: () => this.finish() };
  }

  protected override get heading(): Heading {
    return { ...super.heading, caption: isBetweenFriends(this.played) ? 'Two players' : `Vs ${this.names[1]}` };
  }

  protected override get offered(): readonly Choice[] {
    return super.offered.filter((choice) => choice !== AGAINST || !this.rival);
  }

  protected override newSetup(): Omit<Setup, 'turnQueue'> {
    const setup = { ...super.newSetup(), choices: this.played };
    return this.maze ? { ...setup, choices: { ...setup.choices, maze: 0 }, plan: this.maze.plan } : setup;
  }

  protected override botFor(match: Match): Bot | undefined {
    return this.rival?.bot ?? super.botFor(match);
  }

  protected override standingKey({ setup }: Match): string | undefined {
    const bot = botIn(setup.choices);
    return bot && !setup.plan ? duelKey(bot) : undefined;
  }

  protected override bestItem(): ListItem {
    const { handset, phone } = this;
    const lines = BOT_NAMES.map((bot) => {
      const { wins, losses, draws } = recordAgainst(phone.profile.records, bot);
      return `${capitalise(bot)}\t${wins} - ${losses} - ${draws}`;
    });
    const page = { title: 'Record', isSmall: true, text: ['Won - lost - drawn', ...lines].join('\n') };
    return {
      label: 'Record',
      choose: (place) => handset.answer(pageScreen(page, () => handset.answer(this.menu(place)))),
    };
  }

  protected override choiceScreen(choice: Choice, place: ListPlace): Screen {
    if (choice !== MAZE) return super.choiceScreen(choice, place);
    const kept = smallMazes(this.phone);
    const own = this.maze && !kept.some(({ name }) => name === this.maze?.name) ? [this.maze, ...kept] : kept;
    const mazeAt = (index: number): NamedPlan | undefined => own[index - MAZE.values.length];
    return pickerScreen(this.handset, {
      path: `${this.path}-${place.selected + 1}`,
      names: [...MAZE.names, ...own.map(({ name }) => name)],
      current: this.maze
        ? MAZE.values.length + own.findIndex(({ name }) => name === this.maze?.name)
        : Number(this.choices.maze),
      refusal(index) {
        const maze = mazeAt(index);
        return maze && !fitsIn('duel', maze.plan)
          ? { title: 'No room', text: 'Two snakes need more floor.' }
          : undefined;
      },
      choose: (index) => {
        this.dropPausedGame();
        this.maze = mazeAt(index);
        if (!this.maze) this.choose(MAZE.key, index);
      },
      parent: () => this.menu(place),
      leave: this.leave,
    });
  }

  private get played(): Setup['choices'] {
    return this.rival ? withoutOpponent(this.choices) : this.choices;
  }

  private get names(): readonly string[] {
    if (this.rival) return [YOU, this.rival.name];
    return isBetweenFriends(this.choices) ? steeringNames(bindingsOf(this.phone.settings)) : seatNames(this.choices);
  }
}
