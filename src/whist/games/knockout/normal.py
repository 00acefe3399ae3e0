"""Normal: it names its longest suit, and wins what it can as cheaply as it can."""

from whist.bots.claims import Phrasebook
from whist.games.decision import Decision
from whist.games.knockout.moves import KNOCK, call_of
from whist.games.knockout.view import View
from whist.rules import Card, Suit

claim = Phrasebook("whist.games.knockout").claim


class Normal:
    def choose(self, view: View) -> Decision:
        if view.trump is None:
            hand = [*map(Card, view.hand)]
            suit = max(Suit, key=lambda suit: sum(100 + c.rank for c in hand if c.suit is suit))
            return Decision.because(call_of(suit), None, [claim("names", suit=suit)])
        cards = [Card(move) for move in view.moves if move != KNOCK]
        cards.sort(key=lambda card: (card.suit is view.trump, card.rank))
        best, winners = view.trick.best, [*filter(view.trick.would_win, cards)]
        if KNOCK in view.moves and not (best and winners):
            return Decision.because(KNOCK, None, [claim("knocks")])
        if best is None:
            return Decision.because(cards[-1], None, [claim("lead", card=cards[-1])])
        card = (winners or cards)[0]
        said = claim("beats" if winners else "loses", card=card, best=best[1])
        return Decision.because(card, None, [said])
