"""How often each level plays German Whist's last 13 tricks perfectly.

    python benchmarks/games/german_endings.py [--hands N]

Normal plays for the stock, and then one level takes both seats. A card is perfect if it leaves
the result unchanged, as a solver with no budget finds it. Forced and equal cards are not counted.
"""

import argparse
import statistics

from whist.bots import LEVELS
from whist.games.arena.match import standard_error
from whist.games.arena.runner import deal_number
from whist.games.german import VARIANT, Hand
from whist.games.german.players.ending import Ending
from whist.games.german.players.hard import BUDGET
from whist.games.german.players.normal import usual
from whist.games.german.players.reading import GermanReading
from whist.games.german.players.solver import Solver
from whist.rules import Card

SEED = 1


def ending(number: int) -> Hand:
    game, normal = VARIANT.new_game(), VARIANT.player("normal")
    hand = game.start_hand(game.deal(number))
    while hand.stock:
        hand = hand.play(normal.choose(hand.view(hand.turn)).move)
    return hand


def result(hand: Hand, solver: Solver) -> int:
    """Seat 1's tricks at the end, with the best play from here."""
    if hand.is_over:
        return hand.tricks_won["1"]
    if hand.trick.plays:
        choose = max if hand.turn == "1" else min
        return choose(result(hand.play(card), solver) for card in hand.moves)
    tricks = solver.tricks(hand.held(hand.turn), hand.held(hand.follower()))
    return hand.tricks_won["1"] + (tricks if hand.turn == "1" else len(hand.held("1")) - tricks)


def losses(hand: Hand, level: str, solver: Solver) -> list[int]:
    """The tricks that each choice gives away."""
    lost = []
    while hand.turn:
        view = hand.view(hand.turn)
        before, hand = hand, hand.play(VARIANT.player(level).choose(view).move)
        if len(GermanReading(view).runs) > 1:
            lost.append(abs(result(hand, solver) - result(before, solver)))
    return lost


def nodes_for_first_lead(hand: Hand) -> int:
    table = GermanReading(hand.view(hand.turn))
    search = Ending(table)
    if not search.is_best(Card(usual(table).move)):
        search.best_cards()
    return search.solver.nodes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--hands", type=int, default=200)
    endings = [ending(deal_number(SEED, index, 0)) for index in range(parser.parse_args().hands)]
    by_level: dict[str, list[list[int]]] = {level: [] for level in LEVELS}
    for hand in endings:
        solver = Solver(hand.trump)
        for level, hands in by_level.items():
            hands.append(losses(hand, level, solver))
    print("| Level | Choices | Perfect | Tricks given away by a player in a hand |")
    print("|---|---|---|---|")
    for level, hands in by_level.items():
        choices, each = [n for lost in hands for n in lost], [sum(lost) / 2 for lost in hands]
        given = f"{statistics.fmean(each):.2f} ± {standard_error(each) or 0:.2f}"
        print(f"| `{level}` | {len(choices):,} | {choices.count(0) / len(choices):.1%} | {given} |")
    nodes = [nodes_for_first_lead(hand) for hand in endings]
    print(
        f"The first lead searches {statistics.fmean(nodes):,.0f} positions on average "
        f"and at most {max(nodes):,}, of a budget of {BUDGET:,}."
    )


if __name__ == "__main__":
    main()
