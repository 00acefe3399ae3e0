"""Score pads on a server, on each kind of database."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.client import Client, ok, refusal

WON_BY_THE_FIRST = {"dealer": "1", "trump": "S", "tricks:1": "13"}


def kept_by(person, answers=WON_BY_THE_FIRST):
    address = "/api/pads/" + ok(person.post("/api/pads", game="german", names=["ann", "Zoë"]))["id"]
    for version, (key, value) in enumerate(answers.items(), 1):
        entry = {"type": "enter", "hand": 1, "key": key, "value": value}
        ok(person.post(f"{address}/changes", version=version, **entry))
    return address


def test_anyone_with_its_address_reads_a_pad_and_only_its_maker_changes_it(ann, ben):
    pad = kept_by(ann)
    assert ok(ben.get(pad)) == {**ok(ann.get(pad)), "mine": False}
    assert ok(ben.get(f"{pad}?hand=1"))["hand"]["questions"][-1]["answer"]["value"] == "13"
    assert "Zoë" in ben.get(f"{pad}/sheet.csv").text
    for refused in (ben.post(f"{pad}/changes", type="undo", version=4), ben.request("DELETE", pad)):
        assert refusal(refused) == (403, "not_scorer")
    ok(ann.post(f"{pad}/changes", type="rename", version=4, names=["Annie", "Zoë"]))
    assert [it["winners"] for it in ok(ann.get("/api/me/pads"))["pads"]] == [["Annie"]]
    ok(ann.request("DELETE", pad))
    assert refusal(ben.get(pad)) == (404, "no_such_pad")
    assert refusal(ann.post("/api/pads", game="whist", names=["Al"])) == (422, "invalid_rules")


def test_a_change_that_is_sent_many_times_at_once_counts_once(ann):
    pad = kept_by(ann)
    with ThreadPoolExecutor(4) as pool:
        sent = pool.map(lambda _: ann.post(f"{pad}/changes", type="undo", version=4), range(4))
    assert sorted(it.status_code for it in sent) == [200, 409, 409, 409]
    assert ok(ann.get(pad))["last_entry"] == "Trumps: Spades"


def test_a_pad_that_is_long_enough_to_need_a_worker_answers_and_refuses_alike(player):
    pad = kept_by(player)
    trump = {"type": "enter", "hand": 1, "key": "trump"}
    for version in range(4, 310):
        sheet = ok(player.post(f"{pad}/changes", version=version, value="HS"[version % 2], **trump))
    assert (sheet["last_entry"], sheet["winners"]) == ("Trumps: Spades", ["ann"])
    refused = player.post(f"{pad}/changes", version=310, value="none", **trump)
    assert refusal(refused) == (409, "not_allowed")


def test_pads_are_merged_exported_and_deleted_with_their_maker(club, ann, ben):
    phone = Client(club.url, "Ann")
    pads = [kept_by(ann), kept_by(phone)]
    phone.follow_link_of(ann, merge=True)
    exported = ok(ann.get("/api/me/export"))["pads"]
    assert [(it["winners"], len(it["entries"])) for it in exported] == [(["ann"], 3)] * 2
    ann.delete()
    assert [refusal(ben.get(pad))[0] for pad in pads] == [404, 404]


def test_a_game_on_a_shared_device_adds_to_the_pads(ann):
    table = ann.create("friends", game="contract", players=3, level="easy", rules={"cards": 1})
    ann.act(table, "sit", seat="1")
    for name in ("Zoë", "Cy"):
        ann.act(table, "add_companion", name=name)
    view = ann.act(table, "start")
    while view["phase"] == "playing":
        mover = next(it for it in (view, *view["companions"]) if it["moves"])
        view = ann.act(table, "move", move=mover["moves"][0], **{"as": mover["me"]})
    won = {it["name"]: int(it["seat"] in view["won_by"]) for it in view["people"]}
    kept_by(ann)
    names = ok(ann.get("/api/me/pads"))["totals"][0]["names"]
    assert {it["name"].title(): (it["played"], it["won"]) for it in names} == {
        "Ann": (2, won["Ann"] + 1),
        "Zoë": (2, won["Zoë"]),
        "Cy": (1, won["Cy"]),
    }
