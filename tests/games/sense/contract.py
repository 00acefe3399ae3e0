"""The sure things of Contract Whist. Each gives the moves that keep it. `p` is a `Play`."""

from tests.games.sense.counting import are_equals, is_trump, lose_low, trump_tricks, without


def is_dead(p, card):
    """It wins nothing unless it is led: it is no trump, and no card out is below it in its suit."""
    below = [other for other in p.out if other.suit is card.suit and other.rank < card.rank]
    return not is_trump(p, card) and not below


def tricks_after(p, card):
    """Every number of tricks that may yet come, whatever anyone holds or plays."""
    kept = without(p.held, card)
    later = set(range(trump_tricks(p, kept), len(kept) + 1))
    if card in p.losers:
        return {0} if all(is_dead(p, each) for each in kept) else later
    won = {1 + tricks for tricks in later}
    lost = {n for n in later if n >= trump_tricks(p, p.held)} if p.threats(card) else set()
    return won | lost


def bids_where(p, is_kept):
    return [] if p.card else [move for move in p.hand.moves if is_kept(int(move[4:]))]


def duck_high(p):
    if not p.card or p.wanted or trump_tricks(p, p.held):
        return []
    return [
        card
        for card in p.legal
        if card in p.winners
        or all(
            are_equals(p, card, other) or other.rank < card.rank
            for other in p.losers
            if other.suit is card.suit
        )
    ]


THINGS = {
    "Bid no fewer than your trumps must take": lambda p: bids_where(
        p, lambda bid: bid >= trump_tricks(p, p.held)
    ),
    "Bid none on cards that cannot win": lambda p: bids_where(
        p, lambda bid: not bid and p.hand.bids and all(is_dead(p, card) for card in p.held)
    ),
    "Play the card after which the bid cannot fail": lambda p: [
        card for card in p.legal if tricks_after(p, card) == {p.need}
    ],
    "Play no card that is certain to break the bid": lambda p: [
        card for card in p.legal if p.need in tricks_after(p, card)
    ],
    "With the bid made, duck high": duck_high,
    "With the bid lost, lose low": lambda p: (
        lose_low(p) if p.card and p.is_lost and p.wanted and p.scoring != "exact" else []
    ),
}

PROMISES = {
    "Play the card after which the bid cannot fail": lambda p, end: (
        end.tricks_won[p.seat] == end.bids[p.seat]
    )
}
