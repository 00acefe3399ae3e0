"""The other games, through the API."""

import pytest

from tests.support.client import Client, eventually, ok, refusal
from whist.games import GAMES

OTHERS = [name for name in GAMES if name != "whist"]


def await_move(player, table):
    def waiting_over():
        view = player.view(table)
        return view if view["moves"] or view["phase"] != "playing" else None

    return eventually(waiting_over)


def finish_hand(player, table):
    while (view := await_move(player, table))["moves"]:
        player.act(table, "move", move=view["moves"][0], moves_made=view["moves_made"])
    return view


def test_a_hand_of_contract_whist_is_reviewed_and_stays_out_of_classics_records(player):
    end = finish_hand(player, player.create(game="contract", players=5, deal="11"))
    path = f"/api/hands/{end['sheet'][0]['hand_id']}"
    hand = ok(player.get(path))
    same = ("game", "rules", "seats", "sides", "all_hands", "plays", "tricks", "seat")
    assert [hand[name] for name in same] == [end[name] for name in same]
    made = [step for step in hand["timeline"] if "move" in step]
    assert [step["move"] for step in made] == hand["moves"] and len(made) == 5 * 8

    review = eventually(lambda: it if (it := ok(player.get(f"{path}/review")))["done"] else None)
    assert (review["unit"], review["double_dummy"], review["failure"]) == ("points", None, None)
    own = [(at, step["move"]) for at, step in enumerate(made) if step["seat"] == end["seat"]]
    assert [(it["index"], it["move"]) for it in review["verdicts"]] == own
    assert [it["trick"] for it in review["verdicts"]] == [None, *range(1, 8)]
    assert "mistake" in [it["verdict"] for it in review["verdicts"]] and review["key_moments"]
    assert refusal(player.get(f"{path}/review?seat=S")) == (422, "invalid_request")

    stranger = Client(player.url, "Stranger")
    for route in ("/api/me/progress", "/api/me/history"):
        assert ok(player.get(route)) == ok(stranger.get(route))
    assert ok(player.get("/api/puzzles"))["mistakes"]["total"] == 0
    assert ok(player.get("/api/puzzles/next?due=true"))["game"] == "contract"
    [exported] = ok(player.get("/api/me/export"))["other_games"]
    assert len(exported["analysis"]) == 8


def test_contracts_house_rules_are_listed_set_refused_and_planned(player):
    [listed] = [it for it in ok(player.get("/api/games"))["games"] if it["name"] == "contract"]
    rules = next(it["rules"] for it in listed["ready_made"] if it["title"] == "Oh Hell")
    table = player.create("friends", game="contract", rules=rules | {"zero_bonus": 5})
    assert refusal(player.attempt(table, "configure", players=6)) == (422, "invalid_rules")
    player.act(table, "configure", rules={"trump": "rotation"})
    assert player.view(table)["rules"] == rules | {"zero_bonus": 5, "trump": "rotation"}
    player.act(table, "configure", rules={"zero_bonus": None, "trump": None, "honours": None})
    assert player.view(table)["rules"] == rules | {"trump": "rotation"}

    view = player.view(player.create(game="contract", rules={"cards": 13, "start": "low"}))
    assert [it["cards"] for it in view["schedule"]] == [*range(1, 14)]
    assert view["schedule"][-2:] == [
        {"cards": 12, "turned": True, "trump": None},
        {"cards": 13, "turned": False, "trump": None},
    ]


def room(url, count, **terms):
    people = [Client(url, f"Guest {number}") for number in range(count)]
    table = people[0].create("friends", level="easy", **terms)
    for person in people:
        person.act(table, "join")
    return table, people


def seats_of(view):
    return [person["seat"] for person in view["people"]]


@pytest.mark.parametrize(
    ("terms", "code", "cause"),
    [
        ({"game": "poker"}, "invalid_request", "'poker' is not a game"),
        ({"game": "german", "players": 3}, "invalid_rules", '"players" must be 2.'),
        ({"game": "contract", "players": 2}, "invalid_rules", "3, 4, 5, 6 or 7"),
        ({"players": 5}, "invalid_rules", '"players" must be 4.'),
        ({"game": "bid", "rules": {"honours": True}}, "invalid_rules", 'no rule "honours"'),
        ({"game": "bid", "rules": {"least_bid": 5}}, "invalid_request", "least_bid"),
        ({"game": "bid", "deal": "7", "trump": "S"}, "invalid_request", "cannot be named"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_cause(player, terms, code, cause):
    reply = player.post("/api/tables", mode="solo", **terms)
    assert refusal(reply) == (422, code) and cause in reply.json()["error"]["message"]


@pytest.mark.parametrize("game", OTHERS)
def test_a_hand_with_the_aids_is_kept_apart_from_the_coach_and_can_be_replayed(player, game):
    table = player.create(game=game, level="easy", deal="11")
    first = await_move(player, table)
    assert (first["game"], first["deal_number"], first["rest"]) == (game, None, None)
    assert refusal(player.attempt(table, "move", move="bid:99")) == (409, "illegal_move")
    hint = ok(player.post(f"/api/tables/{table}/hint"))
    assert hint["move"] in first["moves"] and hint["reason"]
    player.act(table, "move", move=hint["move"])
    await_move(player, table)
    again = player.attempt(table, "move", move=hint["move"], moves_made=first["moves_made"])
    assert refusal(again) == (409, "stale")
    assert player.act(table, "take_back")["timeline"] == first["timeline"]

    end = finish_hand(player, table)
    hand_id = end["sheet"][0]["hand_id"]
    assert end["deal_number"] == "11" and end["rest"]
    assert ok(player.get(f"/api/tables/{table}/why"))["reasons"]
    assert ok(player.get(f"/api/hands/{hand_id}"))["game"] == game
    assert refusal(player.get(f"/api/pbn?hands={hand_id}")) == (409, "other_game")
    assert ok(player.get("/api/me/history"))["total"] == 0
    assert [it["id"] for it in ok(player.get(f"/api/me/history?game={game}"))["hands"]] == [hand_id]

    replay = finish_hand(player, ok(player.post("/api/practice", hand=hand_id))["id"])
    assert (replay["phase"], replay["timeline"]) == ("game_over", end["timeline"])
    assert replay["practice"]["tricks"] == end["tricks"]
    [results] = ok(player.get("/api/me/games"))["games"]
    assert (results["game"], results["hands"]) == (game, 1)
    assert [hand["game"] for hand in ok(player.get("/api/me/export"))["other_games"]] == [game] * 2
    assert player.delete() == {"deleted": True}


def test_a_game_survives_a_kill_and_counts_in_the_results(server):
    player = Client(server.url)
    table = player.create(game="contract", players=3, level="easy")
    finish_hand(player, table)
    player.act(table, "next_hand")
    before = await_move(player, table)
    server.kill()
    server.start()
    assert player.view(table) == before
    while (view := finish_hand(player, table))["phase"] != "game_over":
        player.act(table, "next_hand")
    [results] = ok(player.get("/api/me/games"))["games"]
    won = int("1" in view["won_by"])
    assert (results["played"], results["won"], results["hands"]) == (1, won, 7)
    assert results["by_level"] == [{"level": "easy", "mode": "solo", "played": 1, "won": won}]


def test_the_host_changes_the_game_in_the_lobby_and_everyone_gets_a_seat(shared_server):
    table, people = room(shared_server.url, 6)
    host = people[0]
    host.act(table, "sit", seat="S")
    people[5].act(table, "sit", seat="N")
    people[5].act(table, "stand")
    view = host.act(table, "configure", game="knockout", players=6)
    assert seats_of(view) == ["3", "1", "2", "4", "5", None]
    assert refusal(people[5].attempt(table, "sit", seat="N")) == (422, "invalid_request")
    assert refusal(people[1].attempt(table, "configure", players=7)) == (403, "not_host")
    assert refusal(host.attempt(table, "cut")) == (409, "not_allowed")
    assert seats_of(host.act(table, "configure", game="bid")) == ["S", "N", "E", "W", None, None]
    view = host.act(table, "configure", game="contract", players=5)
    assert seats_of(view) == ["3", "1", "2", "4", "5", None]
    host.act(table, "start")
    assert refusal(host.attempt(table, "configure", game="bid")) == (409, "already_started")
    assert refusal(host.attempt(table, "configure", players=6)) == (409, "already_started")
    assert host.act(table, "configure", rules={"up_again": True})["next_rules"]["up_again"]


def test_nobody_waits_for_someone_who_is_knocked_out(shared_server):
    """Seven people hold seven cards, so within two hands somebody takes no trick."""
    rules = {"dogs_life": False}
    table, people = room(shared_server.url, 7, game="knockout", rules=rules)
    view = people[0].act(table, "configure", players=7)
    at = dict(zip(seats_of(view), people, strict=True))
    view = people[0].act(table, "start")
    while view["phase"] != "game_over":
        while turn := view["turn"]:
            view = at[turn].act(table, "move", move=at[turn].view(table)["moves"][0])
        out, number = view["out"], view["hand_number"]
        if view["phase"] == "hand_over":
            for seat in at.keys() - out:
                view = at[seat].act(table, "next_hand")
            assert view["hand_number"] == number + 1
            for seat in out:
                late = at[seat].act(table, "next_hand", hand_number=number)
                assert (late["version"], late["hand"]) == (view["version"], [])
    games = [ok(person.get("/api/me/games"))["games"][0] for person in people]
    assert [it["played"] for it in games] == [1] * 7 and sum(it["won"] for it in games) == 1
    for person in people:
        assert view["phase"] == "game_over"
        view = person.act(table, "next_hand")
    assert (view["phase"], view["out"]) == ("playing", [])


def test_the_games_are_listed_with_their_rules(player):
    listed = {game["name"]: game for game in ok(player.get("/api/games"))["games"]}
    assert sorted(listed) == ["bid", "contract", "german", "knockout", "whist"]
    brief = ok(player.get("/api/games?sets=false"))["games"]
    assert brief == [{**game, "ready_made": []} for game in listed.values()]
    assert listed["german"]["rules"] == {"players": [2], "target": [7, 5, 10]}


def test_bid_whist_is_played_for_four_hands_without_a_kitty(player):
    table = player.create(game="bid", level="easy", rules={"kitty": False, "hands": 4})
    assert refusal(player.attempt(table, "configure", rules={"jokers": 1}))[1] == "invalid_rules"
    view = finish_hand(player, table)
    assert (view["rules"]["jokers"], view["facts"]["kitty"], len(view["winners"])) == (0, 0, 13)
    for _ in range(3):
        assert not view["won_by"]
        player.act(table, "next_hand")
        view = finish_hand(player, table)
    score = view["sheet"][-1]["after"]
    assert view["won_by"] == [side for side in score if score[side] == max(score.values())]
