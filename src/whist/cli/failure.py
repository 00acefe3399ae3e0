"""How a command gives up."""


class CommandFailed(Exception):
    """Bad input or a bad environment. The message becomes one line on stderr."""
