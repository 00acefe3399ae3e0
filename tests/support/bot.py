"""An outside engine for any game, which plays its first legal move: `bot.py [HABIT]`.

It goes wrong in its habit's way from the fifth card of a hand of classic Whist, and so passes the
server's trial. With `classic`, it knows no other game.
"""

import json
import os
import sys

HABIT = sys.argv[1] if sys.argv[1:] else ""


def legal(request):
    if "moves" in request and HABIT != "classic":
        return request["moves"]
    hand, plays = request["hand"], request["plays"]
    trick = plays[len(plays) // 4 * 4 :]
    return [card for card in hand if trick and card[0] == trick[0][0]] or hand


def go_wrong(request, reply):
    while HABIT == "hang":
        print("thinking", file=sys.stderr)
    while HABIT == "flood":
        print("x" * 1000, end="")
    if HABIT == "exit":
        sys.exit("out of cheese")
    if HABIT == "illegal":
        reply["card"] = request["plays"][0]
    if HABIT == "twice":
        print(json.dumps(reply))
    if HABIT == "greedy":
        reply["then"] = [card for card in request["hand"] if card != reply["card"]]
    if HABIT == "wordy":
        reply["reason"] = "<b>finesse</b>\x00\ud800\u202e\n" + "long" * 999


for line in sys.stdin:
    request = json.loads(line)
    reply = {
        "card" if "plays" in request else "move": legal(request)[0],
        "reason": f"Process {os.getpid()}.",
        "detail": f"I was told {' '.join(request)}.",
        "tip": "second-hand-low",
    }
    if len(request.get("plays", ())) >= 4:
        go_wrong(request, reply)
    print(json.dumps(reply), flush=True)
