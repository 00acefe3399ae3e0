"""Giving the family's passphrase."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from whist.tables.refusal import Forbidden, Refusal
from whist.web.context import TheSite
from whist.web.request_checks import address_of
from whist.web.signed_passes import Pass

router = APIRouter(prefix="/api", tags=["passphrase"])


class Admission(BaseModel):
    admitted: Literal["fully", "as_guest", "no_longer", "not_yet"]


class Passphrase(BaseModel):
    passphrase: str = Field(max_length=1000)


class PassGiven(BaseModel):
    cookie: str


@router.get("/passphrase")
async def read_admission(request: Request, site: TheSite) -> Admission:
    """How far this device has been let in. With no passphrase, every device is fully."""
    if held := await site.pass_of(request):
        return Admission(admitted="fully" if held.family else "as_guest")
    return Admission(admitted="no_longer" if site.pass_name in request.cookies else "not_yet")


@router.post("/passphrase")
async def give_passphrase(
    body: Passphrase, request: Request, response: Response, site: TheSite
) -> PassGiven:
    """Get a pass. It is set as a cookie, which a program sends back in a `Cookie` header."""
    if site.passes is None:
        raise Refusal("no_passphrase", "This server has no passphrase, and is open to all.")
    with site.limits.guess_at_the_door(address_of(request.scope)):
        if not site.passes.is_passphrase(body.passphrase):
            raise Forbidden(
                "wrong_passphrase", "That is not the passphrase. Check it, and try again."
            )
    site.admit(request, response, Pass(family=True))
    return PassGiven(cookie=response.headers["set-cookie"].partition(";")[0])
