"""The discards are one choice, made a card at a time."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from whist.games.bid.players.judgement import with_kitty, worth_keeping
from whist.games.bid.players.reading import claim, claim_under
from whist.games.bid.view import View
from whist.games.cards import AnyCard, Joker, parse_card
from whist.games.decision import Decision
from whist.games.moves import Move, choice_of
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import fitting, tip
from whist.games.timeline import Step
from whist.rules import Suit


class Discards(NamedTuple):
    view: View
    chosen: Collection[AnyCard]

    @property
    def moves(self) -> list[Move]:
        """Those still to be made."""
        return [f"discard:{card}" for card in self.view.hand if card in self.chosen]


@tip("keep-your-best", "Discard what you will miss least")
def keep_your_best(discards: Discards, move: Move) -> list[Claim]:
    """The others hear the same words and see the same tip, whatever the cards are."""
    if move not in discards.moves:
        return []
    return [
        claim_under(discards.view, "first-book"),
        *_what_goes(*discards),
        *_what_stays(*discards),
    ]


def discard_because(view: View, chosen: Collection[AnyCard], *more: Claim) -> Decision:
    discards = Discards(view, chosen)
    move, tip, claims = next(fitting(discards, [keep_your_best], discards.moves))
    return Decision.because(move, tip, [*claims, *more], discards.moves[1:])


def after_discarding(view: View, move: Move) -> View:
    card, left = parse_card(choice_of(move)), view.facts["to_discard"] - 1
    hand = tuple(other for other in view.hand if other is not card)
    step = Step(type="discarded", turn=view.seat, seat=view.seat, move=move, card=card)
    step |= {"held": {view.seat: len(hand)}, "facts": {"to_discard": left}}
    moves = tuple(f"discard:{other}" for other in hand)
    return replace(view, hand=hand, moves=moves, timeline=(*view.timeline, step))


def before_discarding(view: View) -> View:
    hand, steps = with_kitty(view), (it for it in view.timeline if it["type"] != "discarded")
    moves, left = tuple(f"discard:{card}" for card in hand), {view.seat: len(hand)}
    return replace(
        view, hand=hand, moves=moves, cards_left={**view.cards_left, **left}, timeline=(*steps,)
    )


def _what_goes(view: View, chosen: Collection[AnyCard]) -> Iterator[Claim]:
    good, suit_of = worth_keeping(view), view.ranking.suit_of
    if not view.trump and any(isinstance(card, Joker) for card in chosen):
        yield claim("joker-goes")
    if any(card in good for card in chosen if card in view.hand):
        yield claim("too-few-losers")
    elif not any(card in good for card in chosen):
        yield claim("only-losers")
    trumps = [card for card in with_kitty(view) if view.trump and suit_of(card) is view.trump]
    if trumps and not any(card in chosen for card in trumps):
        yield claim("keeps-trumps")


def _what_stays(view: View, chosen: Collection[AnyCard]) -> Iterator[Claim]:
    good, suit_of = worth_keeping(view), view.ranking.suit_of
    has_trumps = view.trump and any(suit_of(card) is view.trump for card in view.hand)
    for suit in Suit:
        kept = [card for card in view.hand if suit_of(card) is suit and card not in chosen]
        if has_trumps and not kept and suit in map(suit_of, chosen):
            yield claim("empties", other=suit)
        elif len(kept) >= 4 and any(card not in good for card in kept):
            yield claim("keeps-length", count=len(kept), other=suit)
