"""Every failure, as `{"error": {"code", "message"}}`."""

import logging
import time
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

import orjson
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from whist.service.processes.shares import Busy
from whist.store.errors import Conflict, Unavailable
from whist.tables.refusal import Forbidden, Invalid, NotFound, Refusal, TooLarge, TooMany, Unknown

logger = logging.getLogger("whist")
EXPECTED = (Refusal, Unavailable, Conflict, RequestValidationError, HTTPException)
_NOT_JSON = "The body is not valid JSON."
_PARTS_OF_A_REQUEST = ("body", "query", "path")


class Cause(BaseModel):
    code: str
    message: str


class Error(BaseModel):
    """A refusal. Nothing was changed."""

    error: Cause


class Away(Refusal):
    """The same request will be answered once the server is back."""


class _StorageAway(Away):
    _logged = -1e9

    def __init__(self, error: Unavailable) -> None:
        super().__init__(
            "storage_unavailable",
            "The server cannot reach its database, or its disk is full. "
            "Nothing is lost, and play carries on once that is mended.",
        )
        if time.monotonic() > _StorageAway._logged + 10:
            _StorageAway._logged = time.monotonic()
            logger.error("The database is unavailable: %s", error)


class _ByTheFramework(Refusal):
    def __init__(self, error: HTTPException) -> None:
        self.status = HTTPStatus(error.status_code)
        super().__init__(self.status.name.lower(), f"{error.detail.rstrip('.')}.")


_STATUSES = {
    Unknown: HTTPStatus.UNAUTHORIZED,
    Forbidden: HTTPStatus.FORBIDDEN,
    NotFound: HTTPStatus.NOT_FOUND,
    TooLarge: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    Invalid: HTTPStatus.UNPROCESSABLE_ENTITY,
    TooMany: HTTPStatus.TOO_MANY_REQUESTS,
    Away: HTTPStatus.SERVICE_UNAVAILABLE,
}


def status_of(refusal: Refusal) -> int:
    if isinstance(refusal, _ByTheFramework):
        return refusal.status.value
    fitting = (status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    return next(fitting, HTTPStatus.CONFLICT).value


def as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Unavailable():
            return _StorageAway(error)
        case Conflict():
            return Refusal("overtaken", "What this needed was deleted or changed a moment ago.")
        case RequestValidationError() | ValidationError():
            return Invalid("invalid_request", _describe(error.errors()))
        case HTTPException(status_code=400):
            return Invalid("invalid_request", _NOT_JSON)
        case HTTPException(status_code=404):
            return NotFound("not_found", "There is nothing at this address.")
        case HTTPException():
            return _ByTheFramework(error)
    raise error


def error_json(refusal: Refusal) -> dict[str, dict[str, str]]:
    return {"error": {"code": refusal.code, "message": refusal.message}}


def error_response(error: Exception) -> Response:
    refusal = as_refusal(error)
    wait = refusal.seconds if isinstance(refusal, Busy) else None
    headers = None if wait is None else {"retry-after": str(wait)}
    body = orjson.dumps(error_json(refusal))
    return Response(body, status_of(refusal), headers, "application/json")


def _describe(problems: Sequence[Any]) -> str:
    """Our own checks speak to a player. Only a program can fail the rest, and needs the field."""
    problem = problems[0]
    if problem["type"] == "json_invalid":
        return _NOT_JSON
    if problem["type"] == "value_error":
        text = problem["msg"].removeprefix("Value error, ")
    else:
        # A step with brackets is pydantic's name for one type of a union, or for a key.
        steps = (str(step) for step in problem["loc"] if step not in _PARTS_OF_A_REQUEST)
        field = ".".join(step for step in steps if "[" not in step)
        place = f'"{field:.80}"' if field else "body"
        text = f"The request's {place} is not right. {problem['msg']}."
    return f"{text:.400}".encode(errors="replace").decode()
