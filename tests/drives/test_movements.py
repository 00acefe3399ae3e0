"""Every kind of drive, at every size."""

from collections import Counter
from itertools import pairwise, product

import pytest

from tests.drives.evening import Evening, refused
from whist.drives.drive import Entry, places_in
from whist.drives.events import Scored, apply
from whist.drives.movement import DriveKind, Movers, moved, pairs_at
from whist.drives.seating import next_seating
from whist.drives.standings import standings
from whist.drives.view import Views

SIZES = [*range(1, 31), 61, 102, 199, 200]
every_sort = pytest.mark.parametrize(
    ("kind", "cards"), [(kind, cards) for kind in DriveKind for cards in ("screen", "real")]
)
RING = [(1, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12)]
"""North, East, South, West. North-South win at the first two tables, and East-West at the third."""


@pytest.mark.parametrize(
    ("kind", "after"),
    [
        (DriveKind.PROGRESSIVE, [(1, 9, 8, 3), (5, 2, 11, 7), (6, 10, 12, 4)]),
        (DriveKind.SEMI_PARTNER, [(1, 9, 3, 8), (5, 2, 7, 11), (6, 10, 4, 12)]),
        (DriveKind.PARTNER, [(1, 9, 3, 11), (5, 2, 7, 4), (6, 10, 8, 12)]),
        (DriveKind.DUPLICATE, [(1, 10, 3, 12), (5, 2, 7, 4), (9, 6, 11, 8)]),
    ],
)
def test_each_kind_moves_as_the_rules_say(kind, after):
    assert moved(kind, RING, [True, True, False]) == after


@pytest.mark.parametrize(
    ("kind", "after"),
    [
        (DriveKind.PROGRESSIVE, [(10, 2, 4, 7), (1, 6, 8, 12), (9, 5, 3, 11)]),
        (DriveKind.SEMI_PARTNER, [(10, 2, 7, 4), (1, 6, 12, 8), (9, 5, 11, 3)]),
        (DriveKind.PARTNER, [(10, 2, 12, 4), (1, 6, 3, 8), (9, 5, 11, 7)]),
    ],
)
def test_the_winners_may_move_instead(kind, after):
    assert moved(kind, RING, [True, True, False], Movers.WINNERS) == after


def test_a_drive_follows_its_own_terms_which_are_fixed_at_the_start():
    evening = Evening("partner", people=12, hands=4)
    evening.do("chair", "configure", movers="winners", trumps=["S", None, "S"])
    assert refused(evening, "chair", "configure", kind="duplicate") == "invalid_request"
    evening.do("chair", "start")
    for term in ({"movers": "losers"}, {"trumps": ["H"]}):
        assert refused(evening, "chair", "configure", **term) == "already_started"
    winner = evening.player_at(1, "N")
    for table in (1, 2, 3):
        evening.score(table, 9)
    evening.move_on()
    view = evening.view(winner)
    assert [(it["table"], it["trump"]) for it in view["me"]["card"]] == [(1, "S"), (2, None)]
    assert (view["trump"], view["next_trump"]) == (None, "S")
    assert evening.view()["hall"]["trumps"] == ["S", None, "S", "S"]


def test_one_progressive_table_rotates_the_partners():
    drive = Evening(people=4, hands=3).play_all()
    pairs = {frozenset(pair) for each in drive.rounds for pair in pairs_at(each.tables[0])}
    assert len(pairs) == 6


def check_seating(drive):
    current, playing = drive.round, sorted(entrant.id for entrant in drive.playing)
    seats = [place for table in current.tables for place in table]
    assert sorted([*filter(None, seats), *current.sitting_out]) == playing
    spare = (-len(playing) % 4, 0) if drive.on_screens else (0, len(playing) % 4)
    assert (seats.count(None), len(current.sitting_out)) == spare
    for entrant in drive.playing:
        if entrant.id in current.places and entrant.partner in current.places:
            table, seat = current.places[entrant.id]
            assert current.places[entrant.partner] == (table, seat.partner)
    unpaired = sum(entrant.partner is None for entrant in drive.playing)
    waiting_for_theirs = sum(it.partner not in (None, *playing) for it in drive.playing)
    odd_one = (len(playing) - waiting_for_theirs) % 2
    assert unpaired == (odd_one if drive.terms.kind.has_fixed_pairs else len(playing))


def check_totals(evening):
    view, drive = evening.view(), evening.drive
    by_table = Counter()
    for standing in view["standings"]:
        card = evening.view(drive.entrants[standing["entrant"]].player)["me"]["card"]
        assert standing["tricks"] == sum(line["tricks"] for line in card) == card[-1]["total"]
        for line in card:
            by_table[line["hand"], line["table"]] += line["tricks"]
            assert line["table"] or line["tricks"] == 6.5
    for each in drive.rounds:
        for number, table in enumerate(each.tables, 1):
            assert None in table or by_table[each.hand, number] == 2 * 13
    for better, worse in pairwise(standings(drive)):
        assert better.score >= worse.score
        assert (better.place < worse.place) == (better.score > worse.score)


@every_sort
def test_everyone_has_one_seat_and_sitting_out_is_fair(kind, cards):
    for people in SIZES[0 if cards == "screen" else 3 :]:
        evening, sat_out = Evening(kind, cards, people, 12 if people < 31 else 3, people), Counter()
        evening.do("chair", "start")
        assert None not in sum(evening.drive.round.tables[:-1], ())
        while not evening.drive.over:
            check_seating(evening.drive)
            sat_out.update(evening.drive.round.sitting_out)
            turns = [sat_out[entrant.id] for entrant in evening.drive.playing]
            assert max(turns) - min(turns) <= 1
            before = evening.drive.round
            evening.play_hand()
            won = [evening.drive.round.scores[at].north_south > 6 for at in before.still_playing]
            evening.move_on()
            if not evening.drive.over and not before.sitting_out:
                assert list(evening.drive.round.tables) == moved(kind, before.tables, won)
        if people < 15:
            check_totals(evening)


@every_sort
def test_people_may_come_and_go_between_any_two_hands(kind, cards):
    for seed in range(6):
        evening = Evening(kind, cards, 9, hands=14, seed=seed)
        chance = evening.chance
        evening.do("chair", "start")
        while not evening.drive.over:
            check_seating(evening.drive)
            for entrant in chance.sample(evening.drive.playing, chance.randrange(3)):
                if len(evening.drive.playing) > 4:
                    evening.do(entrant.player, "leave")
            entered = evening.drive.entered
            evening.arrive(range(100 * entered, 100 * entered + chance.randrange(3)))
            evening.play_hand()
            evening.move_on()
        took_part = {
            it for each in evening.drive.rounds for it in (*each.places, *each.sitting_out)
        }
        assert {it["entrant"] for it in evening.view()["standings"]} == took_part


def test_someone_who_goes_and_comes_back_keeps_their_turn_of_sitting_out():
    evening = Evening(people=6, hands=6)
    evening.do("chair", "start")
    had_a_turn = evening.drive.round.sitting_out[0]
    for type in ("leave", "admit"):
        evening.do("chair", type, entrant=had_a_turn)
        evening.play_hand()
        evening.move_on()
    sat_out = [it for each in evening.drive.rounds for it in each.sitting_out]
    assert len(sat_out) == len(set(sat_out)) == 5


@every_sort
def test_what_a_person_is_told_of_their_next_place_comes_true(kind, cards):
    for people in (4, 7, 13, 18):
        evening = Evening(kind, cards, people, hands=4, seed=people)
        evening.do("chair", "start")
        for _ in range(3):
            told, tables = [], evening.drive.round.still_playing
            for table in evening.chance.sample(tables, len(tables)):
                evening.score(table, evening.chance.randrange(14))
                last = [
                    (it.player, evening.view(it.player)["me"]["next"])
                    for it in evening.drive.playing
                ]
                told += [(player, place) for player, place in last if place]
            assert all(place["partner_known"] for _, place in last)
            evening.move_on()
            for player, place in told:
                line = evening.view(player)["me"]["card"][-1]
                assert place["table"] == line["table"] and place["seat"] in (None, line["seat"])
                assert not place["partner_known"] or place["partner"] == line["partner"]


def places_after_every_outcome(drive):
    """For each entrant, every (table, seat, partner) that the unfinished tables could give them."""
    current, places = drive.round, {entrant.id: set() for entrant in drive.playing}
    for outcome in product((3, 10), repeat=len(current.still_playing)):
        scores = zip(current.still_playing, map(Entry, outcome), strict=True)
        seating = next_seating(apply(drive, (Scored(current.hand, *it) for it in scores)))
        for entrant, (table, seat) in places_in(seating.tables).items():
            partner = drive.entrants.get(seating.tables[table - 1][seat.partner.ordinal])
            places[entrant].add((table, seat, partner and partner.name))
        for entrant in seating.sitting_out:
            places[entrant].add((None, None, None))
    return places


@every_sort
def test_a_next_place_is_told_as_soon_as_it_is_sure_and_no_sooner(kind, cards):
    for people in range(5, 24):
        evening = Evening(kind, cards, people, seed=people)
        chance = evening.chance
        evening.do("chair", "start")
        evening.play_hand()
        evening.move_on()
        for entrant in chance.sample(evening.drive.playing, min(chance.randrange(5), people - 4)):
            evening.do(entrant.player, "leave")
        evening.arrive(range(100, 100 + chance.randrange(5)))
        tables = evening.drive.round.still_playing
        for table in chance.sample(tables, len(tables)):
            drive, views = evening.drive, Views(evening.drive)
            for entrant, possible in places_after_every_outcome(drive).items():
                told = views.view(drive, drive.entrants[entrant].player)["me"]["next"]
                table_of, seats, partners = map(set, zip(*possible, strict=True))
                if told is None:
                    assert len(table_of) > 1 or drive.round.is_at_play(entrant)
                    continue
                assert table_of == {told["table"]}
                assert told["seat"] == (seats.pop() if len(seats) == 1 else None)
                assert not told["partner_known"] or partners == {told["partner"]}
            evening.score(table, chance.randrange(14))


def test_nobody_is_told_where_to_go_by_a_score_that_is_in_dispute():
    evening = Evening(people=8)
    evening.do("chair", "start")
    evening.score(1, 9)
    evening.score(2, 9)
    east = evening.player_at(1, "E")
    evening.do(east, "score", hand=1, table=1, north_south=4)
    assert evening.view(east)["me"]["next"] is evening.view()["hall"]["next"] is None
