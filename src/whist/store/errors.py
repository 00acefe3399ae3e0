"""What can go wrong with a database."""


class CannotOpen(Exception):
    """The database cannot be used at all. The message names the cause."""


class Damaged(CannotOpen):
    """It cannot be read whole. One that is sound, but newer or another program's, is not this."""


class InUse(CannotOpen):
    """Another server has the SQLite file."""


class Unavailable(Exception):
    """The database is away or full, for now. Whether a write went through is unknown."""


class Conflict(Exception):
    """A write broke a constraint: what it needed has gone, or what it adds is there already."""
