"""Classic Whist's computer players. They take a `SeatView`, and `whist.bots` offers them."""
