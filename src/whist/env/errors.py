"""The mistakes that a training loop can make."""

from whist.rules import HandOver, IllegalPlay, WhistError


class InvalidBatch(WhistError):
    """A size that makes no batch, or an array that is not one whole number for each hand."""


class InvalidOption(WhistError):
    """A way of rendering, agent, move, score sheet or view that does not fit the environment."""


class IllegalCard(IllegalPlay):
    """One hand of a batch may not play its card. `hand` is the first such hand's index."""

    def __init__(self, hand: int, cause: str) -> None:
        super().__init__(hand, cause)
        self.hand = hand
        self.cause = cause

    def __str__(self) -> str:
        return f"Hand {self.hand}: {self.cause}"


class BatchOver(HandOver):
    """All the hands of a batch end together."""

    def __str__(self) -> str:
        return "Every hand of the batch is over. Call reset() to deal again."


class NoPettingZoo(ModuleNotFoundError):
    """The extra `env` is not installed."""
