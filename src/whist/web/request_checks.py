"""What every request passes first: the origin check, the limits, and the security headers."""

from collections.abc import Callable
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whist.coach import pbn
from whist.tables.refusal import Forbidden, Invalid, Refusal, TooLarge
from whist.web.errors import error_response
from whist.web.limits import MAX_BODY_BYTES, MAX_DRIVE_BODY_BYTES

_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
UPLOAD = "/api/owner/upload"
"""Its body is too large for memory. The route reads it, once it knows who is calling."""
_LONGEST_HOST = 260
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_API_HEADERS = [_NO_SNIFFING, (b"cache-control", b"no-store")]
_FILE_HEADERS = [_NO_SNIFFING, (b"cache-control", b"no-cache")]
_DOCUMENT_HEADERS = [(b"content-security-policy", _POLICY), (b"referrer-policy", b"same-origin")]
_DOCUMENTS = (b"text/html", b"image/svg")
_NEEDLESS = (b"last-modified", b"accept-ranges")


Headers = list[tuple[bytes, bytes]]


def changing_headers(send: Send, change: Callable[[Headers], Headers]) -> Send:
    async def send_changed(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = change(message["headers"])
        await send(message)

    return send_changed


class RequestChecks:
    def __init__(
        self, app: ASGIApp, count_request: Callable[[HTTPConnection], None], public_url: str | None
    ) -> None:
        self._app = app
        self._count_request = count_request
        self._public_host = urlsplit(public_url).netloc.lower().encode() if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._serve(scope, receive, send)
        elif self._same_origin(dict(scope["headers"])):
            await self._app(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        for_api = scope["path"].startswith("/api/")
        send_with_headers = changing_headers(send, _for_the_api if for_api else _for_a_file)
        try:
            if for_api:
                await self._admit(scope, receive)
        except Refusal as refusal:
            await error_response(refusal)(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)

    async def _admit(self, scope: Scope, receive: Receive) -> None:
        """Check a call to the API, and read its body into `scope["body"]`."""
        headers = dict(scope["headers"])
        if not self._same_origin(headers):
            raise Forbidden("bad_origin", "This request came from another site's page.")
        if len(headers.get(b"host", b"")) > _LONGEST_HOST:
            raise Invalid("invalid_request", "The Host header is too long.")
        self._count_request(HTTPConnection(scope))
        if scope["path"] == UPLOAD:
            return
        most = _largest_body(scope["path"])
        body = await _read_body(receive, int(headers.get(b"content-length", 0)), most)
        # The origin check already stops forged forms, so `curl -d` need not name the type.
        headers[b"content-type"] = b"application/json"
        scope["headers"] = list(headers.items())
        scope["body"] = body

    def _same_origin(self, headers: dict[bytes, bytes]) -> bool:
        origin = headers.get(b"origin")
        if origin is None:
            return True
        host = origin.lower().partition(b"://")[2]
        return bool(host) and host in (headers.get(b"host", b"").lower(), self._public_host)


def _for_the_api(headers: Headers) -> Headers:
    return [*headers, *_API_HEADERS]


def _for_a_file(headers: Headers) -> Headers:
    """A first visit fetches over a hundred small files, and the ETag is all that each one needs.

    Scripts and sheets run under their page's policy: with each, it would be 7% of a visit.
    """
    needed = [(name, value) for name, value in headers if name not in _NEEDLESS]
    is_document = dict(headers).get(b"content-type", b"").startswith(_DOCUMENTS)
    return [*needed, *_FILE_HEADERS, *(_DOCUMENT_HEADERS if is_document else ())]


def address_of(scope: Scope) -> str:
    client = scope.get("client")
    return str(client[0]) if client else ""


def _largest_body(path: str) -> int:
    if path.startswith("/api/drives"):
        return MAX_DRIVE_BODY_BYTES
    return pbn.MAX_BYTES if path == "/api/pbn" else MAX_BODY_BYTES


async def _read_body(receive: Receive, declared: int, most: int) -> bytes:
    body = b""
    while declared <= most and len(body) <= most:
        message = await receive()
        body += bytes(message.get("body", b""))
        if not message.get("more_body") and len(body) <= most:
            return body
    raise TooLarge("too_large", f"The request is too large: the limit is {most:,} bytes.")
