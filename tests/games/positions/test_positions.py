from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.every_game.settings import every_house_rule, every_table, random_game, random_hand
from whist import WhistError
from whist.coach.whereabouts import likely_hand
from whist.games import GAMES, side_of
from whist.games.positions.fitting import CardsWanted, hand_of, moves_open, position_of
from whist.games.positions.link import ending_link, read_link, write_link

SOUTH = "dealer=E&trump=H4&S=AK2.QJT.952.7643"
SEVEN = "game=contract&dealer=4&trump=H4&1=AK2.QJ.9.7"
ENDING = "lead=S&trump=S&N=SA-HK&E=SK-HQ&S=SQ-HJ&W=SJ-HA"


def set_up(query):
    return hand_of(read_link(query))


def by_link(position):
    return set_up(f"{write_link(position)}&moves={','.join(position.moves)}")


def some_hands(variant, players, chance):
    for game in islice(every_house_rule(variant, players), 3):
        for _, _, states in islice(random_game(game, chance), 0, 6, 2):
            yield chance.choice(states)


def without_the_cut(view):
    """A link leaves out Knock-out Whist's cut, which bears on nothing."""
    return view.hand, view.history, view.moves, view.unseen, view.trump, view.standing


@every_table
def test_a_hand_comes_back_from_its_link(variant, players):
    for hand in some_hands(variant, players, Random(1)):
        back = by_link(position_of(hand))
        assert (back.rules, back.history, back.holdings) == (
            hand.rules,
            hand.history,
            hand.holdings,
        )
        for seat in hand.rules.seats:
            assert without_the_cut(back.view(seat)) == without_the_cut(hand.view(seat))


@every_table
def test_one_hand_and_what_its_seat_saw_give_the_same_view(variant, players):
    chance = Random(2)
    for hand in some_hands(variant, players, chance):
        whole = position_of(hand)
        sizes = [len(cards) for cards in whole.hands.values()]
        if 0 in sizes:
            continue
        seat = chance.choice([it for it in whole.hands if len(whole.hands[it]) == max(sizes)])
        view = hand.view(seat)
        rest = tuple(None if card in view.unseen else card for card in whole.rest)
        seen = {
            card
            for step in view.timeline
            for card in (*step.get("gains", ()), *step.get("cards", ()), step.get("face_up"))
        }
        rest = tuple(card if card in seen else None for card in rest)
        moves = tuple(move for _, move in view.history)
        own = replace(whole, hands={seat: whole.hands[seat]}, rest=rest, moves=moves)
        if hand.moves and hand.moves[0].startswith("discard") and hand.turn != seat:
            continue
        fitted = by_link(own)
        assert without_the_cut(fitted.view(seat)) == without_the_cut(view)
        assert {*hand.moves} <= {*moves_open(fitted, seat)}
        if hand.turn == seat:
            assert likely_hand(fitted, seat, seed=0).view(seat) == fitted.view(seat)


@pytest.mark.parametrize("game", ["whist", "german", "bid"])
def test_any_ending_that_play_has_reached_can_be_set_up(game):
    variant, chance = GAMES[game], Random(3)
    for number in range(25):
        start = variant.new_game()
        states = random_hand(start.start_hand(start.deal(number)), chance)
        leads = [it for it in states[:-1] if it.tricks and not it.trick.plays]
        hand = chance.choice(leads[-7:])
        position = read_link(ending_link(hand))
        made = by_link(position)
        assert position.made_up == len(made.history)
        assert (made.holdings, made.turn, made.trump) == (hand.holdings, hand.turn, hand.trump)
        assert made.tricks_won == hand.tricks_won


def test_an_ending_needs_no_count_of_tricks():
    hand = set_up("lead=S&trump=none&N=SA&E=SK&S=SQ&W=SJ&moves=QS JS AS KS")
    assert hand.is_over and side_of(hand.winners[-1]) == "NS"


def test_the_bid_is_left_in_the_balance_unless_the_books_are_given():
    hand = set_up(f"game=bid&bidder=E&bid=4&direction=uptown&{ENDING}")
    assert hand.tricks_won == {"NS": 2, "EW": 9}


def test_the_fourth_hand_has_the_cards_that_are_left():
    hand = set_up("trump=none&N=SAKQJT98765432&E=HAKQJT98765432&S=DAKQJT98765432")
    assert {card.suit for card in hand.held("W")} == {"C"}


def test_the_kitty_is_asked_for_once_it_has_been_seen():
    bids = "game=bid&dealer=E&S=AK2.QJT.952.764&moves=4 uptown, pass, pass, pass"
    assert set_up(bids).turn == "S"
    with pytest.raises(CardsWanted) as wanted:
        set_up(f"{bids}, spades, 4c")
    assert wanted.value.places == [*range(6)] and len(wanted.value.made) == 4
    assert wanted.value.to_come == ("spades", "4c")
    assert len(set_up(f"{bids}, spades&rest=S9876 BJ H2").held("S")) == 18


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("", "at least one hand"),
        ("game=poker", "is not a game"),
        ("S=AK2.QJT.952.7643", "Say what is trumps"),
        (f"{SOUTH[:-1]}", "South has 12 cards, not 13"),
        (f"{SOUTH}&dealer=Q", '"dealer" must be one of the seats'),
        (f"{SOUTH}&rules=colour:red", 'no rule "colour"'),
        (f"{SOUTH}&N=SQJT9876543-HAK9", "East has no cards. Give every hand"),
        (f"{SOUTH}&trump=HQ", "queen of hearts is given more than once, to South and East"),
        (f"{SOUTH[:-1]} BJ", "there is no big joker"),
        (f"{SOUTH}&moves=S3", "Trick 1: South is to play, and does not hold the 3 of spades"),
        (f"{SOUTH}&moves=SA SK", "West is to play, but the king of spades is South's"),
        (f"{SOUTH}&moves=SA S3 S3", "The 3 of spades has been played already"),
        (f"{SOUTH}&moves=SA D3 S3 S4 SK S5", "Trick 2: West has shown out of spades"),
        (f"{SOUTH}&moves=SA H4", "West cannot have held the 4 of hearts"),
        (f"{SOUTH}&moves=SA D3 D4 D6", "No deal fits"),
        (f"{SOUTH}&moves=S2 SQ S3 S4 DA D3 D4 C3", "South cannot play the 3 of clubs. You must"),
        (f"{SOUTH}&moves=ace", "'ace' is not a card"),
        (f"{SEVEN}&moves=2 2 2 1", "As dealer you may not bid 1"),
        (f"{SEVEN}&moves=9", "from 0 to 7"),
        (f"{SEVEN}&lead=1", "set an ending up as a small one"),
        ("game=knockout&rules=players:7&trump=S&1=SAKQJT987", "too few cards"),
        ("game=german&trump=S&1=AK2.QJT.952.7643", "Give the card that was turned up"),
        ("lead=S&trump=S&N=A.A.A.A&E=K.K.K.K&S=Q.Q.Q.Q&W=J.J.J.J", "With 9 spades, 9 hearts,"),
        (f"{ENDING}&W=SJ", "West has 1"),
        (f"{ENDING}&W=SJ-HK", "king of hearts is given more than once, to North and West"),
        (f"{ENDING}&tricks=12", "from 0 to 11"),
        (f"game=bid&{ENDING}", "Say who won the bid"),
        (f"{SOUTH}&moves={'SA,' * 3000}", "too long"),
    ],
    ids=lambda it: it[-24:],
)
def test_an_impossible_position_is_refused_with_its_cause(query, cause):
    with pytest.raises(WhistError, match=cause):
        set_up(query)


LINKS = [
    f"{SOUTH}&moves=SA,S3",
    f"{SEVEN}&moves=1,0&score=1:3,2:0,3:5,4:1&number=7",
    f"game=bid&bidder=N&bid=4&direction=uptown&{ENDING}",
    "game=bid&S=AK2.QJT.952.764&rest=S9876 BJ H2&moves=4 up,p,p,p,S",
    "game=german&trump=D4&1=AK2.QJT.952.7643&rest=D4,x,H2&moves=SA,S3",
    "game=german&lead=2&trump=S&1=SA-H2&2=SK-HA",
    "game=knockout&rules=players:3&chooser=1&1=SAK&2=HA&3=D23",
]
NAMES = (
    "game rules dealer trump rest moves score number made_up lead tricks bid bidder chooser dogs"
)
WORDS = ["", "-", "x", "0", "1", "2", "7", "13", "N", "S", "BJ", "SA", "H4 H5", "none", "9" * 5000]
WORDS += ["knock", "discard", "pass", "players:2", "kitty:false", "jokers:0", "NS:9,EW:-9", *GAMES]


@given(
    st.sampled_from(LINKS),
    st.dictionaries(
        st.sampled_from([*NAMES.split(), *"NS123"]), st.sampled_from(WORDS), max_size=2
    ),
)
@settings(max_examples=300)
def test_no_link_raises_anything_else(link, changes):
    fields = dict(pair.split("=") for pair in link.split("&")) | changes
    with suppress(WhistError):
        position = read_link("&".join(f"{name}={text}" for name, text in fields.items()))
        assert by_link(position).history == hand_of(position).history
