// A race: a new game from a recording's set-up, measured against the recorded score at the same moment.
import { Playback, playThrough } from '../games/playback';
import type { Run } from '../games/run';
import type { Fixture } from '../phone/fixed-game';

function describeLead(lead: number): string {
  if (lead === 0) return 'Even';
  return lead > 0 ? `Ahead +${lead}` : `Behind ${lead}`;
}

export function raceFixture(run: Run): Fixture {
  const { game, choices, seed } = run.setup;
  const rival = new Playback(run);
  const maze = choices.maze === 0 ? 'no maze' : `maze ${choices.maze}`;
  return {
    slot: 'race',
    setup: { game, choices, seed },
    ranked: true,
    briefing: {
      title: 'Race',
      text: `Level ${choices.level}, ${maze}.\nThe score to beat is ${playThrough(run).result.score}.`,
    },
    status({ time, result }) {
      rival.seek(time);
      return describeLead(result.score - rival.match.result.score);
    },
  };
}
