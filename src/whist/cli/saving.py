"""Writing a file at the end of long work, without putting any other at risk."""

import errno
import os
import shutil
import tempfile
from itertools import count
from pathlib import Path

from whist.cli.failure import CommandFailed


def check_writable(path: Path) -> None:
    """Touches nothing that is there."""
    try:
        target = path.resolve()
        if str(path) == "-" or (target.exists() and not target.is_file()):
            raise CommandFailed(f"Cannot write {path}: it is not an ordinary file.")
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        tempfile.TemporaryFile(dir=target.parent).close()
    except (OSError, RuntimeError) as error:
        raise _cannot_write(path, error) from None


def save(path: Path, text: str) -> None:
    """The file is replaced whole, or not at all."""
    target = path.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_text(text, encoding="utf-8")
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise _cannot_write(path, error) from None


def free_name(path: Path) -> Path:
    """The first of `hands.pbn`, `hands-2.pbn`, `hands-3.pbn` and so on that is not taken."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(it for it in numbered if not os.path.lexists(it)) if path.exists() else path


def _cannot_write(path: Path, error: Exception) -> CommandFailed:
    return CommandFailed(f"Cannot write {path}: {getattr(error, 'strerror', None) or error}.")
