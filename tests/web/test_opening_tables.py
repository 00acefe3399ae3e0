from tests.support.client import ok, refusal


def test_a_named_trump_holds_for_the_first_hand_only(player):
    for named, trump in (("D", "D"), ("none", None)):
        table = player.create(deal="7", trump=named, rules={"target": 10})
        first = player.finish_hand(table)
        assert (first["trump"], first["turned"], first["deal_number"]) == (trump, None, "7")
        assert player.act(table, "next_hand")["turned"]
    assert refusal(player.post("/api/tables", mode="solo", trump="S")) == (422, "invalid_request")


def test_a_practice_takes_the_callers_rules_but_is_no_rubber(player):
    hand = player.finish_hand(player.create())["sheet"][0]["hand_id"]
    assert ok(player.post("/api/practice", hand=hand, rules={"honours": True}))["rules"]["honours"]
    assert refusal(player.post("/api/practice", hand=hand, rules={"rubber": True}))[0] == 422
