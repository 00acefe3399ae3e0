"""The end of a hand, of a game and of a rubber."""

from playwright.sync_api import expect


def ledger(visitor):
    rows = visitor.result.locator("tbody tr").all_inner_texts()
    return {label: figures for label, *figures in (row.split("\t") for row in rows)}


def may_give_up(visitor):
    visitor.click("Menu")
    offered = "Give up" in visitor.dialog.inner_text()
    visitor.click("Close")
    return offered


def test_the_scoring_is_spelled_out_and_all_hands_can_be_seen(visitor):
    visitor.remember(rules={"target": 10, "honours": True, "trump": "turned", "rubber": False})
    visitor.open_deal(1002)
    (row,) = visitor.skip_to_result()["sheet"]
    figures, column = ledger(visitor), ["NS", "EW"].index(row["winner"])
    assert figures["Tricks taken"] == [str(row["tricks"][side]) for side in ("NS", "EW")]
    assert figures["Less the book"][column] == "−6"
    assert figures["Odd tricks"][column] == str(row["odd_tricks"])
    assert figures["Honours"] == [str(row["honours"]["points"][side]) for side in ("NS", "EW")]
    assert figures["Score now"] == [str(row["after"][side]) for side in ("NS", "EW")]

    visitor.click("Show All Hands")
    cards = visitor.dialog.get_by_role("img")
    expect(cards).to_have_count(52)
    assert len(set(cards.evaluate_all("all => all.map(card => card.ariaLabel)"))) == 52
    expect(visitor.dialog.locator(".bottom").get_by_label("ace of clubs")).to_be_visible()
    corners = {tuple(hand.bounding_box().values()) for hand in visitor.page.locator("h3").all()}
    assert len(corners) == 4


def test_honours_that_do_not_count_are_explained(visitor):
    visitor.open_deal(1002)
    notes = visitor.page.evaluate(
        """async (view) => {
          const { honoursNote } = await import("/static/games/whist/ending.js");
          const honours = { held: { NS: 1, EW: 3 }, points: { NS: 0, EW: 2 } };
          return ["scored", "at_the_point", "game_won_on_tricks", "no_trump"].map(
            (outcome) => honoursNote(view, { honours: { ...honours, outcome } }));
        }""",
        visitor.view,
    )
    assert notes == [
        "East and West held three honours, which score 2.",
        "East and West held three honours, but began one point short of game, "
        "so they do not count.",
        "The tricks ended the game, so honours are not reached.",
        "A hand without trumps has no honours.",
    ]


def test_a_replay_is_compared_and_leaves_the_score_alone(visitor):
    visitor.open_deal(1002)
    dealt = visitor.cards()
    first = visitor.skip_to_result()
    visitor.click_under_more("Replay This Deal")
    expect(visitor.page.locator(".occasion")).to_have_text("Practice")
    visitor.await_turn()
    assert visitor.cards() == dealt

    visitor.play_hand()
    again = visitor.view
    assert ledger(visitor) == {
        "Tricks before": [str(first["tricks"][side]) for side in ("NS", "EW")],
        "Tricks this time": [str(again["tricks"][side]) for side in ("NS", "EW")],
    }
    visitor.page.get_by_role("link", name="Back to your game").click()
    expect(visitor.button("Next hand")).to_be_visible()
    assert visitor.view["score"] == first["score"]


def test_a_rubber_is_scored(visitor):
    visitor.page.goto("/")
    visitor.page.get_by_role("button", name="Settings").click()
    visitor.page.get_by_role("switch", name="Rubber").check()
    visitor.click("Close")
    visitor.click("Play now")
    expect(visitor.page.locator(".occasion")).to_have_text("Game 1 of the rubber")

    api, table = visitor.api, visitor.table
    visitor.look_away()
    while not (rubber := api.finish_game(table)["rubber"])["winner"]:
        visitor.page.reload()
        expect(visitor.status).to_contain_text(f"worth {rubber['games'][-1]['worth']}")
        assert may_give_up(visitor)
        visitor.click("Next game")
        expect(visitor.result).to_be_hidden()
        visitor.look_away()
    visitor.page.reload()
    expect(visitor.result).to_contain_text("win the rubber")
    expect(visitor.status).to_contain_text(f"A rubber of {rubber['points']} point")
    expect(visitor.button("Another rubber")).to_be_visible()
    assert not may_give_up(visitor)
