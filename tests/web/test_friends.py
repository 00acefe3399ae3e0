from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Client, ok, play_cards, refusal, seat_four, view_from
from whist import Card, Deal, Seat, deal_hash


@pytest.fixture
def four(shared_server):
    return seat_four(shared_server.url)


def person_at(view, seat):
    return next(person for person in view["people"] if person["seat"] == seat)


def test_the_lobby(player):
    guest = Client(player.url, "Guest")
    assert refusal(player.post("/api/tables", mode="friends", deal="7")) == (
        422,
        "deal_not_allowed",
    )
    view = ok(player.post("/api/tables", mode="friends"))
    table = view["id"]
    assert (view["phase"], view["seat"], view["hand"], view["rules"]["target"]) == (
        "lobby",
        None,
        [],
        5,
    )
    assert refusal(player.attempt(table, "start")) == (409, "nobody_seated")
    guest.act(table, "sit", seat="E")
    assert refusal(player.attempt(table, "sit", seat="E")) == (409, "seat_taken")
    for action in ("start", "cut", "configure"):
        assert refusal(guest.attempt(table, action)) == (403, "not_host")
    player.act(table, "sit", seat="W")
    assert (
        player.act(table, "configure", rules={"target": 10}, level="easy")["rules"]["target"] == 10
    )
    assert player.act(table, "start")["level"] == "easy"
    assert refusal(Client(player.url).attempt(table, "sit", seat="N")) == (409, "hand_in_play")


def test_a_code_finds_the_table_however_it_is_typed(player):
    table = player.create("friends")
    invitation = ok(player.get(f"/api/tables/{table}/invitation"))
    assert (invitation["link"], invitation["reachable"]) == (f"{player.url}/table/{table}", False)
    code = invitation["code"]
    assert ok(player.get(f"/api/codes/{code[:3].lower()}- {code[3:]}")) == {"id": table}
    assert refusal(player.get("/api/codes/AAA%00AA")) == (404, "no_such_code")


def test_the_cut_seats_the_two_lowest_together_and_the_lowest_deals(player):
    table = player.create("friends")
    Client(player.url).act(table, "join", name="Guest")
    while len((view := player.act(table, "cut"))["cut"]["draws"]) > 1:
        pass
    drawn = sorted(view["cut"]["draws"][0], key=lambda draw: Card(draw["card"]).rank)
    assert Seat(drawn[0]["seat"]).partner == drawn[1]["seat"]
    assert len({person["seat"] for person in view["people"]} - {None}) == 2
    assert player.act(table, "start")["dealer"] == drawn[0]["seat"]


def test_the_deal_is_fixed_before_play_and_opens_afterwards(four):
    table, people = four
    spectator = Client(people["N"].url)
    first = spectator.view(table)
    assert (first["seat"], first["hand"], first["deal_number"], first["all_hands"]) == (
        None,
        [],
        None,
        None,
    )
    on_turn = people[first["turn"]]
    assert refusal(on_turn.post(f"/api/tables/{table}/hint")) == (403, "not_allowed")
    assert refusal(on_turn.get(f"/api/tables/{table}/why")) == (403, "not_allowed")
    assert refusal(on_turn.attempt(table, "take_back")) == (403, "not_allowed")
    assert refusal(spectator.attempt(table, "play", card="SA")) == (403, "not_seated")
    play_cards(table, people)
    last = spectator.view(table)
    assert (
        deal_hash(last["deal_number"]) == first["deal_hash"] and int(last["deal_number"]) > 2**100
    )
    assert Deal.from_number(last["deal_number"]).as_dict() == {
        s: tuple(c) for s, c in last["all_hands"].items()
    }
    assert ok(spectator.get(f"/api/tables/{table}/why")) == {"reasons": []}
    numbers = [person.act(table, "next_hand")["hand_number"] for person in people.values()]
    assert numbers == [1, 1, 1, 2]


def test_of_racing_cards_one_wins_even_for_whoever_leads_next(four):
    table, people = four
    for _ in range(12):
        view = people[people["N"].view(table)["turn"]].view(table)
        person, at = people[view["seat"]], len(view["plays"])
        with ThreadPoolExecutor(3) as pool:
            racers = [
                pool.submit(person.attempt, table, "play", card=card, cards_played=at)
                for card in view["legal"][:3]
            ]
        statuses = sorted(racer.result().status_code for racer in racers)
        assert statuses == [200] + [409] * (len(racers) - 1)
        assert len(person.view(table)["plays"]) == at + 1


def test_the_computer_stands_in_until_the_owner_returns(four):
    table, people = four
    seat = people["N"].view(table)["turn"]
    owner, other = people[seat], people[Seat(seat).left]
    with other.socket(table) as watching:
        with owner.socket(table):
            view_from(watching, lambda view: not person_at(view, seat)["away"])
            assert refusal(other.attempt(table, "stand_in", seat=seat)) == (409, "not_away")
        view_from(watching, lambda view: person_at(view, seat)["away"])
        other.act(table, "stand_in", seat=seat)
        view_from(watching, lambda view: view["legal"])
        with owner.socket(table) as first_tab, owner.socket(table) as second_tab:
            for tab in (first_tab, second_tab):
                view = view_from(tab)
                assert len(view["hand"]) == 12 and not person_at(view, seat)["stand_in"]


def test_the_host_removes_a_person_and_hands_over_on_leaving(four):
    table, people = four
    people["N"].act(table, "remove", person=people["E"].view(table)["me"])
    removed = people["E"].view(table)
    assert (removed["removed"], removed["seat"], removed["hand"]) == (True, None, [])
    assert refusal(people["E"].attempt(table, "chat", text="Hello")) == (403, "removed")
    view = people["N"].act(table, "leave")
    assert [(person["seat"], person["host"]) for person in view["people"]] == [
        ("S", True),
        ("W", False),
    ]
    assert ok(people["N"].get("/api/me"))["tables"] == []
    with people["S"].present(table):
        assert refusal(people["W"].attempt(table, "take_over")) == (409, "not_away")


def test_a_spectator_cannot_take_a_sleeping_table_over_but_a_player_can(four):
    table, people = four
    assert refusal(Client(people["N"].url).attempt(table, "take_over")) == (403, "not_seated")
    assert person_at(people["E"].act(table, "take_over"), "E")["host"]


def test_the_next_hand_begins_when_the_one_who_is_awaited_deletes_their_data(four):
    table, people = four
    play_cards(table, people)
    for seat in "NES":
        people[seat].act(table, "next_hand")
    ok(people["W"].request("DELETE", "/api/me"))
    assert people["N"].view(table)["hand_number"] == 2


def test_a_table_goes_with_the_last_of_its_people(player):
    table, onlooker = player.create("friends"), Client(player.url)
    ok(player.request("DELETE", "/api/me"))
    for path in ("", "/invitation"):
        assert refusal(onlooker.get(f"/api/tables/{table}{path}")) == (404, "no_such_table")
    assert refusal(onlooker.attempt(table, "join")) == (404, "no_such_table")


def test_a_rematch_can_have_new_partners(player):
    table = player.create("friends", rules={"honours": True})
    player.act(table, "sit", seat="N")
    player.act(table, "start")
    assert refusal(player.attempt(table, "new_partners")) == (409, "game_not_over")
    player.finish_game(table)
    assert player.act(table, "new_partners")["phase"] == "lobby"
    player.act(table, "sit", seat="E")
    view = player.act(table, "start")
    assert (view["seat"], view["score"], len(view["hand"])) == ("E", {"NS": 0, "EW": 0}, 13)


@pytest.mark.parametrize(
    "text", ["<img src=x>", "'); DROP TABLE x;--", "مرحبا 👩‍👩‍👧 你好", '"\\{}%s']
)
def test_names_and_chat_stay_text(player, text):
    table = player.create("friends")
    player.act(table, "join", name=text)
    view = player.act(table, "chat", text=text)
    assert (view["people"][0]["name"], view["chat"][0]["text"]) == (text, text)
    me = ok(player.get("/api/me"))
    assert (me["name"], me["tables"][0]["names"]) == (text, [text])


def test_a_private_link_works_once_and_both_devices_keep_their_games(four):
    table, people = four
    tablet = Client(people["S"].url)
    own_game = tablet.create()
    tablet.finish_hand(own_game)
    tablet.act(table, "join")
    key = ok(people["S"].post("/api/me/move-link"))["link"].split("#")[1]
    moved = Client(tablet.url, token=ok(tablet.post("/api/move", key=key))["token"])
    for device in (moved, people["S"], tablet):
        assert {listed["id"] for listed in ok(device.get("/api/me"))["tables"]} == {table, own_game}
        assert (device.view(table)["seat"], len(device.view(table)["people"])) == ("S", 4)
        assert device.view(own_game)["seat"] == "S"
        assert ok(device.get("/api/me/history"))["total"] == 1
    assert refusal(Client(tablet.url).post("/api/move", key=key)) == (404, "bad_key")
