"""Knock-out Whist at the table."""

from playwright.sync_api import expect

from tests.browser.family import (
    Friends,
    awaited,
    headline,
    hears,
    open_solo,
    play_game,
    sheet_lines,
    sit_down,
    throw_card,
)
from tests.browser.geometry import faults_by_size
from tests.support.client import eventually


def table_after(url, players, wanted):
    """A table whose first hand ended in a way that is `wanted`. About one in two does."""
    while True:
        friends = Friends(url, "knockout", players)
        (row,) = friends.play_until()["sheet"]
        if wanted(row):
            return friends, row


def test_a_game_by_touch_on_a_phone(visit):
    visitor = visit(size=(375, 553), has_touch=True, is_mobile=True)
    open_solo(visitor, "knockout", players=2, rules={"dogs_life": False})

    def move(asked):
        if asked == "held":
            throw_card(visitor, visitor.tap_card)
        else:
            visitor.button("Hearts").tap()
            expect(visitor.page.locator("h1")).to_contain_text("Hearts")

    view = play_game(visitor, move, lambda label: visitor.button(label).tap())
    winner = "You win" if view["won_by"] == ["1"] else "Owl wins"
    expect(headline(visitor)).to_have_text(f"{winner} the game")
    assert sheet_lines(visitor) == [[str(row["tricks"][s]) for s in "12"] for row in view["sheet"]]


def test_a_dog_knocks_until_the_last_trick_and_is_told_the_outcome(visitor):
    friends, row = table_after(visitor.url, 7, lambda row: row["new_dogs"])
    dog = row["new_dogs"][0]
    sit_down(visitor, friends.at[dog], friends.table)
    expect(headline(visitor)).to_have_text("You get the dog’s life")

    friends.next_hand()
    friends.play_until(dog)
    awaited(visitor)
    assert visitor.axe_violations() == []
    visitor.change_settings(tapTwice=True)
    for _ in range(5):
        made = friends.play_until(dog)["moves_made"]
        visitor.click("Knock")
        visitor.click("Knock Tap again")
        eventually(lambda made=made: friends.view["moves_made"] > made)
    friends.play_until(dog)
    awaited(visitor)
    expect(visitor.button("Knock")).to_be_hidden()
    visitor.click("Look back")
    headings = visitor.dialog.locator(".reasons b").all_inner_texts
    eventually(lambda: any(it.endswith(" as trumps") for it in headings()))
    assert any(it.endswith(" knock") for it in headings())
    visitor.click("Close")
    visitor.change_settings(tapTwice=False)
    visitor.play_card()
    eventually(lambda: friends.view["turn"] != dog)
    out = dog in friends.play_until()["out"]
    expect(headline(visitor)).to_have_text("You are knocked out" if out else "You are back in")
    hears(visitor, "You knock. The card is kept for a later trick.")


def test_the_winner_of_a_cut_is_told_of_it_and_names_trumps(visitor):
    friends, _ = table_after(visitor.url, 4, lambda row: row["most_tricks"][1:])
    chooser = friends.next_hand()["turn"]
    sit_down(visitor, friends.at[chooser], friends.table)
    assert awaited(visitor) == "choices"
    hears(visitor, "You win the cut with the ")
    hears(visitor, "Name trumps. You won the cut.")
    assert visitor.axe_violations() == []
    visitor.button("Clubs").dblclick()
    assert eventually(lambda: friends.view["trump"]) == "C"
    expect(visitor.page.locator("h1")).to_contain_text("Clubs")


def test_someone_who_is_out_skips_to_the_end_of_the_game(visitor, player):
    view = {"out": [], "phase": ""}
    while "1" not in view["out"] or view["phase"] == "game_over":
        table = player.create(game="knockout", players=7, level="easy", rules={"dogs_life": False})
        view = player.finish_hand(table)
    visitor.open_as(player, table)
    expect(visitor.page.locator(".next-steps .primary")).to_have_text(["Skip to the result"])
    assert faults_by_size(visitor) == {}
    visitor.look_away()
    visitor.click("Watch on")
    expect(visitor.page.get_by_text("You are out of this game.")).to_be_visible()
    visitor.click("Skip to the result")
    expect(headline(visitor)).to_contain_text("wins the game")
    assert visitor.view["phase"] == "game_over"
