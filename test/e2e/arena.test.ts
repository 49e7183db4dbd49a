import { COLOUR_NAMES } from '../../src/games/opponents';
import { TINY } from '../../src/lcd/fonts/tiny';
import { BACKSPACE, ENTER, launch } from '../support/cli';
import { smallHost, until } from '../support/hosts';
import { describeWith } from '../support/needs';

test('the demo shows the arena, tells of hits, and ends a round on its table', async () => {
  const demo = launch(['demo', 'arena', '--speed', '20', '--seats', '8', '--seed', '1']);
  await demo.until(() => new RegExp(`(${COLOUR_NAMES.join('|')}) cut off`).test(demo.text));
  await demo.untilText('The next round');
  await demo.untilShows('won!', TINY);
  expect(await demo.quit()).toBe(0);
});

describeWith('ssh')('on a host', () => {
  test('visitors drop in, meet by the code, are watched, and end on a table and on the board', async () => {
    const host = await smallHost();
    const kim = host.play('kim', 'arena');
    await kim.until(() => /code \w{6}/.test(kim.text));
    const bob = host.play('bob', `arena ${/code (\w{6})/.exec(kim.text)[1]}`);
    await bob.untilText('Room code');
    const cat = await host.play('cat', 'watch').untilShows('kim');
    await cat.type(ENTER);
    await cat.untilText('Room code');
    const [, member] = host.lobby.members;
    expect(member.place.seats().filter(({ name }) => COLOUR_NAMES.includes(name)).length).toBe(2);

    // The two minutes are cut short. What the recording then claims is not looked at here.
    const { world } = member.place.match();
    world.snakes[member.place.seat].tally.score = 500;
    Object.assign(world, { stepsLeft: 3 });
    await bob.untilShows('You won!', TINY);
    await cat.untilShows('bob won!', TINY);
    await until(() => host.boards.top({ board: 'arena' }).at(0)?.name === 'bob');
    const [{ entry }] = host.boards.top({ board: 'arena' });
    expect([entry.result.score >= 500, host.boards.recordings.find(entry.result.id).seat]).toEqual([
      true,
      member.place.seat,
    ]);
    expect((await host.ssh('scores arena')).stdout).toMatch(/^Arena\n.*\n *1 +bob +50\d/);

    await bob.untilShows('2:00', TINY);
    await bob.type(BACKSPACE, ENTER);
    await bob.untilShows('Quick match');
    await bob.type(ENTER);
    await bob.untilText('Room code');
    Object.assign(member.place.match().world, { stepsLeft: 25 });
    await bob.untilText('Next round in');
    // Someone who is still watching the replay is not pulled away.
    await bob.type(ENTER);
    await until(() => member.place === undefined);
    await bob.type(BACKSPACE);
    await bob.untilShows('Again', TINY);
    await bob.type(ENTER);
    await until(() => member.place !== undefined);
  });
});
