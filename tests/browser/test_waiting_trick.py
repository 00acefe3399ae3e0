"""With the setting, a trick lies until it is tapped. In deal 1002 South ends the first."""

import pytest
from playwright.sync_api import expect

from tests.browser.family import Friends, hears, sit_down
from tests.browser.geometry import faults_by_size, in_each_window
from tests.browser.test_first_hand import CARDS, resume
from tests.browser.test_spoken import heard, listen
from tests.support.client import Client, eventually

# No tap is the second half of a double one, and the page's patience ends when the test says.
_UNHURRIED = """
let now = 0;
performance.now = () => (now += 1000);
const quickTimeout = setTimeout;
window.setTimeout = (action, wait) => {
  if (wait == 20000) window.losePatience = action;
  return quickTimeout(action, wait == 20000 ? 1e9 : wait);
};
"""


def prepare(visitor, **settings):
    visitor.remember(trickWaits=True, **settings)
    visitor.run_first(_UNHURRIED)


def lying(visitor):
    """The trick that waits. Its usual pause is over many times before this returns."""
    expect(visitor.button("Go on")).to_be_visible()
    cards = visitor.cards(".played")
    visitor.page.wait_for_timeout(60)
    assert visitor.cards(".played") == cards and not visitor.cards(".legal")
    return cards


def test_a_trick_waits_through_a_reload_for_a_tap_or_a_key_and_so_does_the_last(visitor):
    prepare(visitor, playLoneCard=True)
    visitor.open_deal(1002)
    page = visitor.page
    visitor.click_card("D2")
    first = lying(visitor)
    expect(visitor.status).to_contain_text("with the king of diamonds. Tap to go on.")
    assert faults_by_size(visitor) == {} and visitor.axe_violations() == []
    page.reload()
    assert lying(visitor) == first

    # A tap that lands on a card only gathers the trick.
    visitor.click_card("CA")
    expect(page.locator(".pile .card")).to_have_count(1)
    assert "CA" in visitor.cards()

    visitor.look_away()
    while len((view := visitor.api.await_turn(visitor.table))["hand"]) > 1:
        visitor.api.act(visitor.table, "play", card=view["legal"][0])
    page.reload()
    assert lying(visitor) == visitor.view["plays"][-4:]
    page.keyboard.press("Space")
    expect(visitor.result).to_be_visible()
    assert visitor.view["hand_number"] == 1


def test_say_my_hand_keeps_its_place_while_a_trick_waits_and_counts_it(visitor):
    prepare(visitor)
    listen(visitor, trickWaits=True)
    visitor.open_deal(1002)
    places = in_each_window(visitor, visitor.button("Say my hand").bounding_box)
    visitor.click_card("D2")
    trick = lying(visitor)
    for size, place in in_each_window(visitor, visitor.button("Say my hand").bounding_box).items():
        assert place == pytest.approx(places[size], abs=2), size
    assert faults_by_size(visitor) == {}
    visitor.click("Say my hand")
    heard(visitor, "with the king of diamonds. Tricks won: You and North 1. Tap to go on.")
    assert lying(visitor) == trick


def test_friends_play_on_and_are_not_kept_waiting_for_long(visitor, visit):
    friends, watcher, spectator = Friends(visitor.url, "whist", 4), visit(), Client(visitor.url)
    seat = friends.view["turn"]
    spectator.act(friends.table, "join", name="Watcher")
    for each, client in [(visitor, friends.at[seat]), (watcher, spectator)]:
        prepare(each)
        sit_down(each, client, friends.table)
        each.page.locator(".cloth").wait_for()

    def play_a_trick():
        friends.move()
        while len(friends.view["plays"]) % 4:
            friends.move()
        friends.play_until(seat)
        hears(visitor, "You are next. Tap to go on.")
        return lying(visitor)

    assert play_a_trick() == lying(watcher) == friends.view["plays"][:4]
    visitor.page.evaluate("losePatience()")
    assert visitor.await_turn()

    # A friend's question is not kept behind the trick, which stays in sight.
    trick = play_a_trick()
    friend = next(client for client in friends.at.values() if client is not friends.at[seat])
    friend.act(friends.table, "take_back", ask=True)
    visitor.click("Refuse")
    assert lying(visitor) == trick

    # A tap starts the minute after which the others may have a stand-in.
    with visitor.page.expect_request("**/actions") as sent:
        visitor.page.keyboard.press("Enter")
    assert sent.value.post_data_json["type"] == "here"
    assert visitor.await_turn() and len(visitor.cards()) == 11

    # Nobody waits for a spectator, who is moved on once the play is well ahead.
    assert lying(watcher) == friends.view["plays"][:4]
    play_a_trick()
    play_a_trick()
    eventually(lambda: watcher.cards(".played.wins") != friends.view["plays"][:4])
    expect(watcher.page.locator(".pile .card")).not_to_have_count(0)


def test_at_leisure_a_trick_waits_for_as_long_as_it_takes(visitor):
    friends = Friends(visitor.url, "german", 2)
    leader = friends.at[friends.view["turn"]]
    leader.act(friends.table, "keep", name="Sundays", leisure=True)
    prepare(visitor)
    sit_down(visitor, leader, friends.table)
    visitor.await_turn()
    visitor.play_card()
    eventually(lambda: friends.view["plays"])
    friends.move()
    friends.play_until(leader.view(friends.table)["seat"])
    expect(visitor.status).to_contain_text("You are next. Tap to go on.")
    assert lying(visitor) == friends.view["plays"][:2]
    assert visitor.page.evaluate("'losePatience' in window") is False
    leader.act(friends.table, "keep", leisure=False)
    visitor.page.wait_for_function("() => 'losePatience' in window", polling=20)


def test_in_the_guided_hand_a_trick_waits_unless_the_guide_has_spoken_of_it(visitor):
    prepare(visitor)
    listen(visitor, trickWaits=True, tapTwice=True)
    resume(visitor, CARDS[:3], 7)
    expect(visitor.status).to_contain_text("Your king wins.")
    expect(visitor.button("Go on")).to_be_hidden()
    visitor.click("Next")
    heard(visitor, "can be useful.")
    visitor.click_card("C4")
    heard(visitor, "Tap it again to play it.")
    visitor.click_card("C4")
    assert heard(visitor, "Tap to go on.").startswith("You play the 4 of clubs. West plays")
    assert lying(visitor) == ["C4", "CQ", "C3", "C6"]
    visitor.page.keyboard.press("Enter")
    expect(visitor.status).to_contain_text("Tap your lowest heart.")
