"""The engine protocol of the family: one JSON object a line in, and one out."""

from whist.games.engine.protocol import answer, request_for, view_in

__all__ = ["answer", "request_for", "view_in"]
