"""Easy: a beginner, who likes winning tricks, spends big cards freely and remembers nothing."""

from whist.games.cards import AnyCard
from whist.games.decision import Decision
from whist.games.german.players.reading import GermanReading
from whist.games.german.players.tips import is_poor, is_wanted, tips_at
from whist.games.german.view import View
from whist.games.reasons.tips import by_the_book
from whist.rules import Rank


class Easy:
    def choose(self, view: View) -> Decision:
        table = GermanReading(view)
        if table.no_choice(table.cards[0]):
            return _as_it_happens(table, table.cards[0])
        return _follow(table) if table.best else _lead(table)


def _as_it_happens(table: GermanReading, card: AnyCard) -> Decision:
    return by_the_book(table, tips_at(table), [card])


def _likes_prize(table: GermanReading) -> bool:
    return table.view.counting or table.is_trump(table.prize) or table.prize.rank >= Rank.JACK


def _lead(table: GermanReading) -> Decision:
    if not _likes_prize(table):
        return _as_it_happens(table, table.cards[0])
    side_cards = [card for card in table.cards if table.is_side(card)]
    card = (side_cards or table.cards)[-1]
    claims = [table.claim("big-side-lead" if side_cards and table.trumps else "big-lead", card)]
    if not table.view.counting and table.worth(card) > table.worth(table.prize):
        claims.append(table.claim("overpays", card))
    elif table.known_beaters(card):
        claims.append(table.claim("forgets", card))
    return Decision.because(card, None, claims)


def _follow(table: GermanReading) -> Decision:
    """It cannot resist a trick that it can win without ruffing."""
    winner = table.winners[0] if table.winners else None
    if winner is None or (table.is_ruff(winner) and not _likes_prize(table)):
        return _as_it_happens(table, table.cards[0])
    decision = _as_it_happens(table, winner)
    if decision.tip:
        return decision
    claims = [table.claim("cannot-resist", winner)]
    if is_poor(table) and not is_wanted(table):
        claims.append(table.claim("wins-for-nothing", winner))
    elif table.worth(winner) > table.worth(table.prize) and not table.is_trump(table.prize):
        claims.append(table.claim("overpays", winner))
    return Decision.because(winner, None, claims)
