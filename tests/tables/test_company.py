"""More people than seats, and more people than devices."""

from datetime import date
from random import Random

import pytest
from pydantic import TypeAdapter

from whist import games
from whist.store import snapshots
from whist.tables.actions.opening import open_table
from whist.tables.actions.request import Caller, act
from whist.tables.attention import Attendance, awaited
from whist.tables.events import apply
from whist.tables.events.cards import Moved
from whist.tables.events.people import Forgotten
from whist.tables.events.terms import Opened
from whist.tables.records import finished_hand
from whist.tables.refusal import Refusal
from whist.tables.stored_values import Mode, Reason
from whist.tables.table import Phase, Table
from whist.tables.view import view
from whist.web.actions import AnyAction

ACTION = TypeAdapter(AnyAction)


class Room:
    """The players are "a", "b" and so on, and all have the table open."""

    def __init__(self, players, game="whist"):
        self.chance, self.present = Random(1), set(players)
        opened = Opened.of(Mode.FRIENDS, "easy", games.named(game))
        self.table = apply(Table.unopened("id"), open_table(opened, Caller("a", "a", self.chance)))
        for player in players:
            self.do(player, "join")
        for player, seat in zip(players, self.table.seats, strict=False):
            self.do(player, "sit", seat=seat)

    def do(self, player, type, **fields):
        body = ACTION.validate_python({"id": "1", "type": type, **fields})
        caller = Caller(player, player, self.chance, Attendance(self.present), None, body.as_person)
        self.table, _ = act(self.table, caller, body.decide)

    def view(self, player):
        return view(self.table, player, self.present, date.min)

    @property
    def seated(self):
        return "".join(person.player for person in self.table.room.seated)

    def finish_hand(self):
        while self.table.play.hand.turn:
            before = self.table
            self.table = Moved(self.chance.choice(before.play.hand.moves)).apply(before)
        return finished_hand(before, self.table)

    def finish_game(self):
        while self.finish_hand() and self.table.phase is not Phase.GAME_OVER:
            for player in dict.fromkeys(self.seated):
                self.do(player, "next_hand")

    def rematch(self):
        going = [change.replaces for change in self.view("a")["cutting_in"]]
        seated = self.table.room.seated
        for person in [it for it in seated if it.id not in going] or seated[:1]:
            self.do(person.player, "next_hand")


@pytest.mark.parametrize("game", ["whist", "german"])
@pytest.mark.parametrize("players", ["abcde", "abcdef", "abcdefg", "abcdefghi"])
def test_everyone_plays_in_turn_and_the_tally_counts_it(game, players):
    room = Room(players, game)
    room.do("a", "start")
    for played in range(1, 8):
        foretold = room.view("a")["cutting_in"]
        room.finish_game()
        assert room.view("a")["cutting_in"] == foretold
        tally = [(person["games"], person["won"]) for person in room.view("a")["people"]]
        games_each, won = zip(*tally, strict=True)
        assert max(games_each) - min(games_each) <= 1
        assert sum(games_each) == played * len(room.table.seats) == 2 * sum(won)
        room.rematch()
        assert room.table.phase is Phase.PLAYING and len(room.seated) == len(room.table.seats)
    assert snapshots.decode("id", 0, snapshots.encode(room.table)) == room.table


def test_a_new_cut_leaves_out_others_than_the_last():
    room = Room("abcdef")
    room.do("a", "start")
    room.finish_game()
    room.do("a", "new_partners")
    assert room.seated == "cdef"
    room.do("a", "cut")
    assert room.seated == "cdef" and room.view("a")["watchers"] == []


def test_those_who_cut_in_may_ask_for_the_deal_when_nobody_stays():
    room = Room("abcde", "german")
    room.do("a", "start")
    room.finish_game()
    with pytest.raises(Refusal, match="no seat"):
        room.do("e", "next_hand")
    room.do("d", "next_hand")
    assert (room.table.phase, room.seated) == (Phase.PLAYING, "cd")


def test_a_device_swaps_its_own_seats_and_plays_on_while_its_owner_watches():
    room = Room("ab")
    room.do("a", "add_companion", name="Margaret")
    room.do("a", "sit", seat="N", **{"as": 3})
    assert [it["seat"] for it in room.view("a")["people"]] == ["S", "E", "N"]
    with pytest.raises(Refusal, match="b has that seat"):
        room.do("a", "sit", seat="E", **{"as": 3})
    room.do("a", "stand")
    room.do("a", "start")
    room.present.remove("a")
    room.do("b", "stand_in", seat="N")
    room.do("a", "here")
    assert not any(it["stand_in"] for it in room.view("a")["people"])
    room.finish_hand()
    room.do("a", "next_hand")
    room.do("b", "next_hand")
    assert room.table.hand_number == 2


def test_nobody_cuts_in_who_is_away_or_only_watching_nor_within_a_rubber():
    room = Room("abcdefg")
    room.do("a", "configure", rules={"rubber": True})
    room.do("a", "start")
    room.present.remove("e")
    room.do("f", "stand")
    room.finish_game()
    assert [change.person for change in room.view("a")["cutting_in"]] == [7]
    for player in "abcd":
        room.do(player, "next_hand")
    assert (room.table.phase, room.seated) == (Phase.PLAYING, "abcd")
    room.do("f", "cut_in")
    assert [change.person for change in room.view("a")["cutting_in"]] == [7, 6]


def test_a_device_gets_its_companions_cards_and_no_other_does():
    room = Room("ab", "bid")
    room.do("a", "add_companion", name="Margaret")
    room.do("a", "start")
    [margaret], hand = room.view("a")["companions"], room.table.play.hand
    assert (margaret["seat"], margaret["hand"]) == ("S", hand.held("S"))
    assert margaret["timeline"] == hand.timeline("S") and room.view("b")["companions"] == []
    assert [person["shares_with"] for person in room.view("b")["people"]] == [None, None, 1]
    while room.table.play.hand.turn != "S":
        room.table = Moved(room.table.play.hand.moves[0]).apply(room.table)
    move = room.view("a")["companions"][0]["moves"][0]
    for player, acting, code in (
        ("b", {"as": 3}, "not_your_companion"),
        ("a", {}, "not_your_turn"),
    ):
        with pytest.raises(Refusal) as refusal:
            room.do(player, "move", move=move, **acting)
        assert refusal.value.code == code
    room.do("a", "move", move=move, **{"as": 3})
    sittings = room.finish_hand().sittings
    assert [sitting.name for sitting in sittings if sitting.player in ("a", "b")] == ["a", "b"]
    room.do("a", "next_hand")
    assert awaited(room.table) == ["b"]


def test_companions_leave_with_their_device_and_not_the_other_way_about():
    room = Room("ab")
    for name in ("Margaret", "Tom"):
        room.do("b", "add_companion", name=name)
    room.do("a", "remove", person=3)
    assert [it["name"] for it in room.view("b")["people"]] == ["a", "b", "Tom"]
    assert not room.view("b")["removed"]
    room.do("b", "leave")
    assert [it["name"] for it in room.view("a")["people"]] == ["a"]


def test_those_who_are_there_draw_in_the_cut():
    room = Room("abcdef")
    room.present -= set("bc")
    room.do("a", "cut")
    assert room.seated == "adef" and room.view("a")["watchers"] == []
    room.present -= set("de")
    room.do("a", "cut")
    assert room.seated == "adef"


def test_the_table_is_told_whose_turn_it_is_while_they_are_away():
    room = Room("abcdefghi")
    room.do("a", "start")
    room.finish_game()
    room.present -= set("e")
    assert room.view("a")["passed_over"] == [5]
    assert [it.person for it in room.view("a")["cutting_in"]] == [6, 7, 8, 9]
    room.present |= set("e")
    room.present -= set("i")
    assert room.view("a")["passed_over"] == []


def test_a_seat_that_is_left_goes_to_whoever_is_waiting_and_there():
    room = Room("abcdefg")
    room.do("a", "start")
    room.finish_game()
    room.present -= set("e")
    seat = room.view("b")["seat"]
    room.do("b", "leave")
    assert room.view("a")["next_seats"] == {seat: 6}
    for player in "acd":
        room.do(player, "next_hand")
    assert room.view("f")["hand"] and room.view("g")["hand"]


def test_a_spectator_who_could_have_sat_is_not_given_a_seat_that_is_left():
    room = Room("ab")
    room.do("a", "start")
    room.present |= {"z"}
    room.do("z", "join")
    room.do("b", "leave")
    assert room.view("a")["next_seats"] == {}


def test_everyone_who_played_stays_in_the_tally_and_takes_it_up_again():
    def tally(part):
        return {it["name"]: (it["games"], it["won"]) for it in room.view("a")[part]}

    room = Room("abc")
    room.do("b", "add_companion", name="Margaret")
    room.do("a", "start")
    room.finish_game()
    before = tally("people")
    room.do("z", "leave")
    room.do("b", "leave")
    assert tally("gone") == {name: before[name] for name in ("b", "Margaret")}
    assert snapshots.decode("id", 0, snapshots.encode(room.table)) == room.table

    room.do("b", "add_companion", name="Tom")
    assert list(tally("gone")) == ["Margaret"]
    room.do("b", "add_companion", name="Margaret")
    assert (tally("people"), tally("gone")) == (before | {"Tom": (0, 0)}, {})

    room.do("c", "leave")
    room.table = Forgotten((3,)).apply(room.table)
    assert tally("gone") == {}


def test_a_game_that_the_computer_played_wholly_for_someone_is_not_in_their_tally():
    room = Room("ab", "german")
    room.do("a", "start")
    stand_in = {room.view("b")["seat"]: Reason(None, "", "")}
    while room.table.phase is not Phase.GAME_OVER:
        if (hand := room.table.play.hand).turn:
            room.table = Moved(hand.moves[0], stand_in.get(hand.turn)).apply(room.table)
        else:
            room.rematch()
    assert [it["games"] for it in room.view("a")["people"]] == [1, 0]


def test_a_result_keeps_the_names_of_those_who_saw_the_hand_out():
    room = Room("abc")
    room.do("a", "configure", rules={"target": 10})
    room.do("a", "start")
    seat_of_b = room.view("b")["seat"]
    room.do("c", "leave")
    assert room.view("a")["left_since"] == {}
    room.finish_hand()
    room.do("b", "leave")
    assert room.view("a")["left_since"] == {seat_of_b: "b"}
    assert snapshots.decode("id", 0, snapshots.encode(room.table)) == room.table

    named = room.table
    room.table = Forgotten((2,)).apply(named)
    assert room.view("a")["left_since"] == {}
    room.table = named
    room.do("a", "next_hand")
    assert room.view("a")["left_since"] == {}
