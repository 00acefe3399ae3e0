"""All that is wrong with what a player says of a move."""

import re

from tests.games.bid.claims import before_play, cards, review
from tests.games.bid.claims.play import Play
from tests.games.claims import checker

TIPS = before_play.TIPS | cards.TIPS
FOREIGN_WORDS = re.compile(r"\b(?:trick|ruff|high|low)", re.IGNORECASE)
"""Bid Whist has books and cuts, and downtown a low card is a good one."""


def lacking(hand):
    cards = {card for held in (*hand.deal.hands, hand.deal.rest) for card in held}
    is_had = {
        "joker": "BJ" in cards,
        "little joker": "LJ" in cards,
        "kitty": hand.deal.rest,
        "discards": hand.deal.rest,
        " six": len(hand.deal.rest) == 6 or hand.stage != "discarding",
        "doubles": hand.rules.double_no_trump,
    }
    return [word for word, is_so in is_had.items() if not is_so]


class Checker(checker.Checker):
    def __init__(self):
        super().__init__("whist.games.bid", before_play.MEANINGS | cards.MEANINGS | review.MEANINGS)

    def faults_of(self, hand, decision):
        play, said = Play(hand, decision), f"{decision.reason} {decision.detail}".lower()
        # That a discard was forced is not for the others to learn.
        is_secret = hand.stage == "discarding"
        found = {
            "a tip that does not fit": decision.tip and not TIPS[decision.tip](play),
            "a tip for a forced move": decision.tip and len(hand.moves) == 1 and not is_secret,
            "a word for what this game lacks": any(it in said for it in lacking(hand)),
            "another game's word": FOREIGN_WORDS.search(decision.detail),
        }
        own = [f"{fault}: {decision}\n  {play}" for fault, is_so in found.items() if is_so]
        return self.faults(play, decision) + own
