"""A passphrase keeps strangers out, and an invitation lets a guest in."""

import json
import re
from contextlib import ExitStack, suppress
from functools import partial
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.client import ok, refusal, view_from
from tests.support.device import PASSPHRASE, Device, private_server
from tests.support.forks import run_forked, set_environment
from whist.web import limits
from whist.web.app import api
from whist.web.limits import WRONG_TRIES_IN_A_HALL, Limits, SlowDown
from whist.web.page import addresses
from whist.web.signed_passes import MAX_INVITATIONS, Pass, Passes

TURNED_AWAY = (403, "passphrase_needed")
WRONG = (403, "wrong_passphrase")
TOO_MANY = (429, "rate_limited")
NO_SUCH_CODE = (404, "no_such_code")
WAYS_IN = {
    "/healthz",
    "/api/passphrase",
    "/api/codes/{code}",
    "/api/move",
    "/api/move/preview",
    "/api/owner/key",
}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with private_server(f"sqlite:///{tmp_path_factory.mktemp('private') / 'whist.db'}") as server:
        yield server.url


@pytest.fixture
def host(url):
    return Device(url).give(PASSPHRASE).join("Host")


@pytest.fixture
def table(host):
    return host.create("friends")


def guest_by(url, link):
    return Device(url).follow(link).join("Guest")


def routes():
    for path, methods in api().openapi()["paths"].items():
        yield from ((method.upper(), path) for method in methods)


def refusal_on_socket(device, path):
    with device.connect(path) as socket:
        error = json.loads(socket.recv(timeout=30))["error"]
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(timeout=30)
    return closed.value.rcvd.code - 4000, error["code"]


def test_a_stranger_gets_no_route_and_no_socket(url, host, table):
    stranger = Device(url)
    # Not even with a player's token, and a table's id.
    stranger.token = host.token
    for method, path in routes():
        if path not in WAYS_IN:
            answer = stranger.request(method, re.sub(r"{\w+}", table, path))
            assert refusal(answer) == TURNED_AWAY, path
    assert refusal(stranger.get("/openapi.json")) == TURNED_AWAY
    for path in (f"/api/tables/{table}/live", f"/api/drives/{table}/live"):
        assert refusal_on_socket(stranger, path) == TURNED_AWAY
    assert stranger.get("/healthz").status_code == 200
    assert stranger.get("/static/icon.svg").status_code == 200
    assert ok(stranger.get("/api/passphrase")) == {"admitted": "not_yet"}


def test_a_strangers_browser_is_sent_to_the_question(url):
    shown = [it for it in addresses() if Device(url).open(re.sub(r"{\w+}", "7", it)).is_success]
    assert shown == ["/join", "/join/{code}", "/move", "/passphrase"]
    sent_to = Device(url).open("/deal/7?trump=S").headers["location"]
    assert sent_to == "/passphrase?next=%2Fdeal%2F7%3Ftrump%3DS"


@pytest.mark.parametrize(
    "typed",
    ["Grandma’s cafe trumps ", "GRANDMAS CAFÉ TRUMPS.", " grandma's  cafe\u0301\u00a0trumps"],
)
def test_what_a_phone_does_to_the_words_does_not_matter(url, typed):
    assert ok(Device(url).give(typed).get("/api/passphrase")) == {"admitted": "fully"}


@pytest.mark.parametrize("typed", ["", " ", "grandma's café", PASSPHRASE + "s", "\ud800", "\0"])
def test_other_words_are_refused(url, typed):
    device = Device(url)
    answer = device.request("POST", "/api/passphrase", content=json.dumps({"passphrase": typed}))
    assert refusal(answer)[0] in (403, 422) and not device.cookies


def test_a_program_sends_its_pass_beside_its_token(url):
    cookie = ok(httpx.post(f"{url}/api/passphrase", json={"passphrase": PASSPHRASE}))["cookie"]
    token = ok(httpx.post(f"{url}/api/players", headers={"cookie": cookie}))["token"]
    headers = {"cookie": cookie, "authorization": f"Bearer {token}"}
    table = ok(httpx.post(f"{url}/api/tables", json={"mode": "solo"}, headers=headers))["id"]
    live = f"{url.replace('http', 'ws')}/api/tables/{table}/live"
    with connect(live, additional_headers=headers, proxy=None) as socket:
        assert view_from(socket)["seat"] == "S"


@pytest.mark.parametrize("way", ["link", "code"])
def test_a_guest_plays_at_the_table_and_reviews_the_hand(url, host, table, way):
    invitation = host.invitation(table)
    guest = Device(url)
    if way == "link":
        guest.follow(invitation["link"])
    else:
        typed = invitation["code"].lower().replace(" ", "-")
        assert ok(guest.get(f"/api/codes/{typed}")) == {"id": table}
    guest.join("Guest").act(table, "sit", seat="N")
    assert guest.invitation(table) == invitation
    host.act(table, "configure", level="easy")
    host.act(table, "start")
    with guest.connect(f"/api/tables/{table}/live") as socket:
        assert view_from(socket)["seat"] == "N"
    hand = guest.finish_hand(table)["sheet"][0]["hand_id"]
    ok(guest.get(f"/api/hands/{hand}"))
    replay = ok(guest.post("/api/practice", hand=hand))["id"]
    assert guest.await_turn(replay)["legal"]
    assert refusal(guest.post("/api/challenges", hands=[hand])) == TURNED_AWAY
    assert guest.delete()["deleted"]


def test_a_guest_starts_nothing_and_sees_no_other_table(url, host, table):
    guest, other = guest_by(url, host.invitation(table)["link"]), host.create("friends")
    refused = set()
    for method, path in routes():
        if path not in WAYS_IN and method != "DELETE":
            answer = guest.request(method, re.sub(r"{\w+}", other, path))
            if answer.is_error and refusal(answer) == TURNED_AWAY:
                refused.add(path)
            else:
                assert not re.match(r"/api/(tables|challenges|daily|drives(?!/names))", path), path
    assert {"/api/hands", "/api/pbn"} <= refused
    assert refusal_on_socket(guest, f"/api/tables/{other}/live") == TURNED_AWAY
    guest.follow(host.invitation(other)["link"])
    assert guest.view(other) and guest.view(table)


def test_an_invitation_is_for_one_place_and_takes_nothing_from_the_family(url, host, table):
    link, other = host.invitation(table)["link"], host.create("friends")
    for wrong in (link.replace(table, other), link[:-1], link + "é", link.partition("?")[0]):
        assert Device(url).open(wrong).status_code == 303
    assert ok(host.follow(link).get("/api/passphrase")) == {"admitted": "fully"}


def test_a_drives_guests_play_at_its_tables_and_its_stewards_get_in(url, host):
    terms = {"kind": "progressive", "hands": 1, "cards": "screen", "level": "easy"}
    drive = f"/api/drives/{ok(host.post('/api/drives', **terms))['id']}"
    invitation = ok(host.get(f"{drive}/invitation"))
    guests = [guest_by(url, invitation["link"]), Device(url)]
    assert ok(guests[1].get(f"/api/codes/{invitation['code']}"))["drive"]
    for name, guest in zip(["Ann", "Bob"], guests, strict=True):
        ok(guest.join(name).post(f"{drive}/actions", id="1", type="join"))
    link, _, key = ok(host.get(f"{drive}/stewards-link"))["link"].partition("#steward=")
    steward = guest_by(url, link)
    ok(steward.post(f"{drive}/actions", id="1", type="become_steward", key=key))
    ok(host.post(f"{drive}/actions", id="1", type="start"))
    with guests[0].connect(f"{drive}/live") as socket:
        table = view_from(socket)["table"]
    assert guests[0].view(table)["hand"]
    outsider = guest_by(url, host.invitation(host.create("friends"))["link"])
    assert refusal(outsider.get(f"/api/tables/{table}")) == TURNED_AWAY


def test_a_pads_guest_follows_that_pad_and_changes_nothing(url, host):
    terms = {"game": "german", "names": ["Ann", "Ben"]}
    shared, other = (f"/api/pads/{ok(host.post('/api/pads', **terms))['id']}" for _ in range(2))
    guest = guest_by(url, ok(host.get(f"{shared}/invitation"))["link"])
    assert ok(guest.get(shared))["mine"] is False
    assert refusal(guest.post(f"{shared}/changes", type="undo", version=1)) == (403, "not_scorer")
    assert refusal(guest.get(other)) == refusal(guest.post("/api/pads", **terms)) == TURNED_AWAY


def test_a_challenges_guest_plays_it(url, host):
    challenge = ok(host.post("/api/challenges", hands=[host.play_a_hand()]))
    guest = guest_by(url, challenge["link"])
    assert guest.await_turn(guest.take_up(challenge["id"]))["legal"]


def test_a_private_link_carries_its_makers_pass_and_no_better(url, host, table):
    guest = guest_by(url, host.invitation(table)["link"])
    for maker, admitted in ((host, "fully"), (guest, "as_guest")):
        key, tablet = maker.private_key(), Device(url)
        ok(tablet.post("/api/move/preview", key=key))
        assert not tablet.cookies
        for wrong in (key.replace("guest", "family", 1) + "x", key.partition("_")[2]):
            assert refusal(tablet.post("/api/move", key=wrong)) == (404, "bad_key")
        ok(tablet.post("/api/move", key=key))
        assert ok(tablet.get("/api/passphrase")) == {"admitted": admitted}
        assert tablet.view(table)
        assert refusal(Device(url).post("/api/move", key=key)) == (404, "bad_key")


def test_borrowing_a_guests_device_does_not_make_the_guest_family(url, host, table):
    guest = guest_by(url, host.invitation(table)["link"])
    guest.act(table, "sit", seat="N")
    ok(guest.post("/api/move", key=host.private_key(), merge=False))
    assert ok(guest.get("/api/passphrase")) == {"admitted": "as_guest"}


def test_a_borrower_has_their_pass_on_the_device_only_while_they_have_the_device(url, host, table):
    tablet = Device(url)
    ok(tablet.post("/api/move", key=host.private_key(), merge=False))
    assert tablet.open("/").status_code == 200 and tablet.create()
    ok(tablet.post("/api/me/hand-back"))
    assert tablet.open("/").status_code == 303
    assert refusal(tablet.get(f"/api/tables/{table}")) == TURNED_AWAY
    assert ok(tablet.get("/api/passphrase")) == {"admitted": "not_yet"}


def test_a_pass_cannot_be_altered_or_used_for_another_purpose():
    passes, guest = Passes(PASSPHRASE, "secret"), Pass(invited_to=("here",))
    written = passes.write(guest)
    assert passes.read(written) == guest
    altered = [written.replace("guest", "family"), written.replace("here", "there"), "family-", "é"]
    assert not any(map(passes.read, [*altered, "", passes.write(guest, "move key")]))
    assert not Passes(PASSPHRASE, "another database's secret").read(written)


def test_a_guests_pass_keeps_the_latest_invitations():
    held = Pass()
    for number in [*range(MAX_INVITATIONS), 0, MAX_INVITATIONS]:
        held = held.joined(Pass(invited_to=(str(number),)))
    assert len(held.invited_to) == MAX_INVITATIONS
    assert held.covers("0") and not held.covers("1")


def test_passes_outlast_a_restart_but_not_a_new_passphrase(database):
    with private_server(database) as server:
        host = Device(server.url).give(PASSPHRASE).join("Host")
        table = host.create("friends")
        invitation, key = host.invitation(table), host.private_key()
        guest = guest_by(server.url, invitation["link"])
        guest.act(table, "sit", seat="N")
        server.kill()
        server.start()
        assert host.view(table) and guest.view(table)

        server.kill()
        server.flags[server.flags.index(PASSPHRASE)] = "quite other words"
        server.start()
        for device in (host, guest):
            assert refusal(device.get(f"/api/tables/{table}")) == TURNED_AWAY
            assert ok(device.get("/api/passphrase")) == {"admitted": "no_longer"}
        assert guest.open(invitation["link"]).status_code == 303
        assert refusal(guest.get(f"/api/codes/{invitation['code']}")) == NO_SUCH_CODE
        assert refusal(Device(server.url).post("/api/move", key=key)) == (404, "bad_key")
        assert refusal(host.post("/api/passphrase", passphrase=PASSPHRASE)) == WRONG

        guest.follow(host.give("quite other words").invitation(table)["link"])
        assert guest.view(table)["seat"] == "N"
        assert not re.search("trumps|other words", server.output)


def test_two_servers_that_start_together_honour_each_others_passes(postgres):
    database = postgres.new_database()
    with ExitStack() as stack:
        one, other = (private_server(database).launch() for _ in range(2))
        for server in (one, other):
            stack.push(server)
        host = Device(one.wait_until_ready().url).give(PASSPHRASE).join("Host")
        table = host.create("friends")
        link = host.invitation(table)["link"].replace(one.url, other.wait_until_ready().url)
        host.url = other.url
        assert host.view(table) and guest_by(other.url, link).view(table)


def test_wrong_tries_run_out_but_never_for_those_who_are_in(tmp_path):
    with private_server(f"sqlite:///{tmp_path / 'whist.db'}", rate_limit=True) as server:
        host = Device(server.url).give(PASSPHRASE).join("Host")
        table = host.create("friends")
        invitation = host.invitation(table)
        short = invitation["code"].split()[0]

        # The passphrase and codes share one allowance, and a code's first part is not enough.
        def mistype(times):
            for _ in range(times // 2):
                assert refusal(stranger.post("/api/passphrase", passphrase="wrong")) == WRONG
                turned_down = stranger.get(f"/api/codes/{short}")
                assert refusal(turned_down) == NO_SUCH_CODE and "ten char" in turned_down.text

        stranger = Device(server.url, address="192.0.2.1")
        mistype(200)
        neighbour = Device(server.url, address="192.0.2.1")
        ok(neighbour.get(f"/api/codes/{invitation['code']}"))
        neighbour.give(PASSPHRASE)
        mistype(WRONG_TRIES_IN_A_HALL - 200)
        # The allowance may have refilled by one meanwhile.
        stranger.post("/api/passphrase", passphrase="wrong")
        assert refusal(stranger.post("/api/passphrase", passphrase=PASSPHRASE)) == TOO_MANY
        assert refusal(stranger.get(f"/api/codes/{invitation['code']}")) == TOO_MANY

        Device(server.url, address="192.0.2.99").give(PASSPHRASE)
        assert ok(neighbour.get(f"/api/codes/{short}")) == {"id": table}
        assert stranger.follow(invitation["link"]).view(table)


def wrong_tries_taken(door, addresses):
    taken = 0
    for address in addresses:
        with suppress(KeyError, SlowDown), door.guess_at_the_door(address):
            taken += 1
            raise KeyError
    return taken


def test_one_ipv6_line_has_one_allowance():
    door = Limits(enforced=True)
    line = (f"2001:db8::{number}" for number in range(2 * WRONG_TRIES_IN_A_HALL))
    assert wrong_tries_taken(door, line) == WRONG_TRIES_IN_A_HALL
    assert wrong_tries_taken(door, ["2001:db8:0:1::1"]) == 1


@pytest.mark.parametrize("enforced", [True, False])
def test_a_day_of_guessing_from_many_addresses_gets_under_ten_thousand_tries(monkeypatch, enforced):
    def day():
        for second in range(0, 86_400, 5):
            monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=partial(float, second)))
            yield f"address {second}"

    assert 8000 < wrong_tries_taken(Limits(enforced), day()) < 10_000


@pytest.mark.parametrize("words", ["", "  ", "a b c d e f g!", "long" * 51])
def test_a_passphrase_that_will_not_do_is_refused_unrepeated(tmp_path, words):
    database = f"sqlite:///{tmp_path / 'whist.db'}"
    run = run_forked("serve", "--port", 0, "--database", database, "--passphrase", words)
    assert run.returncode == 1 and run.stderr.startswith("whist: The passphrase must have")
    assert not words.strip() or words not in run.stderr


def test_plain_whist_heeds_the_passphrase_too():
    run = run_forked(prepare=partial(set_environment, WHIST_PASSPHRASE="short"))
    assert run.returncode == 1 and run.stderr.startswith("whist: The passphrase must have")


def test_with_no_passphrase_there_are_no_passes(server):
    device = Device(server.url).join("Host")
    table = device.create("friends")
    invitation = device.invitation(table)
    assert invitation["link"].endswith(f"/table/{table}") and len(invitation["code"]) == 6
    ok(device.follow(invitation["link"]).get(f"/api/codes/{invitation['code']}"))
    assert len(device.cookies) == 1
    assert ok(device.get("/api/passphrase")) == {"admitted": "fully"}
    assert refusal(device.post("/api/passphrase", passphrase="any")) == (409, "no_passphrase")
