"""Makes Hard's weights. Run ``python -m training``: see docs/programmers/hard.md."""
