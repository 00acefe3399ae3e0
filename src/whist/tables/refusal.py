"""Saying no."""


class Refusal(Exception):
    """A request that changes nothing. The message is for a player, the code for a program."""

    status = 409

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message


class Invalid(Refusal):
    status = 422


class Unknown(Refusal):
    """The caller has not said who they are."""

    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429
