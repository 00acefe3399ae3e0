import pytest

from tests.coach.hands import random_hand
from tests.games.bid.tables import after, dealt, on_lead
from whist import Card, Seat
from whist.coach import Hindsight, Judgement
from whist.coach.classic import seen
from whist.coach.words import hindsight_sentence, loss_sentence, verdict_sentence
from whist.games.bid import Rules


@pytest.mark.parametrize(
    ("cost", "best", "said"),
    [
        (0, "SA", "it cost nothing."),
        (1, "HK", "it cost a trick: the king of hearts was best."),
        (2, "C9 C4", "it cost 2 tricks: the 9 or 4 of clubs was best."),
        (1, "SA C4", "it cost a trick: the ace of spades or the 4 of clubs was best."),
        (1, "SA D3 C4", "it cost a trick: a card such as the 3 of diamonds was best."),
    ],
)
def test_what_a_card_cost(cost, best, said):
    assert hindsight_sentence(cost, list(map(Card, best.split()))) == f"With all cards seen, {said}"


@pytest.mark.parametrize(
    ("loss", "said"),
    [(0.31, "0.3 of a trick"), (0.52, "half a trick"), (0.97, "a trick"), (2.0, "2 tricks")],
)
def test_a_mistake_that_no_tip_covers_is_called_judgement(loss, said):
    view = seen(random_hand(1, 0).view(Seat.SOUTH))
    card, known = view.hand[0], Judgement("mistake", loss, better=Card.HK)
    assert verdict_sentence(view, card, known, Hindsight(0, (), "")) == (
        f"The {card.label} gives up about {said} on average. "
        "The king of hearts was better. It is judgement, not a tip."
    )


@pytest.mark.parametrize(
    ("move", "loss", "unit", "said"),
    [
        ("BJ", 0.35, "points", "The big joker gives up about a third of a point"),
        ("bid:4-notrump", 2.2, "points", "A bid of 4 no trump gives up about 2 points"),
        ("pass", 1.1, "points", "A pass gives up about a point"),
        ("direction:downtown", 0.5, "points", "Going downtown gives up about half a point"),
        ("discard:LJ", 1, "points", "Discarding the little joker gives up about a point"),
        ("trump:C", 0.012, "games", "Naming clubs gives up about one win in 100 games"),
        ("knock", 0.2, "games", "A knock gives up about 20 wins in 100 games"),
    ],
)
def test_any_kind_of_move_is_named_and_its_loss_told_in_its_unit(move, loss, unit, said):
    assert loss_sentence(move, loss, unit) == f"{said} on average."


NO_HEARTS = "S2 S3 S4 S5 S6 C2 C3 C4 C5 C6"


@pytest.mark.parametrize(
    ("bid", "named", "east", "said"),
    [
        ("4-uptown", "trump:H", "LJ C7", "It was your only trump."),
        ("4-uptown", "trump:H", "BJ LJ", "There was no real choice: your trumps were all equal."),
        ("4-downtown", "trump:D", "H2 H3", "There was no real choice: your hearts were all equal."),
        ("4-notrump", "direction:uptown", "BJ LJ", "At no trump, a joker had to go at the first"),
    ],
)
def test_a_joker_is_never_called_by_the_name_of_a_suit(bid, named, east, said):
    cards = {"N": "HA", "E": f"{east} {NO_HEARTS}", "kitty": "D2 D3 D4 D5 D6 D7"}
    cards["S"] = " ".join({"BJ", "LJ"}.difference(east.split()))
    view = after(on_lead(bid, named, rules=Rules(throw_jokers=True), **cards), "HA").view("E")
    assert verdict_sentence(view, view.moves[0], Judgement("forced"), None).startswith(said)


def test_a_move_that_is_no_card_is_not_called_the_card_to_play():
    known = Judgement("sound", instead="pass", cost="It was rash.", plain_error=True)
    said = verdict_sentence(dealt().view("N"), "bid:7-uptown", known, None)
    assert said == "It was rash. A pass was called for."
