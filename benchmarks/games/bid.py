"""Bid Whist: how each level bids and discards, and its manners as a partner.

    python benchmarks/games/bid.py [--hands N] [--first DEAL] [--rule NAME=VALUE ...] [LEVEL ...]

One level takes all four seats. The habits are worked out here, from the cards.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from math import sqrt

from whist.bots import LEVELS
from whist.cli.match import rules_asked
from whist.games import AnyCard, Decision, Joker, Player, Ranking, parse_card, side_of
from whist.games.bid import VARIANT, Game, Hand, Line, Rules
from whist.games.bid.bids import PASS

FIRST_DEAL = 7_000_000
USUAL = Rules()

Habit = tuple[str, bool]
"""Something that could have happened, and whether it did."""


def is_partner(hand: Hand, seat: str | None) -> bool:
    return seat not in (None, hand.turn) and side_of(seat) == side_of(hand.turn)


def better_cards(ranking: Ranking, card: AnyCard, others: list[AnyCard]) -> list[AnyCard]:
    suit = ranking.suit_of(card)
    return [each for each in others if ranking.suit_of(each) is suit and ranking.beats(each, card)]


def other_hands(hand: Hand) -> list[AnyCard]:
    return [card for seat in hand.rules.seats if seat != hand.turn for card in hand.held(seat)]


def bidding_habits(hand: Hand, decision: Decision, player: Player) -> Iterator[Habit]:
    """A bid over partner is tested by playing the same deal again with a pass."""
    if hand.high_bid and is_partner(hand, hand.high_bid[0]) and len(hand.moves) > 1:
        yield "Bids over partner", decision.move != PASS
        if decision.move != PASS:
            bid, passed = (margin(hand, move, player) for move in (decision.move, PASS))
            yield "Bids over partner, and scores more than by passing", bid > passed
            yield "Bids over partner, and scores less than by passing", bid < passed


def margin(hand: Hand, move: str, player: Player) -> int:
    """What the side whose turn it is gains on the other, if it makes this move."""
    side, hand = side_of(hand.turn), hand.play(move)
    while hand.turn:
        hand = after(hand, player.choose(hand.view(hand.turn)))
    score = Game(hand.rules).record(hand).score
    return 2 * score[side] - sum(score.values())


def after(hand: Hand, decision: Decision) -> Hand:
    return reduce(Hand.play, (decision.move, *decision.then), hand)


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


def habits_in(hand: Hand, decision: Decision, player: Player) -> Iterator[Habit]:
    match hand.stage:
        case "bidding":
            yield from bidding_habits(hand, decision, player)
        case "discarding":
            yield from discarding_habits(hand, decision)
        case "playing":
            yield from playing_habits(hand, decision)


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


def watch(level: str, number: int, rules: Rules = USUAL) -> Iterator[Habit]:
    game = Game(rules)
    hand, player = game.start_hand(game.deal(number)), VARIANT.player(level)
    while hand.turn:
        decision = player.choose(hand.view(hand.turn))
        yield from habits_in(hand, decision, player)
        hand = after(hand, decision)
    yield from results(hand, game.record(hand).sheet[0])


def report(level: str, numbers: range, rules: Rules) -> None:
    seen = Counter(habit for number in numbers for habit in watch(level, number, rules))
    print(f"{level}, {len(numbers)} hands")
    for habit in sorted({name for name, _ in seen}):
        did, could = seen[habit, True], seen[habit, True] + seen[habit, False]
        share = did / could
        error = sqrt(share * (1 - share) / could)
        print(f"  {habit}: {did} of {could}, {100 * share:.1f}% ± {100 * error:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--rule", action="append")
    options = parser.parse_args()
    rules = USUAL.changed(rules_asked(None, options.rule))
    for level in options.levels:
        report(level, range(options.first, options.first + options.hands), rules)


if __name__ == "__main__":
    main()
