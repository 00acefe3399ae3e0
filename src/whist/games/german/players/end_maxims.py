"""The maxims of the last 13 tricks, when both hands are known, in Normal's order."""

from whist.games.cards import AnyCard
from whist.games.german.players.reading import Reading
from whist.games.reasons.claims import Claim
from whist.games.reasons.maxims import Maxim


def _lengths(table: Reading, card: AnyCard) -> tuple[int, int]:
    """Mine and theirs, in this card's suit."""
    return len(table.fellows(card)), len(table.theirs(table.suit_of(card)))


def _top_run(table: Reading, card: AnyCard) -> list[AnyCard]:
    """This card and its equals, if it is the highest that I have in its suit."""
    is_top = card is table.fellows(card)[-1]
    return next(run for run in table.runs if card in run) if is_top else []


def _cash(table: Reading, card: AnyCard) -> list[Claim]:
    if not table.is_sure(card):
        return []
    if _lengths(table, card)[1]:
        return table.first_true(card, "sure-lead")
    return [table.claim("runs-trumps" if table.is_trump(card) else "runs", card)]


def _cash_solid_suit(table: Reading, card: AnyCard) -> list[Claim]:
    """One in which every round that both can follow to is mine, so that nothing is given up."""
    if table.is_side(card) and 0 < min(_lengths(table, card)) <= len(_top_run(table, card)):
        return _cash(table, card) and [table.claim("cashes", card)]
    return []


def _force(table: Reading, card: AnyCard) -> list[Claim]:
    is_void = table.is_side(card) and not _lengths(table, card)[1]
    if is_void and table.theirs(table.view.trump) and card is table.fellows(card)[0]:
        return [table.claim("forces", card)]
    return []


def _force_long_trumps(table: Reading, card: AnyCard) -> list[Claim]:
    return _force(table, card) if len(table.trumps) <= len(table.theirs(table.view.trump)) else []


def _long_suit(table: Reading, card: AnyCard) -> list[Claim]:
    mine, theirs = _lengths(table, card)
    if not (table.is_side(card) and 0 < theirs < mine and _top_run(table, card)):
        return []
    aim = "long-to-force" if table.theirs(table.view.trump) else "long-to-win"
    return [*_from_the_top(table, card), table.claim(aim, card)]


def _sequence(table: Reading, card: AnyCard) -> list[Claim]:
    if table.is_side(card) and len(_top_run(table, card)) > len(table.known_beaters(card)) > 0:
        return [*_from_the_top(table, card), table.claim("sequence", card)]
    return []


def _long_trumps(table: Reading, card: AnyCard) -> list[Claim]:
    mine, theirs = _lengths(table, card)
    if table.is_trump(card) and 0 < theirs < mine and _top_run(table, card):
        return [*_from_the_top(table, card), table.claim("draws", card)]
    return []


def _from_the_top(table: Reading, card: AnyCard) -> list[Claim]:
    return table.first_true(card, "sure-lead") or [table.claim("drives-out", card)]


def _win(table: Reading, card: AnyCard) -> list[Claim]:
    if card not in table.winners[:1]:
        return []
    return table.first_true(card, "ruff-only", "ruff-lowest", "wins-cheaply")


def _lose(table: Reading, card: AnyCard) -> list[Claim]:
    if table.winners or not table.is_cheapest(card, table.cards):
        return []
    why = table.first_true(card, "cannot-win", "cannot-ruff", "cannot-beat")
    return [*why, *table.first_true(card, "cheapest-discard")]


_CASH = "take-winners", "Take your winners"
_FORCE = "force", "Force out their trumps"

LEADING = (
    Maxim(*_CASH, _cash_solid_suit),
    Maxim(*_FORCE, _force_long_trumps),
    Maxim("long-suit", "Work on your long suit", _long_suit),
    Maxim("drive-out", "Drive out their high cards", _sequence),
    Maxim("draw-trumps", "Draw trumps when you have more", _long_trumps),
    Maxim(*_FORCE, _force),
    Maxim(*_CASH, _cash),
)
FOLLOWING = (
    Maxim("win-cheaply", "Win as cheaply as you can", _win),
    Maxim("spend-least", "Part with your worst card", _lose),
)
