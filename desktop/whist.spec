# PyInstaller's recipe, which `python -m desktop` runs.

import sys
from importlib.metadata import version

from desktop import contents

is_mac = sys.platform == "darwin"
icon = None if sys.platform == "linux" else str(contents.ICON)

found = Analysis(
    [str(contents.HERE / "launcher.py")],
    pathex=[str(contents.SOURCE)],
    binaries=list(contents.binaries()),
    datas=list(contents.data()),
    hiddenimports=contents.modules(),
    excludes=contents.modules_left_out(),
    # Its licence asks that anyone can replace it.
    module_collection_mode={"pebble": "py"},
)
files = [
    (name, source, kind)
    for name, source, kind in found.binaries + found.datas
    # Linux does not need the links, which some programs for unzipping would spoil.
    if contents.is_needed(name) and (is_mac or kind != "SYMLINK")
]
program = EXE(
    PYZ(found.pure),
    found.scripts,
    name="Whist",
    icon=icon,
    console=not is_mac,
    exclude_binaries=True,
    upx=False,
)
folder = COLLECT(program, files, name="Whist", upx=False)
if is_mac:
    BUNDLE(
        folder,
        name="Whist.app",
        icon=icon,
        version=version(contents.PROJECT),
        # It has no window, so in the Dock it would only seem to have hung.
        info_plist={"LSUIElement": True},
    )
