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
    winner = "You win" if view["won_by"] == ["1"] else "Player 2 wins"
    expect(headline(visitor)).to_have_text(f"{winner} the game")
    assert sheet_lines(visitor) == [[str(row["after"][s]) for s in "12"] for row in view["sheet"]]

    said, hands = announced(visitor), len(view["sheet"])
    takes = [line for line in said if line.startswith(("You take the", "Player 2 takes the"))]
    theirs = [line for line in said if line.startswith("Player 2 draws")]
    assert len(takes) == 13 * hands
    assert theirs == ["Player 2 draws the unseen card."] * sum("You" in line for line in takes)
    assert said.count("The stock is gone. From now on, every trick counts.") == hands


def test_a_phone_has_room_for_the_opponents_whole_name(visit):
    visitor = visit(size=(375, 553))
    open_solo(visitor, "german", deal="2")
    name = visitor.page.locator(".seat.top .plate:not(:has(.dealer)) b")
    expect(name).to_have_text("Player 2")
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")
