"""Out of the suit led: ruffing and discarding."""

from collections.abc import Iterator

from whist.bots.classic.reading import Reading
from whist.bots.classic.suggestion import Suggestion
from whist.rules import Card, Rank, Suit


def when_void(table: Reading) -> Iterator[Suggestion]:
    ruffs = [card for card in table.trumps if table.trick.would_win(card)]
    if not table.side_suits:
        yield _only_trumps(table, ruffs)
    elif _partner_has_it(table):
        for card, *_, secret in _discards(table):
            reason = "Partner's card is winning, so this is a discard."
            if ruffs:
                yield Suggestion(card, "leave-partners-winner", reason, secret)
        yield from _discards(table)
    elif ruffs:
        yield from _pass_a_doubtful_trick(table)
        yield _ruff(table, ruffs[-1])
    else:
        yield from _discards(table)


def _partner_has_it(table: Reading) -> bool:
    best = table.trick.winning_card
    if best is None or table.trick.winner is not table.partner:
        return False
    is_high = best.rank >= Rank.KING or not table.threats(table.left, best)
    return is_high or len(table.trick.cards) == 3


def _ruff(table: Reading, card: Card) -> Suggestion:
    best = table.trick.winning_card
    if best and best.suit is table.trump:
        reason = f"Over-ruffing the {best.rank.label}, as cheaply as possible."
        return Suggestion(card, "over-ruff", reason)
    return Suggestion(card, "ruff-low", f"Out of {table.trick.cards[0].suit.label}, so a low ruff.")


def _only_trumps(table: Reading, ruffs: list[Card]) -> Suggestion:
    if ruffs and not _partner_has_it(table):
        return _ruff(table, ruffs[-1])
    card = table.trumps[-1]
    tip = "ruff-low" if card in ruffs else "follow-suit"
    return Suggestion(card, tip, "The cheapest card to spare.", "Only trumps are left.")


def _pass_a_doubtful_trick(table: Reading) -> Iterator[Suggestion]:
    led = table.trick.cards[0]
    if len(table.trick.cards) > 1 or len(table.trumps) < 4 or not table.threats(table.partner, led):
        return
    card = next(_discards(table)).card
    if not table.is_master(card):
        reason = "Letting a doubtful trick pass: partner plays last, and may win it."
        secret = f"A hand with {len(table.trumps)} trumps does better to keep them."
        yield Suggestion(card, "keep-strong-trumps", reason, secret)


def _discards(table: Reading) -> Iterator[Suggestion]:
    """The lowest card of each suit that can spare one, the most easily spared first."""
    suits = sorted(table.side_suits, key=lambda suit: _worth_keeping(table, suit))
    guarded = [suit for suit in suits if _needs_every_card(table, suit)]
    for suit in [suit for suit in suits if suit not in guarded] or suits[:1]:
        card, reason = table.mine[suit][-1], "A discard, from the suit that can best spare a card."
        kept = [table.mine[s][0] for s in guarded if not table.is_master(table.mine[s][0])]
        if kept and suit not in guarded and table.strength(suit) > table.strength(kept[0].suit):
            secret = f"The {kept[0].label} needs its guard."
            yield Suggestion(card, "keep-guards", reason, secret)
        else:
            yield Suggestion(card, "discard-weakest", reason)


def _needs_every_card(table: Reading, suit: Suit) -> bool:
    """Whether a discard would throw a master, or leave a high card to fall under a higher one."""
    cards = table.mine[suit]
    above = table.higher_out(cards[0])
    return table.is_master(cards[-1]) or (1 <= above <= 2 and len(cards) == above + 1)


def _worth_keeping(table: Reading, suit: Suit) -> tuple[int, ...]:
    cards = table.mine[suit]
    length, high_cards = table.strength(suit)
    return (
        cards[-1].rank is Rank.ACE,
        table.is_master(cards[-1]) and not table.opponents_can_ruff(suit),
        _needs_every_card(table, suit),
        high_cards,
        length,
        cards[-1].rank,
    )
