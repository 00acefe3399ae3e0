"""Bid Whist: win the bid downtown, put the kitty away, pull trumps, and read partner's signal."""

from typing import Any

from whist.coach.first_hand.alone import milestone
from whist.coach.first_hand.script import Script, Turn, another_lead, holdings, label_of
from whist.coach.first_hand.steps import Words
from whist.games import Move, Ranking, named, parse_card
from whist.games.moves import choice_of
from whist.rules import Suit

_BID, _KITTY, _TRUMPS = "The bid", "The kitty", "Trumps"
_WINNERS, _PARTNER, _CUTTING = "Winners", "Your partner", "Cutting"
_DEALT = "BJ LJ S2 S3 S8 ST HA H2 H5 D7 DQ CK"
_BID_MADE = Words(
    "Your side now has ten books.", "Your bid is made, and each further book is another point."
)


def _is_trump(move: Move) -> bool:
    return Ranking(Suit.SPADES).suit_of(parse_card(move.rpartition(":")[2])) is Suit.SPADES


def _another_bid(move: Move) -> Words:
    number, _, way = choice_of(move).partition("-")
    match way:
        case "uptown":
            why = (
                "Uptown, your 2s would be the weakest cards.",
                "Downtown they are next to the aces.",
            )
        case "notrump":
            why = (
                "At no trump your jokers could not win a book.",
                "With a trump, they are the two best cards.",
            )
        case "downtown":
            needs = f"A bid of {number} needs {int(number) + 6} books."
            why = needs, "Nobody speaks after you, and extra books score anyway."
        case _:
            why = "In a game you could pass.", "But then East would name the trump."
    return Words(why[0], f"{why[1]} Bid 4 downtown.")


def _another_trump(move: Move) -> Words:
    suit = Suit(choice_of(move))
    held = sum(card[0] == suit for card in _DEALT.split())
    return Words(
        f"You hold only {held} {suit.label if held > 1 else suit.singular}.",
        "Weak cards win when they are trumps, and you hold four spades. Name spades.",
    )


def _worth_keeping(move: Move) -> Words:
    why = "it is a trump" if _is_trump(move) else "downtown it beats the king, queen and jack"
    return Words(f"Keep the {label_of(move)}: {why}.", "Choose only kings, queens and jacks.")


def _not_the_weakest_trump(card: Move) -> Words:
    if _is_trump(card):
        return Words(
            f"The {label_of(card)} would win, but keep it for later.",
            "Downtown, your weakest trump is the 10.",
        )
    return Words(
        f"The {label_of(card)} would be a discard, which cannot win.",
        "Only a trump can beat East's ace of clubs. Try the 10 of spades.",
    )


def _scoring(line: Any) -> list[Words]:
    return [
        Words(
            f"Your side took {line.tricks['NS']} books.",
            f"Each one above six is a point, so you score {line.after['NS']}. "
            "With fewer than ten, you would have lost 4.",
        )
    ]


_TURNS = (
    Turn(
        _BID,
        Words(
            "East bid 3 uptown.",
            "You hold four spades, both jokers and some very low cards. Bid 4 downtown.",
        ),
        right="bid:4-downtown",
        marked=True,
        why_not=_another_bid,
    ),
    Turn(
        _BID,
        Words("You have won the bidding, so you name the trump.", "Choose your longest suit."),
        right="trump:S",
        why_not=_another_trump,
    ),
    Turn(
        _KITTY,
        Words(
            "The kitty is yours. Now discard six cards.",
            "Downtown, kings, queens and jacks are the weakest. Tap all six, and then Discard.",
        ),
        right="discard:CK discard:CQ discard:CJ discard:DK discard:DQ discard:HK",
        count=6,
        why_not=_worth_keeping,
        outcomes=[
            Words(
                "Your discards count as your side's first book.",
                "You need nine more. The jokers are the two best trumps, and you hold both.",
            )
        ],
        shows="pile",
    ),
    Turn(
        _TRUMPS,
        Words(
            "Pull their trumps first.",
            "Then they cannot trump your other winners. Lead the big joker.",
        ),
        right="BJ",
        why_not=another_lead("This time, lead the big joker: nothing can beat it."),
        outcomes=[
            Words(
                "You win the book!", "A joker is a trump, so everyone had to follow with a spade."
            )
        ],
    ),
    Turn(
        _TRUMPS,
        Words("The others have five trumps left.", "Lead the little joker, which is now the best."),
        right="LJ",
        why_not=another_lead("This time, lead the little joker: nothing can beat it."),
    ),
    Turn(
        _TRUMPS,
        Words(
            "The others have two trumps left.",
            "You hold the ace, so nothing can beat your 2 of spades. Lead it.",
        ),
        right="S2",
        why_not=another_lead("This time, lead the 2 of spades: nothing can beat it."),
        outcomes=[
            Words(
                "Your 2 beats the 4 and the 5!",
                "That is downtown. Nobody else has a trump now, so stop leading them.",
            ),
            Words(
                "North had no spades, and threw a diamond.",
                "That is a signal: a first discard asks partner to lead that suit.",
            ),
        ],
    ),
    Turn(
        _WINNERS,
        Words(
            "Take your own winners first.", "Nobody else has a trump, so lead the ace of hearts."
        ),
        right="HA",
        why_not=another_lead("This time, lead the ace of hearts: nothing can beat it."),
    ),
    Turn(
        _WINNERS,
        Words("Your 2 of hearts is now the best heart.", "Lead it."),
        right="H2",
        why_not=another_lead("This time, lead the 2 of hearts: nothing can beat it."),
    ),
    Turn(
        _PARTNER,
        Words("Now answer your partner's signal.", "Lead a diamond, and watch North."),
        right="D7 D8",
        why_not=another_lead("This time, lead a diamond: North has asked for one."),
        outcomes=[
            Words(
                "North wins this one with the ace.",
                "An ace is the best of its suit, uptown or downtown.",
            )
        ],
    ),
    Turn(
        _CUTTING,
        Words(
            "North led a club, and you have none.",
            "East is winning so far. Play your weakest trump, which is called cutting.",
        ),
        right="ST",
        why_not=_not_the_weakest_trump,
        outcomes=[
            Words("Your 10 beats the ace!", "You could cut because you had discarded your clubs.")
        ],
    ),
)

SCRIPT = Script(
    named("bid"),
    deal={
        "hands": holdings(
            "S7 SJ H4 H7 H9 DA D4 D6 DJ C2 C3 C7",
            "S5 SQ SK HT HJ HQ D9 DT CA C8 C9 CT",
            _DEALT,
            "S4 S6 S9 H3 H6 H8 D2 D3 D5 C4 C5 C6",
        ),
        "dealer": "S",
        "rest": ["SA", "HK", "DK", "D8", "CQ", "CJ"],
    },
    learner="S",
    others={
        "W": "pass S9 S6 S4 H8 H6 D3 C6",
        "N": "pass SJ S7 DJ H9 H7 DA C2",
        "E": "bid:3-uptown SK SQ S5 HQ HJ DT CA",
    },
    opening=[
        (
            Words(
                "Bid Whist is two against two.",
                "North, across the table, is your partner. Here a trick is called a book.",
            ),
            "partner",
        ),
        (
            Words(
                "The highest bidder names the trump.",
                "A bid counts the books above six, so a bid of 4 needs ten books.",
            ),
            None,
        ),
        (
            Words(
                "You bid uptown or downtown.",
                "Uptown, high cards win. Downtown, the order is ace, 2, 3, and so on to the king.",
            ),
            None,
        ),
    ],
    turns=_TURNS,
    letting_go=Words(
        "The last five books are up to you.",
        "You need two more. Your three trumps cannot be beaten. Lead any card you like.",
    ),
    scoring=_scoring,
    news=lambda hand: milestone(hand, "S", {10: _BID_MADE}),
    trick_word="book",
)
