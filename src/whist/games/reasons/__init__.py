"""What every trick game can say of a card. A game's own `Reading` adds its own sentences."""

from whist.games.reasons.reading import Reading

__all__ = ["Reading"]
