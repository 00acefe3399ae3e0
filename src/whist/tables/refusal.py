"""Saying no."""

from collections.abc import Iterator
from contextlib import contextmanager

from whist.games import NotInHand
from whist.rules import CardNotHeld, IllegalPlay, InvalidRules, MustFollowSuit, WhistError


class Refusal(Exception):
    """A request that changes nothing. The message is for a player, the code for a program."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message


class Invalid(Refusal):
    """The request could never be right, whatever the state of the table."""


class Unknown(Refusal):
    """The caller has not said who they are."""


class Forbidden(Refusal):
    """It is not for this caller, or not for this sort of table."""


class NotFound(Refusal):
    """There is no such thing, as far as this caller may know."""


class Unreadable(Refusal):
    """What is stored of it is damaged."""


class TooLarge(Refusal):
    """The request is past a limit of size."""


class TooMany(Refusal):
    """The request is past a limit of number, for now."""


@contextmanager
def by_the_rules() -> Iterator[None]:
    """What a game's rules do not allow is refused, in their words."""
    try:
        yield
    except (NotInHand, CardNotHeld) as error:
        raise Refusal("card_not_held", str(NotInHand(error.card))) from None
    except MustFollowSuit as error:
        raise Refusal("must_follow_suit", str(error)) from None
    except IllegalPlay as error:
        raise Refusal("illegal_move", str(error)) from None
    except InvalidRules as error:
        raise Invalid("invalid_rules", str(error)) from None
    except WhistError as error:
        raise Invalid("invalid_request", str(error)) from None
