"""The tips for the last 13 tricks, when both hands are known."""

from whist.games.cards import AnyCard
from whist.games.german.players.ending import Ending
from whist.games.german.players.reading import GermanReading
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import tip


def _lengths(table: GermanReading, card: AnyCard) -> tuple[int, int]:
    """Mine and theirs, in this card's suit."""
    return len(table.fellows(card)), len(table.theirs(table.suit_of(card)))


def _top_run(table: GermanReading, card: AnyCard) -> list[AnyCard]:
    """This card and its equals, if it is the highest that I have in its suit."""
    is_top = card is table.fellows(card)[-1]
    return next(run for run in table.runs if card in run) if is_top else []


@tip("take-winners", "Take your winners")
def take_winners(table: GermanReading, card: AnyCard) -> list[Claim]:
    if not table.is_sure(card):
        return []
    if is_solid(table, card):
        return [table.claim("cashes", card)]
    if _lengths(table, card)[1]:
        return table.first_true(card, "sure-lead")
    return [table.claim("runs-trumps" if table.is_trump(card) else "runs", card)]


def is_solid(table: GermanReading, card: AnyCard) -> bool:
    """Whether every round that both can follow to is mine, so that nothing is given up."""
    return table.is_side(card) and 0 < min(_lengths(table, card)) <= len(_top_run(table, card))


@tip("force", "Force out their trumps")
def force(table: GermanReading, card: AnyCard) -> list[Claim]:
    is_void = table.is_side(card) and not _lengths(table, card)[1]
    if is_void and table.theirs(table.view.trump) and card is table.fellows(card)[0]:
        return [table.claim("forces", card)]
    return []


@tip("long-suit", "Work on your long suit")
def long_suit(table: GermanReading, card: AnyCard) -> list[Claim]:
    mine, theirs = _lengths(table, card)
    if not (table.is_side(card) and 0 < theirs < mine and _top_run(table, card)):
        return []
    aim = "long-to-force" if table.theirs(table.view.trump) else "long-to-win"
    return [*_from_the_top(table, card), table.claim(aim, card)]


@tip("drive-out", "Drive out their high cards")
def drive_out(table: GermanReading, card: AnyCard) -> list[Claim]:
    if table.is_side(card) and len(_top_run(table, card)) > len(table.known_beaters(card)) > 0:
        return [*_from_the_top(table, card), table.claim("sequence", card)]
    return []


@tip("draw-trumps", "Draw trumps when you have more")
def draw_trumps(table: GermanReading, card: AnyCard) -> list[Claim]:
    mine, theirs = _lengths(table, card)
    if table.is_trump(card) and 0 < theirs < mine and _top_run(table, card):
        return [*_from_the_top(table, card), table.claim("draws", card)]
    return []


def _from_the_top(table: GermanReading, card: AnyCard) -> list[Claim]:
    return table.first_true(card, "sure-lead") or [table.claim("drives-out", card)]


@tip("win-cheaply", "Win as cheaply as you can")
def win_cheaply(table: GermanReading, card: AnyCard) -> list[Claim]:
    if card not in table.winners[:1]:
        return []
    return table.first_true(card, "ruff-only", "ruff-lowest", "wins-cheaply")


@tip("throw-in", "Give up the lead when it is a burden")
def throw_in(ending: Ending, card: AnyCard) -> list[Claim]:
    return [ending.table.claim("throws-in", card)] if ending.throws_in(card) else []
