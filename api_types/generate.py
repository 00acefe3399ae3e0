"""Write schemas.d.ts from the server's OpenAPI, or with --check, fail if it is stale."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from whist.web.app import api

HERE = Path(__file__).parent
OUTPUT = HERE / "schemas.d.ts"
COMMAND = "uv run python api_types/generate.py"
BANNER = f"/** Generated from the server's OpenAPI. Do not edit it; run: {COMMAND} */"

# The page spells cards itself, as a suit and a rank, and so takes them as plain text.
AS_TEXT = ("Card", "Joker")


def json_in(part):
    return part.get("content", {}).get("application/json", {}).get("schema")


def all_of(properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


def json_schema(openapi):
    """Each route's body and reply, by the route's name, and the schemas that they name."""
    routes = {it["operationId"]: it for path in openapi["paths"].values() for it in path.values()}
    bodies = {name: json_in(route.get("requestBody", {})) for name, route in routes.items()}
    replies = {name: json_in(route["responses"]["200"]) for name, route in routes.items()}
    whole = all_of(
        {
            "bodies": all_of({name: body for name, body in bodies.items() if body}),
            "replies": all_of({name: reply for name, reply in replies.items() if reply}),
            "refusal": {"$ref": "#/$defs/Error"},
        }
    )
    whole["$defs"] = openapi["components"]["schemas"] | {it: {"type": "string"} for it in AS_TEXT}
    text = json.dumps(whole).replace("#/components/schemas/", "#/$defs/")
    return json.loads(text, object_hook=untitled) | {"title": "Routes"}


def untitled(schema):
    """Pydantic titles every field, and the generator would make a named type of each."""
    return {key: it for key, it in schema.items() if key != "title" or not isinstance(it, str)}


def typescript(schema):
    places = os.pathsep.join([str(HERE.parent / "node_modules" / ".bin"), os.environ["PATH"]])
    generator = shutil.which("json2ts", path=places) or sys.exit("First run: npm ci")
    options = ["--no-additionalProperties", "--ignoreMinAndMaxItems"]
    return subprocess.check_output(
        [generator, *options, "--bannerComment", BANNER], input=json.dumps(schema), encoding="utf-8"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    fresh = typescript(json_schema(api().openapi()))
    if not check:
        OUTPUT.write_text(fresh, encoding="utf-8", newline="\n")
    elif OUTPUT.read_text(encoding="utf-8") != fresh:
        sys.exit(f"The API has changed, and {OUTPUT.name} has not. Run: {COMMAND}")


if __name__ == "__main__":
    main()
