"""Teaching Knock-out Whist."""

from whist.games import tutor
from whist.games.knockout.view import View


class Tutor(tutor.Tutor[View]):
    pass
