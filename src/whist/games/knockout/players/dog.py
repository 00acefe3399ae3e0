"""The dog's one question: to play the card now, or to knock."""

from collections.abc import Iterable

from whist.games.decision import Decision
from whist.games.knockout.hand import KNOCK
from whist.games.knockout.players.reading import KnockoutReading
from whist.games.moves import Move
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import first_fit, tip

FEW_HIGHER = 2
"""With no more than this many above it, a card is as likely to win now as later."""


def usual_move(table: KnockoutReading) -> Move:
    (card,) = table.hand
    if card not in table.winners:
        return KNOCK
    if table.is_sure(card) or (table.best and table.is_side_led):
        return card
    is_good_lead = table.is_side(card) and len(table.higher(card)) <= FEW_HIGHER
    return card if is_good_lead and not table.meets_a_void(card) else KNOCK


@tip("dog-waits", "Knock until your card has a good chance")
def dog_waits(table: KnockoutReading, move: Move) -> list[Claim]:
    return _knocking(table) if move == usual_move(table) == KNOCK else []


@tip("dog-pounces", "As a dog, take your chance when it comes")
def dog_pounces(table: KnockoutReading, move: Move) -> list[Claim]:
    return _playing(table) if move == usual_move(table) != KNOCK else []


def explain(table: KnockoutReading, move: Move, more: Iterable[Claim] = ()) -> Decision:
    if reason := first_fit(table, (dog_waits, dog_pounces), move):
        return reason.decision(*more)
    claims = _knocking(table) if move == KNOCK else _playing(table)
    return Decision.because(move, None, [*claims, *more])


def _knocking(table: KnockoutReading) -> list[Claim]:
    """What it could have beaten is kept secret: it would all but name the card."""
    (card,) = table.hand
    if card not in table.winners:
        why = "dog-would-lose"
    elif table.is_trump(card) and not table.is_ruff(card):
        why = "dog-hopes-to-ruff"
    else:
        why = "dog-may-be-beaten"
    return [table.claim("knocks", card), table.claim(why, card)]


def _playing(table: KnockoutReading) -> list[Claim]:
    (card,) = table.hand
    if table.is_sure(card):
        return [*table.first_true(card, "wins-last", "sure-win", "sure-lead"), *table.safety(card)]
    if card not in table.winners:
        return table.first_true(card, "cannot-beat")
    does = table.first_true(card, "ruffs", "master", "master-lead", "beats", "leads")
    return [
        *does,
        table.claim("suit-may-not-come" if table.is_side(card) else "dog-risks-it", card),
    ]
