"""The desk records what really happened, and the totals are what the hall would count by hand."""

from collections import Counter
from fractions import Fraction

import pytest

from tests.drives.evening import Evening, refused, started
from whist.drives.drive import Drive
from whist.drives.events import Event, apply
from whist.drives.movement import DriveKind
from whist.drives.standings import standings
from whist.store import codec
from whist.tables.refusal import Refusal

OUT = "sitting out"


class Hall:
    """Does things at the desk, and keeps its own paper record: each hand's places and scores."""

    def __init__(self, kind, seed):
        self.evening = started(kind, people=4 + seed % 14, hands=8, seed=seed)
        self.chance, self.kind = self.evening.chance, DriveKind(kind)
        self.places, self.scores, self.pairs, self.done = [], [], {}, Counter()
        self.note_the_draw()

    @property
    def hand(self):
        return len(self.places)

    def shown(self):
        hall = self.evening.view()["hall"]
        seated = {
            entrant: (table["number"], seat)
            for table in hall["tables"]
            for seat, entrant in table["seats"].items()
            if entrant
        }
        places = seated | dict.fromkeys(hall["sitting_out"], OUT)
        assert len(places) == 4 * len({at for at, _ in seated.values()}) + len(hall["sitting_out"])
        return places

    def note_the_draw(self, again=False):
        people, places = self.evening.view()["hall"]["people"], self.shown()
        assert set(places) == {it["id"] for it in people if it["status"] == "playing"}
        partners = {it["id"]: it["partner"] for it in people if it["partner"]}
        assert (again and self.hand == 1) or self.pairs.items() <= partners.items()
        self.pairs = partners
        for one, other in partners.items():
            if one in places and other in places and OUT not in (places[one], places[other]):
                (table, seat), (theirs, opposite) = places[one], places[other]
                assert table == theirs and {seat, opposite} in ({"N", "S"}, {"E", "W"})
            elif len(places) % 2 == 0 and one in places and other in places:
                assert places[one] == places[other] == OUT
        self.places[self.hand - again :], self.scores[self.hand - again :] = [places], [{}]

    def anyone(self, how_many=1):
        return self.chance.sample(sorted(self.evening.drive.entrants), how_many)

    def do(self, type, **fields):
        self.evening.do("chair", type, **fields)

    def come_late(self):
        names = [f"Late {self.chance.random()}" for _ in range(self.chance.randint(1, 2))]
        self.do("add", names=names)

    def go_home(self):
        if len(self.evening.drive.playing) > 4:
            gone = self.chance.choice(self.evening.drive.playing).id
            self.do("leave", entrant=gone)
            if gone not in self.evening.drive.entrants:
                self.pairs = {one: it for one, it in self.pairs.items() if gone not in (one, it)}

    def come_back(self):
        self.do("admit", entrant=self.anyone()[0])

    def swap(self):
        (one, other), hand = self.anyone(2), self.chance.randint(1, self.hand)
        onward = self.chance.random() < 0.3
        self.do("swap", hand=hand, entrant=one, other=other, onward=onward)
        turned = {one: other, other: one}
        for at in range(hand - 1, self.hand if onward else hand):
            self.places[at] = {turned.get(it, it): place for it, place in self.places[at].items()}

    def turn_up_or_vanish(self):
        (entrant,), before = self.anyone(), self.places[-1]
        self.do("present", hand=self.hand, entrant=entrant, present=entrant not in before)
        after = self.places[-1] = self.shown()
        assert set(after) == set(before) ^ {entrant}
        own_table = before.get(entrant, OUT)[0]
        assert all(
            after[it] == place
            for it, place in before.items()
            if place[0] not in (OUT[0], own_table)
        )

    def draw_again(self):
        self.do("draw_again", hand=self.hand)
        self.note_the_draw(again=True)

    def pair(self):
        one, other = self.anyone(2)
        self.do("partner", entrant=one, partner=other)
        kept = {a: b for a, b in self.pairs.items() if not {a, b} & {one, other}}
        self.pairs = kept | {one: other, other: one}

    def correct(self):
        hand = self.chance.randint(1, self.hand)
        for table, old in list(self.scores[hand - 1].items())[:1]:
            new = self.scores[hand - 1][table] = self.chance.randrange(14)
            self.do("score", hand=hand, table=table, north_south=new, replaces=old)

    def muddle(self):
        deeds = [self.come_late, self.go_home, self.come_back, self.swap, self.correct]
        deeds += [self.turn_up_or_vanish, self.turn_up_or_vanish, self.draw_again]
        deed = self.chance.choice(deeds + [self.pair] * self.kind.has_fixed_pairs)
        try:
            deed()
            self.done[deed.__name__] += 1
        except Refusal as refusal:
            assert refusal.code in ("already_scored", "not_allowed", "too_few")
        assert self.shown() == self.places[-1]

    def unscored(self):
        tables = {place[0] for place in self.places[-1].values() if place != OUT}
        return sorted(tables - set(self.scores[-1]))

    def play(self):
        while not self.evening.drive.over:
            if self.chance.random() < 0.6:
                self.muddle()
            elif tables := self.unscored():
                table, tricks = self.chance.choice(tables), self.chance.randrange(14)
                self.scores[-1][table] = tricks
                self.evening.score(table, tricks)
            else:
                self.do("move_on")
                if not self.evening.drive.over:
                    self.note_the_draw()

    def worth(self, at, entrant, margins):
        place, scores = self.places[at][entrant], self.scores[at]
        if place == OUT:
            return 0 if margins else Fraction(13, 2)
        ours = {it: ns if place[1] in "NS" else 13 - ns for it, ns in scores.items()}
        return ours[place[0]] - margins * Fraction(sum(ours.values()), len(ours))

    def counted_by_hand(self, entrant):
        tricks = score = 0
        for at, places in enumerate(self.places):
            tricks += self.worth(at, entrant, False) if entrant in places else 0
            there = [it for it in (entrant, self.pairs.get(entrant)) if it in places]
            played = [it for it in there if places[it] != OUT] or there
            worths = [self.worth(at, it, self.kind is DriveKind.DUPLICATE) for it in played]
            score += Fraction(sum(worths), len(worths) or 1)
        return tricks, score, sum(entrant in places for places in self.places)


@pytest.mark.parametrize("kind", DriveKind)
def test_a_messy_evening_adds_up_as_the_hall_would_count_it(kind):
    done = Counter()
    for seed in range(28):
        hall = Hall(kind, seed)
        hall.play()
        done += hall.done
        drive, view = hall.evening.drive, hall.evening.view()
        assert {it.entrant: (it.tricks, it.score, it.hands) for it in standings(drive)} == {
            it: hall.counted_by_hand(it) for places in hall.places for it in places
        }
        place_of = {it["entrant"]: it["place"] for it in view["standings"]}
        assert all(
            place == place_of.get(hall.pairs.get(it), place) for it, place in place_of.items()
        )
        for prize in view["prizes"]:
            winners = {it["entrant"] for it in prize["winners"]}
            partners = {hall.pairs.get(it) for it in winners} & set(place_of)
            assert "half" in prize["prize"] or partners <= winners
        stored = codec.decode_logged(Event, codec.encode_events(hall.evening.log))
        assert apply(Drive("id"), stored) == drive
    assert min(done.values()) > 20 and len(done) == 7 + kind.has_fixed_pairs


def test_the_table_of_someone_who_has_not_come_sits_out_until_there_is_a_fourth():
    evening = started(people=12)
    first, (gone, *others), last = evening.drive.round.tables
    evening.score(3, 9)
    evening.do("chair", "present", hand=1, entrant=gone, present=False)
    view = evening.view()
    assert (view["still_playing"], list(view["hall"]["sitting_out"])) == ([1], others)
    assert refused(evening, "chair", "score", hand=1, table=2, north_south=7) == "no_such_table"
    evening.do("late", "join", name="Lou")
    evening.do("chair", "present", hand=1, entrant=14)
    tables = evening.drive.round.tables
    assert (tables[0], set(tables[1]), tables[2]) == (first, {*others, 14}, last)
    assert evening.view("late")["me"]["status"] == "playing"


def test_whoever_really_played_moves_on_and_whoever_really_sat_out_has_had_their_turn():
    evening = started("semi_partner", people=9)
    north, (out,) = evening.drive.round.tables[0][0], evening.drive.round.sitting_out
    evening.do("chair", "swap", hand=1, entrant=north, other=out)
    for _ in range(5):
        evening.play_hand()
        evening.move_on()
    sat_out = [each.sitting_out for each in evening.drive.rounds]
    assert sat_out[:2] == [(north,), (out,)] and len(set(sat_out)) == 6
    [change] = evening.view()["desk"]["seat_changes"]
    assert (change.hand, set(change.moved), change.by) == (1, {north, out}, 1)


def test_drawing_again_follows_a_score_that_was_corrected_too_late():
    slipped, right = started(people=12), started(people=12)
    for evening, first_score in ((slipped, 3), (right, 10)):
        for table, tricks in enumerate((first_score, 8, 5), 1):
            evening.score(table, tricks)
        evening.move_on()
    slipped.do("chair", "score", hand=1, table=1, north_south=10, replaces=3)
    assert slipped.drive.round != right.drive.round
    slipped.do("chair", "draw_again", hand=2)
    assert slipped.drive.round == right.drive.round
    slipped.score(1, 7)
    assert refused(slipped, "chair", "draw_again", hand=2) == "already_scored"


def test_seats_are_changed_only_by_officials_and_with_real_cards():
    for cards, player, code in (("real", "0", "not_organiser"), ("screen", "chair", "not_allowed")):
        evening = started(cards=cards, people=5)
        for action in ({"type": "swap", "other": 3}, {"type": "present"}, {"type": "draw_again"}):
            assert refused(evening, player, **action, hand=1, entrant=2) == code


@pytest.mark.parametrize("cards", ["real", "screen"])
def test_a_couple_who_come_late_or_step_out_stay_a_couple(cards):
    evening = started("partner", cards, people=9)
    evening.arrive([10, 11])
    for away in ([], [11], [11, 12], []):
        for entrant in (11, 12):
            evening.do("chair", "leave" if entrant in away else "admit", entrant=entrant)
        evening.play_hand()
        evening.move_on()
        assert (evening.drive.partners[11], evening.drive.entrants[10].partner) == (12, None)


def test_a_drive_of_schema_6_still_places_partners_by_their_own_tricks():
    evening = Evening("partner", people=5, hands=3)
    evening.play_all()
    old_log = codec.encode_events(evening.log).replace(',"placed_in_pairs":true', "")
    old = standings(apply(Drive("id"), codec.decode_logged(Event, old_log)))
    assert all(it.score == it.tricks for it in old)
    assert any(it.score != it.tricks for it in standings(evening.drive))
