"""A finger on a touch screen, which may bounce, slide and shake."""

import time

STEP_MS = 20


class Finger:
    """Its touches carry times of its own, so a gap is exact however busy the machine is."""

    def __init__(self, page):
        self._page = page
        self._session = page.context.new_cdp_session(page)
        self._clock = time.time()

    def _touch(self, kind, spot, after):
        self._clock += after / 1000
        points = [{"x": spot[0], "y": spot[1]}] if spot else []
        event = {"type": kind, "touchPoints": points, "timestamp": self._clock}
        self._session.send("Input.dispatchTouchEvent", event)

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
