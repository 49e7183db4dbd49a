// Wires the device to the terminal and to the config directory.
import { Device, type DeviceEvent, type Opening } from '../device/device';
import { type GameId, GAMES } from '../games/catalogue';
import type { Choices } from '../games/game';
import { newRecordingId } from '../storage/shelf';
import { Store } from '../storage/store';
import type { Scene } from '../terminal/compose';
import { Stage, type StageFlags } from './stage';

export interface Start {
  readonly opening: Opening;
  readonly seed?: number;
  readonly chosen?: { readonly game: GameId; readonly choices: Choices };
}

function sceneOf({ handset, memory }: Device): Scene {
  const { screen, app } = handset.shown;
  const game = app?.gameId ?? 'snake2';
  const { ranking } = GAMES[game];
  return {
    kind: screen.kind,
    frame: handset.frame(),
    spareRows: screen.spareRows,
    backlight: handset.backlight.isOn,
    title: screen.kind === 'replay' ? 'Replay' : `${ranking.label} ${ranking.figure(memory.best[game])}`,
    status: screen.status?.(),
  };
}

export async function runPhone({ opening, seed, chosen }: Start, flags: StageFlags): Promise<void> {
  const stage = new Stage(flags);
  const store = new Store(stage.home, stage.warn);
  const { memory, profile } = store.load();

  const listen = (event: DeviceEvent): void => {
    store.note(event, device);
    if (event.type === 'tone') stage.session?.play(event);
    else if (event.type === 'achieved' && event.news) stage.session?.notify(event.news);
    else if (event.type === 'preference') stage.restyle(device.preferences);
    else if (event.type === 'exit') stage.session?.end();
  };
  const device: Device = new Device(
    { memory: { ...memory, seed: seed ?? memory.seed }, profile, preferences: stage.preferences },
    {
      date: () => new Date().toISOString(),
      recordingId: newRecordingId,
      findRecording: (id) => store.findRecording(id),
      listen,
    },
  );
  if (chosen) device.choose(chosen.game, chosen.choices);
  device.open(opening);

  const { handset } = device;
  const show = {
    get nextChangeAt() {
      return handset.nextChangeAt;
    },
    advance: handset.advance.bind(handset),
    press: handset.press.bind(handset),
    interrupt: handset.interrupt.bind(handset),
    scene: () => sceneOf(device),
    save(muted: boolean): void {
      store.muted = muted;
      store.save(device);
    },
  };
  await stage.run(show, store.muted);
}
