"""Teaching Bid Whist."""

from whist.games import tutor
from whist.games.bid.view import View


class Tutor(tutor.Tutor[View]):
    pass
