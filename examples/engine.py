"""Plays many games of Snake II at once through "snake3310 engine", and prints how fast that went.

Any arguments are the command to run in place of snake3310.
"""
import json
import random
import shutil
import subprocess
import sys
import time

AT_ONCE, STEPS = 200, 200_000
program, *arguments = sys.argv[1:] or ["snake3310"]
# On Windows, npm installs snake3310.cmd, which Popen does not look for.
program = shutil.which(program) or program
engine = subprocess.Popen([program, *arguments, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def ask(kind, matches):
    engine.stdin.write(json.dumps({"type": kind, "matches": matches}).encode() + b"\n")
    engine.stdin.flush()
    answer = json.loads(engine.stdout.readline())
    if "error" in answer:
        raise RuntimeError(answer["error"])
    return answer["matches"]


def new_games(count):
    return ask("create", [{"game": "snake2", "seed": random.randrange(40_000)} for _ in range(count)])


def choose(board):
    return random.choice(["up", "right", "down", "left"])


games, finished = new_games(AT_ONCE), 0
started = time.perf_counter()
for _ in range(STEPS // AT_ONCE):
    games = ask("step", [{"id": game["id"], "steer": choose(game["board"])} for game in games])
    over = [{"id": game["id"]} for game in games if game["board"]["outcome"] != "unfinished"]
    if over:
        ask("close", over)
        games = [game for game in games if game["board"]["outcome"] == "unfinished"] + new_games(len(over))
        finished += len(over)
print(f"{STEPS / (time.perf_counter() - started):.0f} steps a second, {finished} games finished")
engine.stdin.close()
engine.wait()
