"""The networks behind Hard: their shape, what they are told, and weights whose sums are exact."""
