"""House rules as people choose them: one change at a time, and told in plain words."""

from collections.abc import Mapping
from dataclasses import dataclass

from whist.games.errors import Misfit
from whist.games.house_rules import Rules
from whist.games.variant import Variant


@dataclass(frozen=True)
class Settled:
    rules: Rules
    note: str
    """Why they are not quite what was asked for. Empty if they are."""


def settle(variant: Variant, rules: Mapping[str, object], change: Mapping[str, object]) -> Settled:
    """The playable rules that are nearest to `rules` after a change.

    A ready-made set is kept by its title when only the number of players changes.
    """
    before = _fitted(variant.rules_type(), rules)
    if change.keys() != {"players"}:
        after = _fitted(before.rules, change)
        return Settled(after.rules, after.note or before.note)
    # In one step, so that nothing is cut down to suit a number who are not going to play.
    after = _fitted(variant.rules_type(), {**rules, **change})
    sets = variant.ready_made(after.rules.players)
    return Settled(sets.get(title_of(variant, before.rules) or "", after.rules), after.note)


def title_of(variant: Variant, rules: Rules) -> str | None:
    """That of the ready-made set which these rules are."""
    sets = variant.ready_made(rules.players)
    return next((title for title, ready in sets.items() if ready == rules), None)


def line_of(variant: Variant, rules: Rules) -> str:
    """What will be played, and about how long it takes."""
    sentences, minutes = variant.summary(rules)
    return " ".join([*sentences, f"It takes about {_duration(minutes)}."] if minutes else sentences)


def _fitted(rules: Rules, change: Mapping[str, object]) -> Settled:
    try:
        return Settled(rules.as_asked(change), "")
    except Misfit as misfit:
        fitted = _fitted(rules, {**change, **misfit.remedy})
        return Settled(fitted.rules, f"{misfit} {fitted.note}".strip())


def _duration(minutes: float) -> str:
    """No more exact than the estimate is."""
    if minutes < 52.5:
        return f"{max(5, 5 * round(minutes / 5))} minutes"
    hours, quarters = divmod(round(minutes / 15), 4)
    return "an hour" if (hours, quarters) == (1, 0) else f"{hours}{' ¼½¾'[quarters].strip()} hours"
