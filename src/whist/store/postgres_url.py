"""The URLs that hosts hand out are written for libpq, and asyncpg reads only part of them."""

import ssl
from typing import Any
from urllib.parse import parse_qsl, urlencode

_CONNECT_SECONDS = 5
_ONLY_FOR_LIBPQ = (
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "sslcompression",
    "sslsni",
    "tcp_user_timeout",
)


def connect_arguments(url: str) -> dict[str, Any]:
    """For `asyncpg.connect`, which takes any parameter unknown to it for a server's setting."""
    address, _, query = url.partition("?")
    given = {name: value for name, value in parse_qsl(query) if name not in _ONLY_FOR_LIBPQ}
    arguments: dict[str, Any] = {"timeout": _timeout(given.pop("connect_timeout", None))}
    if given.pop("gssencmode", None) == "require":
        raise ValueError("gssencmode=require is not supported. Use sslmode=verify-full.")
    if given.pop("channel_binding", None) == "require":
        # asyncpg has no channel binding. A checked certificate keeps the same impostor out.
        given["sslmode"] = "verify-full"
        given.setdefault("sslrootcert", "system")
    if given.get("sslrootcert") == "system":
        arguments["ssl"] = _trusting_the_system(given)
    return {"dsn": f"{address}?{urlencode(given)}", **arguments}


def _timeout(seconds: str | None) -> int | None:
    if seconds is None:
        return _CONNECT_SECONDS
    if not seconds.removeprefix("-").isdecimal():
        raise ValueError("connect_timeout must be a whole number of seconds.")
    return int(seconds) if int(seconds) > 0 else None


def _trusting_the_system(given: dict[str, str]) -> ssl.SSLContext:
    context = ssl.create_default_context()
    if "sslcert" in given:
        context.load_cert_chain(given["sslcert"], given.get("sslkey"), given.get("sslpassword"))
    return context
