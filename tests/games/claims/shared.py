"""What each of the shared sentences means. `p` is a `Play`."""


def spelt(cards):
    if len(cards) == 1:
        return f"only the {cards[0].label.partition(' of ')[0]}"
    names = [card.label if "joker" in card.label else card[1] for card in cards]
    return "-".join(reversed(names)).replace("T", "10")


def is_one_of_several(p, place):
    return len(p.mine(p.suit)) > 1 and p.mine(p.suit)[place] is p.card


def only_a_trump_beats(p):
    return p.trump and p.suit is not p.trump and not p.above(p.card) and p.threats(p.card)


def are_apart(p, lower, higher):
    """Whether a card that is still out comes between them."""
    return p.suit_of(lower) is p.suit_of(higher) and {*p.above(lower)} > {*p.above(higher)}


def is_spared(p, kept):
    is_winner = not p.above(kept) and p.above(p.card)
    return kept == p.made and (is_winner or p.price(kept) > p.price(p.card))


IN_A_REVIEW = {
    "won-dearly": lambda p, cheaper: (
        cheaper in p.winners and not p.threats(cheaper) and are_apart(p, cheaper, p.card)
    ),
    "lost-dearly": lambda p: not p.wins and any(are_apart(p, it, p.card) for it in p.losers),
    "trump-wasted": lambda p: not p.wins and p.card in p.trumps and set(p.losers) - set(p.trumps),
    "spares": is_spared,
}

MEANINGS = {
    **IN_A_REVIEW,
    "last-card": lambda p: p.held == (p.card,),
    "only-card": lambda p: p.legal == p.mine(p.suit) == [p.card],
    "no-difference": lambda p: len(p.legal) > 1 and all(map(p.is_equal, p.legal)),
    "sure-lead": lambda p: not p.best and p.suit and not p.threats(p.card),
    "master-lead": lambda p: not p.best and only_a_trump_beats(p),
    "highest-lead": lambda p: not p.best and is_one_of_several(p, -1),
    "lowest-lead": lambda p: not p.best and is_one_of_several(p, 0),
    "leads": lambda p: not p.best,
    "wins-cheaply": lambda p: not p.to_come and p.is_cheapest(p.winners),
    "wins-last": lambda p: not p.to_come and p.wins,
    "sure-win": lambda p: p.wins and p.to_come and not p.threats(p.card),
    "master": lambda p: p.wins and only_a_trump_beats(p),
    "cheapest-winner": lambda p: p.is_cheapest(p.winners),
    "highest-winner": lambda p: p.wins and p.to_come and is_one_of_several(p, -1),
    "beats": lambda p: p.wins,
    "ruff-only": lambda p: p.ruffs and len(p.trumps) == 1,
    "ruff-lowest": lambda p: p.ruffs and is_one_of_several(p, 0),
    "over-ruff": lambda p: p.ruffs and p.is_ruffed and p.is_cheapest(p.winners),
    "ruffs": lambda p: p.ruffs,
    "cannot-win": lambda p: not p.winners and p.suit is p.led and p.is_cheapest(p.legal),
    "cannot-ruff": lambda p: p.is_void and p.trump and not p.trumps and not p.winners,
    "cannot-over-ruff": lambda p: p.is_ruffed and p.discards and p.trumps and not p.winners,
    "cannot-beat": lambda p: not p.winners,
    "holds-back": lambda p: p.winners and not p.wins,
    "could-ruff": lambda p: p.discards and p.winners,
    "discards": lambda p: p.discards,
    "cheapest-discard": lambda p: p.discards and p.is_cheapest(p.held),
    "makes-void": lambda p: p.mine(p.suit) == [p.card] and p.trumps and p.suit is not p.trump,
    "held": lambda p, holding: holding == spelt(p.mine(p.suit)),
}
