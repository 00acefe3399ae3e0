"""Teaching German Whist."""

from whist.games import tutor
from whist.games.german.view import View


class Tutor(tutor.Tutor[View]):
    pass
