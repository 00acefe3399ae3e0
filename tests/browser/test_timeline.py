"""The page steps through any game's timeline, and keeps up with moves that come and go."""

import json

from playwright.sync_api import expect

from tests.browser.family import Friends, awaited
from tests.support.client import Client

# Every showing of a view from its deal on, and what the last one leaves on the table.
PLAY_OUT = """async (view) => {
  const { game } = await import(`/static/games/${view.game}/table.js`);
  const { fromTheDeal, nextShowing } = await import("/static/table/live/steps.js");
  const { sceneOf } = await import("/static/table/scene.js");
  const scenes = [];
  for (let now = fromTheDeal(game, view); now; now = nextShowing(now.shown))
    scenes.push({ ...sceneOf(now.shown), pause: now.pause });
  const rests = scenes.filter(({ stage, won }) => stage === "playing" && won);
  const { hand, tricks, moves, trump, facts } = scenes.at(-1);
  return {
    last: { hand: hand.toSorted(), tricks, moves, trump, facts },
    rests: rests.map(({ won, trick, pause }) => pause >= 1000 && trick.length && won.seat),
    early: scenes.slice(0, -1).flatMap(({ moves }) => moves),
  };
}"""
REFUSAL = {"error": {"code": "illegal_move", "message": "Not that one."}}


def test_the_steps_end_where_the_server_is_and_every_trick_rests_first(visitor):
    visitor.page.goto("/")
    for game, players in [
        ("whist", 4),
        ("german", 2),
        ("knockout", 3),
        ("contract", 3),
        ("bid", 4),
    ]:
        friends = Friends(visitor.url, game, players)
        while len((view := friends.move())["winners"]) < 2:
            pass
        view = friends.at[view["turn"]].view(friends.table)
        shown = visitor.page.evaluate(PLAY_OUT, view)
        assert shown["last"] == {
            "hand": sorted(view["hand"]),
            **{name: view[name] for name in ("tricks", "moves", "trump", "facts")},
        }
        assert shown["rests"] == view["winners"]
        assert shown["early"] == []


def test_a_trick_that_the_person_ends_rests_before_it_is_gathered(visit):
    visitor = visit(quick=False, reduced_motion="reduce")
    friends = Friends(visitor.url, "knockout", 2)
    for _ in range(3):
        view = friends.move()
    visitor.page.clock.install()
    visitor.open_as(friends.at[view["turn"]], friends.table)
    visitor.await_turn()
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now()") / 1000 + 3)
    visitor.click_card(visitor.cards(".legal")[0])
    expect(visitor.page.locator(".played.wins")).to_be_visible()
    visitor.page.clock.run_for(1000)
    expect(visitor.page.locator("main")).to_have_attribute("data-stage", "playing")
    expect(visitor.page.locator(".played")).to_have_count(2)


def test_a_card_left_in_the_outbox_by_an_earlier_release_still_goes(visitor):
    visitor.open_deal(1002)
    view = visitor.view
    play = {"type": "play", "id": "old", "card": "D2", "hand_number": 1}
    kept = json.dumps([{**play, "cards_played": len(view["plays"])}])
    visitor.page.evaluate("([k, v]) => localStorage[k] = v", [f"whist.outbox.{view['id']}", kept])
    with visitor.page.expect_response("**/actions"):
        visitor.page.reload()
    assert visitor.await_turn()
    assert "D2" in visitor.view["plays"]


def test_hinted_discards_go_at_once_and_come_back_when_refused_or_taken_back(visitor, player):
    table = player.create(game="bid", level="easy", deal="12")
    for _ in ("the highest bid", "its direction"):
        player.act(table, "move", move=player.await_turn(table)["moves"][-1])
    visitor.open_as(player, table)
    held, confirm = visitor.page.locator(".held"), visitor.page.locator(".confirm")
    chosen = visitor.page.locator(".held[aria-pressed=true]")

    def discard_as_hinted():
        assert awaited(visitor) == "confirm"
        visitor.click("Hint")
        expect(chosen).to_have_count(6)
        expect(confirm).to_be_focused()
        cards = visitor.cards(".held[aria-pressed=true]")
        confirm.click()
        expect(held).to_have_count(12)
        return cards

    request = visitor.hold_up("**/actions")
    discard_as_hinted()
    request().fulfill(status=409, json=REFUSAL)
    expect(held).to_have_count(18)
    visitor.page.wait_for_function("key => !localStorage[key]", arg=f"whist.outbox.{table}")

    gone = discard_as_hinted()
    expect(visitor.status).to_contain_text("Your lead.")
    assert not set(gone) & set(player.view(table)["hand"])
    visitor.click("Why?")
    expect(visitor.dialog.get_by_role("heading", level=3)).to_have_text("Before the first card")
    expect(visitor.dialog.locator("li").last.get_by_role("img")).to_have_count(6)
    visitor.click("Close")
    visitor.click("Take back")
    expect(held).to_have_count(18)


def test_someone_who_is_out_watches_on_and_a_spectator_sees_every_seat(visitor, visit):
    friends = Friends(visitor.url, "knockout", 7, rules={"dogs_life": False})
    while not (out := friends.play_until()["out"]):
        friends.next_hand()
    visitor.open_as(friends.at[out[0]], friends.table)
    expect(visitor.button("Watch on")).to_be_visible()
    visitor.click("Show All Hands")
    expect(visitor.dialog.get_by_role("heading", level=3).last).to_have_text("Not dealt")
    visitor.click("Close")

    friends.next_hand()
    expect(visitor.page.get_by_text("You are out of this game.")).to_be_visible()
    assert visitor.cards() == []
    spectator = visit()
    watcher = Client(visitor.url, "Watcher")
    watcher.act(friends.table, "join")
    spectator.open_as(watcher, friends.table)
    expect(spectator.page.locator(".plate")).to_have_count(7)
    expect(spectator.page.locator(".seat.out")).to_have_count(len(out))

    visitor.look_away()
    friends.play_until()
    visitor.click("Skip this hand")
    expect(visitor.result).to_be_visible()


def test_another_game_is_replayed_and_offers_nothing_that_is_classic_only(visitor, player):
    table = player.create(game="german", level="easy", deal="12")
    first = player.finish_hand(table)
    visitor.open_as(player, table)
    ways_on = visitor.page.get_by_role("group", name="What next").locator(".button")
    expect(ways_on).to_have_count(4)
    expect(ways_on).to_contain_text(["Review", "Show All Hands", "More"])
    visitor.click("More")
    expect(visitor.dialog.locator(".more-steps .button")).to_have_text(
        ["Replay This Deal", "Score sheet", "Challenge a friend"]
    )
    visitor.click("Close")
    visitor.click("Show All Hands")
    expect(visitor.dialog.locator(".card")).to_have_count(52)

    visitor.click("Replay This Deal")
    expect(visitor.page.locator(".occasion")).to_have_text("Practice")
    assert sorted(visitor.cards()) == sorted(first["all_hands"]["1"])
    visitor.skip_to_result()
    expect(visitor.result.get_by_role("heading")).to_have_text("The same tricks as before")
