"""Normal: it plays for the good cards of the stock, and then for tricks."""

from whist.bots.claims import Phrasebook
from whist.games.decision import Decision
from whist.games.german.view import View
from whist.rules import Card, Rank

claim = Phrasebook("whist.games.german").claim


class Normal:
    def choose(self, view: View) -> Decision:
        cards = sorted(map(Card, view.moves), key=lambda card: (card.suit is view.trump, card.rank))
        prize, best = view.face_up, view.trick.best
        wanted = not prize or prize.suit is view.trump or prize.rank >= Rank.QUEEN
        if best is None:
            plain = [card for card in cards if card.suit is not view.trump] or cards
            card = plain[-1] if wanted else cards[0]
            return Decision.because(card, None, [claim("lead", card=card)])
        card = next((each for each in cards if view.trick.would_win(each) == wanted), cards[0])
        outcome = "beats" if view.trick.would_win(card) else "loses"
        return Decision.because(card, None, [claim(outcome, card=card, best=best[1])])
