"""What can be shown of the downloads without building one. check_download.py tries those."""

import subprocess
import sys
from pathlib import Path

from desktop import contents
from desktop.licences import licences
from tests.support.client import HTTP
from tests.support.launching import Computer


def test_another_systems_download_is_refused():
    other = "linux" if sys.platform == "darwin" else "macos"
    command = [sys.executable, "-m", "desktop", other]
    done = subprocess.run(command, cwd=contents.ROOT, capture_output=True, text=True)
    assert done.returncode == 1 and f"can be built only on {other}" in done.stderr


def test_every_library_is_credited_and_no_tool_is_taken_along():
    text, libraries = licences(), contents.libraries()
    assert {"numpy", "endplay", "greenlet"} <= {it.name for it in libraries}
    assert [it.name for it in libraries if f"\n{it.name} {it.version}: " not in text] == []
    assert {"pytest", "matplotlib", "asyncpg"} <= set(contents.modules_left_out())
    assert {".html", ".js", ".woff2", ".npz"} <= {Path(it).suffix for it, _ in contents.data()}


def test_a_double_click_that_fails_says_why_in_the_browser(tmp_path):
    (folder := tmp_path / "R&D").mkdir()
    click = "from desktop.double_click import open_the_game; open_the_game()"
    code = f"import sys; sys.path.append({str(contents.ROOT)!a}); {click}"
    with Computer(tmp_path, [sys.executable, "-c", code]) as computer:
        computer.environment["WHIST_DATABASE"] = f"sqlite:///{folder}"
        whist = computer.start()
        page = HTTP.get(computer.opened()[0]).text
        assert "R&amp;D" in page and "is a folder" in page
        assert whist.wait(30) == 1
