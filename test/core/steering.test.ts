import { createSteering, requestTurn, takeTurn } from '../../src/core/steering';

function turns(heading, keys, queueOn) {
  const steering = createSteering(heading, queueOn);
  for (const key of keys.split(' ')) requestTurn(steering, key);
  return [1, 2, 3].map(() => takeTurn(steering)).join(' ');
}

test.each([
  ['a turn waits', 'right', 'up', 'up up up', 'up up up'],
  ['backwards is dropped', 'right', 'left', 'right right right', 'right right right'],
  ['up then left, heading right', 'right', 'up left', 'up up up', 'up left left'],
  ['up then left, heading left', 'left', 'up left', 'left left left', 'up left left'],
  ['the later of two opposite turns', 'right', 'down up', 'up up up', 'up up up'],
  ['only one extra turn is held', 'right', 'up left right', 'right right right', 'up right right'],
  ['a new first turn forgets the extra one', 'right', 'up left down', 'down down down', 'down down down'],
  ['a held key does not fill the queue', 'right', 'up up up up', 'up up up', 'up up up'],
  ['a held key does not push out the extra turn', 'right', 'up left up', 'up up up', 'up left left'],
])('%s', (_, heading, keys, onThePhone, withTheQueue) => {
  expect(turns(heading, keys, false)).toBe(onThePhone);
  expect(turns(heading, keys, true)).toBe(withTheQueue);
});
