"""Bid Whist's house rules in plain words."""

from whist.games.bid.house_rules import Rules
from whist.games.house_rules import Summary

_MINUTES_A_HAND = 4.5
_POINTS_A_HAND = 2.8
"""Roughly how fast a game between Normal players nears its target."""

_JOKERS = ("no jokers", "one joker", "two jokers")


def summary(rules: Rules) -> Summary:
    said = [
        _length(rules),
        _pack(rules),
        f"Bids start at {rules.least_bid}"
        + (", and downtown beats uptown." if rules.downtown_beats_uptown else "."),
        rules.throw_jokers and rules.jokers and "At no trump, a joker must go at the first chance.",
        _doubles(rules),
        "The defenders score a set." if rules.defenders_score else "A set costs the bidders.",
    ]
    return Summary([it for it in said if it], _likely_hands(rules) * _MINUTES_A_HAND)


def _length(rules: Rules) -> str:
    if rules.hands:
        return f"{rules.hands} hands."
    loses = "" if rules.defenders_score else f", and minus {rules.target} loses"
    return f"Game is {rules.target}{loses}."


def _pack(rules: Rules) -> str:
    if not rules.kitty:
        return "There is no kitty, and no jokers."
    kitty = "sported" if rules.sport_kitty else "hidden"
    return f"The kitty is {kitty}, and the pack has {_JOKERS[rules.jokers]}."


def _doubles(rules: Rules) -> str:
    if rules.double_no_trump and rules.double_boston:
        return "No trump and a Boston each score double."
    if rules.double_boston:
        return "A Boston scores double, but no trump does not."
    return "No trump scores double." if rules.double_no_trump else "Nothing scores double."


def _likely_hands(rules: Rules) -> float:
    return rules.hands or rules.target / _POINTS_A_HAND
