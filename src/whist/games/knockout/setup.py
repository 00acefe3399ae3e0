"""Setting up a position of Knock-out Whist.

Its terms are the `chooser` who is to name the trump, the seats of any `dogs`, and `life=spent`.
"""

from collections.abc import Mapping
from typing import Any, cast

from whist.games import deal
from whist.games.knockout.deal import Deal
from whist.games.positions import setup
from whist.games.positions.position import Position
from whist.games.seats import Seat


class Setup(setup.Setup):
    def sizes(self, position: Position) -> dict[Seat, int]:
        """Someone who is out is given no cards."""
        out = [seat for seat, cards in position.hands.items() if not cards]
        dogs = self._dogs(position)
        return super().sizes(position) | dict.fromkeys(dogs, 1) | dict.fromkeys(out, 0)

    def needs_trump(self, terms: Mapping[str, str]) -> bool:
        return "chooser" not in terms

    def more_of_deal(self, position: Position) -> dict[str, Any]:
        terms = position.terms
        spent = terms.get("life") == "spent"
        return {"dogs": self._dogs(position), "chooser": terms.get("chooser"), "life_spent": spent}

    def terms_of(self, deal: deal.Deal) -> dict[str, str]:
        deal = cast(Deal, deal)
        life = "spent" if deal.life_spent else None
        terms = {"chooser": deal.chooser, "dogs": ",".join(deal.dogs), "life": life}
        return {name: text for name, text in terms.items() if text}

    def _dogs(self, position: Position) -> list[Seat]:
        """Those who are named, or who hold one card where others hold more."""
        named, has_more = position.terms.get("dogs", "").split(","), self.cards_each(position) > 1
        return [
            seat
            for seat in position.rules.seats
            if seat in named or (has_more and len(position.hands.get(seat, ())) == 1)
        ]
