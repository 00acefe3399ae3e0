"""What a seat knows of the cards that it cannot see."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from whist.games.cards import AnyCard
from whist.games.seats import Seat
from whist.games.view import View

BySeat = Mapping[Seat, Collection[AnyCard]]


@dataclass(frozen=True)
class Pocket:
    """Some of a seat's cards. It may have several, such as those drawn since it showed out."""

    seat: Seat
    size: int
    barred: Collection[AnyCard] = ()
    """The cards that cannot be among them."""


@dataclass(frozen=True)
class Hidden:
    cards: Sequence[AnyCard]
    """Those whose place is in doubt. What the pockets leave is the stock, kitty or undealt rest."""
    pockets: Sequence[Pocket]
    known: BySeat = field(default_factory=dict)
    """What other seats surely hold, besides their pockets."""

    @classmethod
    def of(
        cls, view: View, known: BySeat | None = None, held_or_put_away: BySeat | None = None
    ) -> Self:
        """The unseen cards, with nobody holding a suit that they have shown out of.

        `known` cards were seen going into a hand. So were those `held_or_put_away`, such as a
        sported kitty, but they may since have joined the rest. Either may list played cards.
        """
        known = _unplayed(view, known or {})
        shown = _unplayed(view, held_or_put_away or {})
        owners = {card: seat for seat, cards in shown.items() for card in cards}
        cards = (*view.unseen, *owners)

        def pocket(seat: Seat) -> Pocket:
            barred = {card for card, owner in owners.items() if owner != seat}
            barred.update(*(view.ranking.best_first(suit, cards) for suit in view.voids(seat)))
            return Pocket(seat, view.cards_left[seat] - len(known.get(seat, ())), barred)

        return cls(cards, [pocket(seat) for seat in view.rules.seats if seat != view.seat], known)


def _unplayed(view: View, cards: BySeat) -> BySeat:
    return {
        seat: [card for card in held if card not in view.played]
        for seat, held in cards.items()
        if seat != view.seat
    }
