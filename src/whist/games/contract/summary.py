"""Contract Whist's house rules in plain words."""

from whist.games.contract.house_rules import Rules
from whist.games.house_rules import Summary
from whist.rules import PACK

# An easy pace, in seconds. A hand's own are for dealing and scoring it.
_A_HAND, _A_BID, _A_CARD = 20, 5, 3.5

_IN_TURN = "Trumps go hearts, diamonds, clubs, spades"
_A_MISS = {
    "tricks": "a miss scores its tricks",
    "exact": "a miss scores nothing",
    "difference": "a miss loses 1 for each trick over or under",
}


def summary(rules: Rules) -> Summary:
    said = [
        _hands(rules),
        rules.short_pack and f"The pack starts at the {_lowest_rank(rules)}.",
        _trumps(rules),
        rules.must_trump and "If you cannot follow suit, you must trump if you can.",
        "The dealer may not make the bids add up." if rules.hook else "The bids may add up.",
        _scoring(rules),
    ]
    turns = (_A_BID + cards * _A_CARD for cards in rules.hand_sizes)
    seconds = sum(_A_HAND + rules.players * turn for turn in turns)
    return Summary([it for it in said if it], seconds / 60)


def _hands(rules: Rules) -> str:
    hands, most = len(rules.hand_sizes), rules.cards
    if most == 1:
        return f"{hands} hands of one card." if hands > 1 else "One hand of one card."
    way = f"{most} cards down to 1" if rules.start == "high" else f"1 card up to {most}"
    back = " and back" if rules.up_again else ""
    ends = f" Everyone deals the hands of 1 and of {most}." if rules.repeat_ends else ""
    return f"{hands} hands, from {way}{back}.{ends}"


def _lowest_rank(rules: Rules) -> int:
    return min(card.rank for card in PACK if card in rules.pack).value


def _trumps(rules: Rules) -> str:
    if rules.trump != "turned":
        return f"{_IN_TURN}, none." if None in rules.fixed_trumps else f"{_IN_TURN}."
    but = "" if rules.turns_a_card(rules.cards) else f", but hands of {rules.cards} have none"
    return f"A card is turned up for trumps{but}."


def _scoring(rules: Rules) -> str:
    of_none = rules.points(bid=0, tricks=0)
    but = f" ({of_none} for a bid of none)" if of_none != rules.bonus else ""
    return f"An exact bid scores its tricks and {rules.bonus} more{but}; {_A_MISS[rules.scoring]}."
