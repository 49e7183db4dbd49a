"""A bot for Duel or Arena. Try it with: snake3310 versus "run:python3 bot.py" easy"""
import json
import sys

MOVES = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def choose(board, seat):
    def step(cell, move):
        return (cell[0] + move[0]) % board["width"], (cell[1] + move[1]) % board["height"]

    def cells(points):
        return [(point["x"], point["y"]) for point in points]

    taken = set(cells(board["walls"]))
    for snake in board["snakes"]:
        taken.update(cells(snake["cells"]))
    foods = cells(board["foods"])
    own = cells(board["snakes"][seat]["cells"])

    def cost(direction):
        start = step(own[0], MOVES[direction])
        if start in taken:
            return 9999
        # Spread out from there, counting the steps to every cell that can be reached.
        steps, queue = {start: 0}, [start]
        for cell in queue:
            for move in MOVES.values():
                near = step(cell, move)
                if near not in taken and near not in steps:
                    steps[near] = steps[cell] + 1
                    queue.append(near)
        cramped = max(0, len(own) - len(steps))
        return 100 * cramped + min((steps.get(food, 99) for food in foods), default=0)

    return min(MOVES, key=cost)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "move":
        print(choose(message["board"], message["seat"]), flush=True)
