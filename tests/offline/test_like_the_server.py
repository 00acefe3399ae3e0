"""The same requests, put to a browser's Python and to a server, get the same answers."""

import json

import pytest

from tests.offline.tablet import Refused, Tab
from tests.support.client import eventually, ok
from whist.games import GAMES
from whist.offline import codec
from whist.store import codec as servers_codec
from whist.tables.records import StoredHand

DEAL = "20261229"


def anonymous(view):
    """Ids are random, and a server's player is away unless they have a socket."""
    sheet = [{**line, "hand_id": None} for line in view["sheet"]]
    people = [{**person, "away": None, "name": None} for person in view["people"]]
    news = [{**each, "name": None} for each in view["news"]]
    return {**view, "id": None, "sheet": sheet, "people": people, "news": news}


def nameless(hand):
    players = [{**player, "name": None} for player in hand["players"]]
    return {**hand, "id": None, "table": None, "finished": None, "players": players}


def without_hindsight(review):
    verdicts = [(it["index"], it["from_view"]) for it in review["verdicts"]]
    return {**review, "verdicts": verdicts, "double_dummy": None, "key_moments": None}


HOUSE_RULES = {"cards": 8, "short_pack": True, "scoring": "difference", "zero_bonus": 5}
every_table = pytest.mark.parametrize(
    "terms",
    [
        *({"game": game} for game in GAMES),
        {"game": "contract", "rules": HOUSE_RULES},
        {"game": "bid", "rules": {"kitty": False, "hands": 4}},
    ],
)


@every_table
def test_a_hand_has_the_same_views_hint_reasons_and_review(terms, player):
    tab, table = Tab(), player.create(**terms, deal=DEAL)
    view = tab.solo(**terms, deal=DEAL)
    assert anonymous(view) == anonymous(player.await_turn(table))
    hint = tab.post(f"/api/tables/{view['id']}/hint")
    assert hint == ok(player.post(f"/api/tables/{table}/hint"))
    while view["phase"] == "playing":
        player.act(table, "move", move=view["moves"][0])
        view = tab.move(view)
        assert anonymous(view) == anonymous(player.await_turn(table))
    assert view["sheet"][0]["marks"] == ["hint"]
    reasons = tab.get(f"/api/tables/{view['id']}/why")
    assert reasons["reasons"] and reasons == ok(player.get(f"/api/tables/{table}/why"))

    own, servers = (it["sheet"][0]["hand_id"] for it in (view, player.await_turn(table)))
    hand = tab.get(f"/api/hands/{own}")
    assert nameless(hand) == nameless(ok(player.get(f"/api/hands/{servers}")))
    again = ok(player.post("/api/practice", hand=servers, cards_played=len(hand["moves"]) - 12))
    address = f"/api/hands/{player.finish_hand(again['id'])['sheet'][0]['hand_id']}/review"
    expected = eventually(lambda: (it := ok(player.get(address)))["done"] and it)
    review = tab.review(tab.try_again(own, moves_left=12))
    assert review["verdicts"] and review["double_dummy"] is None
    if terms["game"] == "whist":
        review, expected = map(without_hindsight, (review, expected))
    assert review == expected


@every_table
def test_what_is_stored_is_what_a_server_would_store(terms):
    tab = Tab()
    view = tab.finish_hand(tab.solo(**terms, level="easy"))
    tab.post("/api/practice", hand=view["sheet"][0]["hand_id"], cards_played=1)
    for key, row in tab.shelf.rows.items():
        if key.startswith("log/"):
            assert codec.decode_events(row) == servers_codec.decode_events(row)
            assert row == servers_codec.encode_events(servers_codec.decode_events(row))
        if key.startswith("hand/"):
            assert codec.decode(StoredHand, row) == servers_codec.decode(StoredHand, row)


def test_a_record_is_the_same_but_for_luck_and_skill(player):
    tab, terms = Tab(), {"game": "contract", "level": "easy", "rules": {"cards": 3}, "deal": DEAL}
    assert tab.get("/api/me/suggestion") == {"suggestion": None}
    own, servers = tab.finish_hand(tab.solo(**terms)), player.finish_hand(player.create(**terms))
    suggested = tab.get("/api/me/suggestion")["suggestion"]
    assert (suggested["kind"], suggested["hand"]) == ("review", own["sheet"][0]["hand_id"])
    assert tab.get("/api/me/improvement")["games"][0]["pending"] == 1

    address = "/api/me/progress?game=contract"
    expected = eventually(lambda: not (it := ok(player.get(address)))["pending"] and it)
    shown = json.dumps(tab.record(address)).replace(
        suggested["hand"], servers["sheet"][0]["hand_id"]
    )
    for name in ("totals", "by_level", "grades", "missed_tips", "pending"):
        assert json.loads(shown)[name] == expected[name]
    address = "/api/me/improvement"
    eventually(lambda: tab.record(address) == ok(player.get(address)))


def test_the_pbn_is_the_same(player):
    tab = Tab()
    tab.act(tab.post("/api/tables", mode="friends"), "join", name="Player")
    own = tab.finish_hand(tab.solo(level="easy", deal=DEAL))["sheet"][0]["hand_id"]
    servers = player.play_a_hand(deal=DEAL)
    file = tab.get(f"/api/pbn?hands={own}")
    assert file["name"].endswith(".pbn")
    undated = [
        [line for line in text.splitlines() if not line.startswith("[Date")]
        for text in (file["text"], player.get(f"/api/pbn?hands={servers}").text)
    ]
    assert undated[0] == undated[1]


def test_the_guided_hand_is_the_same(player):
    tab = Tab()
    start = tab.get("/api/first-hand")
    address = f"/api/first-hand?move={start['steps'][-1]['choice']['right'][0]}"
    assert tab.get(address) == ok(player.get(address)) != start
    address = "/api/first-hand?game=bid&move=bid%3A4-downtown&move=trump%3AS"
    assert tab.get(address) == ok(player.get(address))


def test_the_puzzles_are_the_same(player):
    tab = Tab()
    for number in range(3):
        puzzle = tab.get("/api/puzzles/next")
        assert puzzle == ok(player.get("/api/puzzles/next"))
        tries, tried = f"/api/puzzles/{puzzle['id']}/tries", {"card": puzzle["legal"][0]}
        outcome = ok(player.post(tries, id=str(number), **tried))
        assert [tab.post(tries, id=str(number), **tried) for _ in "ab"] == [outcome, outcome]
    assert tab.get("/api/puzzles") == ok(player.get("/api/puzzles"))


@pytest.mark.parametrize(
    ("address", "body"),
    [
        ("/api/tables", {"mode": "solo", "deal": "twelve"}),
        ("/api/tables", {"mode": "solo", "game": "german", "players": 3}),
        ("/api/practice", {"hand": "a" * 16}),
        ("/api/puzzles/lost/tries", {"id": "1", "card": "SA"}),
        (f"/api/tables/{'a' * 16}/actions", {"id": "1", "type": "join", "name": "x" * 41}),
        (f"/api/tables/{'a' * 16}/actions", {"id": "1", "type": "add_companion", "name": "\u200b"}),
    ],
    ids=json.dumps,
)
def test_refusals_are_the_same(address, body, player):
    with pytest.raises(Refused) as refused:
        Tab().post(address, **body)
    error = {"code": refused.value.code, "message": str(refused.value)}
    assert error == player.post(address, **body).json()["error"]


def test_a_missing_table_has_the_servers_code_and_words_that_fit_a_browser(player):
    address, body = f"/api/tables/{'a' * 16}/actions", {"id": "1", "type": "start"}
    with pytest.raises(Refused, match="no such table in this browser") as refused:
        Tab().post(address, **body)
    assert refused.value.code == player.post(address, **body).json()["error"]["code"]


def test_house_rules_are_settled_alike(player):
    asked = {"game": "contract", "rules": {"cards": 13, "zero_bonus": 5}}
    asked["change"] = {"players": 6, "zero_bonus": None}
    settled = ok(player.post("/api/rules", **asked))
    assert (settled["rules"]["cards"], settled["rules"]["zero_bonus"]) == (8, None)
    assert settled["note"] and settled["line"].startswith("8 hands")
    assert Tab().post("/api/rules", **asked) == settled
