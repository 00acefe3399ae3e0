"""What every level plays and says on fixed deals, with Hint and a review, as text.

`python -m tests.games.every_game.decisions` records it again, after a change that is meant.
With `FOLDER HANDS` it writes a larger sample there, to compare before and after.
"""

import sys
from pathlib import Path

import whist
from whist import bots, coach
from whist.cli.threads import use_one_thread
from whist.games import GAMES

RECORDED = Path(__file__).with_name("decided")
FIRST_DEAL = 5000


def said(decision, *parts):
    words = [getattr(decision, part) for part in parts]
    return " | ".join([" ".join((decision.move, *decision.then)), decision.tip or "-", *words])


def played_by(variant, level, hands):
    """Hint is asked beside Easy, whose play leads to the oddest positions."""
    game, player = variant.new_game(), variant.player(level)
    for number in range(FIRST_DEAL, FIRST_DEAL + hands):
        hand = game.start_hand(game.deal(number))
        yield f"# {level}, deal {number}"
        while seat := hand.turn:
            decision = player.choose(hand.view(seat))
            yield f"{seat} {said(decision, 'reason', 'detail')}"
            if level == "easy" and seat == game.rules.seats[0]:
                hints = variant.hint(hand.view(seat))
                yield from (f"  Hint: {said(it, 'advice')}" for it in hints if it)
            for move in (decision.move, *decision.then):
                hand = hand.play(move)
        game = variant.new_game() if (game := game.record(hand)).is_over else game


def reviews(hands):
    for number in range(FIRST_DEAL, FIRST_DEAL + hands):
        hand = whist.Hand.start(whist.Deal.from_number(number))
        while hand.turn:
            hand = hand.play(bots.player("easy").choose(hand.view(hand.turn)).card)
        yield f"# South, deal {number}"
        for index in hand.places_of(whist.Seat.SOUTH):
            verdict = coach.verdict_without_hindsight(hand, index)
            yield f"{verdict.card} {verdict.grade} {verdict.from_view.loss} | {verdict.sentence}"


def lines_of(name, hands=1):
    if name == "reviews":
        return list(reviews(hands))
    return [line for level in bots.LEVELS for line in played_by(GAMES[name], level, hands)]


NAMES = (*GAMES, "reviews")

if __name__ == "__main__":
    use_one_thread()
    folder, hands = (Path(sys.argv[1]), int(sys.argv[2])) if sys.argv[1:] else (RECORDED, 1)
    folder.mkdir(exist_ok=True)
    for name in NAMES:
        text = "\n".join(lines_of(name, hands))
        (folder / f"{name}.txt").write_text(f"{text}\n", encoding="utf-8")
