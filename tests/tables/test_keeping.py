"""A table that is kept for good, and played at leisure."""

import pytest

from tests.tables.evening import Evening
from whist.tables.attention import awaited
from whist.tables.stored_values import Bookmark
from whist.tables.table import Phase


def at_leisure(game="whist", players=None, **seats):
    evening = Evening(game)
    evening.do("Ann", "configure", players=players)
    for name, seat in seats.items():
        evening.do(name, "sit", seat=seat)
    evening.do("Ann", "keep", name="Thursdays", leisure=True)
    evening.do("Ann", "start")
    return evening


def test_the_host_or_anyone_seated_may_keep_it_and_all_are_told():
    evening = Evening(Bob="N")
    assert evening.refusal("Cat", "keep", name="Mine") == "not_seated"
    assert evening.refusal("Bob", "keep", leisure=True) == "not_kept"
    evening.do("Bob", "keep", name=" Thursdays ", leisure=True)
    evening.do("Ann", "keep", name="Fridays")
    assert (evening.seen_by("Cat")["name"], evening.seen_by("Cat")["leisure"]) == ("Fridays", True)
    assert evening.do("Ann", "keep", name="Fridays", leisure=True) == []
    evening.do("Bob", "let_go")
    assert (evening.seen_by("Ann")["name"], evening.seen_by("Ann")["leisure"]) == (None, False)
    assert [kind for kind, *_ in evening.news[-4:]] == ["leisure", "named", "sitting", "let_go"]


@pytest.mark.parametrize("leisure", [True, False])
def test_whoever_is_away_has_a_bookmark_until_they_hear_that_it_is_no_longer_kept(leisure):
    evening = Evening(Ann="S", Bob="N")
    evening.do("Ann", "keep", name="Thursdays", leisure=leisure)
    evening.do("Bob", "looked")
    assert bool(evening.seen_by("Bob")["looked"]) == leisure
    evening.do("Ann", "let_go")
    evening.do("Ann", "start")
    evening.play_until("N")
    evening.do("Bob", "move", move=evening.seen_by("Bob")["moves"][0])
    view = evening.seen_by("Bob")
    unheard = [it.kind for it in view["news"] if it.id > view["looked"].news]
    assert unheard == ["sitting"] * leisure + ["let_go"]
    evening.do("Bob", "looked")
    assert evening.seen_by("Bob")["looked"] is None


def test_at_leisure_nobody_loses_anything_by_being_away():
    evening = at_leisure(Ann="S", Bob="N")
    evening.play_until("S")
    evening.away = {"Ann"}
    assert awaited(evening.table) == []
    assert evening.seen_by("Bob")["offers"] == {"stand_in": [], "take_over": False, "sit": []}
    assert evening.refusal("Bob", "stand_in", seat="S") == "at_leisure"
    assert evening.refusal("Bob", "take_over") == "at_leisure"
    evening.do("Bob", "keep", leisure=False)
    assert evening.seen_by("Bob")["offers"]["stand_in"] == ["S"]
    evening.do("Bob", "stand_in", seat="S")
    assert evening.table.computer_turn
    evening.do("Bob", "keep", leisure=True)
    assert (evening.table.computer_turn, evening.on_turn) == (None, ["Ann"])


def test_the_end_of_a_hand_waits_for_whoever_was_knocked_out_in_it():
    names = dict(zip(("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"), "1234567", strict=True))
    evening = at_leisure("knockout", 7, **names)
    while not evening.table.out:
        evening.play_until()
        out = [it.name for it in evening.table.room.people if it.seat in evening.table.out]
        for name in names.keys() - out:
            evening.do(name, "next_hand")
    assert (evening.table.phase, evening.on_turn) == (Phase.HAND_OVER, out)
    for name in out:
        evening.do(name, "next_hand")
    evening.play_until()
    assert evening.table.phase is Phase.HAND_OVER and set(evening.on_turn).isdisjoint(out)


def test_a_game_is_not_cleared_away_unseen_and_the_tally_goes_on_through_another_game():
    evening = at_leisure(Ann="S", Bob="N")
    evening.finish_game()
    assert evening.on_turn == ["Ann", "Bob"]
    assert evening.refusal("Ann", "new_partners") == "at_leisure"
    evening.do("Bob", "looked")
    assert evening.on_turn == ["Ann"]
    evening.do("Ann", "new_partners")
    evening.do("Bob", "leave")
    evening.do("Ann", "configure", game="german")
    evening.do("Bob", "sit", seat=evening.table.open_seats[0])
    evening.do("Ann", "start")
    evening.finish_game()
    view = evening.seen_by("Ann")
    assert [(it["name"], it["games"]) for it in view["people"]] == [("Ann", 2), ("Bob", 2)]
    assert (view["name"], view["leisure"]) == ("Thursdays", True)


def test_a_turn_to_cut_in_waits_for_someone_who_is_away():
    evening = at_leisure("german", Ann="1", Bob="2")
    evening.do("Cat", "join")
    evening.away = {"Cat"}
    evening.finish_game()
    evening.do("Ann", "next_hand")
    evening.do("Bob", "next_hand")
    assert (evening.table.phase, evening.on_turn) == (Phase.GAME_OVER, ["Cat"])
    evening.do("Cat", "next_hand")
    assert evening.seen_by("Cat")["hand"]


def test_a_bookmark_follows_its_owner_and_never_runs_ahead_of_the_table():
    evening = at_leisure("contract", 3, Ann="1", Bob="2", Cat="3")
    hand = evening.table.play.hand
    first, second = (evening.table.room.owner(it).name for it in (hand.turn, hand.follower()))
    evening.do(first, "move", move="bid:0")
    evening.do(first, "chat", text="Oops!")
    arrivals = 2
    assert evening.seen_by(first)["looked"] == Bookmark(1, 1, 0, arrivals, 0)
    assert evening.seen_by(second)["looked"] == Bookmark(1, 0, 0, arrivals, 0)
    evening.do(second, "looked", hand_number=9, moves_made=9, message=999, news=99, appeal=99)
    assert evening.seen_by(second)["looked"] == evening.table.bookmark
    assert evening.do(second, "looked", hand_number=1, moves_made=0, message=0) == []

    evening.do(first, "take_back", ask=True)
    for name in {"Ann", "Bob", "Cat"} - {first}:
        evening.do(name, "answer", agree=True)
    assert evening.seen_by(second)["looked"].moves_made == 0
