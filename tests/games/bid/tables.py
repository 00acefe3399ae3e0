"""Positions of Bid Whist, written as the cards that matter."""

import random

from whist.games import PACK_WITH_JOKERS
from whist.games.bid import VARIANT, Deal, Hand, Rules


def dealt(*, kitty="", rules=None, **known):
    """West deals, so North speaks first. Cards that are not named are shared out in turn."""
    piles = [known.get(seat, "").split() for seat in "NESW"] + [kitty.split()]
    named = {card for pile in piles for card in pile}
    spare = [card for card in PACK_WITH_JOKERS if card not in named]
    while spare:
        for pile, size in zip(piles, (12, 12, 12, 12, 6), strict=True):
            if spare and len(pile) < size:
                pile.append(spare.pop())
    return Hand.start(rules or Rules(), Deal(piles[:4], "W", rest=piles[4]))


def after(hand, moves):
    for move in moves.split():
        hand = hand.play(move)
    return hand


def on_lead(bid, named, **known):
    """North has won the bid, and has thrown the kitty back."""
    hand = after(dealt(**known), f"bid:{bid} pass pass pass {named}")
    return after(hand, " ".join(f"discard:{card}" for card in hand.deal.rest))


def numbered(number, **rules):
    game = VARIANT.new_game(**rules)
    return game.start_hand(game.deal(number))


def decisions(level, number, stray=0.0, **rules):
    """Each position of a hand, with a level's decision. That share of the moves are random ones."""
    hand, player, luck = numbered(number, **rules), VARIANT.player(level), random.Random(number)
    while hand.turn:
        decision = player.choose(hand.view(hand.turn))
        yield hand, decision
        if luck.random() < stray:
            hand = hand.play(luck.choice(hand.moves))
        else:
            hand = after(hand, " ".join([decision.move, *decision.then]))
