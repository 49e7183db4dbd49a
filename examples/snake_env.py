"""Duel against a built-in bot, as a Gymnasium environment. An episode is one round."""
import json
import shutil
import subprocess

import gymnasium
import numpy

MOVES = ["up", "right", "down", "left"]


class DuelEnv(gymnasium.Env):
    def __init__(self, rival="easy", command=("snake3310",)):
        self.action_space = gymnasium.spaces.Discrete(len(MOVES))
        # A plane each for the walls, the food, your head, your body, the rival's head and its body.
        self.observation_space = gymnasium.spaces.Box(0, 1, (6, 9, 20), numpy.float32)
        # On Windows, npm installs snake3310.cmd, which Popen does not look for.
        program = shutil.which(command[0]) or command[0]
        self.engine = subprocess.Popen([program, *command[1:], "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.rival, self.id = rival, None

    def ask(self, kind, **match):
        print(json.dumps({"type": kind, "matches": [match]}), file=self.engine.stdin, flush=True)
        answer = json.loads(self.engine.stdout.readline())
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer["matches"][0]

    def observe(self, board):
        own, rival = (snake["cells"] for snake in board["snakes"])
        planes = numpy.zeros(self.observation_space.shape, numpy.float32)
        for plane, cells in zip(planes, [board["walls"], board["foods"], own[:1], own[1:], rival[:1], rival[1:]]):
            for cell in cells:
                plane[cell["y"], cell["x"]] = 1
        return planes

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        if self.id:
            self.ask("close", id=self.id)
        seed = int(self.np_random.integers(40_000))
        match = self.ask("create", game="duel", rounds=1, bots=[None, self.rival], seed=seed)
        self.id = match["id"]
        return self.observe(match["board"]), {}

    def step(self, action):
        match = self.ask("step", id=self.id, steer=MOVES[action])
        end = next((event for event in match["events"] if event["type"] == "round"), {})
        reward = {0: 1.0, 1: -1.0}.get(end.get("winner"), 0.0)
        # A vector of environments keeps each field of info in an array of one type, so a draw's winner is -1.
        info = {**end, "winner": -1} if end and end["winner"] is None else end
        return self.observe(match["board"]), reward, bool(end), False, info

    def close(self):
        self.engine.stdin.close()
        self.engine.wait()


gymnasium.register("snake3310/Duel-v0", entry_point=DuelEnv, max_episode_steps=300)
