// A race: a new game from a recording's set-up, measured against the recorded score at the same moment.
import { Playback, playThrough } from '../../match/playback';
import type { Recording } from '../../match/recording';
import { MAZE_NAMES } from '../../games/snake2/mazes';
import type { Fixture } from './fixed-game';

function describeLead(lead: number): string {
  if (lead === 0) return 'Even';
  return lead > 0 ? `Ahead by ${lead}` : `Behind by ${-lead}`;
}

export function raceFixture(recording: Recording): Fixture {
  const { game, choices, seed, rules } = recording.setup;
  const rival = new Playback(recording);
  const target = playThrough(recording).result.score;
  const maze = MAZE_NAMES[Number(choices.maze)].toLowerCase();
  return {
    slot: 'race',
    setup: { game, choices, seed, ...(rules && { rules }) },
    ranked: true,
    briefing: {
      title: 'Race',
      text: `Level ${choices.level}, ${maze}.\nThe score to beat is ${target}.`,
    },
    summary: ({ result: { score } }) => [
      score === target ? 'Dead heat!' : score > target ? 'Race won!' : 'Race lost',
      `You: ${score}`,
      `Rival: ${target}`,
    ],
    status({ time, result }) {
      rival.seek(time);
      return describeLead(result.score - rival.match.result.score);
    },
  };
}
