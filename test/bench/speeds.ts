// Steps a second for every game and bot, through each interface, on seeds and mazes that nothing was tuned on.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { createMatch } from '../../dist';
import { check, median, report, snake3310 } from './measure';
import { plainSnakeRate } from './engine';

const FIRST_SEED = 20_001;
const TURNS = ['up', 'right', 'down', 'right'] as const;
const BOTS = ['easy', 'normal', 'hard'] as const;
const thousands = (rate) => `${Number((rate / 1000).toPrecision(3))} thousand a second`;

/** New matches follow each other for half a second. The median of five such runs, after one to warm up. */
function rateOf(optionsFor, each?) {
  let count = 0;
  const run = () => {
    const start = performance.now();
    let steps = 0;
    while (performance.now() - start < 500) {
      const match = createMatch({ seed: FIRST_SEED + (count % 20_000), ...optionsFor(count++) });
      for (let own = 0; match.outcome === 'unfinished' && own < 2000; own++, steps++) {
        each?.(match, own);
        match.step();
      }
    }
    return (1000 * steps) / (performance.now() - start);
  };
  return median(Array.from({ length: 6 }, run).slice(1));
}

const withMaze = (game) => (seed) => ({ game, ...(['snake2', 'duel'].includes(game) && { maze: seed % 6 }) });

export function games() {
  for (const game of ['snake2', 'arcade', 'micro', 'monster', 'duel', 'arena']) {
    const rate = rateOf(withMaze(game), (match, step) => match.steer(TURNS[(step + match.board.score) & 3]));
    report(`${game}, reading the board`, thousands(rate));
  }
}

export function botSpeeds() {
  const plain = plainSnakeRate();
  report('plain Snake II', thousands(plain));
  for (const bot of BOTS) {
    const rate = rateOf((seed) => ({ ...withMaze('duel')(seed), bots: [bot, bot] }));
    const [value, share] = [
      `${thousands(rate)}, 1/${Math.round(plain / rate)} of that`,
      { easy: 40, normal: 100 }[bot],
    ];
    if (share) check(`Duel, two ${bot} bots`, value, `1/${share}`, rate * share >= plain);
    else report(`Duel, two ${bot} bots`, value);
  }
  for (const bot of BOTS)
    report(`Arena, six ${bot} bots`, thousands(rateOf(() => ({ game: 'arena', bots: Array(6).fill(bot) }))));
}

const PYTHON = `
import json, subprocess, sys, time
from snake_env import DuelEnv
command, seed = sys.argv[1:], ${FIRST_SEED}

def rate(name, step):
    start, steps = time.time(), 0
    while time.time() - start < 2:
        steps += step()
    print(name, steps / (time.time() - start), sep="\\t")

engine = subprocess.Popen([*command, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
def ask(kind, matches):
    print(json.dumps({"type": kind, "matches": matches}), file=engine.stdin, flush=True)
    return json.loads(engine.stdout.readline())["matches"]

solo = [{"game": game} for game in ["snake2", "arcade", "micro", "monster"]]
contests = [{"game": game, "bots": [None] + [bot] * rivals} for game, rivals in [("duel", 1), ("arena", 5)] for bot in ${JSON.stringify(BOTS)}]
for options in solo + contests:
    live = []
    def step():
        global live, seed
        live += ask("create", [{**options, "seed": (seed := seed + 1) % 40000} for _ in range(100 - len(live))])
        stepped = ask("step", [{"id": match["id"]} for match in live])
        live = [match for match in stepped if match["board"]["outcome"] == "unfinished"]
        ask("close", [{"id": match["id"]} for match in stepped if match["board"]["outcome"] != "unfinished"])
        return 100
    rate(" against ".join(["engine, " + options["game"], *options.get("bots", [])[-1:]]), step)

for bot in ${JSON.stringify(BOTS)}:
    env = DuelEnv(bot, command)
    env.reset(seed=seed)
    def step():
        if env.step(env.action_space.sample())[2]:
            env.reset()
        return 1
    rate("Gymnasium, against " + bot, step)
    env.close()
`;

/** It needs Gymnasium. The engine is asked about a hundred matches at once, and the environment about one. */
export function fromPython() {
  const cwd = join(__dirname, '../../examples');
  const { stdout, stderr } = spawnSync('python3', ['-B', '-c', PYTHON, ...snake3310()], { cwd, encoding: 'utf8' });
  if (stderr) throw new Error(stderr);
  for (const [name, rate] of stdout
    .trim()
    .split('\n')
    .map((line) => line.split('\t')))
    report(name, thousands(Number(rate)));
}

export function versus() {
  for (const [game, ...bots] of [
    ['duel', 'easy', 'easy'],
    ['duel', 'normal', 'normal'],
    ['duel', 'hard', 'hard'],
    ['arena', ...BOTS, ...BOTS],
  ]) {
    const count = game === 'arena' ? 40 : { easy: 1000, normal: 200, hard: 4 }[bots[0]];
    const [node, ...args] = snake3310(
      'versus',
      ...bots,
      '--game',
      game,
      '--games',
      String(count),
      '--seed',
      String(FIRST_SEED),
      '--jobs',
      '1',
    );
    const start = performance.now();
    if (spawnSync(node, args, { env: {} }).status !== 0) throw new Error('versus failed');
    report(
      `versus, ${count} of ${game}, ${[...new Set(bots)].join(', ')}`,
      `${((performance.now() - start) / 1000).toFixed(1)} s`,
    );
  }
}
