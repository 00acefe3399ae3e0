"""What the three levels have in common: a way for each stage of the hand."""

from abc import ABC, abstractmethod

from whist.games.bid.bids import PASS
from whist.games.bid.players.reading import BidReading, claim
from whist.games.bid.view import View
from whist.games.decision import Decision


class Level(ABC):
    def choose(self, view: View) -> Decision:
        view.check_turn()
        match view.stage:
            case "bidding" if view.moves == (PASS,):
                return Decision.because(PASS, None, [claim("must-pass")])
            case "bidding":
                return self.bid(view)
            case "naming":
                return self.name(view)
            case "discarding":
                return self.discard(view)
        return self.play(BidReading(view))

    @abstractmethod
    def bid(self, view: View) -> Decision: ...

    @abstractmethod
    def name(self, view: View) -> Decision: ...

    @abstractmethod
    def discard(self, view: View) -> Decision: ...

    @abstractmethod
    def play(self, table: BidReading) -> Decision: ...
