"""The tips for following suit."""

from whist.games.classic.players.reading import ClassicReading, claim
from whist.games.reasons.claims import Claim
from whist.rules import Card, Rank


def _is_cheapest_winner(table: ClassicReading, card: Card) -> bool:
    return table.winners[-1:] == [card]


def _is_top_winner(table: ClassicReading, card: Card) -> bool:
    """The lowest of the equals that head the suit, where they beat the table."""
    return card in table.winners and card is table.equals(table.winners[0])[-1]


def _keeps_better(table: ClassicReading, card: Card) -> bool:
    return table.is_lowest(card) and not table.is_top_run(card)


def _equal_above(table: ClassicReading, card: Card) -> list[Claim]:
    top = table.equals(card)[0]
    return [] if top is card else [claim("lowest-of-equals", top=top)]


def _as_master(table: ClassicReading, how: str, card: Card) -> list[Claim]:
    """That nobody can beat a king tells where the ace is, so it waits for the end of the hand."""
    why = [] if card.rank is Rank.ACE else [claim("no-higher", card=card)]
    return [claim(how, card=card, best=table.best), *why, *_equal_above(table, card)]


def follow_suit(table: ClassicReading, card: Card) -> list[Claim]:
    if len(table.view.legal_cards) == 1:
        return [claim("only-card", suit=card.suit)]
    if not table.is_lowest(card):
        return []
    if not table.winners:
        return [claim("cannot-win", best=table.best, suit=card.suit)]
    if table.partner_is_winning and card in table.winners and partners_card_will_do(table):
        return [claim("lowest-overtakes", best=table.best, suit=card.suit)]
    return []


def shuts_out(table: ClassicReading, card: Card) -> int:
    """How many more of the next player's possible cards this one beats than the best so far."""
    if table.place == 3:
        return 0
    return len(table.threats(table.left, table.best)) - len(table.threats(table.left, card))


def partners_card_will_do(table: ClassicReading) -> bool:
    """Whether the best card held would shut out no more, or only one more above a queen."""
    shut_out = shuts_out(table, table.winners[0]) if table.winners else 0
    return shut_out <= (table.best.rank >= Rank.QUEEN)


def leave_partners_winner(table: ClassicReading, card: Card) -> list[Claim]:
    if not table.partner_is_winning or not table.is_lowest(card) or card in table.winners:
        return []
    if len(table.view.legal_cards) == 1:
        return []
    if table.place == 3:
        return [claim("partner-has-won", suit=card.suit)]
    is_high = table.best.rank >= Rank.TEN or not table.threats(table.left, table.best)
    if is_high or (table.winners and not shuts_out(table, table.winners[0])):
        return [claim("partner-is-winning", best=table.best, suit=card.suit)]
    return []


def second_hand_low(table: ClassicReading, card: Card) -> list[Claim]:
    if table.place != 1 or not table.winners or not _keeps_better(table, card):
        return []
    to_beat = card if card in table.winners else table.best
    may_win = table.threats(table.partner, to_beat) or table.can_ruff(table.partner, card.suit)
    is_likely = may_win and not table.can_ruff(table.left, card.suit)
    return [claim("second-low" if is_likely else "second-low-alone", suit=card.suit)]


def cover_an_honour(table: ClassicReading, card: Card) -> list[Claim]:
    if table.place != 1 or table.best.rank < Rank.JACK:
        return []
    if table.is_master(card) and _is_top_winner(table, card):
        return _as_master(table, "capture", card)
    return [claim("cover", best=table.best)] if _is_cheapest_winner(table, card) else []


def split_equals(table: ClassicReading, card: Card) -> list[Claim]:
    if table.place != 1 or not _is_top_winner(table, card) or table.is_lowest(card):
        return []
    if len(table.equals(card)) > 1 and 1 <= len(table.threats(table.left, card)) <= 2:
        return [claim("split", seat=table.left), *_equal_above(table, card)]
    return []


def know_the_masters(table: ClassicReading, card: Card) -> list[Claim]:
    if table.place != 1 or not table.is_master(card) or not _is_top_winner(table, card):
        return []
    if table.can_ruff(table.left, card.suit) or table.is_lowest(card):
        return []
    return _as_master(table, "master-now" if table.may_be_ruffed(card.suit) else "master", card)


def third_hand_high(table: ClassicReading, card: Card) -> list[Claim]:
    if table.place != 2 or not _is_top_winner(table, card) or table.is_lowest(card):
        return []
    if table.partner_is_winning and not shuts_out(table, card):
        return []
    if table.threats(table.left, card):
        return [claim("third-high", seat=table.left), *_equal_above(table, card)]
    if table.can_ruff(table.left, card.suit):
        return []
    if table.is_master(card):
        return _as_master(table, "third-master", card)
    enough = claim("third-high-enough", seat=table.left, suit=card.suit)
    return [enough, *_equal_above(table, card)]


def finesse(table: ClassicReading, card: Card) -> list[Claim]:
    """The card under the first gap, where what is missing may not be with the last player."""
    under_gap = [each for each in table.winners if not table.is_top_run(each)]
    if table.place != 2 or not under_gap or card is not table.equals(under_gap[0])[-1]:
        return []
    above = table.higher_out(card)
    gap = above - table.higher_out(table.winners[0])
    if gap > 2 or above > 3 or (above > 1 and card.rank < Rank.TEN):
        return []
    if table.partner_is_winning and not shuts_out(table, card) and not table.is_lowest(card):
        return []
    higher = table.threats(table.left, card)
    in_gap = [each for each in higher if each < table.winners[0]]
    elsewhere = table.may_hold(table.right, card.suit) + table.may_hold(table.partner, card.suit)
    if not set(in_gap) & set(elsewhere):
        return []
    fear = [claim("missing", missing=higher[0])] if len(higher) == 1 else []
    return [claim("finesse", suit=card.suit, seat=table.left), *fear]


def lowest_of_equals(table: ClassicReading, card: Card) -> list[Claim]:
    equals = table.equals(card)
    if len(equals) == 1 or not _is_top_winner(table, card):
        return []
    return [claim("equal-wins", best=table.best, suit=card.suit), *_equal_above(table, card)]


def win_cheaply(table: ClassicReading, card: Card) -> list[Claim]:
    if table.place == 3 and not table.partner_is_winning and _is_cheapest_winner(table, card):
        return [claim("win-cheaply", card=card)]
    return []


def _beats_only_the_table(table: ClassicReading, card: Card) -> bool:
    is_cheapest = _is_cheapest_winner(table, card) and len(table.view.legal_cards) > 1
    return table.place < 3 and is_cheapest and not table.partner_is_winning


def who_has_shown_out(table: ClassicReading, card: Card) -> list[Claim]:
    left, suit = table.left, card.suit
    if not _beats_only_the_table(table, card) or table.may_hold(left, suit):
        return []
    if table.can_ruff(left, suit):
        return [claim("left-may-ruff", seat=left, suit=suit, best=table.best)]
    how = "left-is-out" if table.trump not in (None, suit) else "left-has-none"
    return [claim(how, seat=left, suit=suit)]


def turned_card(table: ClassicReading, card: Card) -> list[Claim]:
    turned, dealer = table.view.turned, table.view.dealer
    if table.place == 3 or card not in table.winners or card is not table.equals(card)[-1]:
        return []
    higher = [other for other in table.unseen[card.suit] if other > card]
    if higher != [turned] or dealer is table.left or table.partner_is_winning:
        return []
    return [claim("turned-elsewhere", turned=turned, seat=dealer)]
