"""Among friends, a move is taken back only if the others agree."""

from dataclasses import replace

import pytest

from tests.tables.evening import Evening
from whist.games import GAMES
from whist.store import snapshots
from whist.tables.attention import awaited
from whist.tables.events.cards import Moved
from whist.tables.records import finished_hand
from whist.tables.stored_values import AtDrive, Mark, Reason


def started(game="whist", names=("Ann", "Bob"), players=None, **rules):
    evening = Evening(game)
    evening.do("Ann", "configure", players=players, rules=rules)
    for name, seat in zip(names, evening.table.seats, strict=False):
        evening.do(name, "sit", seat=seat)
    evening.do("Ann", "start")
    let_the_computer_play(evening)
    return evening


def let_the_computer_play(evening):
    while evening.table.computer_turn:
        evening.table = Moved(hand(evening).moves[0], Reason(None)).apply(evening.table)


def hand(evening):
    return evening.table.play.hand


def move(evening, which=0):
    """By whichever person is on turn, who is returned."""
    person = evening.table.room.owner(hand(evening).turn)
    evening.do(person.player, "move", move=hand(evening).moves[which], **{"as": person.id})
    let_the_computer_play(evening)
    return person.name


def move_until(evening, name):
    while move(evening) != name:
        pass


def ask(evening, name):
    evening.do(name, "take_back", ask=True)


def outcome(evening):
    return evening.seen_by("Ann")["appeal"]["outcome"]


@pytest.mark.parametrize("game", GAMES)
def test_each_move_is_taken_back_whole_or_stands_for_a_reason(game):
    evening, went_back = started(game), set()
    while hand(evening).turn:
        before = evening.table
        mover = move(evening)
        other, made = ({"Ann", "Bob"} - {mover}).pop(), evening.table
        if "ask_to_take_back" not in evening.seen_by(mover)["can"]:
            why = "nothing_to_take_back" if hand(evening).is_over else "cards_seen"
            assert evening.refusal(mover, "take_back", ask=True) == why
            assert finished_hand(before, made) or game in ("german", "bid")
            continue
        ask(evening, mover)
        assert hand(evening) is made.play.hand and other in evening.on_turn
        what, made_move = evening.seen_by(other)["appeal"]["what"], hand(evening).history
        assert what in made_move or what in ("bid", "trump", "direction", "discard")
        table = evening.table
        assert snapshots.decode(table.id, table.version, snapshots.encode(table)) == table
        evening.do(other, "answer", agree=True)
        # Nobody has seen a card of the stock or the kitty that they should not yet know.
        for seat in table.room.dealt_to:
            assert set(made.play.hand.held(seat[0])) <= set(hand(evening).held(seat[0]))
        if not before.play.hand.history[-1:] or "discard" not in before.play.hand.history[-1]:
            assert hand(evening) == before.play.hand
            assert evening.table.play.reasons == before.play.reasons
        went_back.add(len(hand(evening).history))
        evening.table = made
    assert len(went_back) > 5


def test_all_must_agree_and_the_stored_hand_has_only_what_stood():
    evening = started(names=("Ann", "Bob", "Cat"))
    evening.do("Dan", "join")
    while evening.table.room.owner(hand(evening).turn).name != "Ann":
        move(evening)
    before = hand(evening)
    move(evening)
    move(evening)
    assert evening.refusal("Ann", "take_back") == "not_allowed"
    ask(evening, "Ann")
    assert evening.refusal("Bob", "take_back", ask=True) == "already_asked"
    assert evening.refusal("Ann", "answer", agree=True) == "not_asked"
    assert evening.refusal("Dan", "answer", agree=False) == "not_asked"
    assert evening.refusal("Bob", "answer", agree=True, appeal=0) == "stale"
    evening.do("Bob", "answer", agree=True)
    assert outcome(evening) == "open"
    evening.do("Cat", "answer", agree=True)
    assert (outcome(evening), hand(evening)) == ("agreed", before)
    assert evening.refusal("Ann", "take_back", ask=True) in (
        "already_asked",
        "nothing_to_take_back",
    )

    move(evening, which=-1)
    in_play = evening.table
    evening.play_until()
    stored = finished_hand(in_play, evening.table)
    assert stored.record.hand == hand(evening) and len(stored.record.reasons) == 52
    assert all(Mark.TAKE_BACK in sitting.marks for sitting in stored.sittings)


@pytest.mark.parametrize("leisure", [True, False])
@pytest.mark.parametrize("ending", ["agreed", "refused", "lapsed"])
def test_the_answer_is_kept_for_the_asker_even_after_another_request(leisure, ending):
    evening = started("contract", ("Ann", "Bob", "Cat"), players=3)
    evening.do("Ann", "keep", name="Sundays", leisure=leisure)
    first, asker = move(evening), move(evening)
    (last,) = {"Ann", "Bob", "Cat"} - {first, asker}
    ask(evening, asker)
    evening.do(asker, "looked")
    evening.do(first, "answer", agree=True)
    if ending == "lapsed":
        move(evening)
    else:
        evening.do(last, "answer", agree=ending == "agreed")
    ask(evening, first)
    (unheard,) = evening.seen_by(asker)["unheard"]
    assert (unheard["outcome"], unheard["what"], unheard["yet_to_answer"]) == (ending, "bid", [])
    evening.do(asker, "looked", appeal=unheard["id"])
    view = evening.seen_by(asker)
    assert (view["unheard"], bool(view["looked"])) == ([], leisure)


def test_whoever_has_allowed_it_is_not_urged_to_play_on():
    evening = started("contract", ("Ann", "Bob", "Cat"), players=3)
    asker = move(evening)
    (mover,) = evening.on_turn
    (third,) = {"Ann", "Bob", "Cat"} - {asker, mover}
    ask(evening, asker)
    assert (set(evening.on_turn), awaited(evening.table)) == ({mover, third}, [mover])
    evening.do(mover, "answer", agree=True)
    assert evening.on_turn == awaited(evening.table) == [third]
    evening.do(third, "answer", agree=False)
    assert evening.on_turn == awaited(evening.table) == [mover]


def test_nobody_can_pester():
    evening = started()
    move_until(evening, "Ann")
    for answerer, ending in (("Bob", "refused"), ("Ann", "withdrawn"), ("Bob", "refused")):
        ask(evening, "Ann")
        evening.do(answerer, "answer", agree=False)
        assert outcome(evening) == ending
        assert evening.refusal("Ann", "take_back", ask=True) == "already_asked"
        move_until(evening, "Ann")
    assert evening.refusal("Ann", "take_back", ask=True) == "already_asked"
    ask(evening, "Bob")


def test_the_question_holds_nobody_up_and_lapses_when_a_person_plays_on():
    evening = started()
    while evening.table.room.owner(hand(evening).turn).name != "Bob":
        move(evening)
    evening.do("Bob", "move", move=hand(evening).moves[0])
    ask(evening, "Bob")
    let_the_computer_play(evening)
    assert outcome(evening) == "open"
    move(evening)
    assert outcome(evening) == "lapsed"
    assert evening.refusal("Ann", "answer", agree=True) == "stale"
    # The card may have crossed with the question, so it can be put again.
    ask(evening, "Bob")
    evening.do("Bob", "leave")
    assert outcome(evening) == "lapsed"


def test_sending_for_a_stand_in_is_no_way_round_a_friend():
    evening = started()
    move_until(evening, "Ann")
    ask(evening, "Ann")
    evening.away = {"Bob"}
    evening.do("Ann", "stand_in", seat=evening.table.room.person_of("Bob").seat)
    assert outcome(evening) == "lapsed"
    assert evening.refusal("Ann", "take_back", ask=True) == "nobody_to_ask"
    let_the_computer_play(evening)
    move(evening)
    assert evening.refusal("Bob", "take_back", ask=True) == "nothing_to_take_back"


def test_companions_are_asked_and_the_computer_is_not():
    alone = started(names=("Ann",))
    before = hand(alone)
    move(alone)
    ask(alone, "Ann")
    assert hand(alone) == before

    shared = Evening("contract", Ann="1")
    shared.do("Ann", "add_companion", name="Bob")
    shared.do("Ann", "start")
    let_the_computer_play(shared)
    move_until(shared, "Bob")
    shared.do("Ann", "take_back", ask=True, **{"as": 2})
    assert shared.seen_by("Ann")["appeal"]["yet_to_answer"] == [1]
    shared.do("Ann", "answer", agree=True)
    assert hand(shared).turn == "2"


def test_in_a_drive_a_card_stays_played():
    evening = started()
    move_until(evening, "Ann")
    terms = replace(evening.table.terms, drive=AtDrive("drive", 1, 1, sealed=False))
    evening.table = replace(evening.table, terms=terms)
    assert evening.seen_by("Ann")["can"] == []
    assert evening.refusal("Ann", "take_back", ask=True) == "not_allowed"
