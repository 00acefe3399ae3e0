"""The tips for a player who is out of the suit led: ruffing and discarding."""

from whist.games.classic.players.reading import ClassicReading, claim
from whist.games.reasons.claims import Claim
from whist.rules import Card, Rank, Suit


def partner_has_it(table: ClassicReading) -> bool:
    """Whether partner's card is good enough to be left alone."""
    if not table.partner_is_winning:
        return False
    is_high = table.best.rank >= Rank.KING or not table.threats(table.left, table.best)
    return is_high or table.place == 3


def _is_discard(table: ClassicReading, card: Card) -> bool:
    """The lowest card of a side suit, and no ace while there is anything else."""
    if card.suit is table.trump or not table.is_lowest(card):
        return False
    others = [table.mine[suit][-1] for suit in table.side_suits]
    return card.rank is not Rank.ACE or all(other.rank is Rank.ACE for other in others)


def _is_free_discard(table: ClassicReading, card: Card) -> bool:
    """A discard where no useful ruff is passed up."""
    return _is_discard(table, card) and (not table.winners or partner_has_it(table))


def _why_over_partner(table: ClassicReading) -> list[Claim]:
    """A learner has been told to leave partner's winner alone, so a ruff of it needs a word."""
    if not table.partner_is_winning:
        return []
    return [claim("partner-in-danger", seat=table.left, best=table.best)]


def ruff_low(table: ClassicReading, card: Card) -> list[Claim]:
    if table.best.suit is table.trump or table.winners[-1:] != [card] or partner_has_it(table):
        return []
    how = "ruff-only" if len(table.trumps) == 1 else "ruff-lowest"
    return [*_why_over_partner(table), claim(how, suit=table.trick.suit_led)]


def ruff_high(table: ClassicReading, card: Card) -> list[Claim]:
    led = table.trick.cards[0].suit
    if table.place == 3 or card not in table.winners or partner_has_it(table):
        return []
    may_be_out = len(table.may_hold(table.left, led)) <= 4 and table.places.may_lack(
        table.left, led
    )
    shut_out = len(table.threats(table.left, table.winners[-1])) - len(
        table.threats(table.left, card)
    )
    if may_be_out and shut_out and card is table.equals(card)[-1]:
        return [claim("ruff-high", seat=table.left, suit=led)]
    return []


def over_ruff(table: ClassicReading, card: Card) -> list[Claim]:
    if table.best.suit is not table.trump or table.partner_is_winning:
        return []
    if table.winners[-1:] != [card]:
        return []
    return [claim("over-ruff", seat=table.trick.winner, best=table.best)]


def waste_no_trump(table: ClassicReading, card: Card) -> list[Claim]:
    if table.winners and not partner_has_it(table):
        return []
    if not table.side_suits:
        return [claim("only-trumps"), claim("lowest-trump")] if table.is_lowest(card) else []
    if table.trumps and not table.partner_is_winning and _is_discard(table, card):
        return [claim("cannot-over-ruff", seat=table.trick.winner), *why_this_suit(table, card)]
    return []


def leave_partners_winner(table: ClassicReading, card: Card) -> list[Claim]:
    if not table.winners or not table.partner_is_winning or not _is_discard(table, card):
        return []
    if table.place == 3:
        return [claim("no-need-to-ruff"), *why_this_suit(table, card)]
    if partner_has_it(table) or table.best.rank >= Rank.TEN:
        return [claim("trust-partner", best=table.best), *why_this_suit(table, card)]
    return []


def keep_strong_trumps(table: ClassicReading, card: Card) -> list[Claim]:
    if table.place != 1 or len(table.trumps) < 4 or not _is_discard(table, card):
        return []
    if table.threats(table.partner, table.best) and not table.is_master(card):
        led = table.best.suit
        how = "left-may-over-ruff" if table.can_ruff(table.left, led) else "doubtful"
        return [claim(how, seat=table.left, suit=led), *why_this_suit(table, card)]
    return []


def discard_weakest(table: ClassicReading, card: Card) -> list[Claim]:
    return _weakest(table, card) if _is_free_discard(table, card) else []


def keep_guards(table: ClassicReading, card: Card) -> list[Claim]:
    return _spare(table, card) if _is_free_discard(table, card) else []


def why_this_suit(table: ClassicReading, card: Card) -> list[Claim]:
    return _weakest(table, card) or _spare(table, card)


def _weakest(table: ClassicReading, card: Card) -> list[Claim]:
    suit, suits = card.suit, table.side_suits
    if len(suits) == 1:
        return [claim("only-discard", suit=suit)]
    if all(needs_every_card(table, each) for each in suits):
        if all(table.is_master(table.mine[each][-1]) for each in suits):
            return [claim("all-winners")]
        return [claim("all-needed")] if suit is discard_order(table)[0] else []
    is_weakest = _prospects(table, suit) == min(_prospects(table, each) for each in suits)
    if not is_weakest or needs_every_card(table, suit):
        return []
    return [claim("weakest", suit=suit) if card.rank < Rank.JACK else claim("hopeless", card=card)]


def _spare(table: ClassicReading, card: Card) -> list[Claim]:
    """Another suit is weaker or as weak, but has no card to give."""
    if needs_every_card(table, card.suit):
        return []
    for suit in sorted(table.side_suits, key=lambda suit: _prospects(table, suit)):
        if needs_every_card(table, suit) and _prospects(table, suit) <= _prospects(
            table, card.suit
        ):
            return [claim("spare", suit=card.suit, kept=suit), _why_kept(table, suit)]
    return []


def _why_kept(table: ClassicReading, suit: Suit) -> Claim:
    top, lowest = table.mine[suit][0], table.mine[suit][-1]
    if table.is_master(lowest):
        return claim("winners-kept", suit=suit)
    return (
        claim("guard", card=top)
        if _is_just_guarded(table, suit)
        else claim("honours-kept", suit=suit)
    )


def _prospects(table: ClassicReading, suit: Suit) -> int:
    """A count of the high cards that have enough others beside them to come to something."""
    above = map(table.higher_out, table.mine[suit])
    return sum(4 - count for count in above if count < min(4, len(table.mine[suit])))


def discard_order(table: ClassicReading) -> list[Suit]:
    """The side suits, the one that can best spare a card first."""
    return sorted(table.side_suits, key=lambda suit: _worth_keeping(table, suit))


def needs_every_card(table: ClassicReading, suit: Suit) -> bool:
    """Whether a discard would throw a likely winner, or leave one to fall under a higher card."""
    cards = table.mine[suit]
    lowest, above = cards[-1], table.higher_out(cards[-1])
    is_likely_winner = lowest.rank >= Rank.TEN and above < min(3, len(cards))
    return not above or is_likely_winner or _is_just_guarded(table, suit)


def _is_just_guarded(table: ClassicReading, suit: Suit) -> bool:
    cards = table.mine[suit]
    above = table.higher_out(cards[0])
    return 1 <= above <= 2 and len(cards) == above + 1


def _worth_keeping(table: ClassicReading, suit: Suit) -> tuple[int, ...]:
    cards = table.mine[suit]
    return (
        cards[-1].rank is Rank.ACE,
        table.is_master(cards[-1]) and not table.opponents_can_ruff(suit),
        needs_every_card(table, suit),
        _prospects(table, suit),
        cards[-1].rank >= Rank.JACK,
        len(cards),
        cards[-1].rank,
    )
