from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Client, eventually, ok, refusal, view_from
from whist import Deal, Hand, Seat, bots


def test_a_solo_table_starts_at_once_with_the_documented_defaults(player):
    view = ok(player.post("/api/tables", mode="solo"))
    assert (view["phase"], view["seat"], view["level"]) == ("playing", "S", "normal")
    assert view["rules"] == {"target": 7, "honours": False, "trump": "turned", "rubber": False}
    deal = Deal.from_number(view["deal_number"])
    assert (view["hand"], view["dealer"], view["turned"]) == (
        list(deal[Seat.SOUTH]),
        deal.dealer,
        deal.turned,
    )
    assert view["all_hands"] is None and len(view["deal_number"]) == 9


def test_a_whole_game_replays_to_its_score_and_another_follows(player):
    table = player.create(rules={"target": 5, "honours": True})
    view = player.finish_game(table)
    last = Hand.start(Deal.from_number(view["deal_number"]), view["plays"])
    assert (view["tricks"], view["winners"]) == (last.tricks_won.as_dict(), list(last.winners))
    assert view["score"] == view["sheet"][-1]["after"] and view["score"][view["winner"]] >= 5
    assert ok(player.get("/api/me"))["tables"] == []
    again = player.act(table, "next_hand")
    assert (again["score"], again["sheet"]) == ({"NS": 0, "EW": 0}, [])
    assert again["dealer"] == Seat(view["dealer"]).left
    assert [listed["id"] for listed in ok(player.get("/api/me"))["tables"]] == [table]


def test_an_illegal_card_is_refused_with_the_suit_and_changes_nothing(player):
    table = player.create(deal="7")
    view = player.await_turn(table)
    response = player.attempt(table, "play", card="HQ")
    assert refusal(response) == (409, "must_follow_suit") and "spade" in response.text
    assert refusal(player.attempt(table, "play", card="CA")) == (409, "card_not_held")
    assert refusal(player.attempt(table, "play", card="SK", cards_played=6)) == (409, "stale")
    assert refusal(player.attempt(table, "next_hand")) == (409, "hand_not_over")
    assert player.view(table) == view
    assert player.act(table, "play", card="♠6")["plays"][2] == "S6"


def test_a_double_click_acts_once(player):
    table = player.create(deal="7")
    player.await_turn(table)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: player.act(table, "play", id="same", card="S6"), range(4)))
    assert len(player.await_turn(table)["hand"]) == 12


def test_taking_back_returns_to_before_ones_last_card_and_is_marked(player):
    table = player.create(deal="7")
    before = player.await_turn(table)
    assert refusal(player.attempt(table, "take_back")) == (409, "nothing_to_take_back")
    player.act(table, "play", card="SK")
    assert "take_back" in player.await_turn(table)["can"]
    after = player.act(table, "take_back")
    assert after == before | {"version": after["version"]}
    assert player.finish_hand(table)["sheet"][0]["marks"] == ["take_back"]


def test_the_rest_is_played_out_only_when_it_is_sure(player):
    hands = {
        seat: [suit + rank for rank in "23456789TJQKA"]
        for seat, suit in zip("NESW", "HDSC", strict=True)
    }
    hand = ok(player.post("/api/hands", dealer="E", trump="S", hands=hands))
    view = ok(player.post("/api/practice", hand=hand["id"]))
    assert "play_out" in view["can"]
    player.act(view["id"], "play_out")
    assert player.await_turn(view["id"])["tricks"] == {"NS": 13, "EW": 0}
    table = player.create(deal="7")
    assert "play_out" not in player.await_turn(table)["can"]
    assert refusal(player.attempt(table, "play_out")) == (409, "not_sure")


def test_hint_names_a_legal_card_and_a_tip_of_the_guide(player):
    table = player.create(deal="7")
    view = player.await_turn(table)
    hint = ok(player.post(f"/api/tables/{table}/hint"))
    assert hint["card"] in view["legal"]
    assert hint["tip"] in [tip["id"] for tip in ok(player.get("/api/tips"))]
    assert player.finish_hand(table)["sheet"][0]["marks"] == ["hint"]


@pytest.mark.parametrize("level", bots.LEVELS)
def test_why_gives_the_reason_that_chose_each_card_and_says_all_afterwards(player, level):
    table = player.create(deal="7", level=level)
    player.await_turn(table)
    first = bots.player(level).choose(Hand.start(Deal.from_number(7)).view(Seat.NORTH))
    during = ok(player.get(f"/api/tables/{table}/why"))["reasons"]
    assert (len(during), during[0]["card"], during[0]["reason"]) == (2, first.card, first.reason)
    player.finish_hand(table)
    after = ok(player.get(f"/api/tables/{table}/why"))["reasons"]
    assert (len(after), after[0]["reason"]) == (39, first.detail)


def test_a_replay_has_the_same_cards_and_leaves_the_game_alone(player):
    table = player.create(deal="7")
    played = player.finish_hand(table)
    practice = ok(player.post("/api/practice", hand=played["sheet"][0]["hand_id"]))
    assert (practice["practice"]["tricks"], practice["practice"]["table"]) == (
        played["tricks"],
        table,
    )
    replayed = player.finish_hand(practice["id"])
    assert (replayed["plays"], replayed["phase"]) == (played["plays"], "game_over")
    assert replayed["sheet"][0]["marks"] == ["replay"]
    assert refusal(player.attempt(practice["id"], "next_hand")) == (409, "no_more_deals")
    assert player.view(table) == played
    assert player.finish_hand(player.create(deal="7"))["sheet"][0]["marks"] == ["replay"]


def test_a_level_changes_with_the_next_hand_and_rules_with_the_next_game(player):
    table = player.create(deal="7", rules={"target": 10})
    view = player.act(table, "configure", level="easy", rules={"target": 5, "trump": "rotation"})
    assert (view["level"], view["next_level"], view["next_rules"]["target"]) == (
        "normal",
        "easy",
        5,
    )
    player.finish_hand(table)
    view = player.act(table, "next_hand")
    assert (view["level"], view["rules"]["target"]) == ("easy", 10) and view["turned"]
    player.finish_game(table)
    view = player.act(table, "next_hand")
    assert (view["rules"]["target"], view["trump"], view["turned"], view["next_rules"]) == (
        5,
        "H",
        None,
        None,
    )


def test_a_rubber_runs_until_one_side_has_two_games(player):
    table = player.create(rules={"rubber": True, "honours": True})
    while not (view := player.finish_game(table))["rubber"]["winner"]:
        assert ok(player.get("/api/me"))["tables"]
        player.act(table, "next_hand")
    rubber = view["rubber"]
    assert [game["winner"] for game in rubber["games"]].count(rubber["winner"]) == 2
    assert 1 <= rubber["points"] <= 8 and view["rules"]["target"] == 5
    assert player.act(table, "next_hand")["rubber"]["games"] == []


def test_the_socket_sends_the_view_and_then_the_computers_cards(player):
    table = player.create(deal="7")
    with player.socket(table) as socket:
        assert view_from(socket, lambda view: view["legal"]) == player.view(table)
        player.act(table, "play", card="S6")
        assert (
            len(view_from(socket, lambda view: view["legal"] and len(view["hand"]) == 12)["plays"])
            > 3
        )
        socket.send('{"type": "ping"}')
        assert eventually(lambda: socket.recv(timeout=10) == '{"type":"pong"}')


def test_a_solo_table_is_its_owners_alone(player):
    table, stranger = player.create(), Client(player.url)
    for response in (
        stranger.get(f"/api/tables/{table}"),
        stranger.get(f"/api/tables/{table}/why"),
        stranger.post(f"/api/tables/{table}/hint"),
        stranger.attempt(table, "sit", seat="N"),
    ):
        assert refusal(response) == (404, "no_such_table")
    with stranger.socket(table) as socket:
        assert "no_such_table" in socket.recv(timeout=10)


def test_each_game_has_its_tips_and_classic_whists_are_the_default(player):
    classic, bid = ok(player.get("/api/tips")), ok(player.get("/api/tips?game=bid"))
    assert classic == ok(player.get("/api/tips?game=whist"))
    assert classic[0]["example"]["moves"] == [classic[0]["example"]["card"]]
    assert (bid[0]["group"], bid[0]["example"]["moves"]) == ("Bidding", ["bid:4-uptown"])
    assert bid[0]["example"]["timeline"][-1]["facts"]["high_bidder"] == "W"
    assert "is not a game" in player.get("/api/tips?game=snap").json()["error"]["message"]
