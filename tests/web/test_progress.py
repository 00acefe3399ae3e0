import pytest

from tests.support.client import Client, eventually, ok, refusal
from tests.support.server import Server
from whist.games import GAMES

SHORT = {"game": "contract", "players": 3, "level": "easy", "rules": {"cards": 2, "bonus": 5}}


def settled(player, path, pending=lambda reply: reply["pending"]):
    return eventually(lambda: None if pending(reply := ok(player.get(path))) else reply, 200)


def improvement(player):
    def pending(reply):
        return any(game["pending"] for game in reply["games"])

    return settled(player, "/api/me/improvement", pending)["games"]


def suggestion(player):
    return ok(player.get("/api/me/suggestion"))["suggestion"]


def test_a_retry_from_the_opening_lead_and_a_replay_are_listed_but_are_not_more_hands(player):
    first = player.finish_hand(player.create(deal="7", level="easy"))
    retry = ok(player.post("/api/practice", hand=first["sheet"][0]["hand_id"], cards_played=0))
    player.finish_hand(retry["id"])
    player.finish_hand(player.create(deal="7", level="easy"))
    totals = ok(player.get("/api/me/progress"))["totals"]
    assert (totals["hands"], totals["tricks"]) == (1, first["tricks"]["NS"])
    assert ok(player.get("/api/me/history"))["total"] == 3


def test_another_games_record_is_in_its_own_measure_and_apart_from_classics(player):
    assert (improvement(player), suggestion(player)) == ([], None)
    sheet = player.finish_game(player.create(**SHORT))["sheet"]
    points = [line["points"]["1"] for line in sheet]
    assert suggestion(player) == {
        "kind": "review",
        "game": "contract",
        "title": "Contract Whist",
        "hand": sheet[-1]["hand_id"],
    }
    [told] = improvement(player)
    assert (told["game"], told["reading"], told["hands"]) == ("contract", "too_few", 2)

    progress = settled(player, "/api/me/progress?game=contract")
    assert (progress["measure"], progress["totals"]["points_per_hand"]) == (
        "points",
        sum(points) / 2,
    )
    assert (progress["totals"]["games"]["played"], sum(progress["grades"].values())) == (1, 5)
    history = ok(player.get("/api/me/history?game=contract"))["hands"]
    assert [it["points"] for it in reversed(history)] == points
    gains = [it["points"] - it["par"] for it in history]
    assert (progress["luck"]["hands"], progress["skill"]["mean"]) == (2, sum(gains) / 2)
    assert (suggestion(player) or {}).get("kind") != "review"
    assert ok(player.get("/api/me/progress"))["totals"]["hands"] == 0
    for path in ("/api/me/progress", "/api/me/history", "/api/daily"):
        assert refusal(player.get(f"{path}?game=snap")) == (422, "invalid_request")


def test_what_is_judged_during_play_is_kept_for_progress(tmp_path):
    with Server(f"sqlite:///{tmp_path / 'whist.db'}", judge_ahead=True) as server:
        player = Client(server.url)
        hand_id = player.finish_hand(player.create(**SHORT))["sheet"][0]["hand_id"]

        def analysis():
            return ok(player.get("/api/me/export"))["other_games"][0]["analysis"]

        assert [*eventually(analysis, 100)] == ["losses 1"]
        [told] = ok(player.get("/api/me/improvement"))["games"]
        assert (told["hands"], told["pending"], suggestion(player)["hand"]) == (1, 0, hand_id)


def test_a_challenge_keeps_the_game_the_rules_and_the_score(player):
    played = player.finish_game(player.create(**SHORT))
    hands = [line["hand_id"] for line in played["sheet"]]
    other = player.finish_hand(player.create(**SHORT | {"players": 4}))["sheet"][0]["hand_id"]
    assert refusal(player.post("/api/challenges", hands=[*hands, other])) == (409, "mixed_hands")

    friend, challenge = (
        Client(player.url),
        ok(player.post("/api/challenges", hands=hands[::-1]))["id"],
    )
    end = friend.finish_game(friend.take_up(challenge))
    assert (end["game"], end["rules"], end["seats"]) == (
        "contract",
        played["rules"],
        played["seats"],
    )
    shown = ok(friend.get(f"/api/challenges/{challenge}"))
    standings = [{"score": it["before"], "hand": at} for at, it in enumerate(played["sheet"], 1)]
    assert [deal["standing"] for deal in shown["deals"]] == standings[::-1]
    points = [line["points"]["1"] for line in reversed(played["sheet"])]
    assert [[it["points"] for it in row["hands"]] for row in shown["results"]] == [points] * 2


@pytest.mark.parametrize("game", [name for name in GAMES if name != "whist"])
def test_each_game_has_its_own_secret_deal_of_the_day(player, game):
    classic, view = ok(player.post("/api/daily")), ok(player.post(f"/api/daily?game={game}"))
    assert (view["game"], view["series"]) == (game, classic["series"])
    assert ok(Client(player.url).post(f"/api/daily?game={game}"))["hand"] == view["hand"]
    assert ok(player.post(f"/api/daily?game={game}"))["id"] == view["id"] != classic["id"]


def test_a_day_of_contract_whist_is_told_in_points_and_is_not_exported_early(player):
    sheet = player.finish_game(ok(player.post("/api/daily?game=contract"))["id"])["sheet"]
    day, points = settled(player, "/api/daily?game=contract"), [it["points"]["1"] for it in sheet]
    assert [(it["points"], it["hand_id"]) for it in day["deals"]] == [(it, None) for it in points]
    assert day["total"]["points"] == sum(points) and "trick" not in day["share"]
    assert ok(player.get("/api/daily"))["deals"][0]["tricks"] is None
    exported = ok(player.get("/api/me/export"))["other_games"][0]
    assert exported["id"] is None and not {"deal", "deal_number", "moves"} & exported.keys()
