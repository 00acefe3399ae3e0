"""The page's files, and the addresses at which the page opens."""

import mimetypes
import re
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

STATIC = Path(__file__).parent.parent / "page"
_ADDRESS = re.compile(r'\baddress: "([^"]+)"')


def add_page(app: FastAPI) -> None:
    # Windows takes these from its registry, where a wrong one stops modules from loading.
    for kind, ending in (
        ("text/javascript", ".js"),
        ("text/css", ".css"),
        ("image/svg+xml", ".svg"),
    ):
        mimetypes.add_type(kind, ending)
    app.mount("/static", GZipMiddleware(StaticFiles(directory=STATIC), minimum_size=200))
    for address in addresses():
        app.add_route(address, _serve_page, include_in_schema=False)


def addresses() -> list[str]:
    """As the page's own router lists them."""
    return _ADDRESS.findall((STATIC / "routes.js").read_text(encoding="utf-8"))


def page_response(status: int = 200) -> Response:
    return Response((STATIC / "index.html").read_bytes(), status, media_type="text/html")


async def _serve_page(request: Request) -> Response:
    return page_response()
