"""House rules as people choose them, and the line that tells them."""

from dataclasses import replace

import pytest

from whist.games import GAMES, named
from whist.games.choosing import line_of, settle, title_of
from whist.rules import InvalidRules

CONTRACT, BID = named("contract"), named("bid")


def ready(title, players=4):
    return CONTRACT.ready_made(players)[title]


@pytest.mark.parametrize("title", CONTRACT.ready_made(4))
def test_a_ready_made_set_keeps_its_title_when_the_players_change(title):
    rules = ready(title)
    for players in (6, 3, 5, 4):
        settled = settle(CONTRACT, rules.as_json(), {"players": players})
        rules = settled.rules
        assert (rules.players, title_of(CONTRACT, rules)) == (players, title)
        assert ("can be 8 at most" in settled.note) == ((title, players) == ("Oh Hell", 6))


def test_rules_are_not_cut_down_for_a_number_who_are_not_going_to_play():
    settled = settle(CONTRACT, {"players": 7, "cards": 12, "hook": False}, {"players": 4})
    assert (settled.rules.cards, settled.note) == (12, "")


def test_rules_that_cannot_be_played_become_the_nearest_that_can_and_say_why():
    more_players = settle(CONTRACT, {"cards": 13, "hook": False}, {"players": 5})
    assert more_players.rules == CONTRACT.new_game(players=5, cards=10, hook=False).rules
    assert "the largest hand can be 10 at most" in more_players.note

    romanian = ready("Romanian Whist")
    seven = settle(CONTRACT, romanian.as_json(), {"players": 7})
    assert seven.rules == replace(romanian, players=7, short_pack=False, cards=7)
    assert "7 need the whole pack" in seven.note and "7 at most" in seven.note
    assert title_of(CONTRACT, seven.rules) is None

    at_odds = settle(BID, {"kitty": False, "jokers": 2}, {})
    assert at_odds.rules.jokers == 0 and "no room for jokers" in at_odds.note
    assert settle(BID, {}, {"kitty": False}).note == ""


@pytest.mark.parametrize("change", [{"cards": 14}, {"players": 9}, {"players": 4.0}, {"jokers": 1}])
def test_a_value_that_is_not_offered_is_refused(change):
    with pytest.raises(InvalidRules):
        settle(CONTRACT, {}, change)


@pytest.mark.parametrize("variant", GAMES.values(), ids=str)
def test_each_value_of_each_rule_has_a_line_of_its_own(variant):
    usual = variant.rules_type()
    others = [
        usual.changed({rule: value})
        for rule, values in usual.choices().items()
        for value in values[1:]
        if rule != "players"
    ]
    assert len({line_of(variant, rules) for rules in [usual, *others]}) == len(others) + 1


def test_the_line_is_in_plain_words():
    assert line_of(CONTRACT, ready("Romanian Whist")) == (
        "24 hands, from 1 card up to 8 and back. Everyone deals the hands of 1 and of 8. "
        "The pack starts at the 7. A card is turned up for trumps, but hands of 8 have none. "
        "If you cannot follow suit, you must trump if you can. "
        "The dealer may not make the bids add up. An exact bid scores its tricks and 5 more; "
        "a miss loses 1 for each trick over or under. It takes about 40 minutes."
    )
    assert line_of(BID, BID.new_game(hands=8, kitty=False).rules) == (
        "8 hands. There is no kitty, and no jokers. Bids start at 3. No trump scores double. "
        "A set costs the bidders. It takes about 35 minutes."
    )


@pytest.mark.parametrize(
    ("rules", "time"),
    [
        ({"cards": 1}, "5 minutes"),
        ({"cards": 13, "up_again": True}, "an hour"),
        ({"cards": 13, "up_again": True, "repeat_ends": True}, "1½ hours"),
    ],
)
def test_the_time_is_rounded(rules, time):
    assert line_of(CONTRACT, CONTRACT.new_game(**rules).rules).endswith(f"about {time}.")


def test_a_rule_is_idle_only_while_it_changes_nothing():
    assert BID.new_game().rules.idle == CONTRACT.new_game().rules.idle == []
    assert BID.new_game(hands=4, jokers=0).rules.idle == ["target", "throw_jokers"]
    assert CONTRACT.new_game(bonus=5).rules.idle == ["zero_bonus"]
