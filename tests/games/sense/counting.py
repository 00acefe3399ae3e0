"""Counting sure tricks the slow way, a card at a time. `p` is a `Play`."""


def trump_tricks(p, cards, against=None):
    """The fewest that these trumps can take, over every way of capturing them."""
    theirs = [card for card in (p.out if against is None else against) if is_trump(p, card)]

    def fewest(mine, theirs):
        if not mine:
            return 0
        captors = [card for card in theirs if p.beats(card, mine[0])]
        if not captors:
            return 1 + fewest(mine[1:], theirs)
        captor = min(captors, key=p.price)
        return fewest(mine[1:], [card for card in theirs if card is not captor])

    return fewest([card for card in cards if is_trump(p, card)], theirs)


def is_trump(p, card):
    return p.trump is not None and p.suit_of(card) is p.trump


def without(cards, card):
    return [other for other in cards if other is not card]


def after_a_round(p, cards, suit):
    """At worst, only the least card of the suit falls."""
    in_suit = [card for card in cards if p.suit_of(card) is suit]
    return without(cards, min(in_suit, key=p.price, default=None))


def from_the_top(p, mine, out, cutters):
    """Lead unbeatable cards for as long as there is one. `cutters` are the opponents' trumps."""
    for card in sorted(mine, key=p.price, reverse=True):
        suit = p.suit_of(card)
        rivals = [other for other in out if p.suit_of(other) is suit and p.beats(other, card)]
        if is_trump(p, card) and not cutters:
            return 1 + from_the_top(p, without(mine, card), out, cutters)
        if suit and not rivals and (is_trump(p, card) or not cutters):
            left = out if is_trump(p, card) else after_a_round(p, out, suit)
            return 1 + from_the_top(p, without(mine, card), left, after_a_round(p, cutters, suit))
    return 0


def are_equals(p, one, other):
    low, high = sorted((one, other), key=p.price)
    rivals = (*p.out, *p.trick.cards, getattr(p, "prize", None) or low)
    in_suit = (card for card in rivals if p.suit_of(card) is p.suit_of(low))
    between = any(p.price(low) < p.price(card) < p.price(high) for card in in_suit)
    return p.suit_of(low) is p.suit_of(high) and not between


def lose_low(p):
    """A card that cannot win is the lowest of its suit, and under-trumps only if it must."""
    plain = [card for card in p.losers if not is_trump(p, card)] or p.losers
    return [*p.winners, *(c for c in plain if are_equals(p, c, p.mine(p.suit_of(c))[0]))]


def win_cheaply(p):
    """No higher card is spent where a lower one is sure to win."""
    sure = [card for card in p.winners if p.led and not p.threats(card)]
    return [
        card
        for card in p.legal
        if all(p.price(card) <= p.price(low) or are_equals(p, card, low) for low in sure)
    ]
