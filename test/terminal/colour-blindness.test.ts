// The snakes' colours as they look with no green or no red cones. The matrices are from Machado, Oliveira and Fernandes (2009).
import { channelsOf } from '../../src/terminal/picture/colour';
import { partColours } from '../../src/terminal/picture/themes';

const SIGHTS = {
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
};
const TO_CONES = [
  [0.4122, 0.5363, 0.0514],
  [0.2119, 0.6807, 0.1074],
  [0.0883, 0.2817, 0.63],
];
const TO_OKLAB = [
  [0.2105, 0.7936, -0.0041],
  [1.978, -2.4286, 0.4506],
  [0.0259, 0.7828, -0.8087],
];
const SNAKES = ['blue', 'red', 'violet', 'gold', 'teal', 'pink', 'green', 'grey'];

const times = (matrix, vector) => matrix.map((row) => row.reduce((sum, each, i) => sum + each * vector[i], 0));

function seenWith(sight, { rgb }) {
  const linear = channelsOf(rgb).map((each) => (each <= 10 ? each / 3294 : ((each / 255 + 0.055) / 1.055) ** 2.4));
  const seen = times(SIGHTS[sight], linear).map((each) => Math.min(1, Math.max(0, each)));
  return times(TO_OKLAB, times(TO_CONES, seen).map(Math.cbrt));
}

describe.each(['green', 'night'] as const)('in the %s theme', (theme) => {
  test.each(Object.keys(SIGHTS))('any two snakes are at least 0.06 apart in Oklab with %s', (sight) => {
    const colours = SNAKES.map((name) => seenWith(sight, partColours(theme, 'navy', false)[name]));
    const gap = (i, j) => Math.hypot(...colours[i].map((each, k) => each - colours[j][k]));
    expect(
      SNAKES.flatMap((a, i) => SNAKES.slice(0, i).flatMap((b, j) => (gap(i, j) < 0.06 ? `${a} and ${b}` : []))),
    ).toEqual([]);
  });
});
