"""The tips for leading."""

from whist.games.classic.players.book.custom import heads_a_sequence, heads_equals, which_card
from whist.games.classic.players.book.peter import has_called
from whist.games.classic.players.reading import ClassicReading, claim
from whist.games.reasons.claims import Claim
from whist.rules import Card, Rank, Suit

# Trumps. No tip leads one once the opponents have none.


def _draws(table: ClassicReading, card: Card) -> bool:
    return card.suit is table.trump and table.opponents_may_have_trumps


def answer_the_peter(table: ClassicReading, card: Card) -> list[Claim]:
    if _draws(table, card) and has_called(table, table.partner):
        return [claim("answer"), *which_card(table, card)]
    return []


def return_trumps(table: ClassicReading, card: Card) -> list[Claim]:
    if not _draws(table, card) or not table.may_have_trumps(table.partner):
        return []
    asked = table.trump in table.suits_opened(table.partner)
    return [claim("return-trumps"), *which_card(table, card)] if asked else []


def trumps_from_five(table: ClassicReading, card: Card) -> list[Claim]:
    if _draws(table, card) and table.trump_length >= 5:
        return [claim("five-trumps"), *which_card(table, card)]
    return []


def trumps_from_four(table: ClassicReading, card: Card) -> list[Claim]:
    """Four are enough with something to protect: a long suit, or a high card in another."""
    if (
        not _draws(table, card)
        or table.trump_length != 4
        or len(table.trumps) < 3
        or not table.has_time
    ):
        return []
    for suit in sorted(table.side_suits, key=table.strength, reverse=True):
        cards = table.mine[suit]
        has_a_guarded_honour = (
            table.higher_out(cards[0]) == 1 < len(cards) and cards[0].rank >= Rank.QUEEN
        )
        if len(cards) >= 5 or table.is_master(cards[0]) or has_a_guarded_honour:
            return [claim("four-trumps", suit=suit), *which_card(table, card)]
    return []


def count_the_trumps(table: ClassicReading, card: Card) -> list[Claim]:
    if not _draws(table, card) or not table.is_master(card):
        return []
    out = len(table.trumps_out)
    if out > min(5, 2 * len(table.equals(card)) + 2):
        return []
    count = claim("trump-count" if out > 1 else "one-trump-out", count=out)
    return [claim("draw-with-best", card=card), count]


def two_for_one(table: ClassicReading, card: Card) -> list[Claim]:
    if not _draws(table, card) or table.may_have_trumps(table.partner):
        return []
    both = len(table.trumps_out) >= 2 and all(map(table.may_have_trumps, table.opponents))
    return [claim("two-for-one")] if both else []


def stay_with_trumps(table: ClassicReading, card: Card) -> list[Claim]:
    if _draws(table, card) and table.trump in table.suits_opened(table.view.seat):
        return [claim("go-on-with-trumps"), *which_card(table, card)]
    return []


# The other suits.


def is_safe(table: ClassicReading, suit: Suit) -> bool:
    """Whether this is a side suit that no opponent is known to ruff."""
    return suit is not table.trump and not table.opponents_can_ruff(suit)


def partner_is_no_help(table: ClassicReading, suit: Suit) -> bool:
    """Whether partner has none of a suit and no trump for it, and the opponents hold its best."""
    is_out = not table.may_hold(table.partner, suit) and not table.may_have_trumps(table.partner)
    return is_out and not table.is_master(table.mine[suit][0])


def _is_low(table: ClassicReading, card: Card) -> bool:
    """Whether a card is led for partner to deal with, and not to win by itself."""
    return not table.is_master(card) and not heads_equals(table, card)


def cash_a_winner(table: ClassicReading, card: Card) -> list[Claim]:
    if not table.is_master(card):
        return []
    if card.suit is table.trump and not table.side_suits:
        return [claim("only-trumps"), claim("best-trump", card=card)]
    if not is_safe(table, card.suit):
        return []
    if not table.may_be_ruffed(card.suit):
        return [claim("cash-safely" if table.trump else "cash-no-trump", card=card)]
    may_all_follow = len(table.unseen[card.suit]) >= sum(
        map(table.may_have_trumps, table.opponents)
    )
    return [claim("cash-now", card=card)] if may_all_follow else []


def give_partner_a_ruff(table: ClassicReading, card: Card) -> list[Claim]:
    suit = card.suit
    if suit not in table.view.voids(table.partner) or not table.can_ruff(table.partner, suit):
        return []
    if table.can_ruff(table.right, suit) or table.is_master(card) or not table.is_lowest(card):
        return []
    return [claim("partner-may-ruff", suit=suit)]


def return_partners_suit(table: ClassicReading, card: Card) -> list[Claim]:
    suit = card.suit
    if suit not in table.suits_opened(table.partner) or not is_safe(table, suit):
        return []
    if not table.may_hold(table.partner, suit):
        return []
    return [claim("return-suit", suit=suit), *which_card(table, card)]


def force_the_strong_hand(table: ClassicReading, card: Card) -> list[Claim]:
    suit = card.suit
    for strong, other in (table.opponents, table.opponents[::-1]):
        if not table.can_ruff(strong, suit) or not table.may_hold(other, suit):
            continue
        if table.trump in table.suits_opened(strong) or has_called(table, strong):
            return [claim("force", seat=strong, suit=suit)]
    return []


def top_of_sequence(table: ClassicReading, card: Card) -> list[Claim]:
    if is_safe(table, card.suit) and heads_a_sequence(table, card) and table.may_lose(card):
        return [claim("sequence", suit=card.suit)]
    return []


def drive_out_the_master(table: ClassicReading, card: Card) -> list[Claim]:
    if table.opponents_can_ruff(card.suit) or not heads_equals(table, card):
        return []
    is_one_short = table.higher_out(card) == 1 and table.may_lose(card)
    return [claim("drive-out", suit=card.suit)] if is_one_short else []


def _shortens(table: ClassicReading, card: Card, length: int) -> bool:
    """Whether this suit will be gone while there are trumps to ruff with and rounds to come."""
    suit = card.suit
    if len(table.mine[suit]) != length or not table.trumps or not is_safe(table, suit):
        return False
    return not table.is_master(card) and len(table.unseen[suit]) > 3 * length


def lead_a_singleton(table: ClassicReading, card: Card) -> list[Claim]:
    return [claim("singleton", suit=card.suit)] if _shortens(table, card, 1) else []


def lead_a_doubleton(table: ClassicReading, card: Card) -> list[Claim]:
    if _shortens(table, card, 2) and len(table.trumps) >= 2 and table.higher_out(card) > 1:
        return [claim("doubleton", suit=card.suit), *which_card(table, card)]
    return []


def longest_suit(table: ClassicReading, card: Card) -> list[Claim]:
    suit, length = card.suit, len(table.mine[card.suit])
    others = max((len(table.mine[s]) for s in table.side_suits if s is not suit), default=0)
    if not is_safe(table, suit) or length < max(3, others) or card is table.mine[suit][0]:
        return []
    if partner_is_no_help(table, suit) or not (purpose := _setting_up(table, card)):
        return []
    how = "longest" if length > others else "joint-longest"
    if len(table.trumps) >= length + (length == others):
        how += "-but-trumps"
    elif len(table.trumps) == length:
        how = "joint-longest"
    return [claim(how, suit=suit), *purpose, *which_card(table, card)]


def stay_with_your_suit(table: ClassicReading, card: Card) -> list[Claim]:
    suit = card.suit
    if suit not in table.suits_opened(table.view.seat) or not is_safe(table, suit):
        return stay_with_trumps(table, card)
    if table.is_master(table.mine[suit][0]):
        return []
    if partner_is_no_help(table, suit) or not (purpose := _setting_up(table, card)):
        return []
    return [claim("own-suit", suit=suit), *purpose]


def _setting_up(table: ClassicReading, card: Card) -> list[Claim]:
    """What a low lead may bring: small cards that outlast the others', or a high one saved."""
    cards, suit = table.mine[card.suit], card.suit
    holders = sum(bool(table.may_hold(seat, suit)) for seat in (*table.opponents, table.partner))
    may_outlast = (len(cards) - 1) * holders >= len(table.unseen[suit])
    if len(cards) >= 3 and may_outlast and table.has_time:
        return [claim("small-ones-after-trumps" if table.may_be_ruffed(suit) else "small-ones")]
    if not table.is_top_run(card) and table.higher_out(cards[0]) < len(cards):
        return [claim("high-kept", suit=suit)]
    return []


def up_to_weakness(table: ClassicReading, card: Card) -> list[Claim]:
    suit = card.suit
    if not is_safe(table, suit) or not _is_low(table, card) or not table.has_time:
        return []
    if table.has_shown_weakness(table.right, suit) and table.threats(table.partner, card):
        return [claim("up-to-weakness", seat=table.right, suit=suit)]
    return []


def through_strength(table: ClassicReading, card: Card) -> list[Claim]:
    suit = card.suit
    if suit not in table.suits_opened(table.left) or not is_safe(table, suit):
        return []
    may_cover = all(table.threats(seat, card) for seat in (table.left, table.partner))
    if _is_low(table, card) and may_cover and table.has_time:
        return [claim("through-strength", seat=table.left, suit=suit)]
    return []


def exposed_honour(table: ClassicReading, suit: Suit) -> Card | None:
    """A high card that does better when the suit is led up to it: the king of K-x, A-Q's queen."""
    cards = table.mine[suit]
    for place, card in enumerate(cards[:2]):
        above = table.higher_out(card)
        is_guarded = len(cards) > above
        if above and is_guarded and above + place <= 2 and len(table.equals(card)) == 1:
            return card if table.may_lose(card) else None
    return None


def wait_with_a_tenace(table: ClassicReading, card: Card) -> list[Claim]:
    """Only where the suit left alone is as long as the one led, and so was the natural lead."""
    if table.opponents_can_ruff(card.suit) or exposed_honour(table, card.suit):
        return []
    if card.suit is table.trump and not table.opponents_may_have_trumps:
        return []
    for suit in sorted(table.side_suits, key=table.strength, reverse=True):
        is_natural = is_safe(table, suit) and len(table.mine[suit]) >= len(table.mine[card.suit])
        if is_natural and _is_low(table, card) and (honour := exposed_honour(table, suit)):
            return [claim("wait-in", suit=suit), claim("tenace", card=honour)]
    return []


def both_ruff(table: ClassicReading, suit: Suit) -> bool:
    return all(table.can_ruff(seat, suit) for seat in table.opponents)


def no_ruff_and_discard(table: ClassicReading, card: Card) -> list[Claim]:
    shunned = [suit for suit in table.side_suits if both_ruff(table, suit)]
    if shunned and card.suit not in shunned:
        how = "no-ruff-and-discard" if table.unseen[shunned[0]] else "holds-the-last"
        return [claim(how, suit=shunned[0])]
    return []


def stop_drawing_trumps(table: ClassicReading, card: Card) -> list[Claim]:
    if not table.trumps or card.suit is table.trump or table.opponents_may_have_trumps:
        return []
    return [claim("their-trumps-gone")] if table.trumps_out else []


def lead_what_is_left(table: ClassicReading, card: Card) -> list[Claim]:
    """The suit that risks least, with whatever sets it apart from the others."""
    suit = card.suit
    if risk(table, suit) > min(risk(table, each) for each in Suit if table.mine[each]):
        return []
    return purpose_of_lead(table, card) or [claim("plain-lead", suit=suit)]


def purpose_of_lead(table: ClassicReading, card: Card) -> list[Claim]:
    """Something that a lead achieves or avoids, which no tip names. There may be nothing."""
    suit = card.suit
    if len(table.mine[suit]) == len(table.view.hand):
        return [claim("only-suit", suit=suit), *high_or_low(table, card)]
    ruffers = [seat for seat in table.opponents if table.can_ruff(seat, suit)]
    if len(ruffers) == 1 and table.is_master(card) and table.unseen[suit]:
        return [claim("must-ruff-to-win", seat=ruffers[0], suit=suit)]
    if table.is_master(card) and table.may_be_ruffed(suit):
        return [claim("only-a-trump", card=card), claim("no-higher", card=card)]
    if table.is_master(card) and suit is table.trump and table.opponents_may_have_trumps:
        return [claim("draw-with-best", card=card)]
    return avoided(table, card)


def high_or_low(table: ClassicReading, card: Card) -> list[Claim]:
    """Why this card of its suit, and not another."""
    suit = card.suit
    if len(table.equals(card)) == len(table.mine[suit]):
        return []
    if not table.is_top_run(card):
        return [claim("high-kept", suit=suit)]
    if table.is_master(card):
        return [claim("lead-the-best", card=card)]
    return [claim("lead-high", suit=suit)] if table.may_lose(card) else []


def risk(table: ClassicReading, suit: Suit) -> int:
    """How bad it looks to lead a suit for want of anything better."""
    if suit is table.trump:
        return 3
    if both_ruff(table, suit):
        return 4
    if table.opponents_can_ruff(suit):
        return 2
    return int(partner_is_no_help(table, suit))


def avoided(table: ClassicReading, card: Card) -> list[Claim]:
    """The harm in another suit that this lead does not do."""
    if table.opponents_can_ruff(card.suit):
        return []
    for suit in table.side_suits:
        ruffers = [seat for seat in table.opponents if table.can_ruff(seat, suit)]
        if ruffers:
            return [claim("keep-from-ruff", suit=suit, seat=ruffers[0])]
        if partner_is_no_help(table, suit) and not partner_is_no_help(table, card.suit):
            how = "keep-from-partners-void" if table.trump else "partner-has-none"
            return [claim(how, suit=suit)]
    top = table.mine[card.suit][0]
    if card.suit is not table.trump and table.higher_out(top) > 2 and top.rank < Rank.JACK:
        return [claim("nothing-to-lose", suit=card.suit)]
    return []
