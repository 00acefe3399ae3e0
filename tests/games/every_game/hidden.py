"""What the rules hide from a seat. It is worked out here, not read from a view or a timeline."""

from contextlib import suppress

from whist import IllegalPlay
from whist.games import PACK_WITH_JOKERS


def _stock_seen(hand, seat):
    """Every card that has lain on top, and the lower one of each trick that the seat lost."""
    stock, winners = hand.deal.rest, hand.winners[:13]
    below = [stock[2 * at + 1] for at, winner in enumerate(winners) if seat not in (winner, None)]
    return [*stock[: 2 * len(winners) + 1 : 2], *below]


def _kitty_seen(hand, seat):
    if len(hand.history) < 5:
        return []
    sported = hand.rules.sport_kitty and hand.history[4].startswith("trump")
    return hand.deal.rest if sported or hand.rewind(4).turn == seat else []


REST_SEEN = {"german": _stock_seen, "bid": _kitty_seen}
"""A game that is not listed may show nothing of its rest but the turned card."""


def hidden_cards(variant, hand, seat):
    dealt = dict(zip(hand.rules.seats, hand.deal.hands, strict=True))
    seen = {*dealt.get(seat, ()), *hand.plays, hand.deal.turned}
    seen.update(REST_SEEN.get(variant.name, lambda *_: ())(hand, seat))
    return [
        card for cards in (*dealt.values(), hand.deal.rest) for card in cards if card not in seen
    ]


def another_world(variant, hand, seat, chance):
    """The same hand as far as the seat can tell, with as much changed as a few tries allow."""
    hidden = hidden_cards(variant, hand, seat)
    pairs = [chance.sample(hidden, 2) for _ in range(12 if hidden[1:] else 0)]
    suits = [[card for card in hidden if card[0] == suit] for suit in "SHDC"]
    for cards in suits + pairs:
        becomes = dict(zip(cards, cards[1:] + cards[:1], strict=True))
        deal = hand.deal.stored()
        deal["hands"] = [[becomes.get(card, card) for card in held] for held in deal["hands"]]
        deal["rest"] = [becomes.get(card, card) for card in deal["rest"]]
        hand = _if_legal(variant, hand, deal, becomes)
    return _other_discards(variant, hand, seat, chance)


def _other_discards(variant, hand, seat, chance):
    for place, move in enumerate(hand.history):
        kind, _, card = move.partition(":")
        if kind and card in PACK_WITH_JOKERS and (mover := hand.rewind(place).turn) != seat:
            kept = chance.choice(hand.held(mover) or [card])
            hand = _if_legal(variant, hand, hand.deal.stored(), {card: kept})
    return hand


def _if_legal(variant, hand, deal, becomes):
    parts = (move.rpartition(":") for move in hand.history)
    moves = [kind + colon + becomes.get(card, card) for kind, colon, card in parts]
    with suppress(IllegalPlay):
        return variant.start_hand(hand.rules, deal, moves, hand.standing)
    return hand
