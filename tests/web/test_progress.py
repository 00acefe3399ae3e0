from tests.support.client import ok


def test_a_retry_from_the_opening_lead_and_a_replay_are_listed_but_are_not_more_hands(player):
    first = player.finish_hand(player.create(deal="7", level="easy"))
    retry = ok(player.post("/api/practice", hand=first["sheet"][0]["hand_id"], cards_played=0))
    player.finish_hand(retry["id"])
    player.finish_hand(player.create(deal="7", level="easy"))
    totals = ok(player.get("/api/me/progress"))["totals"]
    assert (totals["hands"], totals["tricks"]) == (1, first["tricks"]["NS"])
    assert ok(player.get("/api/me/history"))["total"] == 3
