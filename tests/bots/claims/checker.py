"""Find the false sentences in a reason. It goes by the text, the cards and the rules alone."""

from inspect import signature

from tests.bots.claims import follows, leads
from tests.bots.claims.reading import read
from whist.rules import Card

ERRORS = {
    "wasted",
    "wasted-trump",
    "second-high",
    "ruffs-partner",
    "ruffs-partners-master",
    "overtakes",
    "overtakes-master",
    "third-low",
    "third-ducks",
    "throws-an-ace",
    "risks-the-rest",
    "ducks",
    "too-dear",
}


def spelt(cards):
    if len(cards) == 1:
        return f"only the {cards[0].rank.label}"
    return "-".join(card.rank.letter.replace("T", "10") for card in cards)


def others_named(p, other):
    """The legal cards that "than ... would" may mean."""
    return [card for card in p.view.legal_cards if card is not p.card and other in called(p, card)]


def called(p, card):
    """What another legal card may be called, beside the one played."""
    kinds = [card.suit.singular] + ["trump"] * (card.suit is p.trump)
    if card.suit is p.suit:
        return [f"a {'higher' if card.rank > p.card.rank else 'lower'} {kind}" for kind in kinds]
    if p.leads:
        return [f"leading a {kind}" for kind in kinds]
    if card.suit is p.trump:
        return ["spending a trump now"]
    return [f"discarding a {card.suit.singular}"]


def is_lowest_of_equals(p, top):
    run = p.equals(p.card)
    return p.card is run[-1] and top in [card.rank for card in run[:-1]]


def may_be_captured(p):
    behind = p.opponents if p.leads else [p.left] * (p.place < 4)
    return any(p.may_hold(seat, card) for seat in behind for card in p.above(p.card))


def needs_every_guard(p, card):
    return card in p.guarded(card.suit) and len(p.mine(card.suit)) - 1 == len(p.above(card))


def is_tenace_card(p, card, before):
    suits = [sentence.named["suit"] for sentence in before if sentence.id == "wait-in"]
    return any(Card.of(suit, card) in p.guarded(suit) for suit in suits)


ANYWHERE = {
    "beginners-mistake": lambda p, before: before and before[-1].id in ERRORS,
    "last-card": lambda p: len(p.view.hand) == 1,
    "only-card": lambda p, suit: p.is_forced and suit is p.suit,
    "only-suit": lambda p, suit: len(p.mine(suit)) == len(p.view.hand),
    "only-trumps": lambda p: len(p.trumps) == len(p.view.hand),
    "lowest-trump": lambda p: p.is_trump and p.is_lowest and len(p.trumps) > 1,
    "more-ruffs": lambda p, other: others_named(p, other) and (p.trumps or p.out(p.trump)),
    "fewer-ruffs": lambda p, other: others_named(p, other) and p.they_may_have_trumps,
    "more-in-suit": lambda p, suit, other: others_named(p, other) and suit is not p.trump,
    "more-in-trumps": lambda p, other: others_named(p, other) and (p.trumps or p.out(p.trump)),
    "more-tricks": lambda p, other: others_named(p, other),
    "counted": lambda p, other: others_named(p, other) and len(p.view.hand) <= 4,
    "little-to-choose": lambda p, other: others_named(p, other),
    "the-rest": lambda p: p.takes_the_rest,
    "risks-the-rest": lambda p: p.has_the_rest and not p.takes_the_rest,
    "unsupported": lambda p, suit: suit is p.suit and may_be_captured(p),
    "into-a-ruff": lambda p, seat, suit: (
        suit is p.suit
        and seat in (p.opponents if p.leads else [p.left] * (p.place < 4))
        and p.is_ready_to_ruff(seat, suit)
    ),
    "all-equal": lambda p, suit: suit is p.suit and len(p.equals(p.card)) == len(p.holding) > 1,
    "lowest-of-equals": is_lowest_of_equals,
    "best-first": lambda p, suit: suit is p.suit and p.is_highest and p.is_master(p.card),
    "no-higher": lambda p: p.is_master(p.card),
    "trump-count": lambda p, count: count == str(len(p.out(p.trump))),
    "one-trump-out": lambda p: len(p.out(p.trump)) == 1,
    "missing": lambda p, missing: missing in [card.rank for card in p.above(p.card)],
    "tenace": is_tenace_card,
    "guard": needs_every_guard,
    "winners-kept": lambda p, suit: p.mine(suit) and p.is_master(p.mine(suit)[-1]),
    "honours-kept": lambda p, suit: p.mine(suit)[-1] in p.guarded(suit),
    "held": lambda p, cards, suit: p.mine(suit) and cards == spelt(p.mine(suit)),
}
MEANINGS = ANYWHERE | leads.MEANINGS | follows.MEANINGS
_ARGUMENTS = {name: list(signature(meaning).parameters)[1:] for name, meaning in MEANINGS.items()}


def is_true(p, sentence, before):
    """`before` is the reason so far, to which "there" and "that" point back."""
    if sentence.id in (follows.MEANINGS if p.leads else leads.MEANINGS):
        return False
    wanted, arguments = _ARGUMENTS[sentence.id], {"before": before}
    # A card that the meaning does not ask about is the one played, the one to beat or the turned.
    on_show = {"card": p.card, "best": p.best, "turned": p.view.turned}
    for field, value in sentence.named.items():
        name, _, part = field.partition(".")
        if name in wanted:
            arguments[name] = value
        elif not on_show[name] or value is not getattr(on_show[name], part, on_show[name]):
            return False
    return bool(MEANINGS[sentence.id](p, **{name: arguments[name] for name in wanted}))


def falsehoods(p, text, speaker="I"):
    """The sentences of a reason that are not true of this play."""
    said = read(text, speaker)
    return [each for place, each in enumerate(said) if not is_true(p, each, said[:place])]
