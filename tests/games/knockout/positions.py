"""Hands of Knock-out Whist from a few words."""

from whist.games.knockout import Deal, Hand, Rules


def position(hands, moves="", *, dealer=None, dogs_life=True, **deal):
    """`hands` is like "SA S2 / HK / - / D3 D4". The last seat deals, and spades are trumps."""
    held = [cards.replace("-", "").split() for cards in hands.split("/")]
    if "chooser" not in deal:
        deal.setdefault("trump", "S")
    rules = Rules(len(held), dogs_life)
    return Hand.start(rules, Deal(held, dealer or rules.seats[-1], **deal), moves.split())
