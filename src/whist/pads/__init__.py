"""A score pad for a game with real cards. It names no game, and does no input or output."""
