"""Positions that a person sets up: a whole deal, one hand and the moves made, or an ending."""
