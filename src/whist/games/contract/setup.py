"""Setting up a position of Contract Whist."""

from typing import cast

from whist.games.contract.house_rules import MOST_CARDS, Rules
from whist.games.positions import setup
from whist.games.positions.position import ImpossiblePosition, Position


class Setup(setup.Setup):
    def rules_for(self, position: Position) -> Rules:
        """Any hand can be set up, whatever the rules say of its size and of how trumps are made."""
        rules, cards = cast(Rules, position.rules), self.cards_each(position)
        if cards > MOST_CARDS:
            raise ImpossiblePosition(f"A hand has at most {MOST_CARDS} cards, not {cards}.")
        rules = rules.changed({"cards": max(cards, rules.cards)})
        if position.turned:
            return rules.changed({"trump": "turned"})
        is_dealt_so = position.trump in rules.fixed_trumps and not rules.turns_a_card(cards)
        return rules if is_dealt_so else rules.changed({"trump": "rotation"})
