"""The best of three games of Short whist."""

from dataclasses import dataclass

from whist.rules.errors import GameNotOver, GameOver, InvalidRules
from whist.rules.game import Game
from whist.rules.seats import Side, Tally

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
