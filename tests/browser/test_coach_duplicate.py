"""The deal of the day, and challenges."""

from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.coaching import (
    UNHURRIED,
    arrive,
    assert_presentable,
    copied,
    heading,
    link,
    play_solo,
    rows,
)
from tests.support.client import Client, ok


def tricks_taken(visitor):
    return rows(visitor.page.get_by_role("group", name="Tricks taken"))


def test_the_deal_of_the_day_is_secret_until_tomorrow(visit, server, today):
    rival = Client(server.url)
    theirs = rival.finish_hand(ok(rival.post("/api/daily"))["id"])["tricks"]["NS"]
    visitor = visit(server.url, **UNHURRIED)
    arrive(visitor)
    visitor.click_under_more("Deal of the day")
    expect(visitor.page.get_by_text("It is played on honour.")).to_be_visible()
    visitor.click("Play today's deals")
    expect(visitor.page.get_by_text("Deal of the day: 1 of 4")).to_be_visible()
    visitor.skip_to_result()
    expect(link(visitor, "Review")).to_have_count(0)
    expect(link(visitor, "Results so far")).to_be_visible()
    visitor.click("Next deal")
    expect(visitor.page.get_by_text("Deal of the day: 2 of 4")).to_be_visible()
    mine = [row["tricks"]["NS"] for row in visitor.api.finish_game(visitor.table)["sheet"]]
    visitor.page.reload()
    link(visitor, "See the results").click()

    expect(visitor.button("Copy")).to_be_visible(timeout=90_000)
    daily = ok(visitor.api.get("/api/daily"))
    first, *_, total = tricks_taken(visitor)
    hard = daily["deals"][0]["hard"]
    assert first == ["Deal 1", str(mine[0]), str(hard), f"{theirs}.0", str(theirs)]
    assert total[:3] == ["In all", str(sum(mine)), str(daily["total"]["hard"])]
    assert copied(visitor) == f"{daily['share']}\n{server.url}/daily"
    expect(link(visitor, "Review deal 1")).to_have_count(0)
    assert_presentable(visitor)

    server.kill()
    server.today = today + timedelta(days=1)
    server.start()
    visitor.page.goto("/daily")
    expect(visitor.button("Play today's deals")).to_be_visible()
    expect(visitor.page.get_by_text(f"You took {sum(mine)} tricks")).to_be_visible()
    link(visitor, "Review deal 1").click()
    expect(visitor.page.get_by_text(f"Your side took {mine[0]} trick")).to_be_visible()


def test_another_game_has_its_own_deals_and_results(visit):
    visitor = visit(size=(360, 640), **UNHURRIED)
    arrive(visitor)
    visitor.page.goto("/daily")
    visitor.page.get_by_role("radio", name="Contract").check()
    expect(visitor.page.get_by_text("Score as many points as you can.")).to_be_visible()
    visitor.click("Play today's deals")
    expect(visitor.page.get_by_text("Deal of the day: 1 of 4")).to_be_visible()
    [line] = visitor.api.finish_hand(visitor.table)["sheet"]
    visitor.page.reload()
    expect(visitor.page.get_by_text("The review opens when the day ends.")).to_be_visible()
    link(visitor, "Results so far").click()
    expect(heading(visitor, "You have played 1 of 4 deals")).to_be_visible()
    first, *_ = rows(visitor.page.get_by_role("group", name="Points scored"))
    assert first[:2] == ["Deal 1", str(line["points"]["1"])]
    assert_presentable(visitor)


def test_a_friend_takes_up_a_challenge_and_both_see_the_marks(visit):
    ann, bob = visit(**UNHURRIED), visit(size=(360, 640), **UNHURRIED)
    table, hand = play_solo(arrive(ann), hint=True)
    played = ok(ann.api.get(f"/api/hands/{hand}"))
    ann.page.goto(f"/table/{table}")
    ann.click_under_more("Challenge a friend")
    ann.page.get_by_label("Your name").fill("<b>Ann</b>")
    ann.page.keyboard.press("Enter")
    address = ann.page.get_by_label("Link to the challenge").input_value()

    bob.page.goto(address)
    expect(heading(bob, "A challenge from <b>Ann</b>")).to_be_visible()
    expect(bob.page.get_by_role("table")).to_have_count(0)
    bob.page.get_by_label("Your name").fill("Bob")
    bob.click("Play")
    assert sorted(bob.view["hand"]) == sorted(played["hands"]["S"])
    bobs = f"{bob.skip_to_result()['tricks']['NS']} Review"
    anns = f"{played['tricks']['NS']} Review With Hint"
    link(bob, "See the results").click()
    expect(bob.page.get_by_role("columnheader", name="<b>Ann</b>")).to_be_visible()
    assert tricks_taken(bob)[0][1:] == [bobs, anns]
    assert_presentable(bob)

    link(ann, "See the results").click()
    expect(ann.page.get_by_role("columnheader", name="Bob")).to_be_visible()
    assert tricks_taken(ann)[0][1:] == [anns, bobs]


def test_a_challenge_half_played_says_what_is_hidden(visit, shared_server):
    ann = Client(shared_server.url, "Ann")
    hands = [play_solo(ann, deal)[1] for deal in ("7", "8")]
    challenge = ok(ann.post("/api/challenges", hands=hands))["id"]
    bob = visit(size=(360, 640), **UNHURRIED)
    bob.page.goto(f"/challenge/{challenge}")
    bob.page.get_by_label("Your name").fill("Bob")
    bob.click("Play")
    bob.skip_to_result()
    bob.click_under_more("Results so far")
    expect(heading(bob, "You have played 1 of 2 deals")).to_be_visible()
    assert tricks_taken(bob)[1][1:] == ["Not yet", "Hidden until you play"]


def test_a_challenge_leaves_out_the_hands_after_the_challenger_was_knocked_out(visit):
    visitor = visit(**UNHURRIED)
    player = arrive(visitor)
    while True:
        table = player.create(game="knockout", players=7, level="easy", rules={"dogs_life": False})
        sheet = player.finish_game(table)["sheet"]
        if "1" not in (*sheet[-1]["still_in"], *sheet[-1]["knocked_out"]):
            break
    visitor.page.goto(f"/table/{table}")
    visitor.click_under_more("Challenge a friend")
    visitor.page.get_by_label("Your name").fill("Ann")
    visitor.page.keyboard.press("Enter")
    expect(visitor.page.get_by_label("Link to the challenge")).to_be_visible()
    [made] = ok(player.get("/api/me/challenges"))
    assert made["hands"] == 1 + sum("1" in line["still_in"] for line in sheet) < len(sheet)
