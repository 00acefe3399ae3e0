"""Hands played until one side reaches the target, and the best of three such games."""

from dataclasses import dataclass, field, replace

from whist.rules.deal import Deal
from whist.rules.errors import GameNotOver, GameOver, HandNotOver, InvalidRules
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


RUBBER_TARGET = 5
_RUBBER_BONUS = 2


def game_worth(game: Game) -> int:
    """A treble (3) if the losers have no points, a double (2) if one or two, else a single."""
    if game.winner is None:
        raise GameNotOver("Nobody has won the game yet.")
    losers = game.score[game.winner.other]
    return 3 if losers == 0 else 2 if losers <= 2 else 1


@dataclass(frozen=True, slots=True)
class Rubber:
    """The finished games of a rubber."""

    games: tuple[Game, ...] = ()

    @property
    def games_won(self) -> Tally:
        winners = [game.winner for game in self.games]
        return Tally(winners.count(Side.NS), winners.count(Side.EW))

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if self.games_won[side] == 2), None)

    @property
    def points(self) -> int | None:
        """What the winners gain, 1 to 8; None until the rubber is won."""
        if self.winner is None:
            return None
        return _RUBBER_BONUS + sum(
            game_worth(game) * (1 if game.winner is self.winner else -1) for game in self.games
        )

    def record(self, game: Game) -> "Rubber":
        """The rubber with one more finished game."""
        if self.winner:
            raise GameOver(f"The rubber is over: {self.winner} have won it.")
        if game.rules.target != RUBBER_TARGET:
            raise InvalidRules("The games of a rubber are to 5 points.")
        if not game.is_over:
            raise GameNotOver("Nobody has won the game yet.")
        return Rubber((*self.games, game))
