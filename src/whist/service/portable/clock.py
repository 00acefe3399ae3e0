"""The server's day, which is the same for everyone."""

from datetime import UTC, date, datetime


def today() -> date:
    return datetime.now(UTC).date()


def moment(unix_seconds: int) -> datetime:
    return datetime.fromtimestamp(unix_seconds, UTC)
