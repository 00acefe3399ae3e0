"""Leading to a trick: the rules in the order that Normal tries them."""

from collections.abc import Iterator

from whist.bots.classic import side_leads, trump_leads
from whist.bots.classic.reading import Reading
from whist.bots.classic.suggestion import Suggestion

_RULES = (
    trump_leads.answer_the_peter,
    trump_leads.return_trumps,
    trump_leads.from_five,
    trump_leads.draw_the_last,
    side_leads.cash_a_ripe_winner,
    side_leads.give_partner_a_ruff,
    side_leads.return_partners_suit,
    side_leads.force_the_strong_hand,
    side_leads.top_of_sequence,
    side_leads.singleton,
    side_leads.long_suit,
    side_leads.up_to_weakness,
    side_leads.through_strength,
    side_leads.cash_a_winner,
    side_leads.least_harm,
)


def leading(table: Reading) -> Iterator[Suggestion]:
    for rule in _RULES:
        yield from rule(table)
