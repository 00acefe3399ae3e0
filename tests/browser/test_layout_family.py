"""The other games' cloths at their fullest, in every window."""

import pytest
from playwright.sync_api import expect

from tests.browser.family import Friends
from tests.browser.geometry import boxes, faults_by_size, faults_here, in_each_window
from tests.browser.test_layout import NAMES
from tests.browser.visitor import SIZES

LONGEST = [*NAMES.values(), "Christopher", "M" * 40, "Jo"]


def play_until(friends, wanted, choice=0):
    """Plays on until the view of whoever is on turn is as wanted, and returns that person."""
    while not wanted(view := (person := friends.at[friends.view["turn"]]).view(friends.table)):
        friends.move(view["moves"][choice])
    return person


def open_when(visitor, friends, wanted, choice=0):
    visitor.open_as(play_until(friends, wanted, choice), friends.table)
    expect(visitor.page.locator(".status.yours")).to_be_visible()


def last_to_the_second_trick(view):
    return len(view["plays"]) == 2 * len(view["seats"]) - 1


def check_with_either_size_of_card(visitor):
    """The heights of the trick's cards, by window: as usual, and with Large cards."""

    def measure():
        assert faults_here(visitor) == [], visitor.page.viewport_size
        return [box["height"] for box in boxes(visitor, ".played .card")]

    heights = []
    for large in (False, True):
        visitor.change_settings(largeCards=large)
        heights.append(in_each_window(visitor, measure))
    return heights


@pytest.mark.parametrize(
    ("game", "players"),
    [("contract", 7), ("contract", 4), ("knockout", 6), ("german", 2), ("bid", 4)],
)
def test_every_seat_and_its_card_have_room(visit, game, players):
    visitor = visit(size=SIZES[0])
    friends = Friends(visitor.url, game, players, LONGEST)
    open_when(visitor, friends, last_to_the_second_trick, choice=-1)
    visitor.click("Chat")
    expect(visitor.page.locator(".plate:visible")).to_have_count(players)
    expect(visitor.page.locator(".played")).to_have_count(players - 1)

    usual, large = check_with_either_size_of_card(visitor)
    assert all(min(large[size]) >= min(usual[size]) >= 56 for size in SIZES), (usual, large)


def test_seven_computer_players_are_named_in_full_and_fit_the_slip(visitor, player):
    table = player.create(game="contract", players=7, level="easy")
    player.await_turn(table)
    visitor.open_as(player, table)
    expect(visitor.page.locator(".centre button")).to_have_count(8)
    assert faults_by_size(visitor) == {}
    visitor.skip_to_result()
    expect(visitor.result.locator("tbody tr")).to_have_count(7)
    assert faults_by_size(visitor) == {}


@pytest.mark.parametrize("game", ["contract", "knockout", "bid"])
def test_a_bid_or_a_trump_can_be_tapped_in_a_low_window(visitor, game):
    friends = Friends(visitor.url, game, 4 if game == "bid" else 7, LONGEST)
    if game == "knockout":
        friends.play_until()
        friends.next_hand()
    open_when(visitor, friends, lambda view: game != "bid" or view["moves_made"] == 2, choice=2)
    expect(visitor.page.locator(".choices:not(.arriving)")).to_be_visible()
    for large in (False, True):
        visitor.change_settings(largeCards=large)
        # Twelve cards in so narrow a row show only their indices.
        faults = faults_by_size(visitor, [(667, 331), (844, 390), (375, 553), (1024, 690)])
        assert [it for found in faults.values() for it in found if "sliver" not in it] == []


def test_the_bids_and_then_eighteen_cards_can_all_be_tapped(visitor):
    friends = Friends(visitor.url, "bid", 4, LONGEST)
    open_when(visitor, friends, lambda view: len(view["facts"]["bids"]) == 3, choice=1)
    assert faults_by_size(visitor) == {}

    open_when(visitor, friends, lambda view: len(view["hand"]) == 18)
    expect(visitor.page.locator(".held")).to_have_count(18)
    visitor.click_card(visitor.cards()[0])
    check_with_either_size_of_card(visitor)
