"""A finger on a touch screen, which may bounce, slide and shake."""

import time

STEP_MS = 20


class Finger:
    """Its touches carry times of its own, so a gap is exact however busy the machine is."""

    def __init__(self, page):
        self._page = page
        self._session = page.context.new_cdp_session(page)
        self._clock = time.time()
        self._spot = self._thumb = None

    def _touch(self, kind, spot, after):
        self._clock += after / 1000
        self._spot = spot or self._spot
        # An end names the fingers that lift, and any other event all that are down.
        down = [self._spot] if kind == "touchEnd" else [spot, self._thumb]
        points = [{"x": it[0], "y": it[1], "id": at} for at, it in enumerate(down) if it]
        event = {"type": kind, "touchPoints": points, "timestamp": self._clock}
        self._session.send("Input.dispatchTouchEvent", event)

    def rest_thumb(self, spot):
        """A second finger lands there, or slides there under a first that is down, and stays."""
        kind, finger = ("touchMove", self._spot) if self._thumb else ("touchStart", None)
        self._thumb = spot
        self._touch(kind, finger, STEP_MS)

    def land(self, spot, gap=2000):
        """So many milliseconds after it last lifted."""
        self._touch("touchStart", spot, gap)

    def lift(self, held=60):
        self._touch("touchEnd", None, held)
        # The click follows in a task of its own.
        self._page.evaluate("new Promise(requestAnimationFrame)")

    def tap(self, spot, gap=2000, held=60):
        self.land(spot, gap)
        self.lift(held)

    def trace(self, spot, offsets, held=60):
        """Lands, goes through those offsets from the spot, and lifts."""
        self.land(spot)
        for x, y in offsets:
            self._touch("touchMove", (spot[0] + x, spot[1] + y), STEP_MS)
        self.lift(held)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
