"""Hands played until one side reaches the target."""

from dataclasses import dataclass, field, replace

from whist.rules.deal import Deal
from whist.rules.errors import GameOver, HandNotOver
from whist.rules.hand import Hand
from whist.rules.scoring import TRUMP_ROTATION, HandScore, Rules, honours_held, score_hand
from whist.rules.seats import Seat, Side, Tally


@dataclass(frozen=True, slots=True)
class Game:
    """A score sheet: `start_hand` with a deal, play the hand out, and `record` it."""

    rules: Rules = field(default_factory=Rules)
    sheet: tuple[HandScore, ...] = ()
    next_dealer: Seat | None = None
    """The seat on the last dealer's left; None before the first hand."""

    @property
    def score(self) -> Tally:
        return self.sheet[-1].after if self.sheet else Tally()

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if self.score[side] >= self.rules.target), None)

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    def start_hand(self, deal: Deal) -> Hand:
        """The next hand, from these cards. Under trump rotation, the rotation names the trump."""
        self._check_unfinished()
        if self.rules.trump_rotation:
            deal = deal.with_trump(TRUMP_ROTATION[len(self.sheet) % len(TRUMP_ROTATION)])
        return Hand.start(deal)

    def record(self, hand: Hand) -> "Game":
        """The game with a finished hand scored."""
        self._check_unfinished()
        if not hand.is_over:
            raise HandNotOver(f"Only {len(hand.tricks)} of the 13 tricks have been played.")
        line = score_hand(self.rules, self.score, hand.tricks_won, honours_held(hand.deal))
        return replace(self, sheet=(*self.sheet, line), next_dealer=hand.deal.dealer.left)

    def _check_unfinished(self) -> None:
        if self.winner:
            raise GameOver(f"The game is over: {self.winner} have won it.")
