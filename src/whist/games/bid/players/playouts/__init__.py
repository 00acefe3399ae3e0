"""What the evaluator plays out: likely worlds, the auction, and contracts."""
