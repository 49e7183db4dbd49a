// The Games list: the phone's games, then whatever the layers above add to it.
import { GAME_IDS, type GameId, GAMES } from '../games/catalogue';
import type { Hardware } from './game-app';
import { MainGame } from './main-game';
import type { Screen } from './screen';
import { type ListItem, type ListPlace, listScreen, placeAt } from './screens/list';
import { splashScreen } from './screens/splash';

/** Games is the eighth item of the phone's main menu. */
const PATH = '8';

/** Where a screen was opened from. */
export interface Entrance {
  readonly path: string;
  readonly back: () => void;
}

export interface Extra {
  readonly label: string;
  open(entrance: Entrance): Screen;
}

export class GamesList {
  readonly games: Readonly<Record<GameId, MainGame>>;
  private place = placeAt(0);

  constructor(
    private readonly hardware: Hardware,
    private readonly extras: readonly Extra[],
  ) {
    const apps = GAME_IDS.map((id, i) => [
      id,
      new MainGame(hardware, id, `${PATH}-${i + 1}`, (ms) => this.returnTo(i, ms)),
    ]);
    this.games = Object.fromEntries(apps) as Record<GameId, MainGame>;
  }

  menuOf(id: GameId): Screen {
    this.hardware.handset.app = this.games[id];
    return this.games[id].menu();
  }

  splash(): Screen {
    this.hardware.handset.app = this.games.snake2;
    return splashScreen(this.hardware.handset, () => this.menuOf('snake2'));
  }

  entranceOf(extra: Extra): Entrance {
    const index = GAME_IDS.length + this.extras.indexOf(extra);
    return { path: `${PATH}-${index + 1}`, back: () => this.returnTo(index) };
  }

  private returnTo(index: number, msAfterKey?: number): void {
    const { handset } = this.hardware;
    const item = (label: string, open: () => Screen): ListItem => ({
      label,
      choose: (place: ListPlace) => {
        this.place = place;
        handset.answer(open());
      },
    });
    const items = [
      ...GAME_IDS.map((id) => item(GAMES[id].name, () => (id === 'snake2' ? this.splash() : this.menuOf(id)))),
      ...this.extras.map((extra) => item(extra.label, () => extra.open(this.entranceOf(extra)))),
    ];
    const list = {
      kind: 'games' as const,
      path: PATH,
      softKey: 'Select',
      items,
      back: () => handset.emit({ type: 'exit' }),
    };
    handset.app = undefined;
    handset.answer(listScreen(handset, list, this.place.selected === index ? this.place : placeAt(index)), msAfterKey);
  }
}
