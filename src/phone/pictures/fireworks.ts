// The fireworks for a top score: rockets that climb, burst and fall over a night skyline.
import { type Lcd, LCD_HEIGHT, LCD_WIDTH, PAPER } from '../../lcd/lcd';
import { sprite } from '../../lcd/sprite';

export const FIREWORK_PICTURES = 12;

const CLIMB_PICTURES = 2;
const BURST_RADII = [3, 8, 12, 14, 15];
const SKYLINE_Y = 40;

const ROCKETS = [
  { launch: 0, x: 24, y: 16, rays: 12 },
  { launch: 2, x: 62, y: 15, rays: 10 },
  { launch: 4, x: 42, y: 18, rays: 16 },
  { launch: 6, x: 16, y: 15, rays: 10 },
  { launch: 7, x: 66, y: 17, rays: 14 },
];

const ROOFS = sprite(`
  .......#####................
  .......#...#.......#........
  #####..#.#.#......#.#.......
  ....#..#...######.#.#..#####
  .#..####.#......###.####....
  ..............#..........#..
`);

function drawBurst(lcd: Lcd, { x, y, rays }: (typeof ROCKETS)[number], age: number): void {
  const outer = BURST_RADII[age];
  const fading = age >= 3;
  const inner = fading ? outer - (age === 3 ? 4 : 0) : Math.floor(outer / 2);
  for (let ray = 0; ray < rays; ray++) {
    const angle = (2 * Math.PI * ray) / rays;
    for (let radius = inner; radius <= outer; radius += fading ? 2 : 1) {
      const droop = (age * radius * radius) / 240;
      lcd.dot(Math.round(x + radius * Math.cos(angle)), Math.round(y + radius * Math.sin(angle) + droop), PAPER);
    }
  }
}

export function drawFireworks(lcd: Lcd, picture: number): void {
  lcd.fill(0, 0, LCD_WIDTH, LCD_HEIGHT);
  for (let x = 0; x < LCD_WIDTH; x += ROOFS.width) lcd.stamp(ROOFS, x, SKYLINE_Y, PAPER);
  for (const rocket of ROCKETS) {
    const age = picture - rocket.launch;
    if (age >= 0 && age < CLIMB_PICTURES) {
      const y = Math.round(SKYLINE_Y - ((SKYLINE_Y - rocket.y) * (age + 1.3)) / (CLIMB_PICTURES + 1));
      lcd.fill(rocket.x, y, 2, 3, PAPER);
      for (let spark = 0; spark < 3; spark++) lcd.dot(rocket.x + (spark % 2), y + 4 + 2 * spark, PAPER);
    } else if (age >= CLIMB_PICTURES && age - CLIMB_PICTURES < BURST_RADII.length) {
      drawBurst(lcd, rocket, age - CLIMB_PICTURES);
    }
  }
}
