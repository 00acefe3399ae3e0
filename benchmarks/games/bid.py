"""Bid Whist: how each level bids and discards, its manners as a partner, and its speed.

    python benchmarks/games/bid.py [--hands N] [--first DEAL] [LEVEL ...]

One level takes all four seats. The habits are worked out here, from the cards.
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from math import sqrt

from whist.bots import LEVELS
from whist.games import AnyCard, Decision, Joker, Ranking, parse_card, side_of
from whist.games.bid import VARIANT, Game, Hand, Line
from whist.games.bid.bidding import plans
from whist.games.bid.bids import BIDS, PASS

FIRST_DEAL = 7_000_000

Habit = tuple[str, bool]
"""Something that could have happened, and whether it did."""


def is_partner(hand: Hand, seat: str | None) -> bool:
    return seat not in (None, hand.turn) and side_of(seat) == side_of(hand.turn)


def better_cards(ranking: Ranking, card: AnyCard, others: list[AnyCard]) -> list[AnyCard]:
    suit = ranking.suit_of(card)
    return [each for each in others if ranking.suit_of(each) is suit and ranking.beats(each, card)]


def other_hands(hand: Hand) -> list[AnyCard]:
    return [card for seat in hand.rules.seats if seat != hand.turn for card in hand.held(seat)]


def bidding_habits(hand: Hand, decision: Decision) -> Iterator[Habit]:
    if hand.high_bid and is_partner(hand, hand.high_bid[0]) and len(hand.moves) > 1:
        yield "Bids over partner", decision.move != PASS
        if bid := BIDS.get(decision.move):
            count = plans(hand.view(hand.turn), bid.direction)[0].books
            yield "... with half a book or more to spare, by the count", count >= bid.books + 0.5


def discarding_habits(hand: Hand, decision: Decision) -> Iterator[Habit]:
    ranking, held, others = hand.trick.ranking, hand.held(hand.turn), other_hands(hand)
    suited = [card for card in held if ranking.suit_of(card)]
    good = {
        card
        for card in suited
        if ranking.suit_of(card) is hand.trump or not better_cards(ranking, card, others)
    }
    six = {parse_card(move.partition(":")[2]) for move in (decision.move, *decision.then)}
    if len(good) <= 12:
        yield "Discards a winner or a trump, with six losers in hand", bool(six & good)


def temptations(hand: Hand) -> Iterator[tuple[str, set[AnyCard]]]:
    """Each rudeness that the position invites, with the cards that would commit it."""
    view, trick, ranking = hand.view(hand.turn), hand.trick, hand.trick.ranking
    legal, led = set(trick.legal_cards(view.hand)), trick.suit_led
    trumps = {card for card in legal if hand.trump and ranking.suit_of(card) is hand.trump}
    opponents = [seat for seat in hand.rules.seats if side_of(seat) != side_of(hand.turn)]
    if trick.best and is_partner(hand, trick.best[0]) and led is not hand.trump:
        is_best = not better_cards(ranking, trick.best[1], [*view.unseen, *view.kitty])
        if len(trick.plays) == 3 or (is_best and led not in view.voids(view.left)):
            yield "Cuts partner's winner", trumps
    if not trick.plays and all(hand.trump in view.voids(seat) for seat in opponents):
        yield "Leads a trump when the opponents have shown out", trumps
    strays = {card for card in legal - trumps if led and ranking.suit_of(card) is not led}
    aces = {card for card in strays if not isinstance(card, Joker) and card[1] == "A"}
    if aces != strays:
        yield "Throws off an ace, with another card to throw", aces


def playing_habits(hand: Hand, decision: Decision) -> Iterator[Habit]:
    for rudeness, cards in temptations(hand):
        if cards and len(cards) < len(hand.moves):
            yield rudeness, decision.move in cards


def habits_in(hand: Hand, decision: Decision) -> Iterator[Habit]:
    stages = {"bidding": bidding_habits, "discarding": discarding_habits, "playing": playing_habits}
    return stages[hand.stage](hand, decision) if hand.stage in stages else iter(())


def results(hand: Hand, line: Line) -> Iterator[Habit]:
    calls = list(hand.bids.values())
    place = list(hand.bids).index(line.bidder)
    is_forced = calls[:3] == [PASS] * 3
    yield "Makes a forced bid" if is_forced else "Makes an unforced bid", line.made
    if place >= 2 and calls[place - 2] != PASS and calls[place - 1] == PASS:
        yield "Makes a bid over partner", line.made
    if line.trump is None:
        yield "Makes a no trump", line.made
    yield "The hand is a Boston", line.boston


def watch(level: str, number: int, seconds: list[float]) -> Iterator[Habit]:
    game: Game = VARIANT.new_game()
    hand, player = game.start_hand(game.deal(number)), VARIANT.player(level)
    while hand.turn:
        view, started = hand.view(hand.turn), time.process_time()
        decision = player.choose(view)
        seconds.append(time.process_time() - started)
        yield from habits_in(hand, decision)
        for move in (decision.move, *decision.then):
            hand = hand.play(move)
    yield from results(hand, game.record(hand).sheet[0])


def report(level: str, numbers: range) -> None:
    seconds: list[float] = []
    seen = Counter(habit for number in numbers for habit in watch(level, number, seconds))
    print(f"{level}, {len(numbers)} hands")
    for habit in sorted({name for name, _ in seen}):
        did, could = seen[habit, True], seen[habit, True] + seen[habit, False]
        share = did / could
        error = sqrt(share * (1 - share) / could)
        print(f"  {habit}: {did} of {could}, {100 * share:.1f}% ± {100 * error:.1f}")
    mean, slow = statistics.fmean(seconds), statistics.quantiles(seconds, n=100)[-1]
    print(f"  CPU a move: mean {1000 * mean:.1f} ms, 99% under {1000 * slow:.0f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--hands", type=int, default=300)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    options = parser.parse_args()
    for level in options.levels:
        report(level, range(options.first, options.first + options.hands))


if __name__ == "__main__":
    main()
