"""Borrowing any device, getting off one, and cutting one off."""

import asyncio
import json
from contextlib import ExitStack

import pytest
from sqlalchemy import delete
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed

from tests.store.old import in_transaction
from tests.support.client import Client, eventually, ok, play_cards, refusal, seat_four, view_from
from tests.support.club import quiet_club
from tests.support.device import Device
from tests.support.drives import DriveAt
from tests.support.server import Server
from whist.service.people import devices
from whist.store import schema
from whist.store.players import hashed
from whist.web.addresses import Reach
from whist.web.context import Site
from whist.web.device_names import describe
from whist.web.hanging_up import HangingUp
from whist.web.limits import Limits

IN_PLAY = (409, "hand_in_play")
SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15"
CHROME = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/124.0.0.0"


def me(device):
    return ok(device.get("/api/me"))


def listed(device):
    return ok(device.get("/api/me/devices"))["devices"]


def cut_off(owner, device):
    return owner.request("DELETE", f"/api/me/devices/{listed(device)[0]['id']}")


def forget_me(device):
    return device.request("DELETE", "/api/me/devices/this")


def browser_of(player, merge=True):
    """A browser that nobody has used, once it has opened the player's link."""
    browser = Device(player.url)
    ok(browser.post("/api/move", key=player.private_key(), merge=merge))
    return browser


def last_words(socket):
    """The error with which the server hangs up."""
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            message = json.loads(socket.recv(timeout=30))
    return closed.value.rcvd.code, message["error"]["code"]


@pytest.mark.parametrize("used_before", [False, True])
def test_a_device_with_no_games_is_borrowed_like_any_other(ann, used_before):
    table = ann.create()
    tablet = Device(ann.url)
    if used_before:
        ok(tablet.post("/api/players", name="Ben"))
    ok(tablet.post("/api/move", key=ann.private_key(), merge=False))
    assert me(tablet)["lent_by"]["blank"] and tablet.view(table)["hand"]

    ok(tablet.post("/api/me/hand-back"))
    assert (me(tablet)["name"], me(tablet)["tables"]) == ("Ben" if used_before else None, [])
    assert refusal(tablet.get(f"/api/tables/{table}"))[0] == 404
    assert [it["this"] for it in listed(ann)] == [True]


def test_a_device_that_was_borrowed_from_nobody_can_be_kept_after_all(ann):
    tablet = browser_of(ann, merge=False)
    ok(tablet.post("/api/move", key=ann.private_key()))
    assert me(tablet)["lent_by"] is None and len(listed(ann)) == 2


def test_a_device_forgets_its_player_who_loses_nothing(ann):
    table, tablet = ann.create(), browser_of(ann)
    assert "Max-Age=0" in forget_me(tablet).headers["set-cookie"]
    assert refusal(tablet.get("/api/me"))[0] == 401
    assert ann.view(table)["hand"] and len(listed(ann)) == 1


def test_a_browser_is_listed_once_by_each_who_has_a_claim_and_either_can_end_theirs(ann, ben):
    ben.create()
    tablet = browser_of(ben)
    cookies = dict(tablet.cookies)
    ok(tablet.post("/api/move", key=ann.private_key(), merge=False))
    assert tablet.cookies == cookies, "A reply that is lost must not shut the browser out."
    assert [it["lent_to"] and it["lent_to"]["name"] for it in listed(ben)] == [None, "Ann"]
    assert [it["lent_by"] and it["lent_by"]["name"] for it in listed(ann)] == [None, "Ben"]
    assert refusal(cut_off(Client(ann.url), tablet)) == (404, "no_such_device")

    ok(cut_off(ann, tablet))
    assert (me(tablet)["name"], me(tablet)["lent_by"], len(listed(ann))) == ("Ben", None, 1)
    ok(tablet.post("/api/move", key=ann.private_key(), merge=False))
    ok(cut_off(ben, tablet))
    ok(tablet.post("/api/me/hand-back"))
    assert (me(tablet)["name"], me(tablet)["lent_by"], len(listed(ben))) == ("Ann", None, 1)


def test_cutting_off_ends_sockets_and_the_links_that_the_device_made(ann):
    table, drive, lost = ann.create(), DriveAt(ann.url), browser_of(ann)
    key = lost.private_key()
    with ExitStack() as stack:
        kept = stack.enter_context(ann.socket(table))
        paths = (f"/api/tables/{table}/live", f"{drive.path}/live")
        sockets = [stack.enter_context(lost.connect(path)) for path in paths]
        assert all(map(view_from, [kept, *sockets]))
        ok(cut_off(ann, lost))
        assert set(map(last_words, sockets)) == {(4409, "device_changed")}
        card = ann.await_turn(table)["legal"][0]
        ann.act(table, "play", card=card)
        assert view_from(kept, lambda view: card in view["plays"])
    assert refusal(lost.get("/api/me"))[0] == 401
    assert refusal(lost.post("/api/move", key=key)) == (404, "bad_key")


def test_cutting_off_answers_a_request_that_is_waiting_and_drops_its_reply(tmp_path):
    async def run():
        async with quiet_club(f"sqlite:///{tmp_path / 'whist.db'}") as club:
            site, token = Site(club, Limits(False), Reach("", 0)), await club.players.create(None)
            waiting, sent = asyncio.Event(), asyncio.Queue()

            async def slow_hint(scope, receive, send):
                await site.player(HTTPConnection(scope))
                waiting.set()
                await answered.wait()
                await send({"type": "http.response.start", "status": 200})

            answered = asyncio.Event()
            headers = [(b"authorization", f"Bearer {token}".encode())]
            scope = {"type": "http", "method": "POST", "path": "/api/x/hint", "headers": headers}
            request = asyncio.create_task(HangingUp(slow_hint, site)(scope, None, sent.put))
            await waiting.wait()
            player = await club.players.identify(token)
            await devices.leave(club, devices.Device(token, player, by_cookie=False))
            async with asyncio.timeout(30):
                assert (await sent.get())["status"] == 409
                assert b"device_changed" in (await sent.get())["body"]
            answered.set()
            await request
            assert sent.empty()

    asyncio.run(run())


def test_every_server_hangs_up_even_one_that_is_not_told(postgres):
    database = postgres.new_database()
    with ExitStack() as stack:
        one, other = (stack.push(Server(database).launch()) for _ in range(2))
        ann = Client(one.wait_until_ready().url, "Ann")
        there, table = ann.at(other.wait_until_ready().url), ann.create()
        told, untold, asking = (Client(other.url).follow_link_of(there) for _ in range(3))
        sockets = [stack.enter_context(it.socket(table)) for it in (told, untold)]
        assert all(map(view_from, sockets))
        ok(cut_off(ann, told))
        assert last_words(sockets[0]) == (4409, "device_changed")

        assert me(asking)
        gone = schema.tokens.c.hash.in_([hashed(untold.token), hashed(asking.token)])
        in_transaction(database, lambda it: it.execute(delete(schema.tokens).where(gone)))
        assert last_words(sockets[1]) == (4409, "device_changed")
        eventually(lambda: asking.get("/api/me").status_code == 401)


@pytest.fixture
def lent(club):
    """North plays on a tablet of East's, and East on a phone."""
    people = {seat: Client(club.url, seat) for seat in "NESW"}
    table = people["N"].create("friends")
    for seat, person in people.items():
        person.act(table, "sit", seat=seat)
    tablet = browser_of(people["E"])
    ok(tablet.post("/api/move", key=people["N"].private_key(), merge=False))
    people["N"].act(table, "start")
    return table, people, tablet


@pytest.mark.parametrize("first", ["nothing", "leave", "merge"])
def test_a_borrower_who_was_dealt_in_has_no_way_to_the_lenders_cards(lent, first):
    table, people, tablet = lent
    stranger = Client(tablet.url)
    if first == "leave":
        tablet.act(table, "leave")
    if first == "merge":
        tablet.act(table, "leave")
        people["N"].follow_link_of(Client(tablet.url))
    ways = [
        tablet.post("/api/me/hand-back"),
        forget_me(tablet),
        tablet.request("DELETE", "/api/me"),
        people["N"].request("DELETE", "/api/me"),
        *(
            tablet.post("/api/move", key=other.private_key(), merge=merge)
            for other in (stranger, people["E"])
            for merge in (True, False)
        ),
    ]
    assert set(map(refusal, ways)) == {IN_PLAY}
    assert tablet.view(table)["seat"] != "E"


def test_a_device_cut_off_in_mid_hand_shows_nobodys_cards_until_the_hand_is_over(lent):
    table, people, tablet = lent
    ok(cut_off(people["N"], tablet))
    assert tablet.view(table)["hand"] == [] and len(listed(people["N"])) == 1
    assert refusal(tablet.post("/api/me/hand-back")) == IN_PLAY
    for deleter in (tablet, people["N"]):
        assert refusal(deleter.request("DELETE", "/api/me")) == IN_PLAY
    play_cards(table, people)
    ok(tablet.post("/api/me/hand-back"))
    assert tablet.view(table)["seat"] == "E"


def test_one_who_only_watches_may_switch_to_a_player(club):
    table, people = seat_four(club.url)
    watcher = Client(club.url)
    watcher.act(table, "join")
    assert watcher.follow_link_of(people["N"], merge=False).view(table)["seat"] == "N"


def test_the_tables_of_a_duplicate_hand_count_as_one_until_the_last_has_finished(shared_server):
    drive = DriveAt(shared_server.url, people=8, kind="duplicate")
    drive.act(drive.organiser, "start")
    one, other = {drive.view(person)["table"]: person for person in drive.people}.items()

    def switch(merge=False):
        return one[1].post("/api/move", key=other[1].private_key(), merge=merge)

    assert refusal(switch()) == refusal(switch(merge=True)) == IN_PLAY
    drive.play_table(other[0])
    assert refusal(switch()) == IN_PLAY
    drive.play_table(one[0])
    drive.view()
    ok(switch())


@pytest.mark.parametrize(
    ("agent", "pointer", "called"),
    [
        (f"(Macintosh; Intel Mac OS X 10_15_7) {SAFARI}", "coarse", "iPad (Safari)"),
        (f"(Macintosh; Intel Mac OS X 10_15_7) {SAFARI}", "", "Mac (Safari)"),
        (f"(iPhone; CPU iPhone OS 17_4 like Mac OS X) {SAFARI}", "coarse", "iPhone (Safari)"),
        (f"(Linux; Android 10; K) {CHROME} Mobile Safari/537.36", "", "Android phone (Chrome)"),
        (f"(Linux; Android 10; K) {CHROME} Safari/537.36", "", "Android tablet (Chrome)"),
        (f"(Windows NT 10.0) {CHROME} Safari/537.36 Edg/124.0", "", "Windows computer (Edge)"),
        ("curl/8.5 <b>", "", None),
    ],
)
def test_a_device_is_called_what_its_owner_would_call_it(agent, pointer, called):
    headers = [(b"user-agent", agent.encode()), (b"whist-pointer", pointer.encode())]
    assert describe(HTTPConnection({"type": "http", "headers": headers})) == called


def test_a_device_from_an_earlier_release_is_named_when_it_is_next_opened(club, ann):
    unnamed = schema.tokens.update().where(schema.tokens.c.hash == hashed(ann.token))
    in_transaction(club.database, lambda it: it.execute(unnamed.values(last_used=None)))
    ok(ann.request("GET", "/api/me/settings", {"user-agent": f"(iPad) {SAFARI}"}))
    assert eventually(lambda: listed(ann)[0]["description"]) == "iPad (Safari)"
    assert listed(ann)[0]["last_used"]
    assert ok(ann.get("/api/me/export"))["devices"][0]["description"] == "iPad (Safari)"
