"""Going back to a backup from the page: it is checked, its owner is asked, and then it is used."""

import asyncio
import secrets
from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from whist.store.backup import Contents, kept_copies, scratch_file, tried_copy
from whist.store.errors import CannotOpen
from whist.tables.refusal import Invalid, NotFound, Refusal, TooLarge
from whist.web.limits import MAX_BACKUP_BYTES


class Restoring:
    """A backup has a *name*: that of a copy beside the database, or the one given to an upload."""

    def __init__(self, file: Path, replace: Callable[[Path, Path], Awaitable[Path | None]]) -> None:
        self.file = file
        self._replace = replace
        self._uploaded: dict[str, Path] = {}
        self._scratch = ExitStack()
        self._busy = False

    async def upload(self, content: AsyncIterable[bytes], declared: int) -> tuple[str, Contents]:
        """Only the latest upload is held."""
        _check_size(declared)
        async with self._alone():
            self.discard_upload()
            with ExitStack() as scratch:
                path = await _save(content, scratch)
                async with self._tried(path) as (_, contents):
                    name = f"upload-{secrets.token_hex(8)}"
                    self._uploaded, self._scratch = {name: path}, scratch.pop_all()
                    return name, contents

    def discard_upload(self) -> None:
        self._uploaded = {}
        self._scratch.close()

    async def contents(self, name: str) -> Contents:
        async with self._alone(), self._tried(self._path_of(name)) as (_, contents):
            return contents

    async def restore(self, name: str) -> Path | None:
        """Gives the file in which the games that were there are kept."""
        async with self._alone(), self._tried(self._path_of(name)) as (copy, _):
            try:
                replaced = await self._replace(copy, self.file)
            except CannotOpen as error:
                raise Refusal("cannot_restore", f"{error} Your games are as they were.") from error
            self.discard_upload()
            return replaced

    def _path_of(self, name: str) -> Path:
        if name in self._uploaded:
            return self._uploaded[name]
        if any(copy.name == name for copy in kept_copies(self.file)):
            return self.file.resolve().with_name(name)
        raise NotFound("no_such_backup", "Whist no longer has that backup. Choose it again.")

    @asynccontextmanager
    async def _tried(self, backup: Path) -> AsyncIterator[tuple[Path, Contents]]:
        with ExitStack() as stack:
            trying = tried_copy(backup, self.file, called="That file")
            try:
                tried = await asyncio.to_thread(lambda: stack.enter_context(trying))
            except CannotOpen as error:
                raise Invalid("bad_backup", str(error)) from error
            yield tried

    @asynccontextmanager
    async def _alone(self) -> AsyncIterator[None]:
        if self._busy:
            raise Refusal("backup_in_hand", "Whist is busy with a backup. Try again in a moment.")
        self._busy = True
        try:
            yield
        finally:
            self._busy = False


async def _save(content: AsyncIterable[bytes], scratch: ExitStack) -> Path:
    try:
        path = scratch.enter_context(scratch_file())
        with path.open("wb") as file:
            async for part in content:
                _check_size(file.tell() + len(part))
                file.write(part)
    except OSError as error:
        raise Refusal("no_room", f"Whist cannot take the file in: {error.strerror}.") from error
    return path


def _check_size(size: int) -> None:
    if size > MAX_BACKUP_BYTES:
        raise TooLarge(
            "too_large",
            f"That file is too large: the limit is {MAX_BACKUP_BYTES:,} bytes. "
            "If it really is a backup, use the command whist restore.",
        )
