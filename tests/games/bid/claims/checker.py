"""All that is wrong with what a player says of a move."""

import re

from tests.games.bid.claims import before_play, cards
from tests.games.bid.claims.play import Play
from tests.games.claims import checker

TIPS = before_play.TIPS | cards.TIPS
FOREIGN_WORDS = re.compile(r"\b(?:trick|ruff|high|low)", re.IGNORECASE)
"""Bid Whist has books and cuts, and downtown a low card is a good one."""


class Checker(checker.Checker):
    def __init__(self):
        super().__init__("whist.games.bid", before_play.MEANINGS | cards.MEANINGS)

    def faults_of(self, hand, decision):
        play = Play(hand, decision)
        found = {
            "a tip that does not fit": decision.tip and not TIPS[decision.tip](play),
            "a tip for a forced move": decision.tip and len(hand.moves) == 1,
            "another game's word": FOREIGN_WORDS.search(decision.detail),
        }
        own = [f"{fault}: {decision}\n  {play}" for fault, is_so in found.items() if is_so]
        return self.faults(play, decision) + own
