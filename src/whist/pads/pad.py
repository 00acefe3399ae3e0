"""A pad is its names, its rules and its entries. All else is worked out from those."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from whist.games import Game, IllegalMove, Seat, named
from whist.games.scorer import PadQuestion, Scorer, Unanswered
from whist.tables import user_text
from whist.tables.refusal import Invalid, NotFound, Refusal

MOST_PADS = 2000
"""For each person."""
MOST_ENTRIES = 2000

Entry = tuple[int, str, str]
"""One tap: a hand's number, a question's key, and the answer."""


@dataclass(frozen=True)
class Pad:
    id: str
    created: int
    game: str
    rules: dict[str, Any]
    names: tuple[str, ...]
    """Clockwise."""
    entries: tuple[Entry, ...] = ()
    """In the order of the taps. A correction is a later entry, so it can be undone like any."""
    version: int = 1


@dataclass(frozen=True)
class Reckoned:
    """One hand, as far as its entries go."""

    number: int
    dealer: Seat | None
    scorer: Scorer
    problem: str = ""


@dataclass(frozen=True)
class Folded:
    game: Game
    """In a rubber, the one that is being played."""
    scored: list[Reckoned]
    open: Reckoned | None
    """The first hand that cannot be scored yet. None once the game is over."""
    set_aside: int
    """Later hands that have entries. They count again as soon as the game gets to them."""

    def hand(self, number: int) -> Reckoned | None:
        return next((it for it in (*self.scored, self.open) if it and it.number == number), None)

    def question(self, hand: int, key: str) -> PadQuestion | None:
        asked = found.scorer.questions if (found := self.hand(hand)) else []
        return next((it for it in asked if it.key == key), None)


def fold(pad: Pad) -> Folded:
    answers: dict[int, dict[str, str]] = defaultdict(dict)
    for hand, key, value in pad.entries:
        answers[hand][key] = value
    game = named(pad.game).new_game(**pad.rules)
    names = dict(zip(game.rules.seats, pad.names, strict=True))
    scored: list[Reckoned] = []
    unfinished, dealer = None, None
    for number in count(1):
        scorer = Scorer(names, answers[number])
        try:
            dealer = dealer or scorer.seat("dealer", "First dealer:", "Who deals first?", names)
            game = game.entered(dealer, scorer)
        except (Unanswered, IllegalMove) as problem:
            unfinished = Reckoned(number, dealer, scorer, str(problem))
            break
        scored.append(Reckoned(number, dealer, scorer))
        dealer = game.next_dealer
        if game.is_over and not game.in_mid_rubber:
            break
        if game.is_over:
            game = game.next_game(game.rules)
    return Folded(game, scored, unfinished, sum(hand > number for hand in answers))


def new_pad(
    id: str, now: int, game: str, rules: Mapping[str, object], names: Sequence[str], owned: int
) -> Pad:
    """`owned` is how many pads its maker has already."""
    if owned >= MOST_PADS:
        raise Refusal("too_many_pads", f"You have {MOST_PADS:,} score pads. Delete an old one.")
    settled = named(game).rules_type().as_asked({"players": len(names), **rules})
    return Pad(id, now, game, settled.as_json(), _checked(names, settled.players))


def changed(pad: Pad, change: Mapping[str, Any]) -> Pad:
    """A change names the `version` that it was made on, so that if sent twice it counts once."""
    if change["version"] != pad.version:
        raise moved_on()
    match change["type"]:
        case "enter":
            new = _entered(pad, change["hand"], change["key"], change["value"])
        case "undo":
            new = replace(pad, entries=pad.entries[:-1])
        case _:
            new = replace(pad, names=_checked(change["names"], len(pad.names)))
    return replace(new, version=pad.version + 1)


def _entered(pad: Pad, hand: int, key: str, value: str) -> Pad:
    question = fold(pad).question(hand, key)
    if question is None:
        raise Refusal("not_asked", "The pad does not ask that now.")
    option = next((it for it in question.options if it.value == value), None)
    if option is None or option.barred:
        why = question.note if option else "That is not one of the answers."
        raise Refusal("not_allowed", why)
    if option == question.answer:
        return pad
    if len(pad.entries) >= MOST_ENTRIES:
        raise Refusal("pad_full", f"This pad is full, with {MOST_ENTRIES:,} entries.")
    return replace(pad, entries=(*pad.entries, (hand, key, value)))


def _checked(typed: Sequence[str], players: int) -> tuple[str, ...]:
    if len(typed) != players:
        raise Invalid("invalid_request", f"This game needs {players} names.")
    try:
        names = tuple(map(user_text.full_name, typed))
    except ValueError as error:
        raise Invalid("invalid_request", str(error)) from None
    keys = [*map(user_text.name_key, names)]
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            raise Invalid("same_name", f"Two players are called {name}. Add an initial to one.")
    return names


def moved_on() -> Refusal:
    return Refusal("pad_changed", "The pad was changed somewhere else. This is how it stands now.")


def no_such_pad() -> NotFound:
    return NotFound("no_such_pad", "There is no such score pad. It may have been deleted.")
