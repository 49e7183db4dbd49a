import { printPlan } from '../../src/mazes/plan-text';
import { shippedPlan, SHIPPED_MAZES } from '../../src/mazes/shipped';
import { toCode } from '../../src/match/code';
import { kindOf, runToEnd, statusOf, tap, wait, wholePhone } from '../support/phone';

const [PLAN, OTHER] = SHIPPED_MAZES.map(shippedPlan);
const atMenu = () => wholePhone({ at: 'menu', game: 'snake2' });
const keptIn = ({ inner: { player } }) => player.mazes.names().map((name) => [name, player.mazes.find(name)]);

test("a maze's menu shares its text", () => {
  const phone = wholePhone({ at: 'maze', maze: { name: 'mine', plan: PLAN } });
  tap(phone, 'up', 'menu');
  expect(phone.events.at(-1)).toEqual({ type: 'share-text', text: PLAN.join('\n') });
});

test.each([
  ['as it is shown', printPlan(PLAN)],
  ['with the words under it', `${printPlan(PLAN)}\nSelect the text to copy it.`],
  ["in a chat's fence, with returns", `Try this\r\`\`\`\r${PLAN.join('\r')}\r\`\`\``],
])('a maze that is pasted %s is added once, and replaces none', (_, text) => {
  const phone = atMenu();
  phone.inner.player.mazes.put('maze', OTHER);
  tap(phone, `type-${text}`, 'c');
  expect([kindOf(phone.screen), keptIn(phone).length]).toEqual(['menu', 1]);
  tap(phone, `type-${text}`, 'menu', `type-${text}`, 'menu');
  expect(keptIn(phone)).toEqual([
    ['maze', OTHER],
    ['maze-2', PLAN],
  ]);
});

test.each([
  ['see you at four', "neither a game's code nor a maze"],
  ['a\na', "neither a game's code nor a maze"],
  ['...', "neither a game's code nor a maze"],
  ['####\n#..?\n####', 'Line 2, column 4'],
  [`${'#'.repeat(40)}\n`.repeat(22), 'no room for the snake'],
  ['#...\n'.repeat(20_000), 'over 65536 characters'],
])('any other paste is told why, and Back returns to the same row: %#', (text, why) => {
  const phone = atMenu();
  tap(phone, 'down', `type-${text}`);
  expect(statusOf(phone)).toContain(why);
  tap(phone, 'c');
  expect(statusOf(phone)).toMatch(/^Level/);
});

test('after a race in a maze, the results page offers to keep it', () => {
  const friend = wholePhone({ at: 'maze', maze: { name: 'theirs', plan: PLAN } });
  tap(friend, 'menu', 'steer-up');
  wait(friend, 1000);
  const phone = atMenu();
  tap(phone, `type-${toCode(friend.inner.game.match.recording)}`, 'menu');
  for (let i = 0; i < 200 && phone.board.outcome === 'unfinished'; i++) tap(phone, '#');
  runToEnd(phone);
  tap(phone, 'more');
  expect(statusOf(phone)).toMatch(/^Keep: /);
  tap(phone, 'menu', 'menu');
  expect(keptIn(phone)).toEqual([['maze', PLAN]]);
});
