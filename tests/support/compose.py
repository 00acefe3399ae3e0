"""What compose.yaml would hand to a container."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def environment_of(service, **settings):
    """`settings` stand for the host's .env file."""
    text = (ROOT / "compose.yaml").read_text(encoding="utf-8")
    block = re.search(rf"(?s)\n  {service}:\n.*?    environment:\n((?-s:      .*\n)+)", text)[1]
    block = re.sub(r"\${(\w+)[^}]*}", lambda used: settings.get(used[1], ""), block)
    return {name: value.strip('"') for name, value in re.findall(r"(?m)^ +(\w+): (.*)", block)}
