"""What compose.yaml would hand to a container."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
_VARIABLE = re.compile(r"\${(\w+)(?::-([^}]*)|[^}]*)}")


def environment_of(service, **settings):
    """`settings` stand for the host's .env file."""
    text = (ROOT / "compose.yaml").read_text(encoding="utf-8")
    block = re.search(rf"(?s)\n  {service}:\n.*?    environment:\n((?-s:      .*\n)+)", text)[1]
    block = _VARIABLE.sub(lambda used: settings.get(used[1]) or used[2] or "", block)
    return {name: value.strip('"') for name, value in re.findall(r"(?m)^ +(\w+): (.*)", block)}
