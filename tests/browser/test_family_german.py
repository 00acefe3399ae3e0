"""German Whist at the table."""

from playwright.sync_api import expect

from tests.browser.family import (
    announced,
    awaited,
    headline,
    open_solo,
    play_game,
    sheet_lines,
    throw_card,
)
from tests.support.client import Client


def test_a_game_with_every_draw_told_and_no_unseen_card_named(visitor):
    page = visitor.page
    # Any deal would do, but this one is lost heavily enough to end the game.
    open_solo(visitor, "german", rules={"target": 5}, deal="5")
    awaited(visitor)
    turned = visitor.view["turned"]
    assert visitor.cards(".pack [data-card]") == [turned]
    expect(page.locator(".pack")).to_contain_text("26")
    prize = page.locator(".pack [data-card] svg").get_attribute("aria-label")
    expect(visitor.status).to_contain_text(f"The winner takes the {prize}.")

    throw_card(visitor)
    awaited(visitor)
    expect(page.locator(".pack")).to_contain_text("24")
    expect(page.locator(".pile")).to_have_count(0)
    (drawn,) = [step["gains"] for step in visitor.view["timeline"][1:] if "gains" in step]
    assert visitor.cards(".held:has(.ribbon)") == drawn
    assert visitor.axe_violations() == []

    while visitor.view["facts"]["stock"]:
        throw_card(visitor)
        awaited(visitor)
    expect(page.locator(".pile")).to_have_count(2)

    view = play_game(visitor, lambda _: throw_card(visitor), visitor.click)
    winner = "You win" if view["won_by"] == ["1"] else "Owl wins"
    expect(headline(visitor)).to_have_text(f"{winner} the game")
    assert sheet_lines(visitor) == [[str(row["after"][s]) for s in "12"] for row in view["sheet"]]

    said, hands = announced(visitor), len(view["sheet"])
    takes = [line for line in said if line.startswith(("You take the", "Owl takes the"))]
    theirs = [line for line in said if line.startswith("Owl draws")]
    assert len(takes) == 13 * hands
    assert theirs == ["Owl draws the unseen card."] * sum("You" in line for line in takes)
    assert said.count("The stock is gone. From now on, every trick counts.") == hands


def test_the_computer_has_a_name_and_an_emblem_that_no_person_shares(visitor):
    owl = Client(visitor.url, "Brown owl")
    table = owl.create("friends", game="german")
    owl.act(table, "sit", seat="1")
    visitor.open_as(owl, table)
    expect(visitor.page.locator(".chair [data-emblem]")).to_have_text(["Owl bot"])

    owl.act(table, "join", name="Ann")
    visitor.click("Start the game")
    name = visitor.page.locator(".plate [data-emblem]")
    expect(name).to_have_text(["Owl"])
    assert "owl.svg" in name.evaluate("(it) => getComputedStyle(it, '::before').webkitMaskImage")
