"""Makes the weights that Hard plays by. Run it as ``python -m training``: see docs/hard.md."""
