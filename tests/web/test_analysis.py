from tests.support.client import ok, refusal

SOUTH = "dealer=E&trump=H4&S=AK2.QJT.952.7643"
ENDING = "lead=S&trump=S&N=SA3-HK&E=SK-HQ2&S=SQ-HJ-D2&W=SJ2-HA"


def test_a_board_tells_only_what_the_one_known_seat_has_seen(player):
    board = ok(player.get(f"/api/analysis?{SOUTH}&moves=as, 3s"))
    assert (board["seat"], [*board["all_hands"]], board["moves"]) == ("S", ["S"], ["SA", "S3"])
    assert [len(options) for options in board["options"]] == [13, 39, 38]
    assert board == ok(player.get(f"/api/analysis?{board['position']}&moves=SA,S3"))
    for question in ("values", "unseen", "all-seen"):
        asked = player.get(f"/api/analysis/{question}?{SOUTH}&moves=SA")
        assert refusal(asked) == (422, "impossible_position")


def test_an_ending_is_valued_solved_judged_and_played_out(player):
    board = ok(player.get(f"/api/analysis?{ENDING}"))
    assert board["made_up"] == len(board["moves"]) == 40
    link = f"{board['position']}&moves={','.join(board['moves'])}"
    valued = ok(player.get(f"/api/analysis/values?{link}"))
    assert sorted(it["move"] for it in valued["values"]) == ["D2", "HJ", "SQ"]
    solved = ok(player.get(f"/api/analysis/all-seen?{link}"))["tricks"]
    assert solved == {"D2": 7, "HJ": 6, "SQ": 6}
    judged = ok(player.get(f"/api/analysis/verdict?{link},{valued['hint']['move']}"))
    assert (judged["index"], judged["grade"]) == (40, "sound")

    table = ok(player.post("/api/analysis/table", position=link, level="easy"))
    assert (table["seat"], sorted(table["legal"])) == ("S", ["D2", "HJ", "SQ"])
    assert (table["practice"]["position"], table["practice"]["hand"]) == (link, None)
    assert player.finish_hand(table["id"])["phase"] == "game_over"
    assert ok(player.get("/api/me/progress"))["totals"]["hands"] == 0


def test_one_hand_is_played_out_against_hands_that_are_dealt_to_fit(player):
    link = "game=bid&dealer=N&S=AK2.QJT.952.764&moves=4 uptown"
    table = ok(player.post("/api/analysis/table", position=link))
    assert (table["seat"], table["moves"][0], len(table["hand"])) == ("S", "pass", 12)
    assert "E=" not in table["practice"]["position"]


def test_a_finished_hand_has_the_link_of_its_position(player):
    hand = ok(player.get(f"/api/hands/{player.play_a_hand(game='bid')}"))
    board = ok(player.get(f"/api/analysis?{hand['position']}&moves={','.join(hand['moves'])}"))
    assert board["timeline"] == hand["timeline"] and board["options"][-1] == []
    assert hand["forced"] == [at for at, it in enumerate(board["options"]) if len(it) == 1]


def test_typed_cards_are_read(player):
    cards = ok(player.get("/api/analysis/cards?text=%E2%99%A0A+10"))
    assert cards == {"cards": ["SA", "ST"]}
