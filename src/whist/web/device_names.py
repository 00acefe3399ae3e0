"""What a device is called in its player's list, from what its browser says of itself."""

from starlette.requests import HTTPConnection

# Browsers name their forebears too, so the first that fits is taken.
_KINDS = {
    "iPad": "iPad",
    "iPhone": "iPhone",
    "Silk/": "Fire tablet",
    "Android": "Android phone",
    "CrOS": "Chromebook",
    "Windows": "Windows computer",
    "Macintosh": "Mac",
    "Linux": "Linux computer",
}
_BROWSERS = {
    "Silk/": "Silk",
    "Edg": "Edge",
    "SamsungBrowser": "Samsung Internet",
    "OPR/": "Opera",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
# An iPad says that it is a Mac, and a large Android tablet that it is a Linux computer.
_WITH_A_TOUCH_SCREEN = {"Mac": "iPad", "Linux computer": "Android tablet"}


def describe(connection: HTTPConnection) -> str | None:
    """Such as "iPad (Safari)", and only ever in our own words. None for a program."""
    agent = connection.headers.get("user-agent", "")
    kind, browser = _first_in(agent, _KINDS), _first_in(agent, _BROWSERS)
    if kind is None:
        return None
    if kind == "Android phone" and "Mobile" not in agent:
        kind = "Android tablet"
    if connection.headers.get("whist-pointer") == "coarse":
        kind = _WITH_A_TOUCH_SCREEN.get(kind, kind)
    return f"{kind} ({browser})" if browser else kind


def _first_in(agent: str, names: dict[str, str]) -> str | None:
    return next((name for mark, name in names.items() if mark in agent), None)
