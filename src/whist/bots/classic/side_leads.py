"""When to lead a side suit, and which card of it."""

from collections.abc import Iterator

from whist.bots.classic.peter import has_called
from whist.bots.classic.reading import Reading
from whist.bots.classic.suggestion import Suggestion
from whist.rules import Card, Suit


def opening_card(table: Reading, cards: list[Card]) -> Card:
    """A master or the top of a sequence; otherwise fourth best, or the lowest of fewer."""
    if table.is_master(cards[0]) or _heads_a_sequence(table, cards[0]):
        return cards[0]
    return cards[:4][-1]


def returning_card(table: Reading, cards: list[Card]) -> Card:
    """A master; otherwise the higher of two, or the lowest of more."""
    return cards[0] if len(cards) <= 2 or table.is_master(cards[0]) else cards[-1]


def _heads_a_sequence(table: Reading, card: Card) -> bool:
    above = table.higher_out(card)
    return above <= 3 and len(table.equals(card)) >= max(2, above)


def _safe_suits(table: Reading) -> list[Suit]:
    """The side suits that no opponent is known to ruff, longest and strongest first."""
    suits = [suit for suit in table.side_suits if not table.opponents_can_ruff(suit)]
    return sorted(suits, key=table.strength, reverse=True)


def cash_a_ripe_winner(table: Reading) -> Iterator[Suggestion]:
    """An unsupported ace is better kept to capture an honour, unless its suit is long."""
    for suggestion in cash_a_winner(table):
        card, suit = suggestion.card, suggestion.card.suit
        if table.rounds(suit) or len(table.equals(card)) > 1 or len(table.mine[suit]) >= 5:
            yield suggestion


def cash_a_winner(table: Reading) -> Iterator[Suggestion]:
    for suit in _safe_suits(table):
        card = table.mine[suit][0]
        if table.is_master(card):
            secret = f"No higher {suit.singular} is out."
            yield Suggestion(card, "cash-a-winner", "Taking a trick while it is safe.", secret)


def give_partner_a_ruff(table: Reading) -> Iterator[Suggestion]:
    for suit in table.side_suits:
        shown_out = suit in table.view.voids(table.partner)
        if (
            shown_out
            and table.can_ruff(table.partner, suit)
            and not table.can_ruff(table.right, suit)
        ):
            reason = f"Partner has shown out of {suit.label}, and may ruff."
            yield Suggestion(table.mine[suit][-1], "give-partner-a-ruff", reason)


def return_partners_suit(table: Reading) -> Iterator[Suggestion]:
    for suit in table.suits_opened(table.partner):
        if suit in _safe_suits(table) and table.may_hold(table.partner, suit):
            card = returning_card(table, table.mine[suit])
            yield Suggestion(card, "return-partners-suit", f"Returning partner's {suit.label}.")


def force_the_strong_hand(table: Reading) -> Iterator[Suggestion]:
    for strong, other in (table.opponents, table.opponents[::-1]):
        if table.trump not in table.suits_opened(strong) and not has_called(table, strong):
            continue
        for suit in table.side_suits:
            shown_out = suit in table.view.voids(strong)
            if shown_out and table.can_ruff(strong, suit) and table.may_hold(other, suit):
                reason = f"{strong.label} has shown strong trumps, and must spend one to win this."
                card = opening_card(table, table.mine[suit])
                yield Suggestion(card, "force-the-strong-hand", reason)


def top_of_sequence(table: Reading) -> Iterator[Suggestion]:
    for suit in _safe_suits(table):
        card = table.mine[suit][0]
        if _heads_a_sequence(table, card):
            reason = "A high lead, to win the trick or drive out a higher card."
            yield Suggestion(card, "top-of-sequence", reason, "It is the top of a sequence.")


def singleton(table: Reading) -> Iterator[Suggestion]:
    if not 1 <= len(table.trumps) <= 3:
        return
    for suit in _safe_suits(table):
        card = table.mine[suit][0]
        if (
            len(table.mine[suit]) == 1
            and len(table.unseen[suit]) >= 7
            and table.higher_out(card) > 1
        ):
            reason = "Leading a short suit, in the hope of a ruff later."
            yield Suggestion(card, "lead-a-singleton", reason)


def long_suit(table: Reading) -> Iterator[Suggestion]:
    suits = _safe_suits(table)
    for suit in suits:
        cards = table.mine[suit]
        if len(cards) >= 4 or (len(cards) == 3 and suit is suits[0]):
            secret = "Fourth best is the card to lead." if len(cards) >= 4 else ""
            reason = "Leading from length, to set up the small cards."
            yield Suggestion(cards[:4][-1], "longest-suit", reason, secret)


def up_to_weakness(table: Reading) -> Iterator[Suggestion]:
    for suit in _safe_suits(table):
        if table.has_shown_weakness(table.right, suit) and table.may_hold(table.partner, suit):
            reason = f"{table.right.label} plays last, and has looked weak in {suit.label}."
            yield Suggestion(table.mine[suit][-1], "up-to-weakness", reason)


def through_strength(table: Reading) -> Iterator[Suggestion]:
    for suit in table.suits_opened(table.left):
        if suit in _safe_suits(table) and table.may_hold(table.left, suit):
            reason = f"{table.left.label} first led {suit.label}, and must play before partner."
            yield Suggestion(table.mine[suit][-1], "through-strength", reason)


def least_harm(table: Reading) -> Iterator[Suggestion]:
    """A lead for any hand at all."""
    both_ruff = [s for s in table.side_suits if all(table.can_ruff(o, s) for o in table.opponents)]
    one_ruffs = [s for s in table.side_suits if table.opponents_can_ruff(s) and s not in both_ruff]
    leads = [table.mine[suit][-1] for suit in _safe_suits(table) or one_ruffs]
    if not leads:
        leads = [opening_card(table, table.trumps)] if table.trumps else []
    for card in leads or [table.mine[suit][-1] for suit in both_ruff]:
        if both_ruff and card.suit not in both_ruff:
            reason = "Keeping off a suit that would let one opponent ruff and the other discard."
            secret = f"Both opponents are out of {both_ruff[0].label}."
            yield Suggestion(card, "no-ruff-and-discard", reason, secret)
        elif table.trumps and card.suit is not table.trump and not table.opponents_may_have_trumps:
            reason = "A side suit: there is no call to draw more trumps."
            yield Suggestion(card, "stop-drawing-trumps", reason, "The opponents have none left.")
        else:
            yield Suggestion(card, "lead-what-is-left", "The lead that looks to cost least.")
