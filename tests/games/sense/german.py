"""The sure things of German Whist. Each gives the moves that keep it. `p` is a `Play`."""

from tests.games.sense.counting import lose_low, win_cheaply
from whist.rules import Rank


def is_small(p):
    """A queen is worth a card that is sure to win it, but not a lead."""
    return p.prize.suit is not p.trump and p.prize.rank < (Rank.KING if p.leads else Rank.QUEEN)


def is_a_good_trade(p, card):
    out = [each for each in p.out if each.suit is p.trump]
    return p.trump not in p.view.voids(p.other) and len(p.above(card)) > len(out) / 2


def small_leads(p):
    if not (p.prize and p.leads and is_small(p)):
        return []
    least = min(map(p.price, p.held))
    small = [card for card in p.sides if card.rank <= Rank.TEN and p.above(card)]
    small += [card for card in p.trumps[:1] if is_a_good_trade(p, card)]
    return [*small, *(card for card in p.held if p.price(card) == least)]


def cheap_for_a_trump(p):
    if not (p.prize and p.best and p.prize.suit is p.trump) or p.is_poor:
        return []
    return [card for card in p.winners if card in p.sides and card.rank <= Rank.KING]


def wins_all(hand, seat, card):
    """By brute force on the real rules: whether this trick and all the rest can be won."""
    won, hand = hand.tricks_won[seat], hand.play(card)
    ends = [hand.play(reply) for reply in hand.moves] if hand.trick.plays else [hand]
    if any(end.tricks_won[seat] == won for end in ends):
        return False
    # A reply that keeps the higher card of a suit is never the worse for one who wants a trick.
    ends = {reply[0]: end for end in ends for reply in end.history[-1:]}.values()
    return all(
        end.is_over or any(wins_all(end, seat, top) for top in tops(end.moves)) for end in ends
    )


def tops(cards):
    return {card.suit: card for card in reversed(cards)}.values()


def takes_the_rest(p):
    if not p.counts or not 4 < len(p.held) <= 6:
        return []
    return [card for card in p.legal if wins_all(p.hand, p.seat, card)]


def takes_most(p):
    tricks = {card: p.takes(card) for card in p.legal if p.counts and len(p.held) <= 4}
    return [card for card in tricks if tricks[card] == max(tricks.values())]


def for_a_prize(thing):
    return lambda p: thing(p) if p.prize and p.best else []


THINGS = {
    "Spend nothing on a small prize": small_leads,
    "Win a trump with a cheap card": cheap_for_a_trump,
    "Duck a poor prize": for_a_prize(lambda p: p.losers if is_small(p) and p.is_poor else []),
    "Win cheaply": for_a_prize(win_cheaply),
    "Lose low": for_a_prize(lose_low),
    "When the rest are yours, take them": takes_the_rest,
    "Play the last four tricks perfectly": takes_most,
}

PROMISES = {}
"""Its certainties are found by brute force already."""
