"""What must hold for every route that the server describes, whatever it is sent."""

import re
from urllib.parse import quote

import pytest

from tests.support.client import Client, ok, refusal
from tests.support.server import Server

NUL = "no\x00such"
WRONG = (NUL, -1, [[]], {"no": []})
# It would end the caller, and so the test.
SPARED = {("delete", "/api/me")}


@pytest.fixture(scope="module")
def caller(postgres):
    """At PostgreSQL, which cannot so much as look for a NUL."""
    with Server(postgres.new_database()) as server:
        yield Client(server.url, "Caller")


@pytest.fixture(scope="module")
def described(caller):
    return ok(caller.get("/openapi.json"))


def operations(described):
    for path, methods in described["paths"].items():
        for method, operation in methods.items():
            if (method, path) not in SPARED:
                yield method.upper(), path, operation


def shapes(schema, described):
    """Each alternative of a schema, with its references followed."""
    if reference := schema.get("$ref"):
        return shapes(described["components"]["schemas"][reference.split("/")[-1]], described)
    alternatives = schema.get("oneOf") or schema.get("anyOf")
    return (
        [it for each in alternatives for it in shapes(each, described)]
        if alternatives
        else [schema]
    )


def sample(schema, described):
    """A value of the right shape, with a NUL wherever any text will do."""
    shape = shapes(schema, described)[0]
    if choices := [shape["const"]] if "const" in shape else shape.get("enum"):
        return choices[0]
    if shape.get("type") == "object":
        return {it: sample(shape["properties"][it], described) for it in shape.get("required", ())}
    if shape.get("type") == "array":
        return [sample(shape["items"], described)]
    return {"integer": 1, "boolean": True}.get(shape.get("type"), NUL)


def bodies(operation, described):
    """Each kind of body, with each of its fields wrong in turn."""
    content = operation.get("requestBody", {}).get("content", {})
    for shape in shapes(content.get("application/json", {}).get("schema", {}), described):
        for field in shape.get("properties", ()):
            yield from ({**sample(shape, described), field: wrong} for wrong in WRONG)


def check(response):
    assert response.status_code < 500, (response.request.url, response.request.content)
    if response.is_error:
        refusal(response)
        named = re.search(r'The request\'s "(.*?)"', response.json()["error"]["message"])
        assert not named or re.fullmatch(r"[\w.]+", named[1]), response.text


def test_no_address_breaks_the_server(caller, described):
    for method, path, operation in operations(described):
        address = re.sub(r"{\w+}", quote(NUL), path)
        if address != path:
            assert refusal(caller.request(method, address))[0] in (404, 422), path
        for parameter in operation.get("parameters", ()):
            if parameter["in"] == "query":
                check(caller.request(method, address, params={parameter["name"]: NUL}))


def test_no_field_breaks_the_server_or_is_refused_in_the_words_of_its_type(caller, described):
    terms = {"kind": "progressive", "hands": 2, "cards": "real"}
    places = {
        "table_id": caller.create("friends"),
        "drive_id": ok(caller.post("/api/drives", **terms))["id"],
    }
    for method, path, operation in operations(described):
        address = re.sub(r"{(\w+)}", lambda found: places.get(found[1], "x"), path)
        for body in bodies(operation, described):
            check(caller.request(method, address, json=body))


def test_a_bad_trump_is_refused_with_the_choices(caller):
    refused = caller.post("/api/tables", mode="solo", deal="1", trump="X").json()["error"]
    assert refused["message"] == "'X' is not a trump: use S, H, D, C or none."
