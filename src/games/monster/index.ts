// Monster: eat nine numbers before the monster catches the snake's head.
import { counted, formatClock, formatStopwatch } from '../../core/format';
import { END_OF_BAR } from '../../lcd/fit';
import type { Game } from '../game';
import type { Ranking } from '../ranking';
import { CELLS, drawMonster } from './draw';
import { MONSTER_RULES, type MonsterWorld } from './rules';

const BY_TIME: Ranking = {
  label: 'Best time',
  measure: 'ms',
  tieBreak: 'contacts',
  admits: ({ outcome }) => outcome === 'won',
  compare: (a, b) => a.ms - b.ms || a.contacts - b.contacts,
  figure: (result) => (result ? formatStopwatch(result.ms) : '-:--'),
};

export const monster = {
  ...MONSTER_RULES,
  name: 'Monster',
  description: 'Eat nine numbers before the monster catches your head.',
  codeId: 3,
  choices: [],
  instructions: [
    'Eat all nine numbers before the monster gets to your head.',
    'A number adds that many cells, and you are slow while you grow.',
    'Only the monster kills. You may reverse, or cross your own body.',
    'Space halts you, but not it. Each touch of your body is a contact.',
  ],
  ranking: BY_TIME,
  sounds: {
    food: [
      [0, 1047, 30],
      [34, 1568, 40],
    ],
    contact: [[0, 196, 70]],
    lost: [
      [0, 247, 110],
      [120, 220, 110],
      [240, 165, 260],
    ],
  },
  fit: { spareRows: [6, 47], places: [END_OF_BAR] },
  hasClock: true,
  waitsForKey: true,
  cells: CELLS,
  summary({ snakes: [{ tally }], foods }, { outcome, ms, contacts }) {
    const touches = counted(contacts, 'contact');
    if (outcome === 'won') return { note: touches };
    const figure = `${tally.foods} of ${tally.foods + foods.length}`;
    return { headline: 'Caught!', figure, unit: 'eaten', note: `${formatClock(ms)}, ${touches}` };
  },
  draw: drawMonster,
} as const satisfies Game<MonsterWorld>;
