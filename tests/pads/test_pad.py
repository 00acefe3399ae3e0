"""A pad scores as the games do, follows any correction, and refuses what cannot be."""

import csv
from dataclasses import replace
from random import Random

import pytest

from whist.games import GAMES, side_of
from whist.pads.pad import MOST_ENTRIES, MOST_PADS, changed, fold, new_pad
from whist.pads.sheet import listed, sheet, sheet_csv
from whist.service.portable.family import family
from whist.tables.refusal import Refusal

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]


def begun(game, players=4, names=None, **rules):
    return new_pad("id", 0, game, rules, names or NAMES[:players], owned=0)


def enter(pad, hand, key, value):
    change = {"type": "enter", "hand": hand, "key": key, "value": str(value)}
    return changed(pad, {**change, "version": pad.version})


def undo(pad):
    return changed(pad, {"type": "undo", "version": pad.version})


def asked(pad):
    return sheet(pad).hand.questions[-1]


def tap(pad, values):
    for value in values.split():
        pad = enter(pad, sheet(pad).hand.number, asked(pad).key, value)
    return pad


def totals(pad):
    return [side.total for side in sheet(pad).sides]


def answer(key, line):
    """What someone who had watched the hand would tap."""
    match key.split(":"):
        case ["tricks", side]:
            return line.tricks[side]
        case ["bid", seat]:
            return line.bids[seat]
        case ["books"]:
            return line.tricks[side_of(line.bidder)]
        case ["kind"]:
            return line.direction if line.trump else "no trump"
        case ["honours"]:
            return line.honours.held["NS"]
        case ["cut"]:
            return line.chooser
    return getattr(line, key)


def played(game, chance):
    """The lines of a whole game or rubber, and its last game."""
    lines, dealer = [], None
    while True:
        deal = game.deal(chance.getrandbits(60))
        if dealer and deal.dealer != dealer:  # A classic deal's number names its dealer.
            continue
        hand = game.start_hand(deal)
        while not hand.is_over:
            hand = hand.play(chance.choice(hand.moves))
        game = game.record(hand)
        lines.append(game.sheet[-1])
        dealer = game.next_dealer
        if game.is_over and not game.in_mid_rubber:
            return lines, game
        if game.is_over:
            game = game.next_game(game.rules)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "players", "rules"),
    [
        ("whist", 4, {}),
        ("whist", 4, {"honours": True, "rubber": True}),
        ("whist", 4, {"honours": True, "trump": "rotation", "target": 10}),
        ("german", 2, {"target": 10}),
        ("knockout", 7, {}),
        ("knockout", 3, {}),
        ("knockout", 4, {"dogs_life": False}),
        ("contract", 5, {"cards": 4}),
        (
            "contract",
            3,
            {"cards": 3, "up_again": True, "trump": "rotation", "scoring": "difference"},
        ),
        ("bid", 4, {"target": 21}),
        ("bid", 4, {"hands": 4, "kitty": False, "defenders_score": True, "least_bid": 1}),
    ],
)
def test_a_pad_scores_a_game_as_it_was_played(name, players, rules, seed):
    lines, game = played(GAMES[name].new_game(players=players, **rules), Random(seed))
    pad = begun(name, players, **rules)
    while hand := fold(pad).open:
        key = hand.scorer.questions[-1].key
        assert not hand.problem
        pad = enter(pad, hand.number, key, answer(key, lines[hand.number - 1]))
    folded, shown = fold(pad), sheet(pad)
    assert [hand.dealer for hand in folded.scored] == [line.dealer for line in lines]
    assert [line.trump for line in shown.lines] == [line.trump or "none" for line in lines]
    assert [line.after for line in folded.game.sheet] == [line.after for line in game.sheet]
    assert [side.won for side in shown.sides] == [it in game.winners for it in game.rules.sides]
    assert folded.game.extras() == game.extras()
    if name != "whist":  # Whose lines count the honours even where they are not asked for.
        assert [sorted_dogs(it) for it in folded.game.sheet] == [sorted_dogs(it) for it in lines]


def sorted_dogs(line):
    return replace(line, back_in=sorted(line.back_in)) if hasattr(line, "back_in") else line


def test_a_rubber_totals_its_games():
    pad = tap(begun("whist", rubber=True), "N H 13 H 9")
    assert (sheet(pad).total_label, totals(pad)) == ("Games", [1, 0])
    assert totals(tap(pad, "H 13")) == [2, 0]


def test_the_dealer_is_told_the_barred_bid_and_a_correction_can_bar_it():
    pad = tap(begun("contract", 3, cards=2), "3 H 1 0")
    assert asked(pad).note == "Cy dealt, and may not bid 1."
    with pytest.raises(Refusal, match="may not bid 1"):
        tap(pad, "1")
    pad = tap(pad, "0 1 1 0  S 1 1 1 1 0 0")
    assert totals(pad) == [11, 12, 10]

    pad = enter(pad, 1, "bid:2", 1)
    assert (asked(pad).key, sheet(pad).set_aside, sheet(pad).winners) == ("bid:3", 1, [])
    assert "no longer fits" in asked(pad).note
    assert sheet(pad).last_entry == "Ben bid 1 in hand 1"
    assert totals(undo(pad)) == [11, 12, 10]
    assert totals(tap(pad, "1")) == [11, 22, 0]


def test_the_pad_says_how_many_cards_only_when_it_knows_and_who_gets_one():
    assert sheet(begun("knockout", 3)).hand.cards is None
    second = sheet(tap(begun("knockout", 3), "3 H 4 3 0")).hand
    assert (second.cards, second.one_card) == (6, ["Cy"])


def test_tricks_that_do_not_add_up_are_not_scored_until_one_is_changed():
    pad = tap(begun("contract", 3, cards=2), "3 H 1 0 0 1 1 1")
    hand = sheet(pad).hand
    assert hand.problem == "The tricks add up to 3, but this hand has 2."
    assert hand.doubted == ["tricks:1", "tricks:2", "tricks:3"]
    assert totals(pad) == [0, 0, 0]
    assert totals(enter(pad, 1, "tricks:2", 0)) == [11, 10, 1]


def test_a_correction_brings_a_player_back_into_the_later_hands_or_takes_one_out():
    pad = tap(begun("knockout", 3, dogs_life=False), "3 H 4 3 0  S 2 4")
    assert [side.out for side in sheet(pad).sides] == [False, False, True]
    pad = enter(enter(pad, 1, "tricks:2", 2), 1, "tricks:3", 1)
    assert (sheet(pad).hand.number, asked(pad).text) == (2, "How many tricks did Cy take?")
    assert sheet(tap(pad, "0")).lines[1].remark == "Knocked out: Cy."
    pad = enter(enter(pad, 1, "tricks:2", 0), 1, "tricks:3", 3)
    assert sheet(tap(pad, "0")).hand.problem == "The tricks add up to 4, but this hand has 6."


def test_a_correction_can_end_a_game_sooner_or_take_it_up_again():
    pad = tap(begun("german", 2), "1 H 8  S 0")
    assert sheet(pad).winners == ["Ben"]
    sooner = sheet(enter(pad, 1, "tricks:1", 13))
    assert (sooner.winners, sooner.hands, sooner.set_aside) == (["Ann"], 1, 1)
    again = sheet(enter(pad, 2, "tricks:1", 1))
    assert (again.winners, again.hand.number, again.hand.dealer) == ([], 3, "Ann")


@pytest.mark.parametrize(
    ("code", "attempt"),
    [
        ("not_asked", lambda pad: enter(pad, 2, "trump", "S")),
        ("not_asked", lambda pad: enter(pad, 1, "tricks:1", 7)),
        ("not_allowed", lambda pad: enter(pad, 1, "trump", "none")),
        ("pad_changed", lambda pad: changed(pad, {"type": "undo", "version": 1})),
        ("pad_full", lambda pad: tap(replace(pad, entries=pad.entries * MOST_ENTRIES), "S")),
        ("too_many_pads", lambda _: new_pad("id", 0, "german", {}, NAMES[:2], MOST_PADS)),
        ("same_name", lambda _: begun("german", names=["Ann B", " ann  b"])),
        ("invalid_request", lambda _: begun("german", names=["Ann", " "])),
        (
            "invalid_request",
            lambda pad: changed(pad, {"type": "rename", "version": 2, "names": []}),
        ),
    ],
)
def test_what_cannot_be_is_refused(code, attempt):
    with pytest.raises(Refusal) as refused:
        attempt(tap(begun("german", 2), "1"))
    assert refused.value.code == code


def test_names_stay_text_in_a_spreadsheet():
    pad = tap(begun("german", names=["=1+1", "May 5"]), "1 H 13")
    names = ["'=1+1", "'=1+1: notes", "'May 5", "'May 5: notes"]
    assert list(csv.reader(sheet_csv(sheet(pad)).decode("utf-8-sig").splitlines())) == [
        ["Hand", "Dealer", "Cards", "Trumps", *names, "Remarks"],
        ["1", "'=1+1", "13", "H", "7", "took 13", "0", "took 0", ""],
        ["Result", "", "", "", "7", "winner", "0", "", ""],
    ]


def test_finished_games_add_up_by_name_and_by_year():
    def game(year, names, taps="1 H 13"):
        pad = tap(begun("german", names=names), taps)
        return listed(replace(pad, created=(year - 1970) * 366 * 86_400))

    pads = [
        game(2025, ["Mary Ann", "Ben"]),
        game(2026, ["ben ", "mary  ann"]),
        game(2026, ["Mary Ann", "Cy"]),
        game(2026, ["Di", "Ben"], "1 H 8"),
    ]
    added = {
        it.year: [(one.name, one.won, one.played) for one in it.names]
        for it in family("me", pads, []).totals
    }
    assert added == {
        None: [("Mary Ann", 2, 3), ("Ben", 1, 2), ("Cy", 0, 1)],
        2026: [("Ben", 1, 1), ("Mary Ann", 1, 2), ("Cy", 0, 1)],
        2025: [("Mary Ann", 1, 1), ("Ben", 0, 1)],
    }
