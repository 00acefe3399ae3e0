"""Follow the Dockerfile with no container engine, and play on the server that it starts.

Its folders are moved under a temporary one, and the server gets a free port on loopback. In place
of the base image is the system's `python3`, or the one in the folder that is named as an argument.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.client import eventually, ok, refusal
from tests.support.compose import ROOT, environment_of
from tests.support.device import PASSPHRASE, Device
from tests.support.server import free_port

_FOLDERS = re.compile(r"/(srv/source|opt/whist|var/lib/whist)")
# Compiling every module of every package would be most of the work.
_FOR_BUILDING = {"PYTHONPATH": "", "PIP_COMPILE": "false", "PIP_QUIET": "1"}


class Image:
    def __init__(self, root, port, programs):
        self.root, self.port = root, port
        self.environment = {"PATH": f"{programs}:/usr/bin:/bin"}
        self.user = {}
        self.command = self.health_check = self.volume = None

    def build(self):
        text = (ROOT / "Dockerfile").read_text(encoding="utf-8").replace("\\\n", "")
        text = _FOLDERS.sub(lambda folder: f"{self.root}{folder[0]}", text)
        text = text.replace("8013", str(self.port)).replace("0.0.0.0", "127.0.0.1")
        for instruction, rest in re.findall(r"(?m)^([^#\s]\S*) +(.*)", text):
            self._follow(instruction, rest)

    def _follow(self, instruction, rest):
        match instruction:
            case "COPY":
                *sources, target = rest.split()
                for source in sources:
                    _copy(source, Path(target))
            case "RUN":
                # The builder's own environment says where packages come from.
                variables = os.environ | self.environment | _FOR_BUILDING
                subprocess.run(rest, shell=True, check=True, env=variables, cwd=self.root)
            case "ENV":
                name, _, value = rest.partition("=")
                self.environment[name] = value.replace("$PATH", self.environment["PATH"])
            case "USER":
                user, group = map(int, rest.split(":"))
                self.user = {"user": user, "group": group, "extra_groups": []}
            case "VOLUME":
                self.volume = Path(rest)
            case "HEALTHCHECK":
                self.health_check = json.loads(rest.partition("CMD")[2])
            case "CMD":
                self.command = json.loads(rest)
            case _:
                assert instruction in ("FROM", "EXPOSE"), f"This script cannot do {instruction}."

    def start(self, command, **options):
        settings = {"WHIST_DOMAIN": "whist.example.org", "WHIST_PASSPHRASE": PASSPHRASE}
        variables = self.environment | environment_of("whist", **settings)
        return subprocess.Popen(command, env=variables, cwd=self.root, **self.user, **options)

    def is_healthy(self):
        return self.start(self.health_check, stderr=subprocess.DEVNULL).wait() == 0


def _copy(source, folder):
    assert f"!{source}" in (ROOT / ".dockerignore").read_text().split(), f"{source} is ignored."
    folder.mkdir(parents=True, exist_ok=True)
    if (ROOT / source).is_dir():
        caches = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / source, folder, ignore=caches, dirs_exist_ok=True)
    else:
        shutil.copy(ROOT / source, folder)


def _play(device):
    assert refusal(device.post("/api/players")) == (403, "passphrase_needed")
    device.give(PASSPHRASE).join("Host")
    assert device.invitation(device.create("friends"))["link"].startswith(
        "https://whist.example.org/table/"
    )
    hand = device.play_a_hand()
    eventually(lambda: ok(device.get(f"/api/hands/{hand}/review"))["double_dummy"], 120)


def check(programs="/usr/bin"):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        image = Image(folder, free_port(), programs)
        image.build()
        assert not image.is_healthy()
        server = image.start(image.command, stdout=subprocess.DEVNULL)
        try:
            eventually(image.is_healthy, 90)
            _play(Device(f"http://127.0.0.1:{image.port}"))
        finally:
            server.terminate()
            status = server.wait()
        assert status == 0
        assert (image.volume / "whist.db").stat().st_uid != 0
    print("The Dockerfile's steps give a healthy server that is not root, and has the solver.")


if __name__ == "__main__":
    if os.geteuid():
        sys.exit("This check needs root, to become the image's user.")
    check(*sys.argv[1:])
