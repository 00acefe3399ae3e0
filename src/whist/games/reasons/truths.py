"""When each shared sentence is true of a legal card."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from whist.games.cards import AnyCard

if TYPE_CHECKING:
    from whist.games.reasons.reading import Reading

Truth = Callable[["Reading", AnyCard], object]

ANYWHERE: dict[str, Truth] = {
    "last-card": lambda t, c: len(t.view.hand) == 1,
    "only-card": lambda t, c: len(t.cards) == 1 and t.suit_of(c),
    "no-difference": lambda t, c: len(t.cards) > 1 and len(t.runs) == 1,
    "makes-void": lambda t, c: t.is_side(c) and t.fellows(c) == [c] and t.trumps,
    "held": lambda t, c: t.suit_of(c),
}

ON_LEAD: dict[str, Truth] = {
    "sure-lead": lambda t, c: t.is_sure(c),
    "master-lead": lambda t, c: t.is_master(c) and not t.is_sure(c),
    "highest-lead": lambda t, c: t.suit_of(c) and t.fellows(c)[1:][-1:] == [c],
    "lowest-lead": lambda t, c: t.suit_of(c) and t.fellows(c)[:-1][:1] == [c],
    "leads": lambda t, c: t.suit_of(c),
}

WINNING: dict[str, Truth] = {
    "wins-cheaply": lambda t, c: not t.to_come and c is t.winners[0],
    "wins-last": lambda t, c: not t.to_come,
    "sure-win": lambda t, c: t.to_come and t.is_sure(c),
    "master": lambda t, c: t.is_master(c) and not t.is_sure(c),
    "cheapest-winner": lambda t, c: c is t.winners[0],
    "highest-winner": lambda t, c: (
        t.fellows(c)[1:][-1:] == [c] and len(t.threats(c)) < len(t.threats(t.winners[0]))
    ),
    "beats": lambda t, c: True,
    "ruff-only": lambda t, c: t.is_ruff(c) and t.trumps == [c],
    "ruff-lowest": lambda t, c: t.is_ruff(c) and t.trumps[:-1][:1] == [c],
    "over-ruff": lambda t, c: t.is_ruffed and c is t.winners[0],
    "ruffs": lambda t, c: t.is_ruff(c),
}

LOSING: dict[str, Truth] = {
    "cannot-win": lambda t, c: not t.winners and t.follows(c) and c is t.cards[0],
    "cannot-ruff": lambda t, c: t.is_discard(c) and t.view.trump and not t.trumps and t.is_side_led,
    "cannot-over-ruff": lambda t, c: t.is_discard(c) and t.is_ruffed and t.trumps and not t.winners,
    "cannot-beat": lambda t, c: not t.winners,
    "holds-back": lambda t, c: t.winners,
    "could-ruff": lambda t, c: t.is_discard(c) and t.suit_of(c) and t.winners,
    "discards": lambda t, c: t.is_discard(c) and t.suit_of(c),
    "cheapest-discard": lambda t, c: t.is_discard(c) and t.worth(c) == t.worth(t.cards[0]),
}

SHARED = frozenset({*ANYWHERE, *ON_LEAD, *WINNING, *LOSING})


def is_true(table: "Reading", card: AnyCard, id: str) -> bool:
    if id not in SHARED:
        raise KeyError(f"No shared sentence has the id {id!r}.")
    here = ON_LEAD if table.best is None else WINNING if card in table.winners else LOSING
    truth = ANYWHERE.get(id) or here.get(id)
    return bool(truth and truth(table, card))
