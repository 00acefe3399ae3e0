"""How well the coach judges cards: python benchmarks/judge.py blunders|hard|beginner [COUNT]

blunders  The share of planted blunders that it calls mistakes.
hard      The share of Hard's own cards that it grades slip or worse.
beginner  Whether its better cards really gain, when Normal plays the true deal out after each.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import sqrt
from statistics import fmean, median, stdev

from whist import Card, Deal, Hand, Seat, SeatView
from whist.bots.hard import play_out
from whist.coach import cards_of, judge_choice
from whist.games.classic.players.hard.impression import varied_worlds
from whist.games.classic.players.levels import player

FIRST_DEAL = 7_100_000_000
BLUNDER = 0.5
LIKELY_BLUNDER = 0.35
FIRST_LOOK, SECOND_LOOK, REFERENCE_WORLDS = 24, 100, 1_200


def finish(hand: Hand, south: str, others: str) -> Hand:
    while hand.turn:
        level = south if hand.turn is Seat.SOUTH else others
        hand = hand.play(player(level).choose(hand.view(hand.turn)).card)
    return hand


def hands(south: str) -> Iterator[Hand]:
    """Whole hands, at tables of Normal and of Hard by turns. Every fifth has no trump."""
    for number in count(FIRST_DEAL):
        deal = Deal.from_number(number)
        deal = deal.with_trump(None) if number % 5 == 4 else deal
        yield finish(Hand.start(deal), south, "hard" if number % 2 else "normal")


def south_turns(hand: Hand) -> list[tuple[Hand, Card]]:
    return [(hand.rewind(index), hand.plays[index]) for index in cards_of(hand, Seat.SOUTH)]


def mean_tricks(
    view: SeatView, cards: Sequence[Card], worlds: int, rng: random.Random
) -> dict[Card, float]:
    """What each card takes, in worlds that the judge never sees."""
    tricks = play_out(view, varied_worlds(view, worlds, rng.getrandbits(64)), cards)
    return dict(zip(cards, tricks.mean(axis=0).tolist(), strict=True))


def plant(view: SeatView, rng: random.Random) -> tuple[Card, float] | None:
    """A blunder and its loss. Two small samples pick a likely one, and a large one decides."""
    rough = mean_tricks(view, view.legal_cards, FIRST_LOOK, rng)
    best = max(rough, key=rough.__getitem__)
    if not (likely := [card for card in rough if rough[best] - rough[card] >= LIKELY_BLUNDER]):
        return None
    card = rng.choice(likely)
    for worlds, least in ((SECOND_LOOK, LIKELY_BLUNDER), (REFERENCE_WORLDS, BLUNDER)):
        tricks = mean_tricks(view, [best, card], worlds, rng)
        if (loss := tricks[best] - tricks[card]) < least:
            return None
    return card, loss


def planted() -> Iterator[tuple[SeatView, Card, float]]:
    rng = random.Random(1)
    for hand in hands("normal"):
        for before, _ in south_turns(hand):
            view = before.view(Seat.SOUTH)
            if len(view.legal_cards) > 1 and (blunder := plant(view, rng)):
                yield view, *blunder


def blunders(wanted: int) -> None:
    judged = [(judge_choice(view, card), loss) for view, card, loss in islice(planted(), wanted)]
    print("Found:", share([known.verdict == "mistake" for known, _ in judged]))
    slight = [known.verdict == "mistake" for known, loss in judged if loss < 0.7]
    print("Of those that lose under 0.7:", share(slight))
    print(
        "Judge's loss minus the reference's:", mean([known.loss - loss for known, loss in judged])
    )
    print("Judge's worlds, median:", median(known.worlds for known, _ in judged))
    for known, loss in judged:
        if known.verdict != "mistake":
            print(f"Missed {loss:.2f}: {known.loss} ± {known.stderr} in {known.worlds} worlds")


def hard(wanted: int) -> None:
    turns = [turn for hand in islice(hands("hard"), wanted) for turn in south_turns(hand)]
    grades = [judge_choice(before.view(Seat.SOUTH), card).grade for before, card in turns]
    chosen = [grade for grade in grades if grade != "forced"]
    print("Slip or worse:", share([grade not in ("forced", "sound") for grade in grades]))
    print("Of those not forced:", share([grade != "sound" for grade in chosen]))
    print("Mistake or blunder:", share([grade in ("mistake", "blunder") for grade in grades]))


def beginner(wanted: int) -> None:
    def south_takes(hand: Hand) -> int:
        return finish(hand, "normal", "normal").tricks_won.ns

    claimed, gained, with_tip = [], [], []
    for hand in islice(hands("easy"), wanted):
        for before, card in south_turns(hand):
            known = judge_choice(before.view(Seat.SOUTH), card)
            if known.better:
                claimed.append(known.loss)
                with_tip.append(known.tip is not None)
                gained.append(
                    south_takes(before.play(known.better)) - south_takes(before.play(card))
                )
    print(f"Easy's mistakes: {len(claimed)} in {wanted} hands. With a tip:", share(with_tip))
    print(f"The judge's loss: {mean(claimed)}. Gained in the true deals: {mean(gained)}")


def mean(values: Sequence[float]) -> str:
    return f"{fmean(values):+.2f} ± {stdev(values) / sqrt(len(values)):.2f}"


def share(outcomes: Sequence[bool]) -> str:
    """With Wilson's 95% interval, which holds near 0% and 100% too."""
    hits, total, z = sum(outcomes), len(outcomes), 1.96
    middle = (hits + z * z / 2) / (total + z * z)
    reach = z * sqrt(hits * (total - hits) / total + z * z / 4) / (total + z * z)
    return f"{hits} of {total}, {hits / total:.1%} ({middle - reach:.1%} to {middle + reach:.1%})"


def main() -> None:
    parts = {"blunders": blunders, "hard": hard, "beginner": beginner}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("count", type=int, nargs="?", default=100, help="blunders, or hands")
    arguments = parser.parse_args()
    parts[arguments.part](arguments.count)


if __name__ == "__main__":
    main()
