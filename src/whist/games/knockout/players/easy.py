"""Easy: a beginner, who trusts big cards, hoards trumps and remembers nothing."""

from whist.games.decision import Decision
from whist.games.knockout.hand import KNOCK, call_of
from whist.games.knockout.players import dog, naming
from whist.games.knockout.players.reading import KnockoutReading
from whist.games.knockout.players.tips import LOSING
from whist.games.knockout.view import View
from whist.games.reasons.tips import by_the_book
from whist.rules import Card


class Easy:
    def choose(self, view: View) -> Decision:
        table = KnockoutReading(view)
        if view.trump is None:
            return _name_biggest(table)
        if table.may_knock:
            return _impatient_dog(table)
        if not table.winners or table.no_choice(table.cards[0]):
            return by_the_book(table, LOSING, table.cards)
        return _grab(table) if table.best else _lead_biggest(table)


def _name_biggest(table: KnockoutReading) -> Decision:
    card = Card(max(table.hand, key=lambda card: (table.worth(card), len(table.fellows(card)))))
    if len(table.fellows(card)) == len(table.hand):
        return naming.explain(table, card.suit)
    mistake = [] if naming.is_longest(table, card.suit) else [table.claim("not-longest", card)]
    claims = [table.claim("names-biggest", card), *mistake, *naming.holding(table, card.suit)]
    return Decision.because(call_of(card.suit), None, claims)


def _impatient_dog(table: KnockoutReading) -> Decision:
    move = table.winners[0] if table.winners else KNOCK
    if move == dog.usual_move(table):
        return dog.explain(table, move)
    return Decision.because(move, None, [table.claim("dog-rushes", table.hand[0])])


def _lead_biggest(table: KnockoutReading) -> Decision:
    card = (table.side_cards or table.trumps)[-1]
    claims = [
        table.claim("big-lead" if table.is_highest(card, table.hand) else "big-side-lead", card)
    ]
    if table.is_side(card) and table.meets_a_void(card):
        claims.append(table.claim("into-a-ruff", card))
    return Decision.because(card, None, claims)


def _grab(table: KnockoutReading) -> Decision:
    card, cheapest = table.winners[-1], table.winners[0]
    claims = [table.claim("grabs", card)]
    if table.is_sure(cheapest) and not any({card, cheapest} <= {*run} for run in table.runs):
        claims.append(table.claim("too-dear", card))
    return Decision.because(card, None, claims)
