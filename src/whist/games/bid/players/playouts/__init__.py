"""What the evaluator plays out: likely worlds, the auction, contracts, and quick play."""
