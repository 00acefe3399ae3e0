"""How the coach grades Contract Whist: python benchmarks/contract_review.py [COUNT] [--show]

COUNT errors of each kind are planted in hands played by Normal, one of a kind to a hand. They are
picked here from the cards alone, with no help from the coach's own tests of them. Then each level
plays the first seat of COUNT hands, which are reviewed. Hands have 3 to 7 players and 1 to 7 cards.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice
from statistics import fmean, median, stdev

from judge import share

from whist import Card, Rank
from whist.coach import Verdict, judge_choice
from whist.coach.judge import verdict_on
from whist.games import Move
from whist.games.contract import VARIANT, Deal, Hand, Rules
from whist.games.contract.view import View
from whist.games.deal import deal_out
from whist.rules import PACK

FIRST_DEAL = 7_300_000_000
Planter = Callable[[View], Move | None]


def hand_of(number: int) -> Hand:
    rules = Rules(players=3 + number % 5)
    hands, rest = deal_out(PACK, number, dict.fromkeys(rules.seats, 1 + number % 7))
    dealer = rules.seats[number // 35 % rules.players]
    return Hand.start(rules, Deal(hands, dealer, rest[0].suit, rest[0], rest))


def big_cards(view: View) -> list[Card]:
    return [card for card in view.hand if card.suit is view.trump or card.rank >= Rank.KING]


def bid_too_high(view: View) -> Move | None:
    """One more than all its trumps, aces and kings."""
    return f"bid:{len(big_cards(view)) + 1}" if view.cards > 2 else None


def none_on_good_trumps(view: View) -> Move | None:
    """No tricks, with two trumps of which one is an honour."""
    trumps = [card for card in view.hand if card.suit is view.trump]
    return "bid:0" if len(trumps) > 1 and max(trumps).rank >= Rank.JACK else None


def one_trick_too_many(view: View) -> Move | None:
    """With the bid made, a card that takes the lead where another would duck."""
    winners = [card for card in view.moves if view.trick.would_win(card)]
    can_duck = 0 < len(winners) < len(view.moves)
    return max(winners, key=view.ranking.worth) if can_duck and not need(view) else None


def ducking_too_low(view: View) -> Move | None:
    """With the bid made, a small card where a court card would lose too."""
    losers = [it for it in view.moves if it.suit is view.trick.suit_led]
    losers = [it for it in losers if not view.trick.would_win(it)]
    is_wide = losers and min(losers).rank <= Rank.SIX and max(losers).rank >= Rank.JACK
    return min(losers) if is_wide and not need(view) else None


def letting_a_trick_go(view: View) -> Move | None:
    """Last to play, with no trump left over and a trick still needed, a card that loses."""
    losers = [card for card in view.moves if not view.trick.would_win(card)]
    is_last = len(view.trick.cards) == view.rules.players - 1
    trumps = sum(card.suit is view.trump for card in view.hand)
    could_win = is_last and 0 < len(losers) < len(view.moves)
    return min(losers, key=view.ranking.worth) if could_win and need(view) > trumps else None


def need(view: View) -> int:
    return view.needs(view.seat)


BIDS = (bid_too_high, none_on_good_trumps)
CARDS = (one_trick_too_many, ducking_too_low, letting_a_trick_go)


def planted(plant: Planter) -> Iterator[tuple[View, Move]]:
    for number in count(FIRST_DEAL):
        hand = hand_of(number)
        while hand.turn and (hand.is_bidding or plant in CARDS):
            view = hand.view(hand.turn)
            if view.is_bidding == (plant in BIDS) and (move := plant(view)) in view.moves:
                yield view, move
                break
            hand = hand.play(VARIANT.player("normal").choose(view).move)


def finished(hand: Hand, level: str) -> Hand:
    """With that level, or Hint, in the first seat, and Normal in the others."""
    while seat := hand.turn:
        view = hand.view(seat)
        own = level if seat == "1" else "normal"
        chosen = VARIANT.hint(view).decision if own == "hint" else VARIANT.player(own).choose(view)
        hand = hand.play(chosen.move)
    return hand


def true_gain(hand: Hand, verdict: Verdict) -> int:
    """The first seat's points with the better move, less those with its own, as the cards lay.

    Hard plays the seat on, so this does not rest on the play-outs that the coach goes by.
    """
    assert verdict.from_view.instead
    before, moves = hand.rewind(verdict.index), (verdict.from_view.instead, verdict.move)
    ends = [finished(before.play(move), "hard") for move in moves]
    better, own = (end.rules.points(end.bids["1"], end.tricks_won["1"]) for end in ends)
    return better - own


def tell(view: View, move: Move, said: object) -> None:
    table = f"trump {view.turned}, bids {view.bids}, won {view.tricks_won[view.seat]}"
    print(f"{view.seat} of {view.rules.players}: {table}", *view.trick.cards, "|", *view.hand)
    print(f"    {move}: {said}")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=100)
    parser.add_argument("--show", action="store_true", help="print what the coach says")
    arguments = parser.parse_args()
    for plant in (*BIDS, *CARDS):
        judged, hinted = [], 0
        for view, move in islice(planted(plant), arguments.count):
            judged.append(known := judge_choice(view, move))
            hinted += VARIANT.hint(view).decision.move == move
            if arguments.show:
                tell(view, move, f"{known.grade} {known.loss} {known.cost} {known.reason}")
        found = share([known.instead is not None for known in judged])
        print(f"{plant.__name__}: slip or worse, {found}", dict(Counter(k.grade for k in judged)))
        print(f"    {hinted} of them are what Hint gives")
    for level in ("hint", "hard", "normal", "easy"):
        verdicts, seconds, said, gained = [], [], [], []
        for number in range(FIRST_DEAL, FIRST_DEAL + arguments.count):
            hand, began = finished(hand_of(number), level), time.process_time()
            own = [verdict_on(hand, at, with_hindsight=False) for at in hand.places_of("1")]
            seconds.append(time.process_time() - began)
            verdicts += [it for it in own if it.grade != "forced"]
            for it in (it for it in own if it.from_view.instead):
                said.append(it.from_view.loss)
                gained.append(true_gain(hand, it))
                if arguments.show:
                    tell(hand.rewind(it.index).view("1"), it.move, f"{it.grade}. {it.sentence}")
        found = share([it.from_view.instead is not None for it in verdicts])
        print(
            f"{level}'s choices: slip or worse, {found}", dict(Counter(k.grade for k in verdicts))
        )
        print(f"    a review: median {median(seconds):.2f} s, longest {max(seconds):.2f} s")
        if len(gained) > 1:
            error = stdev(gained) / len(gained) ** 0.5
            print(f"    loss: said {fmean(said):.2f}, as dealt {fmean(gained):.2f} ± {error:.2f}")


if __name__ == "__main__":
    main()
