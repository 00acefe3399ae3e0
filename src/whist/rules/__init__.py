"""The rules of Whist: pure, immutable values, with no I/O. `whist` offers the same names."""

from whist.rules.cards import PACK, Card, Rank, Suit, arrange
from whist.rules.claim import sure_card
from whist.rules.cut import Cut, cut_for_partners
from whist.rules.deal import Deal
from whist.rules.errors import (
    CardNotHeld,
    GameNotOver,
    GameOver,
    HandNotOver,
    HandOver,
    IllegalPlay,
    ImpossibleView,
    InvalidCard,
    InvalidDeal,
    InvalidDealNumber,
    InvalidRules,
    InvalidSeat,
    InvalidSuit,
    MustFollowSuit,
    WhistError,
)
from whist.rules.game import Game, Rubber, game_worth
from whist.rules.hand import Hand
from whist.rules.numbers import deal_hash, parse_deal_number
from whist.rules.scoring import (
    BOOK,
    HandScore,
    HonoursOutcome,
    Rules,
    honours_held,
    odd_tricks,
    score_hand,
)
from whist.rules.seats import SEATS, Seat, Side, Tally
from whist.rules.trick import Trick
from whist.rules.view import SeatView

__all__ = [
    "BOOK",
    "PACK",
    "SEATS",
    "Card",
    "CardNotHeld",
    "Cut",
    "Deal",
    "Game",
    "GameNotOver",
    "GameOver",
    "Hand",
    "HandNotOver",
    "HandOver",
    "HandScore",
    "HonoursOutcome",
    "IllegalPlay",
    "ImpossibleView",
    "InvalidCard",
    "InvalidDeal",
    "InvalidDealNumber",
    "InvalidRules",
    "InvalidSeat",
    "InvalidSuit",
    "MustFollowSuit",
    "Rank",
    "Rubber",
    "Rules",
    "Seat",
    "SeatView",
    "Side",
    "Suit",
    "Tally",
    "Trick",
    "WhistError",
    "arrange",
    "cut_for_partners",
    "deal_hash",
    "game_worth",
    "honours_held",
    "odd_tricks",
    "parse_deal_number",
    "score_hand",
    "sure_card",
]
