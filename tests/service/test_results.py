"""Which hands make a game, whose game it is, and who is named in it."""

from dataclasses import replace

from sqlalchemy import insert

from tests.store.old import in_transaction
from tests.support.client import Client, eventually, ok
from tests.tables.test_company import Room
from whist.service.portable.exporting import pbn_of
from whist.service.portable.results import by_game, past_hands
from whist.store import hands, schema
from whist.store.migrations import migrate
from whist.tables.events.cards import Moved
from whist.tables.records import Brief, Result, StoredHand, finished_hand
from whist.tables.stored_values import Reason
from whist.tables.table import Phase


class Evening(Room):
    """Keeps each finished hand, and lets the computer move for whoever is `dozing`."""

    def __init__(self, players, game="whist"):
        super().__init__(players, game)
        self.hands, self.dozing = [], ""
        if game == "whist":
            self.do("a", "configure", rules={"target": 10})

    def finish_hand(self):
        while seat := self.table.play.hand.turn:
            before, owner = self.table, self.table.room.owner(seat)
            own = owner and owner.player not in self.dozing
            move = self.chance.choice(before.play.hand.moves)
            self.table = Moved(move, None if own else Reason(None, "", "")).apply(before)
        self.hands.append(finished_hand(before, self.table))
        return self.hands[-1]

    def next_hand(self):
        for player in dict.fromkeys(self.seated):
            self.do(player, "next_hand")

    def results(self, player):
        return [
            Result(
                *(hand.id, "id", 0, Brief.of(hand.record, hand.trump)),
                *(player, it.name, it.seat, it.tricks, it.marks, None),
                *(hand.record.game, it.games_before, it.absent),
            )
            for hand in self.hands
            for it in hand.sittings
            if it.player == player
        ]


def test_a_shared_win_is_listed_as_won_by_those_who_share_it():
    evening = Evening("a", "contract")
    evening.do("a", "start")
    evening.finish_hand()
    [own] = evening.results("a")
    ends = [replace(own.brief, won_by=sides) for sides in [(), ("2", own.seat), ("2", "3")]]
    lines = past_hands(replace(own, brief=brief) for brief in reversed(ends))
    assert [line["won_game"] for line in lines] == [None, True, False]


def test_a_game_in_which_the_level_changed_is_mixed():
    evening = Evening("a", "contract")
    evening.do("a", "start")
    for number in range(1, 7):
        evening.finish_hand()
        if number == 6:
            evening.do("a", "configure", level="hard")
        evening.next_hand()
    evening.finish_game()
    evening.next_hand()
    evening.finish_game()
    (contract,) = by_game(evening.results("a"))
    assert [(it.level, it.played) for it in contract.by_level] == [("hard", 1), ("mixed", 1)]


def test_someone_who_missed_the_end_of_a_game_has_the_next_as_another():
    evening = Evening("ab")
    evening.do("a", "start")
    evening.finish_hand()
    evening.do("b", "leave")
    evening.next_hand()
    evening.finish_game()
    evening.do("b", "sit", seat="E")
    evening.next_hand()
    evening.finish_hand()
    second, first = past_hands(evening.results("b"))
    assert first["game"] != second["game"]
    stayed = [hand["game"] for hand in past_hands(evening.results("a"))]
    assert stayed == [second["game"], *[first["game"]] * (len(evening.hands) - 1)]


def test_a_game_is_not_yours_if_the_computer_made_every_move_for_you():
    evening = Evening("abc")
    evening.do("a", "start")
    evening.dozing = "c"
    evening.finish_hand()
    evening.next_hand()
    evening.dozing = "bc"
    evening.finish_game()
    assert evening.table.phase is Phase.GAME_OVER
    for player, is_theirs in ("a", True), ("b", True), ("c", False):
        last = past_hands(evening.results(player))[0]
        assert (last["won_game"] is not None, last["absent"]) == (is_theirs, not is_theirs)
        assert [it.played for it in by_game(evening.results(player))] == [1] * is_theirs


def test_hands_from_before_schema_7_are_put_in_their_games(database):
    evening = Evening("abc")
    evening.do("a", "start")
    for dozing in ("c", "bc"):
        evening.dozing = dozing
        evening.finish_hand()
        evening.next_hand()
    evening.finish_game()
    evening.next_hand()
    evening.finish_hand()

    def kept_then_migrated(connection):
        migrate(connection, "It", "6")
        table = {"id": "id", "updated": 0, "finished": False, "summary": ""}
        connection.execute(insert(schema.tables).values(table))
        for hand in evening.hands:
            hands.keep(connection, replace(hand, sittings=()), "id")
            for it in hand.sittings:
                row = {"hand_id": hand.id, "player_id": it.player, "marks": " ".join(it.marks)}
                old = insert(schema.sittings).values(seat=it.seat, name=it.name, tricks=it.tricks)
                connection.execute(old.values(row))
        migrate(connection, "It")
        return [set(hands.find(connection, hand.id).sittings) for hand in evening.hands]

    found = in_transaction(database, kept_then_migrated)
    assert found == [set(hand.sittings) for hand in evening.hands]
    last = {it.player: (it.games_before, it.absent) for it in found[-1]}
    assert last == {"a": (1, False), "b": (1, True), "c": (1, True)}


def test_the_pbn_names_everyone_on_a_shared_device_and_only_its_owner_has_results():
    evening = Evening("a")
    for name in ("Bo", "Cy"):
        evening.do("a", "add_companion", name=name)
    evening.do("a", "start")
    hand = evening.finish_hand()
    pbn = pbn_of([StoredHand(hand.id, "id", 0, hand.record, hand.sittings)])
    assert '[West "?"]\n[North "a"]\n[East "Bo"]\n[South "Cy"]' in pbn
    assert [result.seat for result in evening.results("a")] == ["N"]


def test_the_pbn_makes_up_no_name_for_someone_who_gave_none(shared_server):
    nameless = Client(shared_server.url)
    assert '[South "?"]' in nameless.get(f"/api/pbn?hands={nameless.play_a_hand()}").text


def test_a_companions_name_goes_with_their_devices_player(shared_server):
    ann, ben, elsewhere = (Client(shared_server.url, name) for name in ("Ann", "Ben", "Ann"))
    table = ann.create("friends", level="easy")
    ann.act(table, "sit", seat="S")
    ben.act(table, "join")
    ann.act(table, "add_companion", name="Bo")
    ann.act(table, "start")

    def to_play():
        view = ann.view(table)
        return view["sheet"] or [it for it in (view, *view["companions"]) if it["moves"]]

    while "hand_id" not in (next_up := eventually(to_play)[0]):
        ann.act(table, "move", move=next_up["moves"][0], **{"as": next_up["me"]})
    pbn = f"/api/pbn?hands={next_up['hand_id']}"
    ann = ann.follow_link_of(elsewhere, merge=True)
    assert '[North "Bo"]' in ben.get(pbn).text
    assert ok(ann.get("/api/me/history"))["total"] == 1
    ann.delete()
    assert '[North "?"]' in ben.get(pbn).text
