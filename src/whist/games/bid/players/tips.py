"""The maxims by name. A name is shown during the hand, so it gives away no card."""

from collections.abc import Mapping

TIPS: Mapping[str, str] = {
    "bid-your-books": "Bid what you can make",
    "keep-the-bid": "Bid enough to keep the bid",
    "leave-partners-bid": "Leave partner the bid",
    "pass-without-books": "Pass without the books",
    "bid-the-least": "When you must bid, bid the least",
    "name-your-best": "Name your best suit",
    "go-your-way": "Go the way of your cards",
    "keep-your-best": "Discard what you will miss least",
    "pull-trumps": "Pull trumps",
    "cash-winners": "Cash your winners",
    "give-a-cut": "Give partner a cut",
    "force-the-bidder": "Make the bidder cut",
    "return-suit": "Return partner's suit",
    "drive-out": "Drive out the better cards",
    "set-up": "Set up a suit",
    "make-a-void": "Run out of a suit, to cut it",
    "leave-partners-book": "Leave partner's book alone",
    "take-the-book": "Take the book while you can",
    "win-cheaply": "Spend no more than it takes",
    "second-seat": "Save your strength in second seat",
    "third-seat": "Play your best in third seat",
    "cut": "Cut when you cannot follow",
    "give-up-weakest": "If you cannot win, give up your weakest",
    "keep-winners": "Throw off what cannot win",
}
