"""The rules of Whist as a library. docs/programmers/library.md says what is public."""

from whist.rules import *  # noqa: F403
from whist.rules import __all__ as __all__
